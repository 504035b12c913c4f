package civilwar

import (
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
		parts[i] = v.name + " " + v.typed
	}
	return "SET " + string(a.who) + " " + strings.Join(parts, ", ")
}

// tried returns the commander as he would be, and the values that make a difference.
func (a amendment) tried(g *game) (c commander, changes []attributeValue, err error) {
	c = *g.Commanders.find(a.who)
	for _, v := range a.values {
		was, stood := v.show(g, &c), c.Hex
		if err := v.set(g, &c, v.typed); err != nil {
			return c, nil, err
		}
		if v.show(g, &c) != was || c.Hex != stood {
			changes = append(changes, v)
		}
	}
	return c, changes, nil
}

func (a amendment) apply(g *game, _ rules.Seat) (rules.Outcome, error) {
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
			was = append(was, v.name+" "+before)
		} else {
			was = append(was, "off the map")
		}
	}
	*c = amended
	return answered("Before: " + strings.Join(was, ", ") + ".")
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
	whatToSet     = "After the name write any of: hex (14,31), morale B, fatigue yellow, casualties 20, disorganized 50, isolated, replacement, command points 4."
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
		case stray != nil && stray[1] != "and":
			return nil, words.Refuse("%.40q is nothing that can be set. %s", stray[1], whatToSet)
		case slices.ContainsFunc(order.values, func(v attributeValue) bool { return v.attribute == a }):
			return nil, words.Refuse("This line gives %s twice. Take one out.", a.name)
		case negated && (!a.flag || typed != ""):
			return nil, words.Refuse(`"Not" goes only with a bare "isolated" or "replacement". %s`, whatToSet)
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
	return []rules.Order{amendment{c.Name, []attributeValue{{superiorAttribute, superior}}}}, nil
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

func (s sightRuling) apply(g *game, _ rules.Seat) (rules.Outcome, error) {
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
