package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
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
	step := func(spell func(*phrase.Match, *ship) string) func(*phrase.Match, *phrase.Reading, *addressee) error {
		return func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			s := l.ship(to.unit)
			if s == nil || spell(m, s) == "" {
				return rules.ErrOther
			}
			if l.Movement == helm.Cinematic && !m.Has("step") {
				return to.steer(m, r, inCinematic.Replace(spell(m, s)))
			}
			return to.steer(m, r, spell(m, s))
		}
	}
	sideways := func(letter string) func(*phrase.Match, *ship) string {
		return func(m *phrase.Match, _ *ship) string {
			if n, _ := m.Number("points"); n > clockPoints {
				return "" // those are degrees
			}
			return letter + m.Get("side") + m.Get("points")
		}
	}
	return []action{
		{"[move ~] <step:code> [:|+] <number>", step(func(m *phrase.Match, _ *ship) string { return strings.ToUpper(m.Get("step")) + m.Get("number") })},
		{"[apply|use|burn|fire|go {forward|ahead} {with|at}] {thrust|thr|burn|[main] {drive|engine} [burn|thrust]|main [burn|thrust]|accelerate|accel|acc|speed [<who>] up|increase {speed|velocity}|ahead|forward|+} " + ahead + " ~ [by|of|at|for|with|+] <points> " + ahead,
			step(func(m *phrase.Match, _ *ship) string { return "MD" + m.Get("points") })},
		{"[apply|use|burn|give {it|them}|with] <points> {thrust|md|burn|main drive} " + ahead, step(func(m *phrase.Match, _ *ship) string { return "MD" + m.Get("points") })},
		{"[go [to]|apply|[go] [ahead] at|use] {{full|max|maximum} {thrust|burn|speed|power|ahead|drive|md}|{thrust|burn|md} {max|full}|flat out} " + ahead,
			step(func(_ *phrase.Match, s *ship) string { return fmt.Sprint("MD", s.thrust()) })},
		{"{[" + turn + "] [to] <side> [turn] [by] <points>|[" + turn + "|make] [by] <points> [turn] [to] <side> [turn]|r <side> <points>}", step(sideways("T"))},
		{turn + " {[to] <side> [by] <degrees:number> [degree|deg]|[by] <degrees:number> [degree|deg] [to] <side>}", step(turnByDegrees)},
		{"{" + push + " [to] <side> [by] <points>|" + push + " [by] <points> [to] <side>|<side> {push|thruster} <points>}", step(sideways("P"))},
		{"{" + push + " {astern|back|backward|aft|reverse|retro}|reverse [thrust|thruster|push]|retro [thrust|push]} [by] <points>|" + push + " <points> {astern|back|backward|aft}", step(func(m *phrase.Match, _ *ship) string { return "PR" + m.Get("points") })},
		{"{" + turn + " [about|round|around] to [face|facing|heading]|face|facing} <hour:number> [o clock|oclock]", l.face},
		{"{flip [<who>] [180 [degree]]|" + turn + " {180 [degree]|about|around}}", step(func(*phrase.Match, *ship) string { return "TS6" })},
		{"{escort|screen} <charge:unit>", func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			to.say(r, "SCREEN "+m.Get("charge"))
			return nil
		}},
		{"roll [over|ship]", l.roll},
		{"{drift|coast|float|engine off|no {move|movement|thrust|burn|maneuver|manoeuvre|[course] change|change of course}|do not {move|thrust}|{hold|maintain|keep|stay on|continue on} [current|present|same] " +
			"{course|heading|speed|vector|facing} [and {speed|course|heading}]|steady as she go|carry on as {they|she|it} {are|is}|do not change [anyone] {course|speed}} [along]", l.drift},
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
	if l.ship(to.unit) == nil || !m.Says("over", "ship") && (shipless || ofDice().MatchString(r.Line)) {
		return rules.ErrOther
	}
	return to.steer(m, r, "ROLL")
}

func turnByDegrees(m *phrase.Match, _ *ship) string {
	if degrees, _ := m.Number("degrees"); degrees > clockPoints && degrees%degreesAPoint == 0 {
		return fmt.Sprint("T", m.Get("side"), degrees/degreesAPoint)
	}
	return ""
}

// face turns a ship the shorter way to a clock point.
func (l listener) face(m *phrase.Match, r *phrase.Reading, to *addressee) error {
	hour, _ := m.Number("hour")
	s := l.ship(to.unit)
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
	case !to.general || has[moveOrder](l.ordersOf(to.unit), to.unit) || l.hasUnspelt(moving):
		to.say(r, "DRIFT")
	default:
		r.Idle = true
	}
	return nil
}

// endsInShips fits the start of "fire at Kirov, the rest stop", where the rest are no weapons.
var endsInShips = lazy.Regexp(`(?i)\b(?:all|rest)$`)

func (l listener) gunActions() []action {
	const (
		fire      = "{[open|concentrate|focus] [all] fire|shoot|blast|hit|engage|attack|target|unload|concentrate|focus|open up|alpha strike|take [on]|put|primary [target]|f}"
		at        = "{at|on|upon|into|against|vs|->}"
		target    = "{<foe>|<it:that one>}"
		gone      = "if {it|that|she|<first:foe>} [is] [already] {dead|destroyed|gone|die|blow up} [first]"
		otherwise = " [~ {else|or else|otherwise|or|failing that|switch to|{backup|fallback|secondary} [target] ~|" + gone + " ~} [" + fire + "|switch to] [" + at + "] <else:foe> [" + gone + "]]"
	)
	return []action{
		{fire + " ~ [with] [<arms>] [" + at + "|to] " + target + " [~ [with|use] <arms>]" + otherwise, func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if !m.Closes && endsInShips().MatchString(m.Text) && !m.Says("with", "use") {
				return rules.ErrOther
			}
			return l.fire(m, r, to)
		}},
		{"[with] <arms> [fire] ~ [" + at + "|to] " + target + otherwise, func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if m.Says("fire") && !m.Has("weapon") && !m.Says("weapon", "gun") {
				return rules.ErrOther // in "all fire at Kirov", all are the ships
			}
			return l.fire(m, r, to)
		}},
		{"{give <foe> <arms>|let <foe> have it [with <arms>]|{go for|{have|has} go at} <foe> [with <arms>]|{firecon|fire control|fc} [<number>] ~ <foe> [~ <arms>]|target for <who> ~ <foe>}", l.fire},
		{"{{->|vs} <foe> [~ [with] <arms>]|<foe> ~ with <arms>}", l.fire},
		{"{at|on} <foe> [with <arms>]", func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			// "Valiant at Minsk" is a shot, unless the line above is a scan.
			if above := r.SoFar(); len(above) > 0 && strings.Contains(above[0].Text, ": SCAN") || !r.Awaits && !m.Has("who") {
				return rules.ErrOther
			}
			return l.fire(m, r, to)
		}},
		{"[run|do|make] [a|an] [active|sensor] scan ~ [on|of|at] " + target, l.scan},
		{"{scan and " + fire + "|" + fire + " [<arms>] [" + at + "] and scan} [<arms>] [" + at + "] <foe>", func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			return cmp.Or(l.scan(m, r, to), l.fire(m, r, to))
		}},
		{"{hold [all] fire|cease fire|no {fire|shot|shoot}|[do] not {fire|shoot}|{weapon|gun|fire} ~ {hold|tight|none|no}} [yet]", holdFire},
		{"<foe>", func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if strings.ContainsAny(r.Line, ">→") {
				return rules.ErrOther // the arrow says what
			}
			r.Doubt = "This names a target, but not what to do to it."
			return l.fire(m, r, to)
		}},
	}
}

// holdFire orders nothing, but keeps a ship out of an order for all to fire.
func holdFire(_ *phrase.Match, r *phrase.Reading, to *addressee) error {
	r.Add(phrase.Order{Note: to.name() + ": FIRE", General: to.general})
	r.Idle = true
	return nil
}

// target returns the foe that a match names or, for "it", the last that the mail has named.
func (l listener) target(m *phrase.Match, r *phrase.Reading) string {
	if !m.Has("it") {
		return m.Get("foe")
	}
	for _, o := range r.SoFar() {
		_, clause := cutOrder(o)
		if _, foe, aimed := strings.Cut(strings.Replace(clause, "SCAN ", "SCAN AT ", 1), " AT "); aimed {
			foe, _, _ = strings.Cut(foe, " ELSE ")
			return foe
		}
	}
	return ""
}

func (l listener) scan(m *phrase.Match, r *phrase.Reading, to *addressee) error {
	if l.target(m, r) == "" {
		return rules.ErrOther
	}
	to.say(r, "SCAN "+l.target(m, r))
	return nil
}

func (l listener) fire(m *phrase.Match, r *phrase.Reading, to *addressee) error {
	s, target := l.ship(to.unit), l.target(m, r)
	if s == nil || target == "" {
		return rules.ErrOther
	}
	var weapons []string
	for _, weapon := range m.All("weapon") {
		kind, numbers := weapon.Get("kind"), weapon.Values("number")
		if last, ranged := weapon.Number("last"); ranged {
			for n, _ := weapon.Number("first"); n <= min(last, len(s.Systems)); n++ {
				numbers = append(numbers, strconv.Itoa(n))
			}
		}
		// "Two beams" does not say which, unless they are all that the ship has.
		if count, counted := countOf(weapon, m, r); counted && (len(numbers) > 0 || count != len(s.partsCalled(kind, s.parts()))) {
			return words.Refuse("Say which of its weapons %s is to fire, as in FIRE beam 1, beam 2 AT %s.", s.ID.name(), target)
		}
		if len(numbers) == 0 {
			weapons = append(weapons, kind)
		}
		for _, n := range numbers {
			weapons = append(weapons, kind+" "+n)
		}
	}
	if m.Has("count") && !m.Has("weapon") && !m.Says("all") {
		return rules.ErrOther
	}
	to.say(r, strings.TrimSpace(fmt.Sprintf("FIRE %s AT %s %s", cmp.Or(strings.Join(weapons, ", "), "ALL"), target, after("ELSE", m.Get("else")))))
	return nil
}

var article = lazy.Regexp(`(?i)\ban?\s+$`)

// countOf returns how many of a weapon are to fire. The "a" of "a beam" is padding, but means one.
func countOf(weapon, m *phrase.Match, r *phrase.Reading) (int, bool) {
	start := strings.Index(r.Line, m.Text) + strings.Index(m.Text, weapon.Text)
	if !weapon.Has("number", "last") && article().MatchString(r.Line[:start]) {
		return 1, true
	}
	return m.Number("count")
}

// isSteps reports whether a clause is a move that is spelt out, in either style.
func isSteps(clause string) bool { return helm.Cinematic.Opens(clause) }

// kindOfClause returns moving, or else a clause's keyword.
func kindOfClause(clause string) string {
	keyword, _, _ := strings.Cut(strings.ToUpper(clause), " ")
	switch {
	case isSteps(clause), slices.Contains([]string{"MOVE", "STOP", "FORM", "FACE"}, keyword):
		return moving
	case keyword == "HOLD":
		return "FIRE"
	}
	return keyword
}

// reconcile lets an order that names a ship or its squadron beat one of its kind for
// all ships, in whatever sequence, and drops the beginnings of moves that were added to.
func (l listener) reconcile(orders []*phrase.Order) {
	type slot struct{ name, kind string }
	named, last, ordered := map[slot]string{}, map[slot]*phrase.Order{}, map[string]bool{}
	shared := false // the mail has an order to fire that HOLD FIRE alone keeps a ship out of
	for _, o := range orders {
		name, clause := cutOrder(*o)
		shared = shared || strings.Contains(strings.ToUpper(o.Text), "FIRE ") && (!l.isUnit(name) || kindOfClause(clause) == "ALWAYS")
		if ordered[name] = ordered[name] || o.Text != ""; !o.General {
			for _, ship := range l.shipsCalled(name) {
				named[slot{ship, kindOfClause(clause)}] = clause
			}
		}
	}
	for _, o := range orders {
		name, clause := cutOrder(*o)
		at := slot{name, kindOfClause(clause)}
		own, beaten := named[at]
		switch {
		case o.Fixed:
		case o.General && beaten && isSteps(own) && isSteps(clause) && own != "DRIFT" && clause != "DRIFT" && strings.Contains(own, "MD") != strings.Contains(clause, "MD"):
			o.Text, o.Doubt = name+": "+own+" "+clause, "This move for all ships may add to "+name+"'s own, or give way to it."
		case o.General && beaten:
			o.Text = ""
		case o.Text == "" && o.Note != "" && (shared || !l.isUnit(name) || l.hasUnspelt(firing)):
			o.Text = name + ": HOLD FIRE"
			if kept := l.withoutFire(name); kept != "" && !ordered[name] {
				o.Text = kept + "; HOLD FIRE"
			}
		case o.Text == "" && !ordered[name]:
			o.Text = l.withoutFire(name)
		case isSteps(clause):
			if earlier := last[at]; earlier != nil {
				earlier.Text, earlier.Into = "", o
			}
			last[at] = o
		}
	}
}

// withoutFire returns a unit's orders on file without their fire, if they have any.
func (l listener) withoutFire(name string) string {
	u, known := l.units.Exact(name)
	if !known {
		return ""
	}
	filed := l.spelled(u)
	kept := slices.DeleteFunc(slices.Clone(filed), func(clause string) bool { return kindOfClause(clause) == "FIRE" })
	if len(kept) == len(filed) {
		return ""
	}
	return name + ": " + cmp.Or(strings.Join(kept, "; "), "DRIFT")
}
