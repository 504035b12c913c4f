// Package rules is the contract between the referee and the games it judges.
//
// A rule system is pure. It reads no clock, disk or network and rolls only
// the dice it is handed, so a game replays from its seed and its orders. It
// knows seats, never people or addresses.
//
// An error from reading or carrying out an order is a refusal: its text is
// mailed to the player, and the game must be as it was before the call.
// Package words makes such errors, and package reader applies a game's forms.
package rules

import (
	"slices"
	"time"
)

// A Seat is a place at the table: a ship, a general, a race.
type Seat string

const (
	// Moderator is the seat that sees everything and has more verbs.
	Moderator Seat = "moderator"
	// Public is the seat of an onlooker, who gives no orders.
	Public Seat = ""
)

// A System is one rulebook.
type System interface {
	Edition() Edition
	// New sets a game up. It reports what is wrong through the scenario's
	// Fault, and returns the scenario's Err. Dice come later, with Muster.
	New(*Scenario) (Game, error)
	// Load opens what Setup and State wrote, in this or any earlier format.
	Load(format int, setup, state []byte) (Game, error)
}

// An Edition names a rule system and dates its code.
type Edition struct {
	Name     string // the scenario's "system"
	Title    string
	Format   int // of Setup and State
	Revision int // grows when the same orders would give another result
}

// A Game is one table in play.
type Game interface {
	Terms() Terms
	Step() Step
	// View returns all that the seat may know, and holds nothing else.
	View(Seat) View

	// Muster tells the game who is at the table. The first call starts play;
	// later ones follow each change of players.
	Muster(Roster, Env) Outcome
	// File replaces the seat's sealed orders. It has no other effect.
	File(Seat, []Order)
	// Act carries out an order whose slot is AtOnce or Setting.
	Act(Seat, Order, Env) (Outcome, error)
	// Resolve closes the step and opens the next.
	Resolve(Env) Outcome

	// Setup returns, as JSON, what never changes. It is stored once.
	Setup() ([]byte, error)
	// State returns, as JSON, what is live. Equal games give equal bytes.
	State() ([]byte, error)
}

// A View is a game as one seat knows it. Every byte that the seat is sent
// comes from here, including its encoding as JSON.
type View interface {
	// Forms lists the orders that the seat can write, the first match first.
	Forms() []Form
	// Filed returns the seat's sealed orders for the open step.
	Filed() []Order
	// Receipt shows the filed orders as understood, and what follows from them.
	Receipt() Document
	// Report is the seat's situation. The referee adds deadline and template.
	Report() Document
	// Template lists the orders that make sense now. Each line holds a
	// <placeholder>, or opens or ends a block, so that the template orders
	// nothing until it is edited. Hints and examples are a Tutor's to give.
	Template() []string
	Company() Company
}

// Terms are what the referee must know to seat a game.
type Terms struct {
	Seats       []SeatTerms
	SeatWord    string   // another spelling of SEAT, such as SHIP
	StepKinds   []string // every Step.Kind, for scenarios with a deadline for each
	Review      bool     // the moderator sees secrets, and so cannot play
	ShortHanded bool     // START may begin play with seats open
	Ranked      bool     // a scenario may have the game count in the ranking ledger
	MostTurns   int      // if set, RESOLVE takes a number of turns, up to this
	OneSeatEach string   // if set, why a player with several seats is warned of
}

// SeatTerms describe one seat.
type SeatTerms struct {
	Name    Seat
	Aliases []string
	Side    string // seats with no side oppose everyone
	With    Seat   // unless it is given a player, it has this seat's
	Secret  bool   // for now, only its own side may be told of it, and only the moderator can fill it
}

// A Roster numbers the player in each filled seat from 1. Seats with the
// same number have the same player.
type Roster map[Seat]int

// A Step is whatever has a deadline.
type Step struct {
	Label   string // as players say it: "1.04", "Turn 6"
	Kind    string
	Turn    int
	Awaited []Seat
	// SeemAwaited, if set, is whom the players and the public are told that the
	// step awaits, ready or not, where the truth would give a secret away.
	SeemAwaited []Seat
	// Held keeps the step open until the moderator closes it or ends the hold.
	Held bool
	// Review marks the moderator's half, which the clock never closes.
	Review bool
	// Length, if set, stands in for the scenario's deadline.
	Length time.Duration
	// NotBefore keeps the step open, unless the moderator closes it.
	NotBefore time.Time
	// Answerable is set while a seat has the means to use that time. It is a
	// secret, and only a practice game goes by it.
	Answerable bool
	// WakeAt, if set, is when a Sleeper wants to be woken.
	WakeAt time.Time
	Over   bool
	Winner string // a side or seat; none in a draw
}

// SeenAwaited returns which seats a reader is told that the step waits for,
// given those that it does. A player always learns the truth about their own.
func (s Step) SeenAwaited(reader Seat, awaited []Seat) []Seat {
	if len(s.SeemAwaited) == 0 {
		return awaited
	}
	own := slices.Contains(awaited, reader)
	return slices.DeleteFunc(slices.Clone(s.SeemAwaited), func(seat Seat) bool { return seat == reader && !own })
}

// Company is what a seat may know of, and say to, the other seats.
type Company struct {
	Known   []Seat // it may learn whether these are awaited
	Press   []Seat // it may send these free text
	NoPress string // why not the others, as a sentence
}

// Env is all that a game gets from the world.
type Env struct {
	Dice     *Dice
	Arrived  time.Time // when the mail in hand reached the mailbox
	Now      time.Time
	Deadline time.Time
	Silent   []Seat // for Resolve: awaited, but neither filed nor passed
	Turns    int    // for Resolve: how many the moderator asks to have played at once, or 0 for the step alone
	Preview  bool   // for Act: the game will be thrown away, and its dice mean nothing
	Replaced Seat   // for Muster: the seat that has changed hands, if that is the cause
}

// An Outcome is what a game asks of the referee.
type Outcome struct {
	// Reports go to these seats now. On a new step, awaited seats get theirs
	// unasked.
	Reports   []Seat
	Notices   []Notice
	Reawait   []Seat    // no longer ready: they have something new to answer
	Deadline  time.Time // moves the deadline to this time, if that is later
	Handovers []Handover
	Said      string // for the receipt of the order that acted
}

// A Notice is a mail between reports.
type Notice struct {
	To []Seat
	Document
}

// A Handover gives a seat to another seat's player, or to an address. The
// handovers of one outcome happen together, so two make a swap.
type Handover struct {
	Seat    Seat
	To      Seat
	Address string // the game must not keep it
	History bool   // the new player gets the seat's past reports
}

// Told lists the seats that the outcome gives something to answer.
func (o *Outcome) Told() []Seat {
	seats := slices.Clone(o.Reawait)
	for _, notice := range o.Notices {
		seats = append(seats, notice.To...)
	}
	return seats
}

// Add joins another outcome's requests to o.
func (o *Outcome) Add(more Outcome) {
	o.Reports = append(o.Reports, more.Reports...)
	o.Notices = append(o.Notices, more.Notices...)
	o.Reawait = append(o.Reawait, more.Reawait...)
	o.Handovers = append(o.Handovers, more.Handovers...)
	if more.Deadline.After(o.Deadline) {
		o.Deadline = more.Deadline
	}
}
