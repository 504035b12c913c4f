package civilwar

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
)

// mostQuietTurns is the largest number that RESOLVE takes.
const mostQuietTurns = 200

// A quietRun is what the worklist tells of turns that were run together.
type quietRun struct {
	First   int          `json:"first"`
	Moves   []move       `json:"moves,omitempty"` // each general's, from first to last
	Arrived []rules.Seat `json:"arrived,omitempty"`
	// Stopped says why it ended early, if it did.
	Stopped string `json:"stopped,omitempty"`
}

// runTurns plays the open turn and those after it, in which everyone passes,
// until the moderator or a player has something to see to.
func (g *game) runTurns(env rules.Env) (out rules.Outcome) {
	last := g.Turn + env.Turns - 1
	var run quietRun
	silent := env.Silent
	for {
		ordered := false
		if !g.Reviewing {
			g.closeTurn(env.Dice, silent)
			run.add(g.Closed)
			g.Closed.Run, out.Reports = &run, []rules.Seat{rules.Moderator}
			if ordered = g.ordersToCarryOut() > 0; ordered && g.Review {
				g.Reviewing = true
				return out
			}
		}
		opening := g.Opening.Commanders
		g.openNextTurn()
		if news := g.newsSince(opening); g.Turn > last || ordered || news != "" {
			if g.Turn <= last {
				run.Stopped = news
			}
			out.Reports = append(out.Reports, g.players()...)
			return out
		}
		g.Unreported = true
	}
}

func (r *quietRun) add(closed *closing) {
	if r.First == 0 {
		r.First = closed.Turn
	}
	r.Arrived = append(r.Arrived, closed.Arriving...)
	r.Moves = joinMoves(r.Moves, closed.Moves)
}

// joinMoves makes one move of each general's earlier and later one.
func joinMoves(earlier, later []move) []move {
	joined := slices.Clone(earlier)
	for _, m := range later {
		if i := slices.IndexFunc(joined, func(first move) bool { return first.Who == m.Who }); i >= 0 {
			joined[i].To = m.To
		} else {
			joined = append(joined, m)
		}
	}
	return joined
}

func (g *game) ordersToCarryOut() (n int) {
	for i := range g.Dispatches {
		if g.Dispatches[i].carriedOut(g.lastClosed()) {
			n++
		}
	}
	return n
}

// newsSince says why a player must have the report that opens this turn, if one must.
func (g *game) newsSince(opening commanders) string {
	for _, c := range g.Commanders.where((*commander).player) {
		if was := opening.find(c.Name); was != nil && !was.onMap() && c.onMap() {
			return fmt.Sprintf("%s has reached the map.", c.Name)
		}
		if g.Post[c.Name].hasNews() {
			return fmt.Sprintf("%s has mail to read.", c.Name)
		}
	}
	return ""
}
