package fullthrust

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/vocabulary"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

const (
	allShips      = vocabulary.AllShips
	mostSquadrons = 40
)

// A squadron is a name for several of a seat's ships.
type squadron struct {
	Name  string   `json:"name"`
	Ships []unitID `json:"ships,omitempty"`
}

func (q squadron) called(name string) bool { return words.Fold(q.Name) == words.Fold(name) }

// A squadronOrder forms a squadron or, with no ships, disbands it.
type squadronOrder struct {
	to
	squadron
}

// Slot keeps DISBAND apart, so that orders given above it still know their ships.
func (o squadronOrder) Slot() rules.Slot {
	return rules.Single(when(o.Ships == nil, "disband ") + "squadron " + words.Fold(o.Name)).Aside()
}

func (o squadronOrder) String() string {
	if o.Ships == nil {
		return "DISBAND " + o.Name
	}
	return "SQUADRON " + o.Name + " IS " + strings.Join(namesOf(o.Ships), ", ")
}

// A request is a clause for several ships, or for every turn. It is kept as it
// was typed, and read for each ship when the seat's plan is made.
type request struct {
	to // unless it is for a squadron
	// Along lists all the units that its line named, if there were several.
	Along    []unitID `json:"along,omitempty"`
	Squadron string   `json:"squadron,omitempty"`
	Always   bool     `json:"always,omitempty"`
	Clause   string   `json:"clause"`
	// Key and Kind are those of the orders that it comes to.
	Key  string `json:"key,omitempty"`
	Kind string `json:"kind"`
}

func (r request) Slot() rules.Slot {
	list := cmp.Or(string(r.Unit), "orders for "+words.Fold(r.Squadron))
	if r.Key == "" {
		return rules.List(list)
	}
	return rules.Entry(list, when(r.Always, "always ")+r.Key)
}

func (r request) String() string {
	return cmp.Or(r.Squadron, r.Unit.name()) + ": " + when(r.Always, "ALWAYS ") + r.Clause
}

// squadronsAfter returns the reader's squadrons once some orders are carried
// out. Those that are disbanded stay, if their ships are still wanted.
func (v *view) squadronsAfter(list orders, keepDisbanded bool) []squadron {
	all := slices.Clone(v.seat(v.me).Squadrons)
	for _, o := range every[squadronOrder](list, "") {
		if o.Ships != nil || !keepDisbanded {
			all = slices.DeleteFunc(all, func(q squadron) bool { return q.called(o.Name) })
		}
		if o.Ships != nil {
			all = append(all, o.squadron)
		}
	}
	return all
}

// crewedShips lists the reader's ships that an order for ALL goes to.
func (v *view) crewedShips() (ships []unitID) {
	for _, s := range v.shipsOf(v.me) {
		if s.crewed() {
			ships = append(ships, s.ID)
		}
	}
	return ships
}

// members returns the ships of the squadron with a name, or refuses the name.
func (v *view) members(squadrons []squadron, name string) ([]unitID, error) {
	if name == allShips {
		return v.crewedShips(), nil
	}
	i := slices.IndexFunc(squadrons, func(q squadron) bool { return q.called(name) })
	if i < 0 {
		return nil, words.Refuse("You have no squadron called %s. Form it first, as in SQUADRON %[1]s IS Resolute, Valiant.", words.Clip(name))
	}
	return squadrons[i].Ships, nil
}

func (v *view) admitSquadron(filed orders, o squadronOrder) error {
	squadrons := v.squadronsAfter(filed, false)
	_, unknown := v.members(squadrons, o.Name)
	switch {
	case o.Ships == nil:
		return unknown
	case unknown != nil && len(squadrons) >= mostSquadrons:
		return words.Refuse("A fleet has at most %d squadrons. DISBAND one first.", mostSquadrons)
	}
	return nil
}

func (r orderReader) squadronForms() []rules.Form {
	return []rules.Form{{
		Pattern: "SQUADRON <name> {IS|=|:} <ships>", Read: r.readSquadron,
		Help: "Give some ships a name, to put before their orders as you would ALL. It lasts until DISBAND.",
	}, {
		Pattern: "DISBAND [SQUADRON] <name>", Help: "End a squadron. Its ships keep their standing orders.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			h := headingOf(l.Heading)
			l.Heading = heading{squadrons: h.squadrons}.String()
			name, known := r.squadronCalled(h, l.Get("name"))
			if bare, cut := strings.CutPrefix(strings.ToLower(name), "the "); cut && !known {
				name, _ = r.squadronCalled(h, bare)
			}
			return just(squadronOrder{squadron: squadron{Name: name}})
		},
	}}
}

var squadronName = lazy.Regexp(`^\pL[\pL\pM\pN '’.-]{0,31}$`)

func (r orderReader) readSquadron(l *rules.Line) ([]rules.Order, error) {
	h, name := headingOf(l.Heading), strings.Join(strings.Fields(l.Get("name")), " ")
	l.Heading = heading{squadrons: h.squadrons}.String()
	_, isUnit := r.units.Exact(name)
	switch known, _ := r.squadronCalled(h, name); {
	case !squadronName().MatchString(name):
		return nil, words.Refuse("A squadron's name starts with a letter, and has up to 32 letters, digits, spaces and hyphens.")
	case isUnit, known == allShips, words.Fold(name) == "always", r.isWholeOrder(name):
		return nil, words.Refuse("%s already means something in your orders. Give the squadron another name.", name)
	case len(h.squadrons) < mostSquadrons && !slices.Contains(h.squadrons, name):
		// Even if this line is refused, those below must not go to a ship with a like name.
		l.Heading = heading{squadrons: append(h.squadrons, name)}.String()
	}
	o := squadronOrder{squadron: squadron{Name: name}}
	for _, typed := range r.splitNames(strings.TrimRight(l.Get("ships"), ".!")) {
		u, err := r.addressee(typed)
		switch {
		case err != nil:
			return nil, err
		case r.ship(u) == nil:
			return nil, words.Refuse("%s is no ship, and a squadron is made of ships.", u.name())
		case !slices.Contains(o.Ships, u):
			o.Ships = append(o.Ships, u)
		}
	}
	if o.Ships == nil {
		return nil, words.Refuse("Name its ships, as in SQUADRON %s IS Resolute, Valiant.", name)
	}
	return just(o)
}

// isWholeOrder is true of STOP and MD2. On a line of its own, such a name would be taken for a heading.
func (r orderReader) isWholeOrder(name string) bool {
	_, notMove := r.Movement.Parse(name)
	return notMove == nil || slices.ContainsFunc(r.table, func(c clause) bool { return strings.EqualFold(c.pattern, name) })
}

// squadronCalled returns the proper spelling of a squadron's name: ALL, one that
// the seat has or has on file, or one that the mail has formed above.
func (r orderReader) squadronCalled(h heading, typed string) (string, bool) {
	want := words.Fold(typed)
	if want == "all" || want == "allships" {
		return allShips, true
	}
	for _, name := range h.squadrons {
		if words.Fold(name) == want {
			return name, true
		}
	}
	for _, q := range r.squadrons {
		if q.called(typed) {
			return q.Name, true
		}
	}
	return typed, false
}

// formedBelow finds the line, a little further down the mail, that forms a squadron.
func (r orderReader) formedBelow(l *rules.Line, name string) (squadronOrder, bool) {
	const mostLines = 100
	for at := l.Next; at < min(l.Next+mostLines, l.Source.Len()); at++ {
		line, _ := l.Source.Peek(at)
		if formed, forms := r.formedBy(line); forms && formed.called(name) {
			return formed, true
		}
	}
	return squadronOrder{}, false
}

var squadronLine = lazy.Regexp(`(?i)^[\s\d.)*•-]*(squadron\s.*)`)

// formedBy returns the order of a line that forms a squadron.
func (r orderReader) formedBy(line string) (squadronOrder, bool) {
	found := squadronLine().FindStringSubmatch(line)
	if found == nil {
		return squadronOrder{}, false
	}
	read, _ := reader.Clause(strings.TrimSpace(found[1]), r.squadronForms())
	return one[squadronOrder](ordersFrom(read), "")
}
