package fullthrust

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// orderable are the kinds of unit that take orders.
const orderable = forShips | forGroups | forMissiles

// mostClauses bounds the work of reading one line.
const mostClauses = 60

func (v *view) Forms() []rules.Form {
	switch {
	case v.choosing():
		return v.fleetForms()
	case !v.commanding():
		return nil
	}
	r := v.newOrderReader()
	forms := []rules.Form{{
		Pattern: "Resolute: TP3 MD6; FIRE ALL AT Kirov", Free: true, Read: r.read,
		Help: "A unit's name and a colon, then any of the orders below, between semicolons or on the following lines.",
	}}
	for _, c := range r.table {
		if c.read == nil {
			continue
		}
		// These are for HELP, and to catch a clause with no unit above it.
		forms = append(forms, rules.Form{Pattern: c.pattern, Help: c.help, Free: c.free, Read: func(l *rules.Line) ([]rules.Order, error) {
			if l.Heading != "" || c.free && !helm.Opens(l.Text) {
				return nil, rules.ErrOther
			}
			return nil, words.Doubt("Say which unit this is for: put its name and a colon first.")
		}})
	}
	return forms
}

// An orderReader reads a seat's orders for a turn.
type orderReader struct {
	*view
	table []clause
	units words.Names[unitID]
}

func (v *view) newOrderReader() orderReader {
	r := orderReader{view: v, table: clauses()}
	for _, u := range v.ownUnits() {
		r.units.Add(u, u.name(), string(u))
	}
	return r
}

// A heading is what a line hands down to those below it: the name that they
// are for, and that unit's move so far.
type heading struct{ name, move string }

func (h heading) String() string { return h.name + "\n" + h.move }

func (r orderReader) read(l *rules.Line) ([]rules.Order, error) {
	var h heading
	h.name, h.move, _ = strings.Cut(l.Heading, "\n")
	text := words.Straighten(l.Text)
	name, rest, named := r.cutName(text)
	switch {
	case named:
		h, text = heading{name: name}, rest
	case h.name == "" || !r.opensClause(text):
		return nil, rules.ErrOther
	}
	l.Heading = h.String()
	parts := slices.DeleteFunc(strings.Split(text, ";"), func(part string) bool { return strings.TrimSpace(part) == "" })
	if len(parts) == 0 {
		_, known := r.units.Exact(h.name)
		l.Presumed = !known
		return nil, nil
	}
	if len(parts) > mostClauses {
		return nil, words.Refuse("A line can hold at most %d orders.", mostClauses)
	}
	u, err := r.addressee(h.name)
	if err != nil {
		return nil, err
	}
	return r.readClauses(l, u, h, joinMoves(h.move, parts))
}

// cutName parts a line into a unit's name and its orders. Words that name no
// unit count as a name if they resemble one or orders may follow them, so that
// those orders never go to the unit above.
func (r orderReader) cutName(text string) (name, rest string, ok bool) {
	name, rest, colon := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	_, known := r.units.Exact(name)
	if known || colon && words.Fold(name) != "" && (strings.TrimSpace(rest) == "" || r.opensClause(rest) || r.resemblesUnit(name)) {
		return name, rest, true
	}
	// "Resolute MD4" has lost no more than its colon.
	const longestName = 6
	words := strings.Fields(text)
	for n := min(len(words)-1, longestName); n > 0; n-- {
		name, rest = strings.Join(words[:n], " "), strings.Join(words[n:], " ")
		if _, known := r.units.Exact(name); known && r.opensClause(rest) {
			return name, rest, true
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

// opensClause reports whether text starts with an order, or a slip for one.
func (r orderReader) opensClause(text string) bool {
	opening, _, _ := strings.Cut(text, ";")
	if opening = strings.TrimSpace(opening); !strings.ContainsFunc(opening, unicode.IsLetter) {
		return false
	}
	if helm.Opens(opening) {
		return true
	}
	var forms []rules.Form
	for _, c := range r.table {
		if c.read != nil && !c.free {
			forms = append(forms, rules.Form{Pattern: c.pattern, Read: func(*rules.Line) ([]rules.Order, error) { return nil, nil }})
		}
	}
	_, err := reader.Clause(opening, forms)
	return !errors.Is(err, rules.ErrOther)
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

// joinMoves makes one clause of all the parts of a move, with those on the
// lines above, lest "TP3; MD6" be taken for a move and its correction.
func joinMoves(above string, parts []string) []string {
	var joined []string
	at := -1
	for _, part := range parts {
		switch part = strings.TrimSpace(part); {
		case !helm.Opens(part):
			joined = append(joined, part)
		case at < 0:
			at, joined = len(joined), append(joined, strings.TrimSpace(above+" "+part))
		default:
			joined[at] += " " + part
		}
	}
	return joined
}

// readClauses returns the orders of a line's good clauses, and one refusal
// that tells of all its bad ones.
func (r orderReader) readClauses(l *rules.Line, u unitID, h heading, parts []string) ([]rules.Order, error) {
	var read []rules.Order
	var reasons []string
	forms := r.formsFor(u)
	for _, part := range parts {
		more, err := l.Clause(part, forms)
		if errors.Is(err, rules.ErrOther) {
			err = words.Refuse("That is no order that %s can be given. HELP lists them all.", u.name())
		}
		switch {
		case err == nil:
			if read = append(read, more...); helm.Opens(part) {
				l.Heading = heading{h.name, part}.String()
			}
		case len(parts) == 1:
			reasons = append(reasons, err.Error())
		default:
			reasons = append(reasons, fmt.Sprintf(`"%.60s": %s`, part, err))
		}
	}
	if reasons == nil {
		return read, nil
	}
	return read, words.Refuse("%s", strings.Join(reasons, " "))
}

// formsFor returns a unit's clauses and, after them, refusals of the others.
func (r orderReader) formsFor(u unitID) []rules.Form {
	var fit, unfit []rules.Form
	for _, c := range r.table {
		form := rules.Form{Pattern: c.pattern, Help: c.help, Free: c.free}
		switch why := r.unfit(c, u); {
		case c.read == nil:
		case why == nil:
			form.Read = func(l *rules.Line) ([]rules.Order, error) { return c.read(r.view, u, l) }
			fit = append(fit, form)
		default:
			form.Read = func(l *rules.Line) ([]rules.Order, error) {
				if c.free && !helm.Opens(l.Text) {
					return nil, rules.ErrOther
				}
				return nil, why
			}
			unfit = append(unfit, form)
		}
	}
	return append(fit, unfit...)
}

// kindOf says what one of the reader's orderable units is.
func (v *view) kindOf(u unitID) unitKind {
	switch {
	case v.ship(u) != nil:
		return forShips
	case v.group(u) != nil:
		return forGroups
	}
	return forMissiles
}

// deaf says why a unit can take no order at all, if that is so.
func (v *view) deaf(u unitID) error {
	switch s := v.ship(u); {
	case s == nil || s.crewed():
		return nil
	case s.Decoy != nil:
		return words.Refuse("%s is the decoy, and flies the plan that it was launched with. The real ship is %s.", u.name(), s.Decoy.Parent.name())
	}
	return words.Refuse("%s has no crew to take orders.", u.name())
}

// unfit says why a clause is not for a unit, if that is so.
func (v *view) unfit(c clause, u unitID) error {
	kind, s := v.kindOf(u), v.ship(u)
	switch {
	case c.units&kind == 0:
		what := map[unitKind]string{forShips: "a ship", forGroups: "a fighter group", forMissiles: "a missile"}[kind]
		return words.Refuse("%s is %s, and that order is for another kind of unit.", u.name(), what)
	case s != nil && s.Core.Bridge > 0 && !c.belowDecks:
		return words.Refuse("%s has lost its bridge. Until it is back under control, only REPAIR, DUMP CORE and ABANDON SHIP can be ordered.", u.name())
	case s != nil && !s.Entered && !c.entering:
		return words.Refuse("%s is still in FTL, and arriving is its whole turn. Write ENTER AT x,y.", u.name())
	case s != nil && s.Entered && c.entering:
		return words.Refuse("%s is already in the arena.", u.name())
	}
	return nil
}
