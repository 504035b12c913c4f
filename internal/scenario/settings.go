package scenario

import (
	"maps"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Closing says what closes a step.
type Closing string

// The values of the key "resolve".
const (
	WhenReady   Closing = "when-ready"
	AtDeadline  Closing = "at-deadline"
	ByModerator Closing = "by-moderator"
)

// Settings are how a game is run, whatever its rules. They are stored with the game.
type Settings struct {
	// Terms has the time for each kind of step, and under "" for the others.
	Terms           map[string]calendar.Term `json:"terms"`
	Timezone        string                   `json:"timezone"`
	Resolve         Closing                  `json:"resolve"`
	Settle          words.Span               `json:"settle,omitempty"`
	Grace           words.Span               `json:"grace,omitempty"`
	Allowance       *words.Span              `json:"allowance,omitempty"` // nil for the usual one
	SharedAddresses bool                     `json:"shared_addresses,omitempty"`
	ByInvitation    bool                     `json:"by_invitation,omitempty"`
	Ranked          bool                     `json:"ranked,omitempty"`
	Page            string                   `json:"page,omitempty"`   // of a ranked game, unless it is on Umpire's own site
	Number          int                      `json:"number,omitempty"` // that a ranked game asks of the ledger
}

const usualTerm = 3 * 24 * time.Hour

const usualAllowance = 14 * 24 * time.Hour

// Allowed returns how far each player may put deadlines off, over the whole game.
func (c Settings) Allowed() time.Duration {
	if c.Allowance == nil {
		return usualAllowance
	}
	return time.Duration(*c.Allowance)
}

// Pace says how long most steps last, such as "3 days a step".
func (c Settings) Pace() string {
	term, given := c.Terms[""]
	switch {
	case !given && len(c.Terms) > 0:
		var terms []string
		for _, kind := range slices.Sorted(maps.Keys(c.Terms)) {
			terms = append(terms, kind+" "+c.Terms[kind].String())
		}
		return strings.Join(terms, ", ")
	case !given:
		term = calendar.Lasting(usualTerm)
	case term.Weekly():
		return "due each " + term.String() + " " + c.Timezone
	}
	return term.String() + " a step"
}

// Local returns a time on the game's clock.
func (c Settings) Local(t time.Time) time.Time {
	zone, err := calendar.Zone(c.Timezone)
	if err != nil {
		// The zone has left the database since; every time shown names its zone.
		return t.UTC()
	}
	return t.In(zone)
}

// Deadline returns when a step that opens now is due.
func (c Settings) Deadline(step rules.Step, now time.Time) time.Time {
	term, own := c.Terms[step.Kind]
	switch usual, given := c.Terms[""]; {
	case own && step.Kind != "":
	case step.Length > 0:
		term = calendar.Lasting(step.Length)
	case given:
		term = usual
	default:
		term = calendar.Lasting(usualTerm)
	}
	return term.From(c.Local(now)).UTC()
}
