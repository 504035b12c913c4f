package rules

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"iter"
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
	// Late marks orders for the step under review, which the moderator admits.
	Late bool `json:"late,omitempty"`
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
	Text     string   // the Submission's, as the record may keep it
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
	if s.Late {
		return submitLate(game, s, env)
	}
	c := clerk{game: game, Submission: s, env: env, view: game.View(s.Seat), done: map[string]bool{}}
	for _, mark := range s.Done {
		c.done[mark] = true
	}
	filed := c.view.Filed()
	coming, passages := c.survey()
	c.docket = newDocket(filed, coming, c.view, s)

	c.readFiles(func(file File, orders []Order, err error) {
		c.verdict.Read = append(c.verdict.Read, file)
		c.take(Passage{Lines: []string{file.Name}, Orders: orders, Err: err})
	})
	c.verdict.Text = s.Text
	for passage := range passages {
		if c.taken > MostInMail {
			break
		}
		c.take(passage)
		c.blank(passage)
	}

	standing, replaced := c.docket.close()
	game.File(s.Seat, standing)
	c.verdict.Filed, c.verdict.Replaced = c.docket.filed, replaced
	c.verdict.Added = c.docket.added
	c.verdict.Ready = s.Pass || slices.ContainsFunc(c.verdict.Filed, func(o Order) bool { return !o.Slot().aside })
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
	done    map[string]bool // the marks of Done, and of this mail's acts
	taken   int             // orders so far, good or bad
	verdict Verdict
}

// survey returns the orders of the whole mail, before any has had effect, and
// the passages to take. Those are read afresh if an act may change their meaning.
func (c *clerk) survey() ([]Order, iter.Seq[Passage]) {
	var all []Order
	var read []Passage
	c.readFiles(func(_ File, orders []Order, _ error) { all = append(all, orders...) })
	reader := NewReader(c.Text, nil, c.view, nil)
	for passage, ok := reader.Next(); ok && len(all) < MostInMail; passage, ok = reader.Next() {
		all, read = append(all, passage.Orders...), append(read, passage)
	}
	passages := slices.Values(read)
	if len(all) >= MostInMail || slices.ContainsFunc(all, func(o Order) bool { return !o.Slot().Sealed() }) {
		passages = c.reread
	}
	return slices.DeleteFunc(all[:min(len(all), MostInMail)], func(o Order) bool { return c.isRepeat(o) || c.isStale(o) }), passages
}

// reread yields each passage as it reads once those above it have been taken.
func (c *clerk) reread(yield func(Passage) bool) {
	c.reader = NewReader(c.Text, nil, c.view, nil)
	for {
		if passage, ok := c.reader.Next(); !ok || !yield(passage) {
			return
		}
	}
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
		if !c.Also && p.Line > 0 && c.done[mark(typed)] {
			c.verdict.Repeats = append(c.verdict.Repeats, typed)
			return
		}
		c.verdict.Refused = append(c.verdict.Refused, p.Problem(p.Err))
	}
	for _, order := range p.Orders {
		if c.taken++; c.taken > MostInMail {
			c.verdict.Refused = append(c.verdict.Refused, p.Problem(ErrTooMany))
			return
		}
		if err := c.takeOrder(order, typed); err != nil { // a block's refusals share its text
			c.verdict.Refused = append(c.verdict.Refused, Problem{Line: p.Line, Text: strings.TrimSpace(typed), Reason: err.Error()})
		}
	}
}

// blank keeps a passage's mail address out of the record, even if it was refused.
func (c *clerk) blank(p Passage) {
	if p.Form == nil || p.Form.Blank == nil {
		return
	}
	lines := strings.Split(lineEnds.Replace(c.verdict.Text), "\n")
	lines[p.Line-1] = p.Form.Blank(p.Lines[0])
	c.verdict.Text = strings.Join(lines, "\n")
}

func (c *clerk) takeOrder(order Order, typed string) error {
	if c.isStale(order) {
		return Refuse("This mail answers an earlier step, where that meant something else. Reply to the latest mail.")
	}
	if c.isRepeat(order) {
		c.verdict.Repeats = append(c.verdict.Repeats, order.String())
		return nil
	}
	if err := c.docket.admit(c.view, order); err != nil || order.Slot().Sealed() {
		return err
	}
	deed, err := c.act(order)
	if err != nil {
		return err
	}
	c.verdict.Acts = append(c.verdict.Acts, deed)
	if !order.Slot().repeatable {
		for _, m := range []string{mark(order.String()), mark(typed)} {
			if !c.done[m] {
				c.done[m], c.verdict.Done = true, append(c.verdict.Done, m)
			}
		}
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
	c.docket.standing = slices.Clone(c.view.Filed())
	if c.reader != nil {
		c.reader.page.readBy(c.view.Forms())
	}
	return Deed{order, outcome.Said}, nil
}

func (c *clerk) isRepeat(order Order) bool {
	slot := order.Slot()
	return !c.Also && !slot.Sealed() && !slot.repeatable && c.done[mark(order.String())]
}

func (c *clerk) isStale(order Order) bool {
	_, bound := order.(StepBound)
	return bound && c.Stale
}

// mark stands for the words of an act, whatever their case and spacing.
func mark(words string) string {
	sum := sha256.Sum256([]byte(strings.ToLower(strings.Join(strings.Fields(words), " "))))
	return hex.EncodeToString(sum[:8])
}
