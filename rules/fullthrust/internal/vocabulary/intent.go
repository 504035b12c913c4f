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

const closest = "{nearest|closest} [enemy|foe|target] [ship]"

// intentActions are the orders by intent, and standing orders, in a commander's own words.
func (l listener) intentActions() []action {
	const (
		always   = "[{always|keep|from now on} ~]"
		forGood  = "[{every|each} turn|from now on|until further {notice|order}]"
		approach = "{approach|close [in] {on|with|to}|{move|go|head|fly|steer|advance|get|proceed} [closer|straight] {to|toward}|{head|make|steer} [straight] for|advance on|{send|move} <who> [closer] {to|toward}}"
		flatOut  = " [at {full|top|max|maximum} {speed|thrust}]"
	)
	intent := func(pattern, clause string) action {
		return action{always + " " + pattern + " " + forGood, func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if m.Has("words") && (!figures().MatchString(m.Get("words")) || !m.Says("to") && !strings.Contains(m.Get("words"), ",")) {
				return rules.ErrOther
			}
			text := strings.NewReplacer("<words>", strings.TrimRight(m.Get("words"), "), "), "<foe>", m.Get("foe"), "<leader>", m.Get("leader")).Replace(clause)
			lasts := m.Says("always", "every", "each", "now", "further") || m.Says("keep") && !m.Has("leader")
			if to.Ship == nil && !m.Has("words") && (lasts || !to.Takes(text)) {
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
		intent("{move|moving|go|head|fly|proceed|make|steer|{send|move} <who>} [to|for|toward] [(] <words>", "MOVE TO <words>"),
		intent(approach+" <foe>"+flatOut, "MOVE TO <foe>"),
		intent(approach+" "+closest+flatOut, "MOVE TO NEAREST"),
		intent("{[come to] [full|dead] {stop|halt} [move]|brake {hard|fully}}", "STOP"),
		intent("{form [up] on|{keep|hold|stay in} {station|formation} {on|with}|follow|{stay|keep} {with|{close|next} to|near|beside}} <leader:unit>", "FORM ON <leader>"),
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
				return rules.ErrOther // a vector ship has several ways to, so one is only proposed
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
		to.doubtSecondMove(r, clause)
		r.Add(phrase.Order{Text: text, Named: to.named})
		r.Doubt = cmp.Or(r.Doubt, to.guessed)
	}
}

// doubtSecondMove asks about a line that gives a unit both a goal and another move, as only the last would count.
func (a *addressee) doubtSecondMove(r *phrase.Reading, clause string) {
	goes := func(clause string) bool { return kindOfClause(clause) == moving && !strings.HasPrefix(clause, "FACE ") }
	for _, o := range r.Orders {
		if _, earlier := cutOrder(o); a.wasGiven(o) && goes(earlier) && goes(clause) && earlier != clause && (!isSteps(earlier) || !isSteps(clause)) {
			r.Doubt = "This gives two moves, and a unit makes only one."
		}
	}
}

// hasIntent reports whether the mail has given a unit a move by intent.
func (a *addressee) hasIntent(r *phrase.Reading) bool {
	return slices.ContainsFunc(r.SoFar(), func(o phrase.Order) bool {
		_, clause := cutOrder(o)
		return a.wasGiven(o) && kindOfClause(clause) == moving && !isSteps(clause)
	})
}

// wasGiven reports whether an order went to the unit in the same way: by name, or with all others.
func (a *addressee) wasGiven(o phrase.Order) bool {
	name, _ := cutOrder(o)
	return name == a.name() && o.General == a.general || name == AllShips && a.general
}
