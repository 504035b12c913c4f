package ti2

import (
	"errors"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// A view is a copy of the game with only what one seat may know.
type view struct {
	*game
	seat rules.Seat
	me   *race // nil for the moderator and onlookers
	// ahead is set while reading orders that were sent ahead.
	ahead bool
	// accepts reports whether every part would admit an order after some others.
	accepts func(standing []rules.Order, next rules.Order) bool
}

// bind makes a form's Read of a function that needs the view.
func (v *view) bind(read func(*view, *rules.Line) ([]rules.Order, error)) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) { return read(v, l) }
}

// A rootView answers the referee for one seat, by asking each part of the game.
type rootView struct {
	*view
	parts []part
}

var (
	_ rules.Admitter = (*rootView)(nil)
	_ rules.Tutor    = (*rootView)(nil)
	_ phrase.Speaker = (*rootView)(nil)
)

func (g *rootGame) View(seat rules.Seat) rules.View { return g.viewOf(seat) }

func (g *game) viewOf(seat rules.Seat) *rootView {
	v := &rootView{view: newView(g, seat), parts: parts()}
	v.accepts = func(standing []rules.Order, next rules.Order) bool { return v.Admit(standing, next) == nil }
	return v
}

// newView returns what a seat knows of a game. A stranger knows what the public does.
func newView(g *game, seat rules.Seat) *view {
	if seat != rules.Moderator && g.race(seat) == nil {
		seat = rules.Public
	}
	known := g.knownTo(seat)
	return &view{game: known, seat: seat, me: known.race(seat)}
}

// playing reports whether the reader has a race to give orders to.
func (v *view) playing() bool { return v.me != nil && !v.me.Out && v.Started && v.Phase != phaseOver }

// openParts returns the open step, and the parts that belong to none.
func (v *rootView) openParts() []part {
	if !v.playing() {
		return nil
	}
	return filter(v.parts, func(p part) bool { return p.phase == v.Phase || p.phase == "" })
}

func (v *rootView) Forms() []rules.Form {
	if v.seat == rules.Moderator {
		return v.moderatorForms()
	}
	var forms []rules.Form
	for _, p := range v.openParts() {
		if p.forms != nil {
			forms = append(forms, p.forms(v.view)...)
		}
	}
	for _, p := range v.parts {
		if v.playing() && !v.ahead && p.phase != "" && p.phase != v.Phase && p.forms != nil {
			for _, f := range p.forms(v.view) {
				forms = append(forms, v.outOfPhase(f, p.phase))
			}
		}
	}
	return forms
}

// A mistimed error gives another reason for a refusal, and is as sure as its
// cause that the line was meant for an order.
type mistimed struct {
	reason string
	cause  error
}

func (m mistimed) Error() string { return m.reason }
func (m mistimed) Unwrap() error { return m.cause }

// outOfPhase makes a form refuse its lines, which would else pass for chat.
func (v *view) outOfPhase(f rules.Form, p phase) rules.Form {
	read := f.Read
	f.Help = ""
	f.Read = func(l *rules.Line) ([]rules.Order, error) {
		found, err := read(l)
		if errors.Is(err, rules.ErrOther) || err == nil && len(found) == 0 {
			return nil, err
		}
		return nil, mistimed{v.whyNotNow(p), err}
	}
	return f
}

func (v *view) whyNotNow(p phase) string {
	reason := "That is for " + p.title() + ", and the game is at " + v.Phase.title() + "."
	if slices.Contains(v.phasesAhead(), p) {
		reason = "That is for " + p.title() + ". To send it ahead, put it between a line LATER and a line END."
	}
	return reason
}

func (v *rootView) Filed() []rules.Order {
	if v.me == nil {
		return nil
	}
	filed := slices.Clone(v.me.Orders)
	for _, line := range v.me.Later {
		filed = append(filed, line)
	}
	return filed
}

func (v *rootView) Admit(standing []rules.Order, next rules.Order) error {
	if v.me != nil && v.me.Caretaken {
		return words.Refuse("A new player takes over at the next Political Phase. Until then %s runs on its standing orders.", v.me)
	}
	if line, ok := next.(laterLine); ok {
		return v.admitLater(ordersOf[laterLine](standing), line)
	}
	standing = filter(standing, isForNow)
	supposed := v.supposing(standing)
	for _, p := range v.openParts() {
		if p.admit != nil {
			if err := p.admit(supposed, standing, next); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v *rootView) Receipt() rules.Document {
	var d rules.Document
	for _, p := range v.openParts() {
		if p.receipt != nil {
			d.Append(p.receipt(v.view))
		}
	}
	return d
}

// Company lets every player write to every other.
func (v *rootView) Company() rules.Company {
	company := rules.Company{Known: seatsOf(filter(v.Races, func(r *race) bool { return r != v.me }))}
	if v.seat != rules.Public {
		company.Press = company.Known
	}
	return company
}

func (v *rootView) Report() rules.Document {
	return v.writeReport(func(r *race) bool { return v.hasChoice(r) })
}

func (v *rootView) Vocabulary() phrase.Vocabulary { return vocabularyOf(v.view) }
