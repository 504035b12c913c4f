package fullthrust

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// These find whom a line of orders is for.

// A heading is what a line hands down to those below it: the name that they are
// for, that unit's move so far, and the squadrons that the mail has formed.
type heading struct {
	name, move string
	squadrons  []string
}

func (h heading) String() string {
	return strings.TrimRight(strings.Join(append([]string{h.name, h.move}, h.squadrons...), "\n"), "\n")
}

func headingOf(text string) (h heading) {
	h.name, text, _ = strings.Cut(text, "\n")
	if h.move, text, _ = strings.Cut(text, "\n"); text != "" {
		h.squadrons = strings.Split(text, "\n")
	}
	return h
}

// An audience is all that a heading names.
type audience struct {
	units     []unitID
	squadrons []string
}

func (a audience) isOne() bool { return len(a.units) == 1 && len(a.squadrons) == 0 }

func (r orderReader) audience(h heading) (a audience, _ error) {
	for _, name := range r.splitNames(h.name) {
		if squadron, ok := r.squadronCalled(h, name); ok && !r.isUnit(name) {
			a.squadrons = append(a.squadrons, squadron)
			continue
		}
		u, err := r.addressee(name)
		if err != nil {
			return a, err
		}
		if !slices.Contains(a.units, u) {
			a.units = append(a.units, u)
		}
	}
	return a, nil
}

func (r orderReader) isUnit(name string) bool {
	_, known := r.units.Exact(name)
	return known && !strings.ContainsAny(name, ",+") // "Boat 1 +1" is not Boat 11
}

// splitNames parts "Ark, Picket and Owl". A name with "and" in it stays whole.
func (r orderReader) splitNames(text string) (names []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); r.isUnit(item) {
			names = append(names, item)
		} else {
			names = append(names, listed(item)...)
		}
	}
	return names
}

// knows reports whether text is nothing but whole names of units and squadrons.
func (r orderReader) knows(h heading, text string) bool {
	names := r.splitNames(text)
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool {
		_, squadron := r.squadronCalled(h, name)
		return !squadron && !r.isUnit(name)
	})
}

// cutName parts a line into a name and its orders. Words that name no unit
// count as a name if they resemble one or orders may follow them, so that those
// orders never go to the unit above.
func (r orderReader) cutName(h heading, text string) (name, rest string, ok bool) {
	name, rest, colon := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	squadron, isSquadron := r.squadronCalled(h, name)
	if r.isUnit(name) || isSquadron && squadron != allShips {
		return name, rest, true
	}
	if colon && len(r.splitNames(name)) > 0 && words.Fold(name) != "" && words.Fold(name) != "always" &&
		(strings.TrimSpace(rest) == "" || r.opensClause(rest) || r.resemblesUnit(name)) {
		return name, rest, true
	}
	// "Resolute MD4" has lost no more than its colon.
	const longestName = 6
	fields := strings.Fields(text)
	for n := min(len(fields)-1, longestName); n > 0; n-- {
		name, rest = strings.Join(fields[:n], " "), strings.Join(fields[n:], " ")
		squadron, isSquadron = r.squadronCalled(h, name)
		if (r.isUnit(strings.TrimSuffix(name, ",")) || isSquadron && (squadron != allShips || name == allShips && h.name == "")) && r.opensClause(rest) {
			return strings.TrimSuffix(name, ","), rest, true
		}
	}
	return "", "", false
}

// resemblesUnit reports whether name is a slip for one of the seat's units, or
// is short for one. Two letters are too few to tell: "Re:" is not Resolute.
func (r orderReader) resemblesUnit(name string) bool {
	const shortest = 3
	return len(words.Fold(name)) >= shortest && r.units.Resembles(name)
}

var nameLike = lazy.Regexp(`\pL[\pL\pN'’-]*`)

// namesAnother reports whether a part of a line names one of the seat's units,
// or nearly, and is neither a sound move nor an order that may have an object.
func (r orderReader) namesAnother(part string) bool {
	const mostWords = 8
	steps, _ := cutAlways(part)
	if r.Movement.Opens(steps) {
		if _, err := r.Movement.Parse(steps); err == nil {
			return false
		}
	} else if r.opensClause(part) {
		return false
	}
	return slices.ContainsFunc(nameLike().FindAllString(part, mostWords), func(word string) bool {
		return r.isUnit(word) || len(r.units.Near(word)) > 0
	})
}

// addressee returns the unit that a heading names, if it can take orders.
// "Kirov" still finds the ship that has become Kirov-2.
func (r orderReader) addressee(name string) (unitID, error) {
	u, exact := r.units.Exact(name)
	if !exact {
		var genuine words.Names[unitID]
		for _, s := range r.Ships {
			if s.ID.seat() == r.me && s.Destroyed && words.Fold(s.ID.name()) == words.Fold(name) {
				return "", words.Refuse("%s has been destroyed.", s.ID.name())
			}
		}
		for _, own := range r.ownUnits() {
			if s := r.ship(own); s == nil || s.Decoy == nil {
				genuine.Add(own, own.name(), string(own))
			}
		}
		var err error
		if u, err = genuine.Find("unit of yours", name); err != nil {
			return "", words.Refuse("%s", err)
		}
	}
	return u, r.deaf(u)
}
