package civilwar

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/words"
)

// An edit is EDIT: the moderator's text for a dispatch under way (section 8).
type edit struct {
	serial int
	text   string
}

func (edit) Slot() rules.Slot { return rules.Setting() }
func (e edit) String() string { return fmt.Sprintf("EDIT %d\n%s\nEND", e.serial, e.text) }

func (m moderator) readEdit(l *rules.Line) ([]rules.Order, error) {
	serial, err := strconv.Atoi(l.Get("number"))
	if err != nil {
		return nil, words.Doubt("Give the dispatch's number from the worklist, as in EDIT 7, with the new text below it and then END.")
	}
	if _, err := m.game.editable(serial); err != nil {
		return nil, err
	}
	return []rules.Order{edit{serial, l.Body}}, nil
}

// editable returns a dispatch whose text can still change. That of one which is
// lost can until its sender's report goes, which must not show that it is lost.
func (g *game) editable(serial int) (*dispatch, error) {
	i := slices.IndexFunc(g.Dispatches, func(d dispatch) bool { return d.Serial == serial })
	switch {
	case serial < 1 || serial > g.Serial:
		return nil, words.Refuse("There is no dispatch %d. The worklist gives the number of each one under way.", serial)
	case i < 0:
		return nil, words.Refuse("Dispatch %d is no longer under way, so it is too late to edit it.", serial)
	}
	switch d := &g.Dispatches[i]; {
	case d.roll(executionTable) != nil:
		return nil, words.Refuse("Dispatch %d is already listed to be carried out, so it is too late to edit it.", serial)
	case d.Done != 0 && d.Due != nil:
		return nil, words.Refuse("Dispatch %d has been read, so it is too late to edit it.", serial)
	case d.Done != 0 && !g.Reviewing:
		return nil, words.Refuse("Dispatch %d is lost, so nobody will read it.", serial)
	default:
		return d, nil
	}
}

func (e edit) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	d, err := g.editable(e.serial)
	if err != nil {
		return rules.Outcome{}, err
	}
	d.Words, d.Edited = cmp.Or(d.Words, d.words(), 1), true
	said := fmt.Sprintf("That is now the text from %s to %s, and the sender's next report shows it. Its rolls and time stand.", d.From, d.addressee())
	if d.Text, d.Censored = e.text, 0; !d.InPerson {
		d.Text, d.Censored = wording.Censor(e.text)
	}
	if d.Censored > 0 {
		said += fmt.Sprintf(" As a courier carries it, it goes without its %s.", words.Count(d.Censored, "hex number"))
	}
	return answered(said)
}
