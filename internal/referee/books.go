package referee

import (
	"slices"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// The books are the referee's own side of a game, stored as JSON beside the
// rule system's state.
type books struct {
	Charter    scenario.Charter `json:"charter"`
	Seed       string           `json:"seed"`
	SeedChosen bool             `json:"seed_chosen,omitempty"`
	Chairs     []*chair         `json:"chairs"`
	Epochs     int              `json:"epochs"`

	// Serial counts the openings of steps, from 1.
	Serial int     `json:"serial"`
	Clock  watch   `json:"clock"`
	Quiet  int     `json:"quiet,omitempty"` // deadlines in a row with nothing from any player
	Throws int     `json:"throws,omitempty"`
	Result *result `json:"result,omitempty"`

	Conceded []rules.Seat `json:"conceded,omitempty"`
	// Leavers have resigned or been dropped, and have no successor yet.
	Leavers []leaver `json:"leavers,omitempty"`
	// Vacated is what a successor will take over of the seats that have fallen open in this step.
	Vacated map[rules.Seat]*slate `json:"vacated,omitempty"`
	Ranked  *ranked               `json:"ranked,omitempty"`
	// Waiting is the waiting list, the first in line first.
	Waiting []*waiter `json:"waiting,omitempty"`

	// SpentSeeds were revealed at endings that were rolled back.
	SpentSeeds []string   `json:"spent_seeds,omitempty"`
	RolledBack time.Time  `json:"rolled_back,omitzero"` // when it last was
	Reopening  int        `json:"reopening,omitempty"`  // the serial that it then got
	Transfers  []transfer `json:"transfers,omitempty"`

	Entries int    `json:"entries"`
	Seal    string `json:"seal"`
}

// A watch is the times of the open step.
type watch struct {
	Opened   time.Time `json:"opened,omitzero"`
	Deadline time.Time `json:"deadline,omitzero"`
	ReadyAt  time.Time `json:"ready_at,omitzero"` // since when nobody is awaited
	// CloseAsked is when a RESOLVE came that must wait for the mailbox to be read.
	CloseAsked time.Time `json:"close_asked,omitzero"`
	// A step that a rollback Reopened does not close early, and the rules'
	// timers are Hushed until a time.
	Reopened bool      `json:"reopened,omitempty"`
	Hushed   time.Time `json:"hushed,omitzero"`
	// Each of these is sent once a step.
	Reminded  bool `json:"reminded,omitempty"`
	ToldReady bool `json:"told_ready,omitempty"`
	ToldLate  bool `json:"told_late,omitempty"`
	// Heard is set by anything from any player.
	Heard bool `json:"heard,omitempty"`
	// Amended is the time up to which Umpire's own outages are made good.
	Amended time.Time     `json:"amended,omitzero"`
	Owed    time.Duration `json:"owed,omitempty"`    // how far the deadline has moved with nobody told
	Excused bool          `json:"excused,omitempty"` // it has moved for an unread mailbox

	Lull lull `json:"lull,omitzero"`
}

// A result is how a game ended. No winner is a draw.
type result struct {
	Winner string `json:"winner,omitempty"`
	Drawn  bool   `json:"drawn,omitempty"`
	Why    string `json:"why,omitempty"` // a sentence, unless play ran its course
}

// A chair is a person in a seat. Only the moderator's seat may have several.
type chair struct {
	Seat rules.Seat `json:"seat"`
	scenario.Person
	// Epoch is unique in the game. It changes with the person or the key, and
	// references of another epoch prove nothing.
	Epoch   int    `json:"epoch"`
	KeyHash string `json:"key_hash,omitempty"`
	// Formerly are the addresses that its holder has moved from.
	Formerly []string `json:"formerly,omitempty"`
	// Aliases are other addresses that its holder has shown to be theirs.
	Aliases []string `json:"aliases,omitempty"`
	// Follows is set if the seat goes to whoever holds that one.
	Follows rules.Seat `json:"follows,omitempty"`
	Slate   slate      `json:"slate,omitzero"`
	// Bouncing is the chair's address from a bounce until its next proven mail.
	Bouncing string `json:"bouncing,omitempty"`
	// Spent is how much of the allowance its holder has used.
	Spent time.Duration `json:"spent,omitempty"`
	// Away is a copy of its holder's absences, so that the clock need not look them up.
	Away []calendar.Stay `json:"away,omitempty"`
}

// A slate is what a seat has done in the open step.
type slate struct {
	Filed   bool `json:"filed,omitempty"` // has orders on file, or passed
	Ready   bool `json:"ready,omitempty"`
	Waits   bool `json:"waits,omitempty"`
	Mending bool `json:"mending,omitempty"` // its last orders had a refused line
	// Proposal is what YES would file, and Proposals how many there have been.
	Proposal  *proposal `json:"proposal,omitempty"`
	Proposals int       `json:"proposals,omitempty"`
	// Chatter counts its mails running with nothing of the game in them.
	Chatter int       `json:"chatter,omitempty"`
	Filings int       `json:"filings,omitempty"`
	Dated   time.Time `json:"dated,omitzero"` // of the mail now on file
	Done    []string  `json:"done,omitempty"` // marks of its acts in the game
	Said    []string  `json:"said,omitempty"` // marks of its press and notes
	// Extended are the marks among Said that moved the deadline, or asked to.
	Extended []string `json:"extended,omitempty"`
	// Late is orders that came during review, and wait for ADMIT.
	Late string `json:"late,omitempty"`
}

// inherited is what stays with the seat when its player goes.
func (s slate) inherited() slate { return slate{Filed: s.Filed, Done: s.Done, Late: s.Late} }

// slateOf returns what a seat has done in the open step, whether or not its
// player is still there. It is nil if the seat has been open all along.
func (b *books) slateOf(seat rules.Seat) *slate {
	if c := b.chair(seat); c != nil {
		return &c.Slate
	}
	return b.Vacated[seat]
}

func (c *chair) moderates() bool { return c.Seat == rules.Moderator }

// chair returns a seat's first chair, or nil if the seat is open.
func (b *books) chair(seat rules.Seat) *chair {
	return b.chairWhere(func(c *chair) bool { return c.Seat == seat })
}

func (b *books) chairWhere(fits func(*chair) bool) *chair {
	if i := slices.IndexFunc(b.Chairs, fits); i >= 0 {
		return b.Chairs[i]
	}
	return nil
}

func (b *books) chairsWhere(fits func(*chair) bool) []*chair {
	return slices.DeleteFunc(slices.Clone(b.Chairs), func(c *chair) bool { return !fits(c) })
}

func (b *books) moderators() []*chair { return b.chairsWhere((*chair).moderates) }

func (b *books) players() []*chair {
	return b.chairsWhere(func(c *chair) bool { return !c.moderates() })
}

// blind reports whether a chair is that of a moderator who also plays, and so
// is shown nothing of the game.
func (b *books) blind(c *chair) bool {
	return c.moderates() && b.chairWhere(func(p *chair) bool { return !p.moderates() && p.Address == c.Address }) != nil
}

func (b *books) seating() scenario.Seating {
	seating := scenario.Seating{Players: map[rules.Seat]scenario.Person{}}
	for _, c := range b.Chairs {
		if c.moderates() {
			seating.Moderators = append(seating.Moderators, c.Person)
		} else {
			seating.Players[c.Seat] = c.Person
		}
	}
	return seating
}

func (b *books) roster() rules.Roster {
	roster, players := rules.Roster{}, b.players()
	for _, c := range players {
		roster[c.Seat] = 1 + slices.IndexFunc(players, func(p *chair) bool { return p.Is(c.Person) })
	}
	return roster
}

func seatsOf(chairs []*chair) []rules.Seat {
	seats := make([]rules.Seat, len(chairs))
	for i, c := range chairs {
		seats[i] = c.Seat
	}
	return seats
}
