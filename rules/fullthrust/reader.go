package fullthrust

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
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
		return v.tattleForms()
	}
	r := v.newOrderReader()
	forms := append(r.squadronForms(), rules.Form{
		Pattern: "Resolute: MOVE TO 210,305; FIRE ALL AT Kirov", Free: true, Read: r.read,
		Help: "A unit's name and a colon, then any of the orders below, between semicolons or on the following lines. " +
			"ALL, a squadron or a list of names orders several ships. A ship's own order beats its squadron's, which beats ALL.",
	})
	for _, c := range r.table {
		// These are for HELP, and to catch a clause with no unit above it.
		// As a keyword, ALWAYS would make a faulty order of "Always a pleasure".
		free := c.free || c.pattern == alwaysPattern
		forms = append(forms, rules.Form{Pattern: c.pattern, Help: c.help, Free: free, Read: func(l *rules.Line) ([]rules.Order, error) {
			if headingOf(l.Heading).name != "" || free && !v.Movement.Opens(l.Text) && !strings.HasPrefix(l.Text, "ALWAYS ") {
				return nil, rules.ErrOther
			}
			l.Headless = true
			return nil, words.Doubt("Say which unit this is for: put its name and a colon first.")
		}})
	}
	return forms
}

// An orderReader reads a seat's orders for a turn.
type orderReader struct {
	*view
	table     []clause
	units     words.Names[unitID]
	squadrons []squadron
}

func (v *view) newOrderReader() orderReader {
	r := orderReader{view: v, table: v.clauses(), squadrons: v.squadronsAfter(v.seat(v.me).Orders, true)}
	for _, u := range v.ownUnits() {
		r.units.Add(u, u.name(), string(u))
	}
	return r
}

func (r orderReader) read(l *rules.Line) ([]rules.Order, error) {
	h, text := headingOf(l.Heading), words.Straighten(l.Text)
	name, _, colon := strings.Cut(text, ":")
	if !colon || r.knows(h, name) {
		return r.readUnder(l, h, text)
	}
	formed, below := r.formedBelow(l, name)
	if !below {
		return r.readUnder(l, h, text)
	}
	// It is formed here too, so that these orders have a squadron to go to.
	h.squadrons = append(h.squadrons, formed.Name)
	read, err := r.readUnder(l, h, text)
	return slices.Insert(read, 0, rules.Order(formed)), err
}

func (r orderReader) readUnder(l *rules.Line, h heading, text string) ([]rules.Order, error) {
	name, rest, named := r.cutName(h, text)
	switch {
	case named:
		h, text = heading{name: name, squadrons: h.squadrons}, rest
	case h.name == "" || !r.opensClause(text):
		return nil, rules.ErrOther
	}
	l.Heading = h.String()
	parts := slices.DeleteFunc(strings.Split(text, ";"), func(part string) bool { return strings.TrimSpace(part) == "" })
	if len(parts) == 0 {
		l.Presumed = !r.knows(h, h.name)
		return nil, nil
	}
	if len(parts) > mostClauses {
		return nil, words.Refuse("A line can hold at most %d orders.", mostClauses)
	}
	audience, err := r.audience(h)
	if err != nil {
		return nil, err
	}
	// What follows another unit's name is not for this one.
	stray := slices.IndexFunc(parts, r.namesAnother)
	if stray < 0 {
		return r.readClauses(l, audience, h, r.joinMoves(h.move, parts))
	}
	read, err := r.readClauses(l, audience, h, r.joinMoves(h.move, parts[:stray]))
	l.Heading = heading{squadrons: h.squadrons}.String()
	return read, words.Refuse(`%s"%.60s" seems to name another unit, so it was not read, nor what follows it. Start a line with that unit's name and a colon.`,
		when(err != nil, fmt.Sprint(err, " ")), strings.TrimSpace(parts[stray]))
}

// opensClause reports whether text starts with an order, or a slip for one.
func (r orderReader) opensClause(text string) bool {
	opening, _, _ := strings.Cut(text, ";")
	if r.Movement.Opens(opening) {
		return true
	}
	if !strings.ContainsFunc(opening, unicode.IsLetter) {
		return false
	}
	var forms []rules.Form
	for _, c := range r.table {
		if !c.free {
			forms = append(forms, rules.Form{Pattern: c.pattern, Read: func(*rules.Line) ([]rules.Order, error) { return nil, nil }})
		}
	}
	if rest, always := cutAlways(opening); always && !words.Shouted(strings.TrimSpace(opening)) {
		opening = rest // "Always a pleasure" is no order
	}
	_, err := reader.Clause(strings.TrimSpace(opening), forms)
	return !errors.Is(err, rules.ErrOther) || r.Movement.Opens(opening)
}

var alwaysWord = lazy.Regexp(`(?i)^\s*\*?always\b[\s:,*]*`)

// cutAlways takes ALWAYS off the front of a clause.
func cutAlways(clause string) (rest string, always bool) {
	n := len(alwaysWord().FindString(clause))
	return clause[n:], n > 0
}

// joinMoves makes one clause of all the parts of a move, with those on the
// lines above, lest "TP3; MD6" be taken for a move and its correction. The
// parts of a standing move are joined likewise, but apart from the others.
func (r orderReader) joinMoves(above string, parts []string) []string {
	var joined []string
	places := map[bool]int{}
	for _, part := range parts {
		part = strings.TrimSpace(part)
		steps, always := cutAlways(part)
		switch at, begun := places[always]; {
		case !r.Movement.Opens(steps):
			joined = append(joined, part)
		case begun:
			joined[at] += " " + steps
		default:
			if _, wasAlways := cutAlways(above); above != "" && wasAlways == always {
				part = above + " " + steps
			}
			places[always], joined = len(joined), append(joined, part)
		}
	}
	return joined
}

// readClauses returns the orders of a line's good clauses, and one refusal
// that tells of all its bad ones.
func (r orderReader) readClauses(l *rules.Line, a audience, h heading, parts []string) ([]rules.Order, error) {
	var read []rules.Order
	var reasons []string
	for _, part := range parts {
		more, err := r.readClause(a, part)
		switch steps, _ := cutAlways(part); {
		case err == nil:
			for _, o := range more {
				read = append(read, o)
			}
			if r.Movement.Opens(steps) {
				h.move = part
				l.Heading = h.String()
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

// readClause makes a plain order for one unit and one turn, and otherwise requests.
func (r orderReader) readClause(a audience, text string) (orders, error) {
	text, always := cutAlways(text)
	if a.isOne() && !always {
		return r.readFor(a.units[0], text, false)
	}
	sample, err := r.readForAny(a, text, always)
	if err != nil {
		return nil, err
	}
	model := request{Always: always, Clause: strings.Join(strings.Fields(text), " "), Key: sample.Slot().Key(), Kind: kindOfOrder(sample)}
	var requests orders
	for _, u := range a.units {
		named := model
		if named.Unit = u; len(a.units) > 1 {
			named.Along = a.units
		}
		requests = append(requests, named)
	}
	for _, model.Squadron = range a.squadrons {
		requests = append(requests, model)
	}
	return requests, nil
}

// readForAny reads a clause for the first unit that can take it. Who is in a
// squadron may yet change, so that is left for Admit.
func (r orderReader) readForAny(a audience, text string, always bool) (_ order, fault error) {
	units := a.units
	if len(a.squadrons) > 0 {
		units = slices.Concat(units, r.crewedShips())
	}
	for _, u := range units {
		read, err := r.readFor(u, text, always)
		if err == nil {
			return read[0], nil
		}
		if fault == nil || errors.As(fault, new(selfError)) {
			fault = err
		}
	}
	return nil, cmp.Or(fault, errNoShip)
}

var errNoShip = words.Refuse("You have no ship to obey this.")

// readFor reads one clause for one unit: as things stand, or for every turn.
func (r orderReader) readFor(u unitID, text string, always bool) (orders, error) {
	if err := r.deaf(u); err != nil {
		return nil, err
	}
	read, err := reader.Clause(text, r.formsFor(u, always))
	if errors.Is(err, rules.ErrOther) || err == nil && len(read) == 0 {
		return nil, words.Refuse("That is no order that %s can be given. HELP lists them all.", u.name())
	}
	return ordersFrom(read), err
}

// formsFor returns a unit's clauses and, after them, refusals of the others.
func (r orderReader) formsFor(u unitID, always bool) []rules.Form {
	var fit, unfit []rules.Form
	kind := r.kindOf(u)
	for _, c := range r.table {
		read := c.read
		if always {
			read = c.always
		}
		form := rules.Form{Pattern: c.pattern, Help: c.help, Free: c.free, Read: func(l *rules.Line) ([]rules.Order, error) {
			switch why := r.unfit(c, u); {
			case c.free && !r.Movement.Opens(l.Text):
				return nil, rules.ErrOther
			case read == nil:
				return nil, errNotAlways
			case why != nil && (!always || c.units&kind == 0):
				return nil, why
			}
			orders, err := read(r.view, u, l)
			if err != nil {
				return nil, err
			}
			return orders, nil
		}}
		if c.units&kind != 0 {
			fit = append(fit, form)
		} else {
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
	case c.anywhere:
	case s != nil && s.Core.Bridge > 0 && !c.belowDecks:
		return words.Refuse("%s has lost its bridge. Until it is back under control, only REPAIR, DUMP CORE and ABANDON SHIP can be ordered.", u.name())
	case s != nil && !s.Entered && !c.entering:
		return words.Refuse("%s is still in FTL, and arriving is its whole turn. Write ENTER AT x,y.", u.name())
	case s != nil && s.Entered && c.entering:
		return words.Refuse("%s is already in the arena.", u.name())
	}
	return nil
}
