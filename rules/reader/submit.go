package reader

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"iter"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A Submission is one mail's orders for one seat. It is also the entry in the
// game's record, so that a replay does just what the referee did.
type Submission struct {
	Seat  rules.Seat   `json:"seat"`
	Text  string       `json:"text,omitempty"`
	Files []rules.File `json:"files,omitempty"`
	// Cancel withdraws the seat's sealed orders first.
	Cancel bool `json:"cancel,omitempty"`
	Pass   bool `json:"pass,omitempty"`
	// Also adds to lists instead of replacing them, and lets acts be repeated.
	Also bool `json:"also,omitempty"`
	// Mending marks the mail after a refusal. It adds to lists, unless it
	// repeats a standing order.
	Mending bool `json:"mending,omitempty"`
	// Faulty marks a mail of which a line was refused before the game saw it.
	Faulty bool `json:"faulty,omitempty"`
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
	Filed    []rules.Order // newly sealed
	Replaced []rules.Order
	Acts     []Act
	Repeats  []string // acts that were not done a second time
	Refused  []Problem
	Withheld []Passage    // sound, but to be done only in a mail with no refusal
	Read     []rules.File // the attachments that the game took for orders
	Text     string       // the Submission's, as the record may keep it
	Done     []string     // marks to add to the next Submission's
	Added    bool         // lists were added to
	Ready    bool         // the seat filed orders for this step, or passed
	Outcome  rules.Outcome
}

// An Act is an order that acted at once, and what the game said to it.
type Act struct {
	Order rules.Order
	Said  string
}

// Submit reads a seat's orders, carries out those that act at once, and
// merges the sealed ones with those on file. Good lines stand.
func Submit(game rules.Game, s Submission, env rules.Env) Verdict {
	if s.Late {
		return submitLate(game, s, env)
	}
	env.Preview = s.Preview
	c := submitter{game: game, Submission: s, env: env, view: game.View(s.Seat), done: map[string]bool{}}
	for _, mark := range s.Done {
		c.done[mark] = true
	}
	filed := c.view.Filed()
	coming, passages := c.survey()
	c.merger = newMerger(filed, coming, c.view, s)

	c.readFiles(func(file rules.File, orders []rules.Order, err error) {
		c.verdict.Read = append(c.verdict.Read, file)
		c.take(Passage{Lines: []string{file.Name}, Orders: orders, Err: err})
	})
	c.verdict.Text = s.Text
	var last []Passage
	for passage := range passages {
		if c.taken > MostInMail {
			break
		}
		if slices.ContainsFunc(passage.Orders, func(o rules.Order) bool { return o.Slot().IsLast() }) {
			last = append(last, passage)
		} else {
			c.take(passage)
		}
		c.blank(passage)
	}
	c.takeLast(last)

	standing, replaced := c.merger.close()
	game.File(s.Seat, standing)
	c.verdict.Filed, c.verdict.Replaced = c.merger.filed, replaced
	c.verdict.Added = c.merger.added
	c.verdict.Ready = s.Pass || slices.ContainsFunc(c.verdict.Filed, func(o rules.Order) bool { return !o.Slot().IsAside() })
	if listener, ok := game.(rules.Listener); ok && c.verdict.Ready && !s.Preview {
		c.verdict.Outcome.Add(listener.Heard(s.Seat, env))
	}
	return c.verdict
}

// A submitter works through one Submission.
type submitter struct {
	Submission
	game    rules.Game
	view    rules.View
	env     rules.Env
	reader  *Reader
	merger  *merger
	done    map[string]bool // the marks of Done, and of this mail's acts
	taken   int             // orders so far, good or bad
	verdict Verdict
}

// survey returns the orders of the whole mail, before any has had effect, and
// the passages to take. Those are read afresh if an act may change their meaning.
func (c *submitter) survey() ([]rules.Order, iter.Seq[Passage]) {
	var all []rules.Order
	var read []Passage
	c.readFiles(func(_ rules.File, orders []rules.Order, _ error) { all = append(all, orders...) })
	r := New(c.Text, nil, c.view, nil)
	for passage, ok := r.Next(); ok && len(all) < MostInMail; passage, ok = r.Next() {
		all, read = append(all, passage.Orders...), append(read, passage)
	}
	passages := slices.Values(read)
	if len(all) >= MostInMail || slices.ContainsFunc(all, func(o rules.Order) bool { return !o.Slot().Sealed() }) {
		passages = c.reread
	}
	return slices.DeleteFunc(all[:min(len(all), MostInMail)], func(o rules.Order) bool { return c.isRepeat(o) || c.isStale(o) }), passages
}

// reread yields each passage as it reads once those above it have been taken.
func (c *submitter) reread(yield func(Passage) bool) {
	c.reader = New(c.Text, nil, c.view, nil)
	for {
		if passage, ok := c.reader.Next(); !ok || !yield(passage) {
			return
		}
	}
}

func (c *submitter) readFiles(each func(rules.File, []rules.Order, error)) {
	for _, file := range c.Files {
		if reader, ok := c.view.(rules.FileReader); ok {
			if orders, err := reader.ReadFile(file); !errors.Is(err, rules.ErrOther) {
				each(file, orders, err)
			}
		}
	}
}

func (c *submitter) take(p Passage) {
	typed := strings.Join(p.Lines, "\n")
	if p.Form == nil && p.Line > 0 {
		// An act above it has changed what the line means.
		p.Err = words.Refuse("This line could not be read once the lines above it were carried out.")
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

// takeLast takes the passages that have waited for the rest of the mail.
func (c *submitter) takeLast(passages []Passage) {
	for _, p := range passages {
		if c.Faulty || len(c.verdict.Refused) > 0 {
			c.verdict.Withheld = append(c.verdict.Withheld, p)
		} else {
			c.take(p)
		}
	}
}

// blank keeps a passage's mail address out of the record, even if it was refused.
func (c *submitter) blank(p Passage) {
	if p.Form == nil || p.Form.Blank == nil {
		return
	}
	lines := strings.Split(words.UnixLines(c.verdict.Text), "\n")
	lines[p.Line-1] = p.Form.Blank(p.Lines[0])
	c.verdict.Text = strings.Join(lines, "\n")
}

func (c *submitter) takeOrder(order rules.Order, typed string) error {
	if c.isStale(order) {
		return words.Refuse("This mail answers an earlier step, where that meant something else. Reply to the latest mail.")
	}
	if c.isRepeat(order) {
		c.verdict.Repeats = append(c.verdict.Repeats, order.String())
		return nil
	}
	if err := c.merger.admit(c.view, order); err != nil || order.Slot().Sealed() {
		return err
	}
	act, err := c.actWithFile(order)
	if err != nil {
		return err
	}
	c.verdict.Acts = append(c.verdict.Acts, act)
	if !order.Slot().Repeatable() {
		for _, m := range []string{mark(order.String()), mark(typed)} {
			if !c.done[m] {
				c.done[m], c.verdict.Done = true, append(c.verdict.Done, m)
			}
		}
	}
	return nil
}

// actWithFile gives an order the attachment that it names, if any. Only a whole
// name will do: a replay has just the files that were read, and must find the same.
func (c *submitter) actWithFile(order rules.Order) (Act, error) {
	needy, ok := order.(rules.FileOrder)
	if !ok {
		return c.act(order)
	}
	named := func(f rules.File) bool { return words.Fold(f.Name) == words.Fold(needy.FileName()) }
	i := slices.IndexFunc(c.Files, named)
	if i < 0 {
		return Act{}, errNoFile(needy.FileName(), c.Files)
	}
	act, err := c.act(needy.With(c.Files[i]))
	if err == nil && !slices.ContainsFunc(c.verdict.Read, named) {
		c.verdict.Read = append(c.verdict.Read, c.Files[i])
	}
	return act, err
}

func errNoFile(name string, files []rules.File) error {
	if len(files) == 0 {
		return words.Refuse("Nothing is attached. Attach %s and send the line again.", words.Clip(name))
	}
	names := make([]string, min(len(files), 10))
	for i := range names {
		names[i] = words.Clip(files[i].Name)
	}
	return words.Refuse(`No attachment is called "%s". Name one in full: %s.`, words.Clip(name), words.Or(names))
}

func (c *submitter) act(order rules.Order) (Act, error) {
	if c.Preview && c.Seat != rules.Moderator {
		c.merger.undone = append(c.merger.undone, order)
		return Act{Order: order}, nil
	}
	c.game.File(c.Seat, slices.Clone(c.merger.standing))
	outcome, err := c.game.Act(c.Seat, order, c.env)
	if err != nil {
		return Act{}, err
	}
	c.verdict.Outcome.Add(outcome)
	// The lines below are read in the light of what this one did.
	c.view = c.game.View(c.Seat)
	c.merger.standing = slices.Clone(c.view.Filed())
	if c.reader != nil {
		c.reader.input.readBy(c.view.Forms())
	}
	return Act{order, outcome.Said}, nil
}

func (c *submitter) isRepeat(order rules.Order) bool {
	slot := order.Slot()
	return !c.Also && !slot.Sealed() && !slot.Repeatable() && c.done[mark(order.String())]
}

func (c *submitter) isStale(order rules.Order) bool {
	_, bound := order.(rules.StepBound)
	return bound && c.Stale
}

// mark stands for the words of an act, whatever their case and spacing.
func mark(text string) string {
	sum := sha256.Sum256([]byte(strings.ToLower(strings.Join(strings.Fields(text), " "))))
	return hex.EncodeToString(sum[:8])
}
