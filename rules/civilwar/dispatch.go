package civilwar

import (
	"cmp"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/internal/hex"
)

// A letter is a message, order or report as a player may see it: it holds
// nothing of the dice.
type letter struct {
	From rules.Seat `json:"from"`
	To   rules.Seat `json:"to"`
	// Unit is a unit under To that the scenario does not list.
	Unit string `json:"unit,omitempty"`
	// Text is what the addressee reads, so a courier's is already censored.
	Text     string `json:"text"`
	Censored int    `json:"censored,omitempty"` // hex numbers taken out
	InPerson bool   `json:"in_person,omitempty"`
	// Order is set for a non-player addressee, when the turn closes.
	Order bool `json:"order,omitempty"`
	Sent  int  `json:"sent"` // the turn; set when it leaves
}

// addressee spells whom the letter is for: "20th Maine (Vincent)".
func (l letter) addressee() string {
	if l.Unit != "" {
		return l.Unit + " (" + string(l.To) + ")"
	}
	return string(l.To)
}

// complicatedWords is the length from which an order is complicated (section 3).
const complicatedWords = 20

// words counts the words of the text. A dash or quotation mark is none.
func (l letter) words() int { return wording.Count(l.Text) }

// A dispatch is a letter and its fate. Only the moderator may see one.
type dispatch struct {
	letter
	// Serial numbers the game's dispatches from 1, in order of writing.
	Serial int `json:"serial"`
	// Due is the turn of arrival, or nil if the courier is lost.
	Due   *int   `json:"due"`
	Rolls []roll `json:"rolls"`
	// Origin and Target are where the two stood when it left.
	Origin hex.Hex `json:"origin,omitzero"`
	Target hex.Hex `json:"target,omitzero"`
	Ride   int     `json:"ride,omitempty"` // the turns scheduled

	Attack bool `json:"attack,omitempty"` // as guessed from its words
	// Acceptance keeps the dice of a roll that LOCATE has put off.
	Acceptance int `json:"acceptance,omitempty"`
	// Effect is the turn in which an accepted order is carried out.
	Effect int `json:"effect,omitempty"`
	// Anticipated marks an order to carry out early, if that is beneficial.
	Anticipated bool `json:"anticipated,omitempty"`
	// Edited is set until the sender has been shown the moderator's text.
	// Words is then the length of his own, which the tables still go by.
	Edited bool `json:"edited,omitempty"`
	Words  int  `json:"words,omitempty"`
	// Done is the turn at whose close it was read, lost, refused or carried
	// out. It is forgotten when the next turn closes.
	Done int `json:"done,omitempty"`
}

// roll returns the dispatch's roll on a table, or nil if none is made yet.
func (d *dispatch) roll(table string) *roll {
	for i := range d.Rolls {
		if d.Rolls[i].Table == table {
			return &d.Rolls[i]
		}
	}
	return nil
}

// complicated goes by the sender's own words (section 3).
func (d *dispatch) complicated() bool { return cmp.Or(d.Words, d.words()) >= complicatedWords }

// shelfTurns is how long an unread message keeps the record of its ride.
const shelfTurns = 3

// shelved reports whether a message has long lain unread, as of a turn's close.
func (d *dispatch) shelved(turn int) bool {
	return !d.Order && d.Due != nil && *d.Due+shelfTurns <= turn
}

// carriedOut reports whether the order is on that turn's worklist.
func (d *dispatch) carriedOut(turn int) bool { return d.Order && d.Effect == turn }

// A report comes from a non-player commander, without a roll (section 6).
type report struct {
	letter
	Due int `json:"due"` // it is in the turn report that opens this turn
	// Verifies is the Serial of the order that it sends back, if any.
	Verifies int `json:"verifies,omitempty"`
}

// dueAfter reports whether it goes in the turn report that follows a turn.
func (r report) dueAfter(turn int) bool { return r.Due <= turn+1 }

// A postbag is all the mail in one general's turn report (section 2).
type postbag struct {
	Sent     []letter `json:"sent,omitempty"`     // by him last turn, in person too
	Heard    []letter `json:"heard,omitempty"`    // said to him in person last turn
	Messages []letter `json:"messages,omitempty"` // by courier, three at most
	Waiting  int      `json:"waiting,omitempty"`  // arrived, and not yet read
	Reports  []letter `json:"reports,omitempty"`
	Lost     []letter `json:"lost,omitempty"`   // his, that he knows went astray
	Edited   []letter `json:"edited,omitempty"` // his, in the moderator's words
	RollCall bool     `json:"roll_call,omitempty"`
}

// hasNews reports whether it holds what its reader cannot know yet.
func (b postbag) hasNews() bool { return len(b.Messages)+len(b.Reports)+len(b.Lost) > 0 }

// An orderInForce is the last order that a formation carried out.
type orderInForce struct {
	letter
	Serial int    `json:"serial"`
	Since  int    `json:"since"`
	Result string `json:"result"` // of its execution roll
	// Overtook is a later order that this older one has displaced.
	Overtook *letter `json:"overtook,omitempty"`
}

// A closing is what the worklist tells of a turn, besides its dispatches.
type closing struct {
	Turn   int          `json:"turn"`
	Silent []rules.Seat `json:"silent,omitempty"`
	Moves  []move       `json:"moves,omitempty"`
	// Arriving will begin the next turn on the map.
	Arriving []rules.Seat `json:"arriving,omitempty"`
	// Located is where the moderator says that leaders stood as the turn began.
	Located map[rules.Seat]hex.Hex `json:"located,omitempty"`
	// Run is set if the turn was the last of several that were run together.
	Run *quietRun `json:"run,omitempty"`
}

// A move is a general's ride in one turn.
type move struct {
	Who  rules.Seat `json:"who"`
	From hex.Hex    `json:"from"`
	To   hex.Hex    `json:"to"`
}

// The three tables.
const (
	courierTable    = "courier"
	acceptanceTable = "acceptance"
	executionTable  = "execution"
)

// A roll is 2d6 on one of the tables.
type roll struct {
	Table     string     `json:"table"`
	Dice      int        `json:"dice"`
	Modifier  int        `json:"modifier"`
	Total     int        `json:"total"`
	Result    string     `json:"result"`
	Modifiers []modifier `json:"modifiers,omitempty"`
	// Otherwise is the same dice had the guess about an attack been wrong,
	// where that changes the result.
	Otherwise *roll `json:"otherwise,omitempty"`
}

// A modifier is one line under a table.
type modifier struct {
	By  int    `json:"by"`
	Why string `json:"why"`
}
