package ranking

import (
	"slices"

	"example.org/umpire/rules/words"
)

// LastEarlyTurn is the last turn in which leaving a game counts as early.
const LastEarlyTurn = 2

var (
	stayedEarly   = score{drew, +1, "The opponent left with notice by turn 2 and the game stopped: a draw, +1."}
	stayedLate    = score{won, +2, "The opponent left with notice after turn 2: a win, +2."}
	leftLate      = score{lost, 0, "Left with notice after turn 2: a loss, but nothing is deducted."}
	abandoned     = score{won, +3, "The opponent left without notice: a win, +3."}
	vanished      = score{lost, -1, "Left a duel without notice: a loss, -1."}
	moderatorLeft = score{drew, +1, "The moderator left and the game stopped: a draw, +1."}
)

func (b *Book) drop(g *Game, e *Entry) error {
	leaver, err := b.person(e.Who, e.Day)
	if err != nil {
		return err
	}
	seat := g.seat(leaver)
	switch {
	case leaver != g.Moderator && (seat < 0 || g.Players[seat].Left):
		return words.Refuse("%s is neither playing nor moderating game %d.", leaver, g.Number)
	case e.Turn < 1:
		return words.Refuse("Give the turn that was in progress, from 1 on.")
	case e.Replacement != "":
		err = b.replace(g, e, leaver)
	case leaver == g.Moderator:
		g.end(e, "drawn when the moderator left")
		for _, s := range g.Players {
			if !s.Left {
				s.score(e, moderatorLeft)
			}
		}
	case g.Format == Duel:
		g.leaveDuel(e, seat)
	default:
		err = g.playOnWithout(e, seat)
	}
	if err == nil && !e.Notice && leaver.Status != Revoked {
		if leaver.Status == Active {
			leaver.Status, leaver.Since = Inactive, e.Day
		}
		leaver.OwesExplanation = true
		leaver.record(e, 0, "Inactive at once for leaving a game without notice; coming back takes an explanation.")
	}
	return err
}

func (g *Game) leaveDuel(e *Entry, seat int) {
	leaver, stayer := g.Players[seat], g.Players[1-seat]
	switch {
	case !e.Notice:
		g.end(e, "won by "+stayer.Name+" when "+leaver.Name+" left without notice")
		stayer.score(e, abandoned)
		leaver.score(e, vanished)
	case e.Turn > LastEarlyTurn:
		g.end(e, "won by "+stayer.Name+" when "+leaver.Name+" left")
		stayer.score(e, stayedLate)
		leaver.score(e, leftLate)
	default:
		g.end(e, "drawn when "+leaver.Name+" left")
		stayer.score(e, stayedEarly)
		leaver.record(e, 0, "Left with notice by turn 2: no penalty and no loss.")
	}
	g.Players[seat].Left = true
}

func (g *Game) playOnWithout(e *Entry, seat int) error {
	leaver := g.Players[seat].Person
	if !slices.ContainsFunc(g.Players, func(s Player) bool { return !s.Left && s.Person != leaver }) {
		return words.Refuse("%s is the last player in game %d. Record its result, or cancel it.", leaver, g.Number)
	}
	g.Players[seat].Left = true
	leaver.leave(e.Day)
	leaver.record(e, 0, "Left a game that went on: no result.")
	return nil
}

// replace seats a replacement. A duel takes one only early, a larger game at
// any time.
func (b *Book) replace(g *Game, e *Entry, leaver *Person) error {
	var u unmet
	if g.Format == Duel && e.Turn > LastEarlyTurn {
		u.add("Nobody is replaced in a duel after turn %d: the game ends. Leave out the replacement.", LastEarlyTurn)
	} else if g.Format == Duel && !e.Notice && leaver != g.Moderator {
		u.add("A player who leaves a duel without notice loses it. Leave out the replacement, or record that notice was given.")
	}
	p, err := b.eligible(e.Replacement, e.Day)
	if u.note(err); err == nil && (p == g.Moderator || g.seat(p) >= 0) {
		u.add("%s already has a part in game %d. Name another replacement.", p, g.Number)
	}
	if len(u) > 0 {
		return u.err()
	}
	if leaver == g.Moderator {
		g.Moderator = p
	} else {
		g.Players[g.seat(leaver)].Person = p
	}
	p.join(e.Day)
	leaver.leave(e.Day)
	leaver.record(e, 0, "Left a game and was replaced: no result.")
	return nil
}
