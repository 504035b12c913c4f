package game

import (
	"slices"
	"time"

	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// Metadata is the referee's own side of a game, stored as JSON beside the
// rule system's state.
type Metadata struct {
	Settings     scenario.Settings `json:"charter"`
	Seed         string            `json:"seed"`
	SeedChosen   bool              `json:"seed_chosen,omitempty"`
	Participants []*Participant    `json:"chairs"`
	Epochs       int               `json:"epochs"`

	// Serial counts the openings of steps, from 1.
	Serial int            `json:"serial"`
	Clock  deadline.Clock `json:"clock"`
	Quiet  int            `json:"quiet,omitempty"` // deadlines in a row with nothing from any player
	Rolls  int            `json:"throws,omitempty"`
	Result *Result        `json:"result,omitempty"`

	// Attended is the last turn that expected a person, in a game with the computer.
	Attended int `json:"attended,omitempty"`
	Taught   int `json:"taught,omitempty"` // lessons so far, in a practice game

	Conceded []rules.Seat `json:"conceded,omitempty"`
	// Leavers have resigned or been dropped, and have no successor yet.
	Leavers []Leaver `json:"leavers,omitempty"`
	// Vacated is what a successor will take over of the seats that have fallen open in this step.
	Vacated map[rules.Seat]*OrderStatus `json:"vacated,omitempty"`
	Ranked  *Ranked                     `json:"ranked,omitempty"`
	Waiting WaitingList                 `json:"waiting,omitempty"`

	// SpentSeeds were revealed at endings that were rolled back.
	SpentSeeds []string   `json:"spent_seeds,omitempty"`
	RolledBack time.Time  `json:"rolled_back,omitzero"` // when it last was
	Reopening  int        `json:"reopening,omitempty"`  // the serial that it then got
	Transfers  []Transfer `json:"transfers,omitempty"`

	// Entries counts the journal's, and Seal is that of the last.
	Entries int    `json:"entries"`
	Seal    string `json:"seal"`
}

// Find returns the first participant that fits, or nil.
func (m *Metadata) Find(fits func(*Participant) bool) *Participant {
	if i := slices.IndexFunc(m.Participants, fits); i >= 0 {
		return m.Participants[i]
	}
	return nil
}

// Filter returns all the participants that fit.
func (m *Metadata) Filter(fits func(*Participant) bool) []*Participant {
	return slices.DeleteFunc(slices.Clone(m.Participants), func(p *Participant) bool { return !fits(p) })
}

// Holder returns a seat's first participant, or nil if the seat is open.
func (m *Metadata) Holder(seat rules.Seat) *Participant {
	return m.Find(func(p *Participant) bool { return p.Seat == seat })
}

// InEpoch returns the participant whose references of an epoch still count, or nil.
func (m *Metadata) InEpoch(epoch int) *Participant {
	return m.Find(func(p *Participant) bool { return p.Epoch == epoch })
}

// Has reports whether a participant is still in the game.
func (m *Metadata) Has(p *Participant) bool { return slices.Contains(m.Participants, p) }

// Moderators lists those in the moderator's seat.
func (m *Metadata) Moderators() []*Participant { return m.Filter((*Participant).Moderates) }

// Players lists all others.
func (m *Metadata) Players() []*Participant {
	return m.Filter(func(p *Participant) bool { return !p.Moderates() })
}

// At lists the participants that have an address.
func (m *Metadata) At(address string) []*Participant {
	return m.Filter(func(p *Participant) bool { return p.Address == address })
}

// PlayersAt is At without the moderator.
func (m *Metadata) PlayersAt(address string) []*Participant {
	return slices.DeleteFunc(m.At(address), (*Participant).Moderates)
}

// ModeratorAt returns the moderator who has an address, or nil.
func (m *Metadata) ModeratorAt(address string) *Participant {
	return m.Find(func(p *Participant) bool { return p.Moderates() && p.Address == address })
}

// PlayedBy lists all the seats of one player.
func (m *Metadata) PlayedBy(person scenario.Person) []*Participant {
	return m.Filter(func(p *Participant) bool { return !p.Moderates() && p.Is(person) })
}

// IsBlind reports whether a participant is a moderator who also plays, and so
// is shown nothing of the game.
func (m *Metadata) IsBlind(p *Participant) bool {
	return p.Moderates() && m.Find(func(other *Participant) bool { return !other.Moderates() && other.Address == p.Address }) != nil
}

// HasConceded reports whether a participant's seat is out of play for that.
func (m *Metadata) HasConceded(p *Participant) bool { return slices.Contains(m.Conceded, p.Seat) }

// OrdersOf returns what a seat has done in the open step, whether or not its
// player is still there. It is nil if the seat has been open all along.
func (m *Metadata) OrdersOf(seat rules.Seat) *OrderStatus {
	if p := m.Holder(seat); p != nil {
		return &p.Orders
	}
	return m.Vacated[seat]
}

// someoneWaits reports whether a seat has asked for the step not to close early.
func (m *Metadata) someoneWaits() bool {
	return m.Find(func(p *Participant) bool { return p.Orders.Waits }) != nil
}

func (m *Metadata) seating() scenario.Seating {
	seating := scenario.Seating{Players: map[rules.Seat]scenario.Person{}}
	for _, p := range m.Participants {
		if p.Moderates() {
			seating.Moderators = append(seating.Moderators, p.Person)
		} else {
			seating.Players[p.Seat] = p.Person
		}
	}
	return seating
}

func (m *Metadata) roster() rules.Roster {
	roster, players := rules.Roster{}, m.Players()
	for _, p := range players {
		roster[p.Seat] = 1 + slices.IndexFunc(players, func(other *Participant) bool { return other.Is(p.Person) })
	}
	return roster
}
