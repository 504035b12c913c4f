package ti2

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A laterLine is an order that was sent ahead. It is kept as text, to be read
// and checked afresh when its phase opens.
type laterLine struct {
	Phase phase  `json:"phase"`
	Text  string `json:"text"`
	fault error  `json:"-"` // why it could not be read; such a line is never filed
}

func (l laterLine) Slot() rules.Slot { return rules.List("later " + string(l.Phase)).Aside() }
func (l laterLine) String() string   { return "LATER " + l.Text }

func isForNow(o rules.Order) bool {
	_, later := o.(laterLine)
	return !later
}

// A passOrder answers a step ahead of time with no orders.
type passOrder struct{ phase phase }

func (passOrder) Slot() rules.Slot { return rules.Single("pass") }
func (p passOrder) String() string { return "PASS " + strings.ToUpper(string(p.phase)) }

const mostLater = 100

func laterPart() part {
	return part{forms: laterForms, receipt: laterReceipt, guide: (*view).laterGuide}
}

// phasesAhead returns the steps of this turn that have yet to open.
func (g *game) phasesAhead() []phase {
	turn := []phase{phasePolitical, phaseEconomy, phaseMovement, phaseBattle, phaseInvasion, phaseTechnology}
	if i := slices.Index(turn, g.Phase); i >= 0 {
		return turn[i+1:]
	}
	return nil
}

func laterForms(v *view) []rules.Form {
	if v.ahead {
		return []rules.Form{{Pattern: "PASS <phase>", Read: func(l *rules.Line) ([]rules.Order, error) {
			p, err := words.NamesOf(v.Phase).Find("phase", l.Get("phase"))
			if err != nil {
				return nil, rules.ErrOther
			}
			return one(passOrder{p})
		}}}
	}
	return []rules.Form{{
		Pattern: "LATER", Body: rules.OpenBody,
		Help: "Sends orders and cards ahead for this turn's later phases. PASS MOVEMENT and the like answer a phase with none.",
		Read: func(l *rules.Line) ([]rules.Order, error) { return v.readLater(l.Body), nil },
	}, {
		Pattern: "LATER <order...>",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			found := v.readLater(strings.TrimLeft(l.Get("order"), ": "))
			if lines := ordersOf[laterLine](found); len(lines) == 0 || lines[0].fault != nil {
				return nil, words.Doubt("Write LATER on a line of its own, then orders for this turn's later phases, then END.")
			}
			return found, nil
		},
	}}
}

// readAhead reads orders that were sent ahead, by the open step's forms.
func (g *game) readAhead(r *race, text string) []reader.Passage {
	var passages []reader.Passage
	v := g.viewOf(r.Seat)
	v.ahead = true
	in := reader.New(text, nil, v, nil)
	for p, ok := in.Next(); ok; p, ok = in.Next() {
		passages = append(passages, p)
	}
	return passages
}

// foresee returns a copy of the game as the reader can expect a later phase
// to find it: the same but for the turn's income.
func (v *view) foresee(p phase) (*game, *race) {
	g := v.clone()
	r := g.race(v.seat)
	if g.Phase == phasePolitical {
		r.Credits += g.income(r)
	}
	g.Phase, g.Round, r.Orders, r.Later = p, 1, nil, nil
	return g, r
}

// readLater gives each order of a text to the first phase that it is for.
func (v *view) readLater(text string) []rules.Order {
	if len(v.phasesAhead()) == 0 {
		return []rules.Order{laterLine{fault: words.Refuse("Orders can be sent ahead only for later phases of the same turn, and none is left.")}}
	}
	lines := strings.Split(text, "\n")
	read, faults := make([][]rules.Order, len(lines)), make([]error, len(lines))
	understood := make([]bool, len(lines))
	for _, p := range v.phasesAhead() {
		g, r := v.foresee(p)
		for _, passage := range g.readAhead(r, text) {
			i := passage.Line - 1
			if passage.Form == nil || understood[i] {
				continue
			}
			if faults[i] = cmp.Or(faults[i], passage.Err); passage.Err != nil || !g.inSeason(passage.Orders) {
				continue
			}
			for j := range passage.Lines {
				understood[i+j] = true
			}
			for _, o := range passage.Orders {
				read[i] = append(read[i], laterLine{Phase: p, Text: o.String()})
			}
		}
	}
	for i, line := range lines {
		if line = strings.TrimSpace(line); !understood[i] && line != "" && !strings.HasPrefix(line, ">") {
			fault := cmp.Or(faults[i], words.Refuse("That is not an order for a later phase of this turn."))
			read[i] = []rules.Order{laterLine{Text: line, fault: fault}}
		}
	}
	return slices.Concat(read...)
}

func (v *view) admitLater(earlier []laterLine, line laterLine) error {
	if len(earlier) >= mostLater {
		return words.Refuse("At most %d orders can be sent ahead.", mostLater)
	}
	err := line.fault
	// Battles and invasions depend on moves that have not been made.
	if err == nil && line.Phase != phaseBattle && line.Phase != phaseInvasion {
		err = v.rehearse(earlier, line)
	}
	if err != nil && line.Text != "" {
		return words.Refuse(`"%.80s" cannot be sent ahead. %v`, line.Text, err)
	}
	return err
}

// rehearse checks a line as its phase will, after the earlier ones.
func (v *view) rehearse(earlier []laterLine, line laterLine) error {
	g, r := v.foresee(line.Phase)
	var texts []string
	for _, l := range append(earlier, line) {
		if l.Phase == line.Phase {
			texts = append(texts, l.Text)
		}
	}
	var all []rules.Order
	for _, p := range g.readAhead(r, strings.Join(texts, "\n")) {
		all = append(all, p.Orders...)
	}
	if len(all) == 0 {
		return nil
	}
	last := len(all) - 1
	return g.viewOf(r.Seat).Admit(all[:last], all[last])
}

// bringForward gives the orders that a race sent ahead for the open step. If
// they all stand, the race need not be awaited.
func (g *game) bringForward(r *race) {
	due := filter(r.Later, func(l laterLine) bool { return l.Phase == g.Phase })
	r.Later = filter(r.Later, func(l laterLine) bool { return l.Phase != g.Phase })
	g.env.Arrived = g.env.Now
	caretaken, sound, answers := r.Caretaken, true, false
	r.Caretaken = false // these are the former player's
	for _, line := range due {
		for _, p := range g.readAhead(r, line.Text) {
			err := p.Err
			if p.Form == nil {
				err = words.Refuse("It no longer means anything in %s.", g.Phase.title())
			}
			for _, o := range p.Orders {
				err = cmp.Or(err, g.give(r, o))
				answers = answers || o.Slot().Sealed() && o.Slot() != o.Slot().Aside()
			}
			if err != nil {
				sound = false
				g.lapse(r, line, "%v", err)
			}
		}
	}
	r.Caretaken, r.Answered = caretaken, answers && sound
}

// give files or carries out one order, as if it had just come by mail.
func (g *game) give(r *race, o rules.Order) error {
	if _, passes := o.(passOrder); passes {
		return nil
	}
	slot := o.Slot()
	standing := filter(r.Orders, func(old rules.Order) bool { return !slot.Ousts(old.Slot()) })
	if err := g.viewOf(r.Seat).Admit(standing, o); err != nil {
		return err
	}
	if a, ok := o.(act); ok && !slot.Sealed() {
		_, err := a.do(g, r)
		return err
	}
	r.Orders = slices.Concat(standing, []rules.Order{o})
	return nil
}

func laterReceipt(v *view) rules.Document {
	var d rules.Document
	for _, p := range v.phasesAhead() {
		var texts []string
		for _, l := range v.me.Later {
			if l.Phase == p {
				texts = append(texts, l.Text)
			}
		}
		if len(texts) > 0 {
			d.Subheading("Sent ahead for %s, to be checked again then", p.title())
			d.List(texts...)
		}
	}
	return d
}
