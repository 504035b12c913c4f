package civilwar

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// An amendment is SET, ASSIGN or a row of the returns. It stands or falls whole.
type amendment struct {
	who    rules.Seat
	values []attributeValue
	listed bool // it is a row of a table that Umpire sent
}

type attributeValue struct {
	*attribute
	typed string
}

func (amendment) Slot() rules.Slot { return rules.Setting() }

func (a amendment) String() string {
	if len(a.values) == 1 && a.values[0].attribute == superiorAttribute {
		return "ASSIGN " + string(a.who) + " TO " + a.values[0].typed
	}
	parts := make([]string, len(a.values))
	for i, v := range a.values {
		parts[i] = v.spell(v.typed)
	}
	return "SET " + string(a.who) + " " + strings.Join(parts, ", ")
}

// tried returns the commander as he would be, and the values that make a difference.
func (a amendment) tried(g *game) (c commander, changes []attributeValue, err error) {
	c = *g.Commanders.find(a.who)
	// With a time of arrival, a hex is where he will enter. So the hex comes first.
	for _, v := range slices.SortedStableFunc(slices.Values(a.values), byAttribute) {
		was, stood, followed := v.show(g, &c), c.Hex, c.Follows
		if err := v.set(g, &c, v.typed); err != nil {
			return c, nil, err
		}
		if v.show(g, &c) != was || c.Hex != stood || c.Follows != followed {
			changes = append(changes, v)
		}
	}
	if was := g.Commanders.find(a.who); was.Eliminated && c.Eliminated && (a.sets(hexAttribute) || a.sets(arrivalAttribute) || c.Follows) {
		return c, nil, errEliminated(was)
	}
	return c, changes, nil
}

func byAttribute(a, b attributeValue) int {
	return slices.Index(attributes, a.attribute) - slices.Index(attributes, b.attribute)
}

func (a amendment) sets(what *attribute) bool {
	return slices.ContainsFunc(a.values, func(v attributeValue) bool { return v.attribute == what })
}

func (a amendment) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	amended, changes, err := a.tried(g)
	if err != nil {
		return rules.Outcome{}, err
	}
	if len(changes) == 0 {
		return answered("That was so already.")
	}
	c := g.Commanders.find(a.who)
	var was []string
	for _, v := range changes {
		if before := v.show(g, c); before != "" {
			was = append(was, v.spell(before))
		} else if v.attribute == hexAttribute {
			was = append(was, "off the map")
		}
	}
	said := "Before: " + strings.Join(was, ", ") + "." + g.consequences(c, &amended)
	if a.listed {
		g.relist(c, a.values)
	}
	if amended.Eliminated {
		for _, junior := range g.Commanders.juniors(c.Name) {
			junior.ReportsTo, junior.Follows = amended.ReportsTo, false
		}
	}
	*c = amended
	return answered(said)
}

// consequences says, after a space, what else comes of a change to a commander.
func (g *game) consequences(was, now *commander) (said string) {
	juniors := namesOf(g.Commanders.juniors(was.Name))
	switch {
	case now.Eliminated && !was.Eliminated && len(juniors) > 0:
		return fmt.Sprintf(" Couriers to him are lost. Those under him pass to %s, and stay put: %s.", showSuperior(g, now), words.And(juniors))
	case now.Eliminated && !was.Eliminated:
		return " Couriers to him are lost."
	case was.Follows && !now.Follows:
		said = fmt.Sprintf(" He no longer follows %s.", was.ReportsTo)
	}
	if now.marching() && !now.Arrival.equal(was.Arrival) && !now.Follows {
		said += fmt.Sprintf(" He begins turn %d (%s) on the map, at %s.", now.Arrival.Turn, g.Calendar.date(now.Arrival.Turn), g.screenHex(now.Hex))
	}
	if now.Hex != was.Hex && slices.Contains(g.wanted(), was.Name) {
		said += " That is where he ends the turn: only LOCATE times its couriers again."
	}
	return said
}

// attributeWord finds the name of any attribute, and a "not" before it.
var attributeWord, attributeNamed = func() (func() *regexp.Regexp, words.Names[*attribute]) {
	var parts []string
	var names words.Names[*attribute]
	for _, a := range attributes {
		for _, name := range append([]string{a.name}, a.also...) {
			names.Add(a, name)
			parts = append(parts, strings.ReplaceAll(name, " ", "[ _]"))
		}
	}
	return lazy.Regexp(`(?i)\b(not\s+|no\s+longer\s+)?(` + strings.Join(parts, "|") + `)\b`), names
}()

const (
	betweenValues = " \t,;:=.*"
	whatToSet     = "After the name write any of: hex (14,31), morale B, fatigue yellow, casualties 20, disorganized 50, isolated, replacement, command points 4, follows, arrives turn 12, eliminated."
)

var strayWord = lazy.Regexp(`[,;]\s*(\pL+)`)

func (m moderator) readSet(l *rules.Line) ([]rules.Order, error) {
	text := words.Straighten(l.Get("name and changes") + wrappedTail(l))
	found := attributeWord().FindAllStringSubmatchIndex(text, -1)
	if len(found) == 0 {
		return nil, words.Doubt("There is nothing here that can be set. %s", whatToSet)
	}
	c, err := m.lookUp(strings.Trim(text[:found[0][0]], betweenValues))
	if err != nil {
		return nil, err
	}
	order := amendment{who: c.Name}
	for i, word := range found {
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		a, _ := attributeNamed.Exact(text[word[4]:word[5]])
		typed := strings.Trim(strings.TrimSuffix(strings.TrimRight(text[word[1]:end], betweenValues), " and"), betweenValues)
		negated := word[2] >= 0
		switch stray := strayWord().FindStringSubmatch(text[word[1]:end]); {
		case stray != nil && stray[1] != "and" && a != arrivalAttribute: // a date has commas
			return nil, words.Refuse("%.40q is nothing that can be set. %s", stray[1], whatToSet)
		case order.sets(a):
			return nil, words.Refuse("This line gives %s twice. Take one out.", a.name)
		case negated && (!a.flag || typed != ""):
			return nil, words.Refuse(`"Not" goes only with a bare "isolated", "replacement", "follows" or "eliminated". %s`, whatToSet)
		case negated:
			typed = "no"
		case typed == "" && a.flag:
			typed = "yes"
		case typed == "":
			return nil, words.Refuse("Nothing follows %q. %s", a.name, whatToSet)
		}
		order.values = append(order.values, attributeValue{a, typed})
	}
	return []rules.Order{order}, nil
}

// wrappedTail takes the end of a SET that a mail program has moved to the next line.
func wrappedTail(l *rules.Line) string {
	const narrowestWrap = 70
	next, ok := l.Peek()
	next = strings.TrimSpace(next)
	first, _, _ := strings.Cut(next, " ")
	overran := len(l.Text)+len(first) >= narrowestWrap && first == strings.ToLower(first)
	if !ok || next == "" || !overran && !strings.HasSuffix(l.Text, ",") || l.AtOrder() {
		return ""
	}
	l.Take()
	return " " + next
}

func (m moderator) readAssign(l *rules.Line) ([]rules.Order, error) {
	c, err := m.lookUp(l.Get("name"))
	if err != nil {
		return nil, err
	}
	superior := noSuperior
	if typed := l.Get("superior"); words.Fold(typed) != noSuperior {
		above, err := m.lookUp(typed)
		if err != nil {
			return nil, err
		}
		superior = string(above.Name)
	}
	return []rules.Order{amendment{who: c.Name, values: []attributeValue{{superiorAttribute, superior}}}}, nil
}

// A sightRuling is SIGHT or NOSIGHT.
type sightRuling sighting

func (sightRuling) Slot() rules.Slot { return rules.Setting() }

func (s sightRuling) String() string {
	line := "SIGHT " + string(s.Between[0]) + ", " + string(s.Between[1])
	if !s.Clear {
		return "NO" + line
	}
	return line
}

func (s sightRuling) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	a, b := g.Commanders.find(s.Between[0]), g.Commanders.find(s.Between[1])
	if a == b {
		return rules.Outcome{}, words.Refuse("Both names are %s. Name two commanders.", a.Name)
	}
	g.Sightings = g.Sightings.with(a.Name, b.Name, s.Clear)
	switch {
	case !a.onMap() || !b.onMap():
		return answered("It has no effect while either is off the map.")
	case !s.Clear && (a.with(b) || adjacent(a, b)):
		return answered("It has no effect, as neighbours are always in sight.")
	}
	return answered("It holds until either moves.")
}

// readSight tries each place at which the words could part into two names.
func (m moderator) readSight(l *rules.Line) ([]rules.Order, error) {
	const mostWords = 16
	fields := slices.DeleteFunc(strings.Fields(strings.ReplaceAll(l.Get("two names"), ",", " ")), func(word string) bool {
		return slices.Contains([]string{"and", "to", ""}, words.Fold(word))
	})
	all := m.everyone()
	var orders []rules.Order
	fault, surest := words.Doubt("Name two commanders, as in SIGHT Reynolds Buford."), -1
	for at := 1; at < len(fields) && len(fields) <= mostWords; at++ {
		ruling, exact := sightRuling{Clear: l.Has("SIGHT") && !l.Has("NO")}, 0
		var err error
		for i, typed := range []string{strings.Join(fields[:at], " "), strings.Join(fields[at:], " ")} {
			if all.exactly(typed) != nil {
				exact++
			}
			if c, unknown := all.lookUp(typed); unknown != nil {
				err = unknown
			} else {
				ruling.Between[i] = c.Name
			}
		}
		if exact > surest || exact == surest && err == nil {
			if orders, fault, surest = nil, err, exact; err == nil {
				orders = []rules.Order{ruling}
			}
		}
	}
	return orders, fault
}
