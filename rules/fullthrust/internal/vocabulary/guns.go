package vocabulary

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// endsInShips fits the start of "fire at Kirov, the rest stop", where the rest are no weapons.
var endsInShips = lazy.Regexp(`(?i)\b(?:all|rest)$`)

func (l listener) gunActions() []action {
	const (
		fire      = "{[open|concentrate|focus] [all] fire|shoot|blast|hit|engage|attack|target|unload|concentrate|focus|open up|alpha strike|take [on]|put|primary [target]|destroy|kill|f}"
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
	s, target := to.Ship, l.target(m, r)
	if s == nil || target == "" {
		return rules.ErrOther
	}
	var weapons []string
	for _, weapon := range m.All("weapon") {
		kind, numbers := weapon.Get("kind"), weapon.Values("number")
		if last, ranged := weapon.Number("last"); ranged {
			for n, _ := weapon.Number("first"); n <= min(last, s.Systems); n++ {
				numbers = append(numbers, strconv.Itoa(n))
			}
		}
		// "Two beams" does not say which, unless they are all that the ship has.
		if count, counted := countOf(weapon, m, r); counted && (len(numbers) > 0 || count != s.Count(kind)) {
			return words.Refuse("Say which of its weapons %s is to fire, as in FIRE beam 1, beam 2 AT %s.", to.Name, target)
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
	if m.Has("else") {
		target += " ELSE " + m.Get("else")
	}
	to.say(r, fmt.Sprintf("FIRE %s AT %s", cmp.Or(strings.Join(weapons, ", "), "ALL"), target))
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
