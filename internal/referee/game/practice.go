package game

import (
	"example.org/umpire/rules"
)

// lesson returns what the next report of a practice game teaches, if anything.
func lesson(g *Game, p *Participant) (doc rules.Document) {
	if !g.Practice || !g.Awaits(p) || g.Taught == rules.Lessons {
		return doc
	}
	if teacher, teaches := g.View(p).(rules.Teacher); teaches {
		g.Taught++
		return teacher.Lesson(g.Taught)
	}
	return doc
}

// practiceTerms tell a learner what is different in this game.
func practiceTerms(g *Game) (doc rules.Document) {
	if g.Practice {
		doc.Text("This is a practice game, with no moderator. The next report comes as soon as your orders are in: " +
			"to try them first, add a line that says CHECK. CONCEDE ends the game.")
	}
	return doc
}

// practiceAgain is for the last mail of a practice game.
func practiceAgain(g *Game) (doc rules.Document) {
	if g.Practice {
		doc.Text("For another game against the computer, reply PRACTICE. To play people, reply GAMES.")
	}
	return doc
}
