package rules

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
)

// A Submission is one mail's orders for one seat. It is also the entry in the
// game's record, so that a replay does just what the referee did.
type Submission struct {
	Seat  Seat   `json:"seat"`
	Text  string `json:"text,omitempty"`
	Files []File `json:"files,omitempty"`
	// Cancel withdraws the seat's sealed orders first.
	Cancel bool `json:"cancel,omitempty"`
	Pass   bool `json:"pass,omitempty"`
	// Also adds to lists instead of replacing them, and lets acts be repeated.
	Also bool `json:"also,omitempty"`
	// Mending marks the mail after a refusal. It adds to lists, unless it
	// repeats a standing order.
	Mending bool `json:"mending,omitempty"`
	// Stale marks a mail that answers an earlier step.
	Stale bool `json:"stale,omitempty"`
	// Done holds the marks of the seat's acts in this step so far.
	Done []string `json:"done,omitempty"`
	// Preview leaves a player's acts undone, as their results may be secret.
	// The game still changes, so it must be thrown away afterwards.
	Preview bool `json:"-"`
}

// A Verdict is what came of a Submission.
type Verdict struct {
	Filed    []Order // newly sealed
	Replaced []Order
	Acts     []Deed
	Repeats  []string // acts that were not done a second time
	Refused  []Problem
	Read     []File   // the attachments that the game took for orders
	Done     []string // marks to add to the next Submission's
	Added    bool     // lists were added to
	Ready    bool     // the seat filed orders for this step, or passed
	Outcome  Outcome
}

// A Deed is an order that acted at once, and what the game said to it.
type Deed struct {
	Order Order
	Said  string
}

// Submit reads a seat's orders, carries out those that act at once, and
// merges the sealed ones with those on file. Good lines stand.
func Submit(game Game, s Submission, env Env) Verdict {
	c := clerk{game: game, Submission: s, env: env, view: game.View(s.Seat)}
	c.Done = slices.Clone(s.Done)
	old := c.view.Filed()
	if s.Cancel {
		c.verdict.Replaced, old = old, nil
	}
	c.docket = newDocket(old, c.survey(), c.view, s)
	c.verdict.Added = c.docket.adding && len(old) > 0

	c.readFiles(func(file File, orders []Order, err error) {
		c.verdict.Read = append(c.verdict.Read, file)
		c.take(Passage{Lines: []string{file.Name}, Orders: orders, Err: err})
	})
	c.reader = NewReader(s.Text, nil, c.view, nil)
	for passage, ok := c.reader.Next(); ok; passage, ok = c.reader.Next() {
		c.take(passage)
	}

	standing, replaced := c.docket.close()
	c.verdict.Replaced = append(c.verdict.Replaced, replaced...)
	game.File(s.Seat, standing)
	c.verdict.Ready = c.verdict.Ready || s.Pass
	if listener, ok := game.(Listener); ok && c.verdict.Ready && !s.Preview {
		c.verdict.Outcome.Add(listener.Heard(s.Seat, env))
	}
	return c.verdict
}

// A clerk works through one Submission.
type clerk struct {
	Submission
	game    Game
	view    View
	env     Env
	reader  *Reader
	docket  *docket
	verdict Verdict
}

// survey returns the orders of the whole mail, before any has had effect.
func (c *clerk) survey() []Order {
	var all []Order
	c.readFiles(func(_ File, orders []Order, _ error) { all = append(all, orders...) })
	reader := NewReader(c.Text, nil, c.view, nil)
	for passage, ok := reader.Next(); ok; passage, ok = reader.Next() {
		all = append(all, passage.Orders...)
	}
	return slices.DeleteFunc(all, func(o Order) bool { return c.isRepeat(o) })
}

func (c *clerk) readFiles(each func(File, []Order, error)) {
	for _, file := range c.Files {
		if reader, ok := c.view.(FileReader); ok {
			if orders, err := reader.ReadFile(file); !errors.Is(err, ErrOther) {
				each(file, orders, err)
			}
		}
	}
}

func (c *clerk) take(p Passage) {
	typed := strings.Join(p.Lines, "\n")
	if p.Form == nil && p.Line > 0 {
		// An act above it has changed what the line means.
		p.Err = Refuse("This line could not be read once the lines above it were carried out.")
	}
	if p.Err != nil {
		// A card that was played is no longer in hand, but the line is no mistake.
		if !c.Also && slices.Contains(c.Done, mark(typed)) {
			c.verdict.Repeats = append(c.verdict.Repeats, typed)
			return
		}
		c.verdict.Refused = append(c.verdict.Refused, p.Problem(p.Err))
	}
	for _, order := range p.Orders {
		if err := c.takeOrder(order, typed); err != nil {
			c.verdict.Refused = append(c.verdict.Refused, p.Problem(err))
		}
	}
}

func (c *clerk) takeOrder(order Order, typed string) error {
	if _, bound := order.(StepBound); bound && c.Stale {
		return Refuse("This mail answers an earlier step, where that meant something else. Reply to the latest mail.")
	}
	if c.isRepeat(order) {
		c.verdict.Repeats = append(c.verdict.Repeats, order.String())
		return nil
	}
	if err := c.docket.admit(c.view, order); err != nil {
		return err
	}
	if slot := order.Slot(); slot.Sealed() {
		c.verdict.Filed = append(c.verdict.Filed, order)
		c.verdict.Ready = c.verdict.Ready || !slot.aside
		return nil
	}
	deed, err := c.act(order)
	if err != nil {
		return err
	}
	c.verdict.Acts = append(c.verdict.Acts, deed)
	if !order.Slot().repeatable {
		marks := slices.Compact([]string{mark(order.String()), mark(typed)})
		c.Done, c.verdict.Done = append(c.Done, marks...), append(c.verdict.Done, marks...)
	}
	return nil
}

func (c *clerk) act(order Order) (Deed, error) {
	if c.Preview && c.Seat != Moderator {
		c.docket.undone = append(c.docket.undone, order)
		return Deed{Order: order}, nil
	}
	c.game.File(c.Seat, slices.Clone(c.docket.standing))
	outcome, err := c.game.Act(c.Seat, order, c.env)
	if err != nil {
		return Deed{}, err
	}
	c.verdict.Outcome.Add(outcome)
	// The lines below are read in the light of what this one did.
	c.view = c.game.View(c.Seat)
	if c.reader != nil {
		c.reader.page.forms = c.view.Forms()
	}
	return Deed{order, outcome.Said}, nil
}

func (c *clerk) isRepeat(order Order) bool {
	slot := order.Slot()
	return !c.Also && !slot.Sealed() && !slot.repeatable && slices.Contains(c.Done, mark(order.String()))
}

// mark stands for the words of an act, whatever their case and spacing.
func mark(words string) string {
	sum := sha256.Sum256([]byte(strings.ToLower(strings.Join(strings.Fields(words), " "))))
	return hex.EncodeToString(sum[:8])
}
