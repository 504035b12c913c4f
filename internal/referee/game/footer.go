package game

import (
	"slices"
	"strings"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// Footer ends a report: the deadline, and the orders that make sense now.
func Footer(g *Game, p *Participant) (doc rules.Document) {
	if g.Status == store.Finished {
		doc.Heading("Game over")
	} else {
		doc.Heading("Your reply")
	}
	doc.Append(Standing(g, p))
	if !g.UnderWay() {
		return doc
	}
	advice := "With nothing to order, reply PASS."
	if p.Moderates() {
		advice = "Reply RESOLVE to close the step."
	} else if !g.Expects(p) {
		advice = "You need not answer."
	}
	doc.Text("Reply with any of these lines, your own words in place of those in angle brackets. %s", advice)
	doc.Code(Template(g, p)...)
	doc.Append(Guide(g, p).Document())
	return doc
}

// Template lists the orders that make sense for a participant now.
func Template(g *Game, p *Participant) []string {
	if g.IsBlind(p) {
		return CommonTemplate(g, p)
	}
	return slices.Concat(g.View(p).Template(), CommonTemplate(g, p))
}

// Guide returns every hint and example that is printed beside a participant's
// template: the game's, then the referee's.
func Guide(g *Game, p *Participant) (guide rules.Guide) {
	if !g.IsBlind(p) {
		guide = rules.GuideOf(g.View(p))
	}
	if !g.Practice {
		guide.Example("%s", commonBlock(g, p).example)
	}
	return guide
}

// CommonTemplate is the part of a template that every game has.
func CommonTemplate(g *Game, p *Participant) []string {
	if g.Practice {
		return nil // nobody would read it
	}
	block := commonBlock(g, p)
	return []string{block.header, block.body, "END"}
}

// A templateBlock is a block to fill in, and the same order on one line.
type templateBlock struct{ header, body, example string }

// commonBlock is the participant's way to write to others.
func commonBlock(g *Game, p *Participant) templateBlock {
	if p.Moderates() {
		return templateBlock{"ANNOUNCE", "<news for all players>", "ANNOUNCE: I am away until Monday."}
	}
	view := g.View(p)
	others := slices.DeleteFunc(slices.Clone(view.Company().Press), func(seat rules.Seat) bool { return seat == p.Seat || g.IsComputer(seat) })
	if len(others) > 0 && !slices.ContainsFunc(view.Template(), offersPress) {
		return templateBlock{"PRESS TO <names, or ALL>", "<your words>", "PRESS TO " + string(others[0]) + ": Shall we talk?"}
	}
	return templateBlock{"NOTE", "<anything for the moderator>", "NOTE: I have a question about the rules."}
}

func offersPress(line string) bool { return strings.HasPrefix(line, "PRESS ") }
