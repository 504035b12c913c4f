package fullthrust

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
)

// figures fits what may be a point. One that is not is passed on all the same,
// to be refused: left alone, "move to 110 108" would be taken for a title.
var figures = lazy.Regexp(`^\d[^\pL]*$`)

// intentActions are the orders by intent, and standing orders, in a commander's own words.
func (l listener) intentActions() []action {
	const (
		always  = "[{always|keep|from now on} ~]"
		forGood = "[{every|each} turn|from now on|until further {notice|order}]"
		closest = "{nearest|closest} [enemy|foe|target] [ship]"
	)
	intent := func(pattern, clause string) action {
		return action{always + " " + pattern + " " + forGood, func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if m.Has("words") && (!figures().MatchString(m.Get("words")) || !m.Says("to") && !strings.Contains(m.Get("words"), ",")) {
				return rules.ErrOther
			}
			text := strings.NewReplacer("<words>", strings.TrimRight(m.Get("words"), "), "), "<foe>", m.Get("foe"), "<leader>", m.Get("leader")).Replace(clause)
			lasts := m.Says("always", "every", "each", "now", "further") || m.Says("keep") && !m.Says("station", "formation")
			if _, err := l.readFor(to.unit, text, true); err != nil && l.ship(to.unit) == nil && !m.Has("words") {
				return rules.ErrOther
			}
			if clause == "FIRE ALL AT <foe>" && !lasts {
				return rules.ErrOther // that is a plain order
			}
			l.sayShared(r, to, when(lasts, "ALWAYS ")+text)
			return nil
		}}
	}
	return []action{
		intent("{move|moving|go|head|fly|proceed|make|steer} [to|for|toward] [(] <words>", "MOVE TO <words>"),
		intent("{[come to] [full|dead] {stop|halt}|brake {hard|fully}}", "STOP"),
		intent("{form [up] on|{keep|hold} {station|formation} {on|with}|follow|stay with} <leader:unit>", "FORM ON <leader>"),
		intent("{[turn to] face|facing|{turn|point|bow} {toward|at}} <foe>", "FACE <foe>"),
		intent("{[turn to] face|facing|{turn|point|bow} {toward|at}} "+closest, "FACE NEAREST"),
		intent("{[open] {fire|firing|shoot|engage|attack} [everything|all] [at|on] "+closest+"|{fire|firing} at will}", "FIRE ALL AT NEAREST"),
		intent("{fire|firing|shoot} [everything|all] {at|on} <foe>", "FIRE ALL AT <foe>"),
		{"always {thrust|burn|accelerate} [by] <number>", func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			l.sayShared(r, to, "ALWAYS "+cmp.Or(when(l.Movement == helm.Cinematic, "+"), "MD")+m.Get("number"))
			return nil
		}},
		{"{belay [that|all|standing] [order]|cancel [all] standing order}", func(_ *phrase.Match, r *phrase.Reading, to *addressee) error {
			l.sayShared(r, to, "BELAY")
			return nil
		}},
		{"{slow [down]|brake|decelerate|reduce {speed|velocity}} [by] <number>", func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if l.Movement != helm.Cinematic {
				return rules.ErrOther // a vector ship has several ways to
			}
			return to.steer(m, r, "-"+m.Get("number"))
		}},
	}
}

// sayShared gives an order. One for the whole fleet goes to ALL, so that a ship
// which cannot obey it costs a warning and no refusal.
func (l listener) sayShared(r *phrase.Reading, to *addressee, clause string) {
	// A general order that leaves out some ships is given ship by ship.
	if !to.general || !to.whole {
		to.say(r, clause)
	} else if text := allShips + ": " + clause; !slices.ContainsFunc(r.Orders, func(o phrase.Order) bool { return o.Text == text }) {
		r.Add(phrase.Order{Text: text, Named: to.named})
		r.Doubt = cmp.Or(r.Doubt, to.guessed)
	}
}

// hasIntent reports whether the mail has given a unit a move by intent.
func (a *addressee) hasIntent(r *phrase.Reading) bool {
	return slices.ContainsFunc(r.SoFar(), func(o phrase.Order) bool {
		name, clause := cutOrder(o)
		return (name == a.name() && o.General == a.general || name == allShips && a.general) && kindOfClause(clause) == moving && !isSteps(clause)
	})
}

// hasUnspelt reports whether the seat has a standing order of a kind, or one on
// file that is not plain. Saying nothing to a ship then does not keep it idle.
func (l listener) hasUnspelt(kind string) bool {
	me := l.seat(l.me)
	return slices.ContainsFunc(me.Always, func(o standingOrder) bool { return kindOfOrder(o.Order[0]) == kind }) ||
		slices.ContainsFunc(me.Orders, func(o order) bool {
			r, shared := o.(request)
			return shared && r.Kind == kind || isIntent(o) && kindOfOrder(o) == kind
		})
}

func (v *view) tattlePhrases() []phrase.Phrase {
	if v.tattleForms() == nil {
		return nil
	}
	return []phrase.Phrase{{Pattern: "{no more|stop [sending] [me]|unsubscribe [me] [from]|cancel} [galactic] tattle", Means: phrase.Spell("NO TATTLE")}}
}
