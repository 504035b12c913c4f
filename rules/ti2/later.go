package ti2

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func isForNow(o rules.Order) bool {
	_, later := o.(state.LaterLine)
	return !later
}

const mostLater = 100

func laterPart() state.Part {
	return state.Part{Forms: laterForms, Receipt: laterReceipt, Template: paceTemplate, Guide: laterGuide}
}

func laterForms(v *state.View) []rules.Form {
	if v.Ahead {
		return []rules.Form{{Pattern: "PASS <phase>", Read: func(l *rules.Line) ([]rules.Order, error) {
			p, err := words.NamesOf(v.Phase).Find("phase", l.Get("phase"))
			if err != nil {
				return nil, rules.ErrOther
			}
			return state.One(state.PassOrder{Phase: p})
		}}}
	}
	return []rules.Form{{
		Pattern: "LATER", Body: rules.OpenBody,
		Help: "Sends orders and cards ahead for this turn's later phases. PASS MOVEMENT and the like answer a phase with none.",
		Read: func(l *rules.Line) ([]rules.Order, error) { return readLater(v, l.Body), nil },
	}, {
		Pattern: "LATER <order...>",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			found := readLater(v, strings.TrimLeft(l.Get("order"), ": "))
			if lines := state.OrdersOf[state.LaterLine](found); len(lines) == 0 || lines[0].Fault != nil {
				return nil, words.Doubt("Write LATER on a line of its own, then orders for this turn's later phases, then END.")
			}
			return found, nil
		},
	}}
}

// readAhead reads orders that were sent ahead, by the open step's forms.
func readAhead(g *state.Game, r *state.Race, text string) []reader.Passage {
	var passages []reader.Passage
	v := viewOf(g, r.Seat)
	v.Ahead = true
	in := reader.New(text, nil, v, nil)
	for p, ok := in.Next(); ok; p, ok = in.Next() {
		passages = append(passages, p)
	}
	return passages
}

// expectedAt returns a copy of the game as the reader can expect a later phase
// to find it: the same but for the turn's income.
func expectedAt(v *state.View, p state.Phase) (*state.Game, *state.Race) {
	g := v.Clone()
	r := g.Race(v.Seat)
	if g.Phase == state.PhasePolitical {
		r.Credits += economy.Income(g, r)
	}
	g.Phase, g.Round, r.Orders, r.Later = p, 1, nil, nil
	return g, r
}

// readLater gives each order of a text to the first phase that it is for.
func readLater(v *state.View, text string) []rules.Order {
	if len(state.PhasesAhead(v.Game)) == 0 {
		return []rules.Order{state.LaterLine{Fault: words.Refuse("Orders can be sent ahead only for later phases of the same turn, and none is left.")}}
	}
	lines := strings.Split(text, "\n")
	read, faults := make([][]rules.Order, len(lines)), make([]error, len(lines))
	understood := make([]bool, len(lines))
	for _, p := range state.PhasesAhead(v.Game) {
		g, r := expectedAt(v, p)
		for _, passage := range readAhead(g, r, text) {
			i := passage.Line - 1
			if passage.Form == nil || understood[i] {
				continue
			}
			if faults[i] = cmp.Or(faults[i], passage.Err); passage.Err != nil || !suitPhase(g, passage.Orders) {
				continue
			}
			for j := range passage.Lines {
				understood[i+j] = true
			}
			for _, o := range passage.Orders {
				read[i] = append(read[i], laterLine(v.Game, p, o, false))
			}
		}
	}
	for i, line := range lines {
		if line = strings.TrimSpace(line); !understood[i] && line != "" && !strings.HasPrefix(line, ">") {
			fault := cmp.Or(faults[i], words.Refuse("That is not an order for a later phase of this turn."))
			read[i] = []rules.Order{state.LaterLine{Text: line, Fault: fault}}
		}
	}
	return slices.Concat(read...)
}

// phasesOf returns the phases that an order is for, if it is read in others too.
func phasesOf(g *state.Game, o rules.Order) []state.Phase {
	if timed, ok := o.(state.Timed); ok {
		return timed.Phases(g)
	}
	return nil
}

func suitPhase(g *state.Game, list []rules.Order) bool {
	return !slices.ContainsFunc(list, func(o rules.Order) bool {
		phases := phasesOf(g, o)
		return phases != nil && !slices.Contains(phases, g.Phase)
	})
}

// laterLine keeps an order for a later phase. One that can come without LATER
// replaces only what it would in that phase.
func laterLine(g *state.Game, p state.Phase, o rules.Order, bare bool) state.LaterLine {
	line, slot := state.LaterLine{Phase: p, Text: o.String(), Bare: bare}, o.Slot()
	if bare || g.Quick {
		line.List, line.Key = cmp.Or(slot.List(), "acts"), slot.Key()
		if play, ok := o.(cards.PlayOrder); ok {
			line.List = play.Card
		}
	}
	line.Answers = bare && g.Quick && slot.Sealed() && (g.Phase == state.PhasePolitical || g.Phase == state.PhaseMovement)
	return line
}

func admitLater(v *state.View, earlier []state.LaterLine, line state.LaterLine) error {
	if len(earlier) >= mostLater {
		return words.Refuse("At most %d orders can be sent ahead.", mostLater)
	}
	err := line.Fault
	// Battles and invasions depend on moves that have not been made.
	if err == nil && line.Phase != state.PhaseBattle && line.Phase != state.PhaseInvasion {
		err = checkAhead(v, earlier, line)
	}
	if err != nil && line.Text != "" && !line.Bare {
		return words.Refuse(`"%.80s" cannot be sent ahead. %v`, line.Text, err)
	}
	return err
}

// ordersAhead reads those of some lines that are for the open step.
func ordersAhead(g *state.Game, r *state.Race, lines []state.LaterLine) (all []rules.Order) {
	for _, p := range readAhead(g, r, strings.Join(textsFor(g.Phase, lines), "\n")) {
		all = append(all, p.Orders...)
	}
	return all
}

func textsFor(p state.Phase, lines []state.LaterLine) (texts []string) {
	for _, l := range lines {
		if l.Phase == p {
			texts = append(texts, l.Text)
		}
	}
	return texts
}

// checkAhead checks a line as its phase will, after the earlier ones.
func checkAhead(v *state.View, earlier []state.LaterLine, line state.LaterLine) error {
	g, r := expectedAt(v, line.Phase)
	all := ordersAhead(g, r, append(earlier, line))
	if len(all) == 0 {
		return nil
	}
	last := len(all) - 1
	return viewOf(g, r.Seat).Admit(all[:last], all[last])
}

// bringForward gives the orders that a race sent ahead for the open step. If
// they all stand, the race need not be awaited.
func bringForward(g *state.Game, r *state.Race) {
	due := find.All(r.Later, func(l state.LaterLine) bool { return l.Phase == g.Phase })
	r.Later = find.All(r.Later, func(l state.LaterLine) bool { return l.Phase != g.Phase })
	g.Env.Arrived = g.Env.Now
	caretaken, answers := r.Caretaken, runsAtOnce(g)
	r.Caretaken = false // these are the former player's
	for _, line := range due {
		for _, p := range readAhead(g, r, line.Text) {
			err := p.Err
			if p.Form == nil {
				err = words.Refuse("It no longer means anything in %s.", g.Phase.Title())
			}
			for _, o := range p.Orders {
				err = cmp.Or(err, giveOrder(g, r, o))
				answers = answers || err == nil && o.Slot().Sealed() && !o.Slot().IsAside()
			}
			if errors.Is(err, state.ErrNotNeeded) {
				g.NewsFor(r, `"%s" was not needed. %v`, line.Text, err)
			} else if err != nil {
				r.Overtaken = true
				g.Lapse(r, line, "%v", err)
			}
		}
	}
	r.Caretaken, r.Answered = caretaken, answers && !r.Overtaken
}

// giveOrder files or carries out one order, as if it had just come by mail.
func giveOrder(g *state.Game, r *state.Race, o rules.Order) error {
	if _, passes := o.(state.PassOrder); passes {
		return nil
	}
	slot, v := o.Slot(), viewOf(g, r.Seat)
	v.Ahead = true
	standing := find.All(r.Orders, func(old rules.Order) bool { return !slot.Ousts(old.Slot()) })
	if err := v.Admit(standing, o); err != nil {
		return err
	}
	if a, ok := o.(state.Act); ok && !slot.Sealed() {
		_, err := a.Do(g, r)
		return err
	}
	r.Orders = slices.Concat(standing, []rules.Order{o})
	return nil
}

func laterReceipt(v *state.View) rules.Document {
	var d rules.Document
	for _, p := range state.PhasesAhead(v.Game) {
		texts := textsFor(p, v.Me.Later)
		if len(texts) == 0 {
			continue
		}
		d.Subheading("Sent ahead for %s, to be checked again then", p.Title())
		d.List(texts...)
		if p == state.PhaseEconomy || p == state.PhaseTechnology { // for the prices
			g, r := expectedAt(v, p)
			r.Orders = ordersAhead(g, r, v.Me.Later)
			d.Append(steps()[stepIndex(p)].Receipt(cards.SupposePlayed(state.NewView(g, r.Seat), r.Orders)))
		}
		if p == state.PhaseInvasion && v.Phase != state.PhaseBattle {
			moves := ordersFor(v, state.PhaseMovement)
			d.Append(combat.DoomedAssaults(cards.SupposePlayed(v, moves), moves, ordersFor(v, p)))
		}
	}
	return d
}

// ordersFor returns what the reader has on file for the open phase, or a later one.
func ordersFor(v *state.View, p state.Phase) []rules.Order {
	if p == v.Phase {
		return v.Me.Orders
	}
	g, r := expectedAt(v, p)
	return ordersAhead(g, r, v.Me.Later)
}

func laterGuide(v *state.View) (g rules.Guide) {
	if ahead := state.PhasesAhead(v.Game); len(ahead) > 0 && !v.Quick {
		g.Hint("To save mail, put orders for this turn's later phases between a line LATER and a line END. There, %s skips that phase.",
			state.PassOrder{Phase: ahead[len(ahead)-1]})
	}
	g.Append(paceGuide(v))
	return g
}
