package fullthrust

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A plan turns a seat's orders as given (by intent, for several ships, for every
// turn) into plain ones for each unit. It sees only the seat's view, and the same
// plan checks an order, writes the receipt and is carried out.
type plan struct {
	orderReader       // whose view has the plain orders on file, as far as they are made
	self        *seat // in that view

	given   orders
	formed  []squadron // with those that are disbanded this turn
	always  []standingOrder
	begun   map[unitID]bool // true once a unit's orders are all made
	notes   map[unitID][]string
	refusal error // why the first order that failed did
}

// A wish is an order that applies to a unit, and may or may not be obeyed.
type wish struct {
	order   order // nil if it cannot be read for this unit
	fault   error
	kind    string
	rank    int // of wishes of one kind, the lowest rank that can be obeyed is
	always  bool
	skipped bool   // it is a standing order that cannot be carried out this turn
	plain   bool   // it names the unit alone, and was admitted as it stands
	place   int    // among the orders as given
	source  string // as the player gave it
}

// The ranks. ALWAYS adds one, and each squadron's order is a step ahead of those above it.
const (
	rankNamed    = 0
	rankSquadron = 1 << 20
	rankAll      = 2 << 20
	rankStanding = 3 << 20
)

const (
	moving = "move"
	firing = "fire"
)

// kindOfOrder returns what orders must share for one to override another.
func kindOfOrder(o order) string {
	switch key, _, _ := strings.Cut(o.Slot().Key(), " "); key {
	case "face":
		return moving
	case "nova", "wave":
		return firing
	case "":
		return savedKind(o)
	default:
		return key
	}
}

// isPlain reports whether an order can be carried out as it stands.
func isPlain(o order) bool {
	switch o.(type) {
	case request, squadronOrder:
		return false
	}
	return !isIntent(o)
}

func plainOrders(list orders) orders {
	return slices.DeleteFunc(slices.Clone(list), func(o order) bool { return !isPlain(o) })
}

// newPlan starts a plan with the plain orders. Units are worked out as they are asked for.
func (v *view) newPlan(given orders, standing []standingOrder) *plan {
	self, g := *v.seat(v.me), *v.game
	self.Orders, self.Always = plainOrders(given), standing
	g.Seats = slices.Clone(g.Seats)
	g.Seats[slices.Index(g.Seats, v.seat(v.me))] = &self
	return &plan{
		orderReader: (&view{&g, v.me}).newOrderReader(), self: &self, given: given, formed: v.squadronsAfter(given, true),
		begun: map[unitID]bool{}, notes: map[unitID][]string{},
	}
}

// plan works out all that the reader has on file.
func (v *view) plan() *plan {
	p := v.newPlan(v.seat(v.me).Orders, v.seat(v.me).Always)
	for _, u := range p.ownUnits() {
		p.workOut(u)
	}
	return p
}

// adoptPlans puts each seat's plain orders in place of those that it gave.
func (g *game) adoptPlans() {
	for _, s := range g.Seats {
		if s.Out || len(s.Always) == 0 && len(plainOrders(s.Orders)) == len(s.Orders) {
			continue
		}
		v := g.viewFor(s.Name)
		p := v.plan()
		s.Squadrons = v.squadronsAfter(s.Orders, false)
		s.Orders, s.Always = p.self.Orders, p.always
	}
}

// workOut makes a unit's plain orders, and notes its standing ones.
func (p *plan) workOut(u unitID) {
	if _, begun := p.begun[u]; begun || p.deaf(u) != nil {
		return
	}
	p.begun[u] = false
	wishes := p.wishesFor(u)
	for i, w := range wishes {
		if wishes[i].place = i; w.always && w.order != nil {
			p.always = append(p.always, standingOrder{u, orders{w.order}})
		}
	}
	// Within a rank, what is worked out gives way to what is spelt out.
	slices.SortStableFunc(wishes, func(a, b wish) int { return cmp.Or(a.rank-b.rank, a.lateness()-b.lateness()) })
	for len(wishes) > 0 {
		kind := wishes[0].kind
		if wishes[0].lateness() == aimedLast && slices.ContainsFunc(wishes, func(w wish) bool { return w.kind == moving }) {
			kind = moving // what bears depends on the move
		}
		wishes = p.settle(u, kind, wishes)
	}
	p.begun[u] = true
}

const aimedLast = 2

func (w wish) lateness() int {
	switch {
	case w.order == nil || !isIntent(w.order):
		return 0
	case w.kind == firing:
		return aimedLast
	}
	return 1
}

// settle tries the strongest wishes of a kind. It returns those that are left to try.
func (p *plan) settle(u unitID, kind string, wishes []wish) (left []wish) {
	rank := wishes[slices.IndexFunc(wishes, func(w wish) bool { return w.kind == kind })].rank
	var strongest []wish
	for _, w := range wishes {
		if w.kind == kind && w.rank == rank {
			strongest = append(strongest, p.readAfresh(u, w))
		} else {
			left = append(left, w)
		}
	}
	if !p.obey(u, strongest) {
		return left
	}
	for _, w := range left {
		if w.kind == kind && w.always && w.order != nil {
			p.note(u, "%s gives way for this turn.", w.source)
		}
	}
	return slices.DeleteFunc(left, func(w wish) bool { return w.kind == kind })
}

// readAfresh checks a standing order against things as they are this turn.
func (p *plan) readAfresh(u unitID, w wish) wish {
	if w.always && w.order != nil {
		read, err := p.readFor(u, clauseOf(w.order), false)
		if w.order, w.fault, w.skipped = nil, err, err != nil; err == nil {
			w.order = read[0]
		}
	}
	return w
}

// obey carries out some wishes of one kind and rank, and reports whether any could be.
func (p *plan) obey(u unitID, wishes []wish) (obeyed bool) {
	if slices.ContainsFunc(wishes, func(w wish) bool { _, turns := w.order.(faceOrder); return turns }) {
		return p.obeyWithFacing(u, wishes)
	}
	for _, w := range wishes {
		if w.fault == nil && !w.plain {
			w.fault = p.carryOut(w)
		}
		obeyed = p.tell(u, w) || obeyed
	}
	return obeyed
}

func (p *plan) carryOut(w wish) error {
	switch o := w.order.(type) {
	case steerOrder:
		return p.steer(w, o, 0)
	case aroundOrder:
		return p.enterAround(w, o)
	case fireOrder:
		if isIntent(o) {
			return p.fireAtNearest(o)
		}
	}
	return p.file(w.order)
}

// file adds a plain order, if it can join the others.
func (p *plan) file(o order) error {
	err := p.allows(o)
	if err == nil {
		p.self.Orders = p.self.Orders.with(o)
	}
	return err
}

func (p *plan) allows(o order) error {
	others := p.self.Orders.with(o)
	return p.admitPlain(p.table, others[:len(others)-1], o)
}

// tell notes why a wish was not obeyed, and reports whether it was.
func (p *plan) tell(u unitID, w wish) bool {
	p.refusal = cmp.Or(p.refusal, w.fault)
	switch {
	case w.fault == nil, errors.As(w.fault, new(selfError)):
	case w.skipped && p.ship(u) != nil && !p.ship(u).Entered: // it waits for the ship to arrive
	case w.always && errors.Is(w.fault, errNothingBears):
		p.note(u, "Has no foe in range to fire at.")
	case w.skipped, w.always && w.order != nil:
		p.note(u, "Skips %s this turn. %s", w.source, w.fault)
	default:
		p.note(u, `Warning: %s cannot obey "%s". %s`, u.name(), w.source, w.fault)
	}
	return w.fault == nil
}

func (p *plan) note(u unitID, format string, args ...any) {
	p.notes[u] = append(p.notes[u], fmt.Sprintf(format, args...))
}

// wishesFor lists what applies to a unit, less the standing orders that are ended or replaced.
func (p *plan) wishesFor(u unitID) []wish {
	var wishes []wish
	for _, o := range p.self.Always {
		if o.Ship == u {
			wishes = append(wishes, wish{order: o.Order[0], kind: kindOfOrder(o.Order[0]), rank: rankStanding, always: true, source: "ALWAYS " + o.clause()})
		}
	}
	var fresh []wish
	for _, o := range p.given {
		if r, ok := o.(request); ok {
			fresh = append(fresh, p.requested(u, r)...)
		} else if o.unit() == u {
			fresh = append(fresh, wish{order: o, kind: kindOfOrder(o), plain: isPlain(o), source: clauseOf(o)})
		}
	}
	// The weakest first, so that each can end or replace what it beats.
	slices.SortStableFunc(fresh, func(a, b wish) int { return b.rank/2 - a.rank/2 })
	for _, w := range fresh {
		_, belays := w.order.(belayOrder)
		wishes = append(slices.DeleteFunc(wishes, func(old wish) bool {
			return old.always && (belays || w.always && w.order != nil && old.kind == w.kind && old.rank > w.rank)
		}), w)
	}
	return wishes
}

// requested returns what a request comes to for a unit, if it is for that unit.
func (p *plan) requested(u unitID, r request) (wishes []wish) {
	w := wish{kind: r.Kind, always: r.Always, source: r.String()}
	members, _ := p.members(p.formed, r.Squadron)
	switch {
	case r.Unit == u:
		w.source = clauseOf(r)
	case r.Unit != "" || !slices.Contains(members, u):
		return nil
	case r.Squadron == allShips:
		w.rank = rankAll
	default:
		w.rank = rankSquadron - 2*slices.IndexFunc(p.given, func(o order) bool { other, _ := o.(request); return other.Squadron == r.Squadron })
	}
	if r.Always {
		w.rank++
	}
	read, err := p.readFor(u, r.Clause, r.Always)
	if w.fault = err; err != nil {
		return []wish{w}
	}
	for _, w.order = range read {
		wishes = append(wishes, w)
	}
	return wishes
}
