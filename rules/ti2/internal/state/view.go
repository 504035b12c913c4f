package state

import (
	"errors"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
)

// A View is a copy of the game with only what one seat may know.
type View struct {
	*Game
	Seat rules.Seat
	Me   *Race // nil for the moderator and onlookers
	// Ahead is set while reading orders that were sent ahead.
	Ahead bool
	// Accepts reports whether every part would admit an order after some others.
	Accepts func(standing []rules.Order, next rules.Order) bool
}

// NewView returns what a seat knows of a game. A stranger knows what the public does.
func NewView(g *Game, seat rules.Seat) *View {
	if seat != rules.Moderator && g.Race(seat) == nil {
		seat = rules.Public
	}
	known := knownTo(g, seat)
	known.Stopped = g.Stopped
	return &View{Game: known, Seat: seat, Me: known.Race(seat)}
}

// Playing reports whether the reader has a race to give orders to.
func (v *View) Playing() bool { return v.Me != nil && !v.Me.Out && v.Started && v.Phase != PhaseOver }

// Rivals returns the other races that are still in the game.
func (v *View) Rivals() []*Race { return find.All(v.Living(), func(r *Race) bool { return r != v.Me }) }

// Bind makes a form's Read of a function that needs the view.
func (v *View) Bind(read func(*View, *rules.Line) ([]rules.Order, error)) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) { return read(v, l) }
}

// Example returns a guide with the first of some orders that would be
// accepted now, or an empty one.
func (v *View) Example(candidates ...rules.Order) (g rules.Guide) {
	if i := slices.IndexFunc(candidates, func(o rules.Order) bool { return v.Accepts(nil, o) }); i >= 0 {
		g.Example("%s", candidates[i])
	}
	return g
}

// A mistimed error gives another reason for a refusal, and is as sure as its
// cause that the line was meant for an order.
type mistimed struct {
	reason string
	cause  error
}

func (m mistimed) Error() string { return m.reason }
func (m mistimed) Unwrap() error { return m.cause }

// OutOfPhase makes a form refuse its lines, which would else pass for chat.
func OutOfPhase(v *View, f rules.Form, p Phase) rules.Form {
	read := f.Read
	f.Help = ""
	f.Read = func(l *rules.Line) ([]rules.Order, error) {
		found, err := read(l)
		if errors.Is(err, rules.ErrOther) || err == nil && len(found) == 0 {
			return nil, err
		}
		return nil, mistimed{whyNotNow(v, p), err}
	}
	return f
}

func whyNotNow(v *View, p Phase) string {
	reason := "That is for " + p.Title() + ", and the game is at " + v.Phase.Title() + "."
	if slices.Contains(PhasesAhead(v.Game), p) {
		reason = "That is for " + p.Title() + ". To send it ahead, put it between a line LATER and a line END."
	}
	return reason
}
