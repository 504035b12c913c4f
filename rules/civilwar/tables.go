package civilwar

import "slices"

// A row is one line of a table. It holds for totals up to and including upTo.
type row struct {
	upTo   int
	result string
	late   int // in turns; -1 is early
	fate   fate
}

// A fate is what a row does to a dispatch, other than delay it.
type fate int

const (
	goesOn fate = iota
	vanishes
	senderTold
)

// A table is one of the Moderator Charts.
type table struct {
	name string
	rows []row
}

var courierSuccess = table{courierTable, []row{
	{upTo: 2, result: "lost", fate: vanishes},
	{upTo: 3, result: "lost, and the sender learns of it", fate: senderTold},
	{upTo: 4, result: "arrives 2 turns late", late: 2},
	{upTo: 5, result: "arrives 1 turn late", late: 1},
	{upTo: 11, result: "arrives as scheduled"},
	{upTo: 12, result: "arrives 1 turn early", late: -1},
}}

var orderAcceptance = table{acceptanceTable, []row{
	{upTo: 2, result: "ignored", fate: vanishes},
	{upTo: 3, result: "sent back for verification", fate: senderTold},
	{upTo: 4, result: "implemented 2 turns late", late: 2},
	{upTo: 5, result: "implemented 1 turn late", late: 1},
	{upTo: 11, result: "implemented as stipulated"},
	{upTo: 12, result: "anticipated, if beneficial", late: -1},
}}

var orderExecution = table{executionTable, []row{
	{upTo: 2, result: "panics and blunders"},
	{upTo: 3, result: "panics"},
	{upTo: 4, result: "blunders"},
	{upTo: 5, result: "wavers"},
	{upTo: 11, result: "executed as stipulated"},
	{upTo: 12, result: "aggressively seizes an opportunity"},
}}

func (t table) row(total int) row {
	return t.rows[slices.IndexFunc(t.rows, func(r row) bool { return total <= r.upTo })]
}

// read looks up the sum of two dice. A total off the table counts as its end.
func (t table) read(dice int, mods modifiers) roll {
	r := roll{Table: t.name, Dice: dice, Modifiers: mods}
	for _, m := range mods {
		r.Modifier += m.By
	}
	r.Total = min(max(dice+r.Modifier, 2), 12)
	r.Result = t.row(r.Total).result
	return r
}

type modifiers []modifier

func (m *modifiers) add(applies bool, by int, why string) {
	if applies {
		*m = append(*m, modifier{by, why})
	}
}

// An errand is what the Courier Success table asks about a ride.
type errand struct {
	isolated          bool // either end, or both
	inSight, adjacent bool
	moved, stayed     bool // said of a receiving player commander only
}

const receiverMoved, receiverStayed = "receiver moved", "receiver stayed two turns"

func (r roll) has(why string) bool {
	return slices.ContainsFunc(r.Modifiers, func(m modifier) bool { return m.Why == why })
}

func (e errand) modifiers() (m modifiers) {
	m.add(e.isolated, -5, "sender or receiver isolated")
	m.add(e.inSight, +1, "in sight")
	m.add(e.adjacent, +1, "adjacent")
	m.add(e.moved, -1, receiverMoved)
	m.add(e.stayed, +1, receiverStayed)
	return m
}

func acceptanceModifiers(order *dispatch, c condition, inChain bool) (m modifiers) {
	m.add(c.Isolated, -2, "isolated")
	m.add(!inChain, -1, "not in chain of command")
	m.add(order.InPerson, +2, "in person")
	m.add(order.complicated(), -1, "complicated")
	m.add(c.Replacement, -1, "replacement leader")
	return m
}

func executionModifiers(c condition, attack bool) (m modifiers) {
	m.add(c.Isolated, -2, "isolated")
	m.add(c.Morale == "A", +1, "morale A")
	m.add(c.Morale >= "D", -1, "morale D or worse")
	m.add(c.Fatigue == yellow, -2, "yellow fatigue")
	m.add(c.Fatigue == spent, -3, "max fatigue")
	// Only the worst of the three applies.
	switch {
	case !attack:
	case c.Casualties >= 50 || c.Disorganized >= 85:
		m.add(true, -3, "attack with 50% casualties or 85% disorganized")
	case c.Casualties >= 35 || c.Disorganized >= 65:
		m.add(true, -2, "attack with 35% casualties or 65% disorganized")
	case c.Casualties >= 20 || c.Disorganized >= 50:
		m.add(true, -1, "attack with 20% casualties or 50% disorganized")
	}
	return m
}

// execution reads the Order Execution table, both ways if it matters whether
// the order is an attack.
func execution(dice int, c condition, attack bool) roll {
	r := orderExecution.read(dice, executionModifiers(c, attack))
	if other := orderExecution.read(dice, executionModifiers(c, !attack)); other.Result != r.Result {
		r.Otherwise = &other
	}
	return r
}
