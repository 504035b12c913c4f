// Package phrase reads people's own words, and respells them as the manual's orders.
//
// Each game gives it a Vocabulary. A line is understood only if every word of
// it is accounted for: by a phrase, as padding such as "please", or as an aside
// that names nothing of the game. Nothing is skipped and nothing is guessed, so
// a word that the vocabulary lacks costs a question and never changes an order.
//
// What comes out is order text, which the game's forms read and check as if it
// had been typed. The record keeps that text, so a vocabulary can grow without
// changing how any game replays.
package phrase

import (
	"fmt"
	"slices"

	"example.org/umpire/rules/lazy"
)

// A Speaker is a View whose seat may write in its own words. Like all else
// that comes from a view, the vocabulary holds only what the seat may know.
type Speaker interface {
	Vocabulary() Vocabulary
}

// A Vocabulary is how people talk about one game.
//
// Its patterns are written as a rules.Form's, with these additions:
//
//	<ship>       one of the Names or Terms so called, a <number>, or <words> up to a stop
//	<from:ship>  the same, to be asked for as "from"
//	<ship...>    a list of them
//	~            a comma, colon or dash, if there is one
//
// A word also fits with the ending -s or -ing, and padding may stand anywhere.
type Vocabulary struct {
	// Self is what the writer is called.
	Self  []string
	Names map[string]*Names
	// Terms are parts of patterns. The Value of one is that of its first word,
	// unless it is given before an equals sign: "ALL = {all|everyone}".
	Terms map[string]string
	// Verbs are words that show a line to be about the game. Everyday are
	// those that show it only when they open a sentence.
	Verbs, Everyday string
	// Titles are words of a heading over orders, as in "Fire orders:".
	Titles string
	// Targets is a class of Names to which only a verb says what is done.
	Targets string
	Phrases []Phrase
	Texts   []Text

	// The rest may be nil.

	// For, if set, stands in for all the rest. It is for a text that may give something a name, and then use it.
	For func(text string) Vocabulary
	// Opens finds an opening of free text that no pattern can express, at the
	// first of some lines.
	Opens func(lines []string) (Opening, bool)
	// Official reads a heading that names its game, be it a line or a mail's subject.
	Official func(line string) (Opening, bool)
	// Garbles says why free text that holds a line must be refused outright.
	Garbles func(line string) error
	// Cites reports whether a text names something of the game that no list can hold, such as a hex.
	Cites func(text string) bool
	// Vague reports whether the game's forms might take a line too literally.
	Vague func(line string) bool
	// Reconcile is shown all the orders of a mail, and may change or empty them.
	Reconcile func([]*Order)
	// Unheaded is the heading of the block for prose that came with none, as a question.
	Unheaded string
}

// A Phrase is one way to say something.
type Phrase struct {
	Pattern string
	// Means adds to the reading. It returns rules.ErrOther if the words mean
	// nothing here after all, and a refusal if it can say what is wrong.
	Means func(*Match, *Reading) error
	// LastResort is tried only where no other phrase will do.
	LastResort bool
}

// A Context is what the lines above hand down.
type Context struct {
	// Heading is the game's forms' own, as in rules.Line.
	Heading string
	// Subjects are what is being ordered about, and Topic what is being done.
	Subjects []string
	Topic    string
	// Parted is set if a blank line or an aside has come since the last order,
	// so that what follows may have another subject.
	Parted bool
	// Lost is set below words that were no order, and may have named a subject.
	Lost    bool
	Earlier []*Order
}

// An Order is one line of order text.
type Order struct {
	Text string
	// General marks one that was given to everybody at once.
	General bool
	// Fixed marks one that was typed as the manual spells it, and cannot be changed.
	Fixed bool
	// Named marks one whose own line said whom it is for, and not a heading above.
	Named bool
	// Into is the order that this one has been made a part of, if any.
	Into *Order
	// Note is for the vocabulary itself, as to remember an order not to fire.
	Note string
	// Doubt, if set, says why its writer must be asked.
	Doubt string
}

// A Reading is what a line means.
type Reading struct {
	Context
	Line   string
	Orders []Order
	// Idle is set if it says that the writer has nothing to order, and Remark
	// if it says what will happen anyway.
	Idle, Remark bool
	// Awaits is set while it has named a subject or topic, and ordered nothing for it.
	Awaits bool
	// Doubt, if set, says why the writer must be asked.
	Doubt string
	// Asides are its sentences that name nothing of the game.
	Asides []string
}

// Say adds an order.
func (r *Reading) Say(format string, args ...any) {
	r.Add(Order{Text: fmt.Sprintf(format, args...)})
}

// Add is Say for an order that has more than its text.
func (r *Reading) Add(o Order) {
	r.Orders, r.Awaits, r.Parted = append(slices.Clip(r.Orders), o), false, false
}

func (r *Reading) saysSomething() bool { return len(r.Orders) > 0 || r.Idle || r.Remark || r.Awaits }

// SoFar returns the orders of the mail up to here, the latest first.
func (r *Reading) SoFar() []Order {
	all := make([]Order, 0, len(r.Earlier)+len(r.Orders))
	for _, o := range r.Earlier {
		all = append(all, *o)
	}
	all = append(all, r.Orders...)
	slices.Reverse(all)
	return all
}

var placeholder = lazy.Regexp(`<[^<>]+>`)

// Spell returns the Means of a phrase that is one order: the text, with what
// was found in place of each <placeholder>.
func Spell(text string) func(*Match, *Reading) error {
	return func(m *Match, r *Reading) error {
		r.Say("%s", m.fill(text))
		return nil
	}
}

// Idle is the Means of "nothing this turn".
func Idle(_ *Match, r *Reading) error {
	r.Idle = true
	return nil
}

// Remark is the Means of words that only say what will happen anyway.
func Remark(_ *Match, r *Reading) error {
	r.Remark = true
	return nil
}
