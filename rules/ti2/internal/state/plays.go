package state

import (
	"slices"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
)

// AnswerTime is how long the others have to answer a card (General Guidelines 10).
const AnswerTime = 24 * time.Hour

// Plays is the action cards that have been played.
type Plays struct {
	Played []Play `json:"played,omitempty"` // this turn, in order of receipt
}

// A Play is an action card on the table. The card itself is discarded as it
// is played, so each card is always in a hand, a pile or an agreement.
type Play struct {
	Number int        `json:"number"` // from 1 in each turn
	By     rules.Seat `json:"by"`
	Card   string     `json:"card"`
	Target Target     `json:"target,omitzero"`
	// Secret withholds the target from all but its player.
	Secret bool  `json:"secret,omitempty"`
	Phase  Phase `json:"phase"`
	// Round is the one in which its player sent it; a standing order has none.
	Round     int       `json:"round,omitempty"`
	Announced time.Time `json:"announced"`
	Stage     PlayStage `json:"stage"`
	// Unheard lists those who have not given up their time to answer it. They
	// keep the step open even once the card has acted.
	Unheard []rules.Seat `json:"unheard,omitempty"`
	// Accepted is a partner's consent to a trade agreement.
	Accepted bool `json:"accepted,omitempty"`
}

// A PlayStage says how far a played card has come.
type PlayStage string

// The stages of a play.
const (
	PlayWaiting   PlayStage = "waiting"
	PlayOffered   PlayStage = "offered" // past sabotage, and lacking only consent
	PlayDone      PlayStage = "done"
	PlayCancelled PlayStage = "cancelled"
)

// Due is when the time to answer the card runs out.
func (p Play) Due() time.Time { return p.Announced.Add(AnswerTime) }

// A Target is what a card is played on. Each card uses the fields it needs.
type Target struct {
	Words  string       `json:"words,omitempty"` // as an order spells it
	Race   rules.Seat   `json:"race,omitempty"`
	Hex    int          `json:"hex,omitempty"`
	Planet string       `json:"planet,omitempty"`
	Kind   box.UnitType `json:"kind,omitempty"`
	Name   string       `json:"name,omitempty"`   // of a card, or for the moderator
	Number int          `json:"number,omitempty"` // of a play
	Refuge *int         `json:"refuge,omitempty"` // a hex to retreat to
}

// Same reports whether two cards would be played on the same thing.
func (t Target) Same(other Target) bool {
	t.Words, t.Refuge, other.Words, other.Refuge = "", nil, "", nil
	return t == other
}

// RetreatHex returns the hex to retreat to, or Nowhere.
func (t Target) RetreatHex() int {
	if t.Refuge == nil {
		return Nowhere
	}
	return *t.Refuge
}

// IsBuilding reports whether a purchase is being built by the dock on the
// target's planet.
func (t Target) IsBuilding(p Purchase) bool { return p.Planet == t.Planet && p.Kind != box.SpaceDock }

// PlaysAt returns the plays at any of some stages, oldest first.
func (g *Game) PlaysAt(stages ...PlayStage) []*Play {
	var found []*Play
	for i := range g.Plays.Played {
		if p := &g.Plays.Played[i]; slices.Contains(stages, p.Stage) {
			found = append(found, p)
		}
	}
	return found
}

// CardTimers returns the step's NotBefore and WakeAt.
func CardTimers(g *Game) (notBefore, wakeAt time.Time) {
	for _, p := range g.Plays.Played {
		if p.Stage == PlayWaiting && wakeAt.IsZero() {
			wakeAt = p.Due()
		}
		if p.Stage == PlayWaiting || slices.ContainsFunc(p.Unheard, func(seat rules.Seat) bool { return !g.Race(seat).Out && !g.Race(seat).Caretaken }) {
			notBefore = p.Due()
		}
	}
	return notBefore, wakeAt
}
