package state

import (
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/draft"
)

// A Game is the whole table or, inside a view, what one seat knows of it.
type Game struct {
	Setup
	Live

	// These last for one call from the referee.
	Env rules.Env
	Out rules.Outcome

	// Stopped is set in the copy that is shown of a game which was ended before
	// the rules had a result.
	Stopped bool
}

// Setup is what never changes.
type Setup struct {
	Title           string   `json:"title"`
	Box             *box.Box `json:"box"`
	RandomMap       bool     `json:"random_map,omitempty"`
	FromPosition    bool     `json:"from_position,omitempty"`
	ManifestDestiny bool     `json:"manifest_destiny,omitempty"`
	// AssaultCannon is the house rule: rival cannon do not cancel each other.
	AssaultCannon bool `json:"assault_cannon,omitempty"`
	TurnLimit     int  `json:"turn_limit,omitempty"`
	// Quick is the pace at which a turn has two steps, and the map one for each ring.
	Quick bool `json:"quick,omitempty"`
}

// Live is all that changes. Players see only what known.go lists.
type Live struct {
	Started bool  `json:"started,omitempty"`
	Turn    int   `json:"turn"` // 0 during set-up
	Phase   Phase `json:"phase"`
	// Round counts, from 1, the times that the step has opened in a row.
	Round   int       `json:"round"`
	Races   []*Race   `json:"races"`
	Systems []*System `json:"systems"` // by rising hex
	Units   []*Unit   `json:"units"`   // by rising ID
	LastID  int       `json:"last_id"`

	Agenda            string      `json:"agenda,omitempty"`
	Laws              []Law       `json:"laws,omitempty"`
	PoliticalDiscards []string    `json:"political_discards,omitempty"`
	ActionDiscards    []string    `json:"action_discards,omitempty"`
	Agreements        []Agreement `json:"agreements,omitempty"`
	Purchases         []Purchase  `json:"purchases,omitempty"`
	Marks             []Mark      `json:"marks,omitempty"`

	Moves []Move `json:"moves,omitempty"` // of the latest Movement Phase, with the retreats after it

	Building building `json:"building,omitzero"`
	Council  Council  `json:"council,omitzero"`
	Plays    Plays    `json:"plays,omitzero"`
	War      War      `json:"war,omitzero"`

	Hidden hidden `json:"hidden,omitzero"`

	Opened time.Time `json:"opened,omitzero"` // when the step opened
	Calls  int       `json:"calls,omitempty"` // acts in this step, to name their dice
	Log    []Event   `json:"log,omitempty"`   // since the report before the latest
	// Unreported counts the events at the end of the Log that no report has told.
	Unreported int `json:"unreported,omitempty"`
	// Held keeps the step open for the moderator.
	Held   bool       `json:"held,omitempty"`
	Winner rules.Seat `json:"winner,omitempty"`
}

// hidden is what only the moderator knows.
type hidden struct {
	ActionDeck    []string `json:"action_deck,omitempty"` // top first
	PoliticalDeck []string `json:"political_deck,omitempty"`
	NextAgenda    string   `json:"next_agenda,omitempty"`
}

// building is the progress of set-up.
type building struct {
	Draft *draft.Draft `json:"draft,omitempty"` // while tiles are being placed
}

// A Purchase is units that are paid for and wait for placement.
type Purchase struct {
	Owner  rules.Seat   `json:"owner"`
	Planet string       `json:"planet"` // of the dock, or for the new dock
	Kind   box.UnitType `json:"kind"`
	Count  int          `json:"count"`
}
