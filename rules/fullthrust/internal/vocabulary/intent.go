package vocabulary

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
			if to.Ship == nil && !m.Has("words") && !to.Takes("ALWAYS "+text) {
				return rules.ErrOther
			}
			if clause == "FIRE ALL AT <foe>" && !lasts {
				return rules.ErrOther // that is a plain order
			}
			if lasts {
				text = "ALWAYS " + text
			}
			l.sayShared(r, to, text)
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
			burn := "MD" + m.Get("number")
			if l.Movement == helm.Cinematic {
				burn = inCinematic.Replace(burn)
			}
			l.sayShared(r, to, "ALWAYS "+burn)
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
	} else if text := AllShips + ": " + clause; !slices.ContainsFunc(r.Orders, func(o phrase.Order) bool { return o.Text == text }) {
		r.Add(phrase.Order{Text: text, Named: to.named})
		r.Doubt = cmp.Or(r.Doubt, to.guessed)
	}
}

// hasIntent reports whether the mail has given a unit a move by intent.
func (a *addressee) hasIntent(r *phrase.Reading) bool {
	return slices.ContainsFunc(r.SoFar(), func(o phrase.Order) bool {
		name, clause := cutOrder(o)
		return (name == a.name() && o.General == a.general || name == AllShips && a.general) && kindOfClause(clause) == moving && !isSteps(clause)
	})
}
