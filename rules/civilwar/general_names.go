package civilwar

import (
	"slices"
	"strings"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// An armyList finds the commanders of a general's own side, himself included.
type armyList struct {
	side     string
	all      []*comrade
	proper   map[string]*comrade   // by folded name
	familiar map[string][]*comrade // by folded alias or command
	surnames map[string][]*comrade
}

func (v *general) army() *armyList {
	if v.listed != nil {
		return v.listed
	}
	a := &armyList{side: v.Side, proper: map[string]*comrade{}, familiar: map[string][]*comrade{}, surnames: map[string][]*comrade{}}
	a.enter(&v.You)
	for i := range v.Army {
		a.enter(&v.Army[i])
	}
	v.listed = a
	return a
}

func (a *armyList) enter(c *comrade) {
	name := string(c.Name)
	a.proper[words.Fold(name)] = c
	a.all = append(a.all, c)
	for _, other := range append([]string{wording.Untitled(name), c.Command}, c.aliases...) {
		if key := words.Fold(other); key != "" && !slices.Contains(a.familiar[key], c) {
			a.familiar[key] = append(a.familiar[key], c)
		}
	}
	if key := surname(c.Name); !c.Aide {
		a.surnames[key] = append(a.surnames[key], c)
	}
}

// called returns those who bear a name in full, with or without titles.
func (a *armyList) called(typed string) []*comrade {
	plain := words.Fold(wording.Untitled(typed))
	for _, key := range []string{words.Fold(typed), plain} {
		if c := a.proper[key]; c != nil {
			return []*comrade{c}
		}
		if found := a.familiar[key]; found != nil {
			return found
		}
	}
	return a.surnames[plain]
}

// withForename reads "James Longstreet" where the list has only Longstreet.
func (a *armyList) withForename(typed string) []*comrade {
	fields := strings.Fields(wording.Untitled(typed))
	if len(fields) < 2 || len(fields) > 3 {
		return nil
	}
	for _, word := range fields[:len(fields)-1] {
		notInName := func(r rune) bool { return !unicode.IsLetter(r) && r != '.' }
		if strings.ContainsFunc(word, notInName) || !unicode.IsUpper([]rune(word)[0]) || a.called(word) != nil {
			return nil
		}
	}
	// A bearer with forenames of his own is someone else.
	surname := words.Fold(fields[len(fields)-1])
	if a.proper[surname] == nil {
		return nil
	}
	return a.surnames[surname]
}

func (a *armyList) find(typed string) (*comrade, error) {
	found := a.called(typed)
	if found == nil {
		found = a.withForename(typed)
	}
	switch len(found) {
	case 0:
		var names words.Names[*comrade] // needed only for a name that is cut short or wrong
		for _, c := range a.all {
			names.Add(c, string(c.Name))
			names.Add(c, c.aliases...)
		}
		return names.Find(a.side+" commander", wording.Untitled(typed))
	case 1:
		return found[0], nil
	}
	var candidates []rules.Seat
	for _, c := range found {
		candidates = append(candidates, c.Name)
	}
	return nil, words.Refuse(`"%.60s" could be %s. Write the name in full.`, typed, words.Or(candidates))
}

var unitAndLeader = lazy.Regexp(`^([^()]{1,60}?)\s*\(([^()]+)\)\.?$`)

// findUnit also reads "20th Maine (Vincent)": a unit that the scenario does
// not list, and the leader whose hex and condition it shares.
func (a *armyList) findUnit(typed string) (leader *comrade, unit string, err error) {
	parts := unitAndLeader().FindStringSubmatch(typed)
	if parts == nil {
		leader, err = a.find(typed)
		return leader, "", err
	}
	unit = strings.Join(strings.Fields(parts[1]), " ")
	leader, err = a.find(parts[2])
	// "Robertson (Hood)" and "Hood (his division)" name a commander, not a unit.
	if c := a.proper[words.Fold(wording.Untitled(unit))]; c != nil {
		return c, "", nil
	}
	if err == nil && slices.Contains(a.called(unit), leader) {
		unit = ""
	}
	if other := a.startOf(unit); err == nil && other != nil && !slices.Contains(other, leader) {
		// "Hood Send me the reserve (Law)" is a dispatch that has lost a line break.
		return nil, "", words.Refuse(`"%.60s" starts with one commander and ends with another. Write the name alone after "To:", and the text below it.`, typed)
	}
	return leader, unit, err
}

// startOf returns those who bear the longest name that some words begin with.
func (a *armyList) startOf(text string) []*comrade {
	fields := strings.Fields(text)
	for n := len(fields); n > 0; n-- {
		if found := a.called(strings.Join(fields[:n], " ")); found != nil {
			return found
		}
	}
	return nil
}

func (a *armyList) has(typed string) bool {
	if parts := unitAndLeader().FindStringSubmatch(typed); parts != nil {
		typed = parts[2]
	}
	return a.called(typed) != nil
}
