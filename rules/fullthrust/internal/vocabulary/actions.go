package vocabulary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
)

const (
	clockPoints   = 12
	degreesAPoint = 360 / clockPoints
)

var inCinematic = strings.NewReplacer("MD", "+", "TP", "P", "TS", "S")

func (l listener) helmActions() []action {
	const (
		turn  = "{turn|rotate|come|swing|pivot|yaw|wheel|flip} [<who>]"
		push  = "{[side] push|thruster [push]|side thrust|slide|strafe|sidestep|sideslip} [<who>]"
		ahead = "[straight|dead] [ahead|forward|on]"
	)
	step := func(spell func(*phrase.Match, *Ship) string) func(*phrase.Match, *phrase.Reading, *addressee) error {
		return func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			s := to.Ship
			if s == nil || spell(m, s) == "" {
				return rules.ErrOther
			}
			if l.Movement == helm.Cinematic && !m.Has("step") {
				return to.steer(m, r, inCinematic.Replace(spell(m, s)))
			}
			return to.steer(m, r, spell(m, s))
		}
	}
	sideways := func(letter string) func(*phrase.Match, *Ship) string {
		return func(m *phrase.Match, _ *Ship) string {
			if n, _ := m.Number("points"); n > clockPoints {
				return "" // those are degrees
			}
			return letter + m.Get("side") + m.Get("points")
		}
	}
	return []action{
		{"[move ~] <step:code> [:|+] <number>", step(func(m *phrase.Match, _ *Ship) string { return strings.ToUpper(m.Get("step")) + m.Get("number") })},
		{"[apply|use|burn|fire|go {forward|ahead} {with|at}] {thrust|thr|burn|[main] {drive|engine} [burn|thrust]|main [burn|thrust]|accelerate|accel|acc|speed [<who>] up|increase {speed|velocity}|ahead|forward|+} " + ahead + " ~ [by|of|at|for|with|+] <points> " + ahead,
			step(func(m *phrase.Match, _ *Ship) string { return "MD" + m.Get("points") })},
		{"[apply|use|burn|give {it|them}|with] <points> {thrust|md|burn|main drive} " + ahead, step(func(m *phrase.Match, _ *Ship) string { return "MD" + m.Get("points") })},
		{"[go [to]|apply|[go] [ahead] at|use] {{full|max|maximum} {thrust|burn|speed|power|ahead|drive|md}|{thrust|burn|md} {max|full}|flat out} " + ahead,
			step(func(_ *phrase.Match, s *Ship) string { return fmt.Sprint("MD", s.Thrust) })},
		{"{[" + turn + "] [to] <side> [turn] [by] <points>|[" + turn + "|make] [by] <points> [turn] [to] <side> [turn]|r <side> <points>}", step(sideways("T"))},
		{turn + " {[to] <side> [by] <degrees:number> [degree|deg]|[by] <degrees:number> [degree|deg] [to] <side>}", step(turnByDegrees)},
		{"{" + push + " [to] <side> [by] <points>|" + push + " [by] <points> [to] <side>|<side> {push|thruster} <points>}", step(sideways("P"))},
		{"{" + push + " {astern|back|backward|aft|reverse|retro}|reverse [thrust|thruster|push]|retro [thrust|push]} [by] <points>|" + push + " <points> {astern|back|backward|aft}", step(func(m *phrase.Match, _ *Ship) string { return "PR" + m.Get("points") })},
		{"{" + turn + " [about|round|around] to [face|facing|heading]|face|facing} <hour:number> [o clock|oclock]", l.face},
		{"{flip [<who>] [180 [degree]]|" + turn + " {180 [degree]|about|around}}", step(func(*phrase.Match, *Ship) string { return "TS6" })},
		{"{escort|screen} <charge:unit>", func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			to.say(r, "SCREEN "+m.Get("charge"))
			return nil
		}},
		{"roll [over|ship]", l.roll},
		{"{drift|coast|float|engine off|no {move|movement|thrust|burn|maneuver|manoeuvre|[course] change|change of course}|do not {move|thrust}|{hold|maintain|keep|stay on|continue on} [current|present|same] " +
			"{course|heading|speed|vector|facing} [and {speed|course|heading}]|{keep|continue} going [straight] [ahead|on]|steady as she go|carry on as {they|she|it} {are|is}|do not change [anyone] {course|speed}} [along]", l.drift},
		{"[get|has|have] {no order|nothing|do nothing}", func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if !r.Awaits && len(r.Orders) == 0 {
				return rules.ErrOther // that is for the whole seat
			}
			return cmp.Or(l.drift(m, r, to), holdFire(m, r, to))
		}},
	}
}

var ofDice = lazy.Regexp(`(?i)\broll\w* for (?:me|us)\b|\byou (?:\w+ )?roll\b`)

// roll takes a bare "roll" only in a sentence with its ship. Elsewhere it is the dice that are meant.
func (l listener) roll(m *phrase.Match, r *phrase.Reading, to *addressee) error {
	shipless := m.Opens && !r.Awaits && !m.Has("who")
	if to.Ship == nil || !m.Says("over", "ship") && (shipless || ofDice().MatchString(r.Line)) {
		return rules.ErrOther
	}
	return to.steer(m, r, "ROLL")
}

func turnByDegrees(m *phrase.Match, _ *Ship) string {
	if degrees, _ := m.Number("degrees"); degrees > clockPoints && degrees%degreesAPoint == 0 {
		return fmt.Sprint("T", m.Get("side"), degrees/degreesAPoint)
	}
	return ""
}

// face turns a ship the shorter way to a clock point.
func (l listener) face(m *phrase.Match, r *phrase.Reading, to *addressee) error {
	hour, _ := m.Number("hour")
	s := to.Ship
	if s == nil || hour < 1 || hour > clockPoints || strings.Contains(to.moveSoFar(r), "T") {
		return rules.ErrOther
	}
	if to.several != "" || l.Movement == helm.Cinematic || to.hasIntent(r) {
		to.say(r, fmt.Sprint("FACE ", hour))
		return nil
	}
	points := (hour - int(s.Facing) + clockPoints) % clockPoints
	if points > clockPoints/2 {
		return to.steer(m, r, fmt.Sprint("TP", clockPoints-points))
	}
	return to.steer(m, r, fmt.Sprint("TS", points))
}

// moveSoFar returns the move that the mail has given a unit in the same way: by name, or with all others.
func (a *addressee) moveSoFar(r *phrase.Reading) string {
	for _, o := range r.SoFar() {
		if name, clause := cutOrder(o); name == a.name() && o.Text != "" && o.General == a.general && isSteps(clause) {
			return strings.TrimPrefix(clause, "DRIFT")
		}
	}
	return ""
}

// atFirst fits a text whose last sentence opens with "first" or "but first".
var atFirst = lazy.Regexp(`(?i)(?:^|[.!?])\W*(?:\pL+\W+)?first(?:ly)?\b[^.!?]*$`)

// comesFirst reports whether a step is the one that a sentence's "first" is about.
func comesFirst(m *phrase.Match, r *phrase.Reading) bool {
	before := r.Line[:max(strings.LastIndex(r.Line, m.Text), 0)]
	return atFirst().MatchString(before) && (m.Opens || r.Awaits)
}

// steer adds a step to a unit's move. A move is one order, so it is given again whole.
func (a *addressee) steer(m *phrase.Match, r *phrase.Reading, step string) error {
	before := a.moveSoFar(r)
	if strings.Contains(before, strings.TrimRight(step, "0123456789")) {
		r.Doubt, before = "This may correct the move above, or add to it.", ""
	}
	if before != "" && comesFirst(m, r) {
		r.Doubt, before, step = "This may come before the move above, or after it.", step, before
	}
	a.say(r, strings.TrimSpace(before+" "+step))
	return nil
}

func (l listener) drift(_ *phrase.Match, r *phrase.Reading, to *addressee) error {
	to.guessed = ""
	switch {
	case to.moveSoFar(r) != "" || to.hasIntent(r): // "turn port 1, no thrust"
		r.Remark = true
	case !to.general || slices.ContainsFunc(to.Filed, isSteps) || l.MovesUnbidden:
		to.say(r, "DRIFT")
	default:
		r.Idle = true
	}
	return nil
}
