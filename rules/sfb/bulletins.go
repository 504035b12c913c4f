package sfb

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// news is the moderator's narrative or, with a topic, an item on the datalink.
type news struct {
	Topic string `json:"datalink,omitempty"`
	Text  string `json:"text"`
}

func (n news) caption() string {
	if n.Topic != "" {
		return "Fleet datalink (" + n.Topic + ")"
	}
	return "From the moderator"
}

func writeNews(d *rules.Document, items []news) {
	for _, n := range items {
		d.Quote(n.caption(), n.Text)
	}
}

// A bulletin is news on its way into the next sitreps.
type bulletin struct {
	news
	Number int `json:"number"`
	party
	Readers []rules.Seat `json:"readers,omitempty"`
}

func (bulletin) Slot() rules.Slot         { return rules.AtOnce() }
func (n bulletin) Audience() []rules.Seat { return n.Readers }

func (n bulletin) String() string {
	if n.Topic != "" {
		return fmt.Sprintf("DATALINK %s %s: %s", n.names(), n.Topic, n.Text)
	}
	return fmt.Sprintf("SITREP TO %s\n%s\nEND", n.names(), n.Text)
}

func (n bulletin) apply(g *game) (string, error) {
	g.Written++
	n.Number, n.Readers = g.Written, nil
	g.Bulletins = append(g.Bulletins, n)
	return fmt.Sprintf("Bulletin %d goes to %s with the next sitreps.", n.Number, n.names()), nil
}

// address settles who reads each bulletin. That is left until it goes, so
// that a ship captured meanwhile does not carry its old side's news over.
func (b battle) address(bulletins []bulletin, before battle) []bulletin {
	bulletins = slices.Clone(bulletins)
	for i, n := range bulletins {
		bulletins[i].Readers = b.shipsWhere(func(s rules.Seat) bool {
			inSide := n.coversSide(b.conditions[s].Side)
			longGone := before.conditions[s].Destroyed && b.conditions[s].Destroyed
			return slices.Contains(n.Ships, s) || inSide && !longGone
		})
	}
	return bulletins
}

func (m *moderator) post(n bulletin) []rules.Order {
	return []rules.Order{m.battle.address([]bulletin{n}, m.battle)[0]}
}

// A retraction withdraws the bulletin of that number.
type retraction int

func (retraction) Slot() rules.Slot { return rules.Setting() }
func (retraction) StepBound()       {}
func (r retraction) String() string { return fmt.Sprintf("RETRACT %d", int(r)) }

func (r retraction) apply(g *game) (string, error) {
	if r < 1 || int(r) > g.Written {
		return "", words.Refuse("No bulletin %d is waiting to go. STATUS lists those that are.", int(r))
	}
	g.Bulletins = slices.DeleteFunc(slices.Clone(g.Bulletins), func(n bulletin) bool { return n.Number == int(r) })
	return fmt.Sprintf("Bulletin %d will not go.", int(r)), nil
}

func (m *moderator) bulletinForms() []rules.Form {
	return []rules.Form{{
		Pattern: "SITREP [TO <ships or sides>]", Body: rules.ClosedBody, Read: m.readNarrative,
		Help: "Puts your account of the step into the next sitreps: everyone's and the game's public page, or only those named.",
	}, m.datalinkForm(), {
		Pattern: "RETRACT <number>", Help: "Withdraws a SITREP or DATALINK bulletin that has not gone yet.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			n, err := strconv.Atoi(l.Get("number"))
			if err != nil {
				return nil, words.Doubt("Give the bulletin's number, as in RETRACT 2. STATUS lists them.")
			}
			return []rules.Order{retraction(n)}, nil
		},
	}}
}

func (m *moderator) readNarrative(l *rules.Line) ([]rules.Order, error) {
	readers, named, err := m.readParty(l.Get("ships or sides"))
	switch {
	case err != nil:
		return nil, err
	case l.Has("TO") && !named:
		return nil, words.Refuse("Name a ship or side after TO, or write just SITREP for everyone.")
	}
	return m.post(bulletin{news: news{Text: l.Body}, party: readers}), nil
}
