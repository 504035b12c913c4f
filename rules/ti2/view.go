package ti2

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/moderator"
	"example.org/umpire/rules/ti2/internal/reference"
	"example.org/umpire/rules/ti2/internal/report"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/ti2/internal/vocabulary"
	"example.org/umpire/rules/words"
)

// A view answers the referee for one seat, by asking each part of the game.
type view struct {
	*state.View
	parts []state.Part
}

var (
	_ rules.Admitter  = (*view)(nil)
	_ rules.Explainer = (*view)(nil)
	_ rules.Tutor     = (*view)(nil)
	_ phrase.Speaker  = (*view)(nil)
)

func (g *game) View(seat rules.Seat) rules.View { return viewOf(g.Game, seat) }

func viewOf(g *state.Game, seat rules.Seat) *view {
	v := &view{View: state.NewView(g, seat), parts: parts()}
	v.Accepts = func(standing []rules.Order, next rules.Order) bool { return v.Admit(standing, next) == nil }
	return v
}

// openParts returns the open step, and the parts that belong to none.
func (v *view) openParts() []state.Part {
	if !v.Playing() {
		return nil
	}
	return find.All(v.parts, func(p state.Part) bool { return p.Phase == v.Phase || p.Phase == "" })
}

func (v *view) Forms() []rules.Form {
	if v.Seat == rules.Moderator {
		return moderator.Forms(v.View)
	}
	var open, taken, closed []rules.Form
	for _, p := range v.parts {
		switch {
		case !v.Playing() || p.Forms == nil:
		case p.Phase == v.Phase || p.Phase == "" && v.Ahead:
			open = append(open, p.Forms(v.View)...)
		case v.Ahead:
		case p.Phase == "" || state.Takes(v.Game, p.Phase):
			for _, f := range p.Forms(v.View) {
				taken = append(taken, takenAhead(v.View, f, p.Phase))
			}
		default:
			for _, f := range p.Forms(v.View) {
				closed = append(closed, state.OutOfPhase(v.View, f, p.Phase))
			}
		}
	}
	return slices.Concat(open, taken, closed)
}

func (v *view) Filed() []rules.Order {
	if v.Me == nil {
		return nil
	}
	filed := slices.Clone(v.Me.Orders)
	for _, line := range v.Me.Later {
		filed = append(filed, line)
	}
	return filed
}

func (v *view) Admit(standing []rules.Order, next rules.Order) error {
	if v.Me != nil && v.Me.Caretaken {
		return words.Refuse("A new player takes over at the next Political Phase. Until then %s runs on its standing orders.", v.Me)
	}
	supposed := cards.SupposePlayed(v.View, standing)
	if line, ok := next.(state.LaterLine); ok {
		return admitLater(supposed, state.OrdersOf[state.LaterLine](standing), line)
	}
	standing = find.All(standing, isForNow)
	for _, p := range v.openParts() {
		if p.Admit != nil {
			if err := p.Admit(supposed, standing, next); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v *view) Receipt() rules.Document {
	var d rules.Document
	supposed := cards.SupposePlayed(v.View, nil)
	for _, p := range v.openParts() {
		if p.Receipt != nil {
			d.Append(p.Receipt(supposed))
		}
	}
	return d
}

// Company lets every player write to every other.
func (v *view) Company() rules.Company {
	company := rules.Company{Known: state.SeatsOf(find.All(v.Races, func(r *state.Race) bool { return r != v.Me }))}
	if v.Seat != rules.Public {
		company.Press = company.Known
	}
	return company
}

func (v *view) Report() rules.Document {
	return report.Write(v.View, func(r *state.Race) bool { return hasChoice(v.View.Game, r) })
}

// Explain answers RULES.
func (v *view) Explain(topic string) (rules.Document, error) { return reference.Explain(v.View, topic) }

func (v *view) Vocabulary() phrase.Vocabulary { return vocabulary.Of(v.View) }

func (v *view) Template() []string {
	var lines []string
	for _, p := range v.openParts() {
		if p.Template != nil && !v.Me.Caretaken {
			lines = append(lines, p.Template(v.View)...)
		}
	}
	return lines
}

func (v *view) Guide() (g rules.Guide) {
	if v.Seat == rules.Moderator {
		return moderator.Guide(v.View)
	}
	for _, p := range v.openParts() {
		if p.Guide != nil && !v.Me.Caretaken {
			g.Append(p.Guide(v.View))
		}
	}
	return g
}
