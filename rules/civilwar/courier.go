package civilwar

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/internal/saved"
)

// ridingPoints is a turn's movement for a courier or a general (section 1).
const ridingPoints = 24

// enemyOf returns a test for the hexes that a side's riders keep clear of.
func (cs commanders) enemyOf(side string) func(hex.Hex) bool {
	held := map[hex.Hex]bool{}
	for _, c := range cs.where(func(c *commander) bool { return c.Side != side && c.onMap() }) {
		held[c.Hex] = true
	}
	return func(h hex.Hex) bool { return held[h] }
}

// schedule returns the turns that a courier needs between two commanders.
// Beyond the map he rides by road, at a point a hex.
func (t *closingTurn) schedule(from, to *commander) int {
	out, in := from.distance(t.Turn), to.distance(t.Turn)
	points := max(out-in, in-out)
	if from.Hex != to.Hex {
		points = out + t.crossing(from.Side, from.Hex, to.Hex) + in
	}
	return max(1, ceilDiv(points, ridingPoints))
}

// crossing returns the cost of a ride across the map. A courier who is cut
// off slips through: it is the isolation modifier that makes him pay for it.
func (t *closingTurn) crossing(side string, from, to hex.Hex) int {
	key := crossing{side, from, to}
	points, ok := t.crossings[key]
	if !ok {
		points, ok = t.ground.Cost(from, to, t.enemy[side])
	}
	if !ok {
		points, ok = t.ground.Cost(from, to, nil)
	}
	if !ok {
		points = hex.Distance(from, to) * cmp.Or(t.Map.Cost, 2)
	}
	t.crossings[key] = points
	return points
}

type crossing struct {
	side     string
	from, to hex.Hex
}

// takesOrders reports whether the letter is for a non-player commander or a
// unit (section 5), as the seats are filled now.
func (g *game) takesOrders(l letter) bool {
	to := g.Commanders.find(l.To)
	return l.Unit != "" || to.nonPlayer()
}

// inForce reports whether anyone is left to keep to an order.
func (g *game) inForce(o orderInForce) bool {
	return g.takesOrders(o.letter) && !g.Commanders.find(o.To).Eliminated
}

// log enters a letter of this turn as a dispatch that is due at once.
func (g *game) log(l letter) *dispatch {
	g.Serial++
	l.Sent = g.Turn
	was := g.told().Commanders
	d := dispatch{letter: l, Serial: g.Serial, Due: new(g.Turn), Rolls: []roll{}}
	if from, to := was.find(l.From), was.find(l.To); from != nil && to != nil {
		d.Origin, d.Target = from.Hex, to.Hex
	}
	g.Dispatches = append(g.Dispatches, d)
	return &g.Dispatches[len(g.Dispatches)-1]
}

// logTalk puts what was said in person on the record.
func (g *game) logTalk() {
	for _, l := range g.Talk {
		l.InPerson = true
		g.log(l).Done = g.Turn
	}
	g.Talk = nil
}

// dispatch sends a sealed letter on its way.
func (t *closingTurn) dispatch(l letter) {
	if t.start.Commanders.find(l.From) == nil || t.start.Commanders.find(l.To) == nil {
		return
	}
	l.Order = t.takesOrders(l)
	d := t.log(l)
	d.Attack = d.Order && wording.IsAttack(d.Text)
	if d.InPerson || t.stranded(d) {
		return
	}
	var ride errand
	if now := t.Commanders.find(l.To); !d.Order && now.onMap() {
		// The current turn counts as one of the two.
		ride.moved, ride.stayed = now.moved(), !now.moved() && now.Still >= 1
	}
	d.Rolls = []roll{t.timeCourier(d, ride, t.throw(courierTable, d.From))}
}

// timeCourier works out when a dispatch is due, from where its two ends stood
// as the turn began, and returns the roll.
func (t *closingTurn) timeCourier(d *dispatch, ride errand, dice int) roll {
	from, to := t.start.Commanders.find(d.From), t.start.Commanders.find(d.To)
	ride.isolated, ride.inSight, ride.adjacent = from.Isolated || to.Isolated, t.sees(t.start, from, to), adjacent(from, to)
	r := courierSuccess.read(dice, ride.modifiers())
	d.Origin, d.Target, d.Ride = from.Hex, to.Hex, t.schedule(from, to)
	switch row := courierSuccess.row(r.Total); {
	case row.fate != goesOn:
		d.Due, d.Done = nil, t.Turn
	case d.Order:
		d.Due = new(t.Turn + d.Ride + row.late)
	default: // never before the next report (section 4)
		d.Due = new(t.Turn + max(1, d.Ride+row.late))
	}
	return r
}

// stranded reports whether a dispatch's addressee is gone. It is written off
// only when a turn closes, so that an elimination can be taken back till then.
func (g *game) stranded(d *dispatch) bool {
	return d.Done == 0 && d.roll(executionTable) == nil && g.Commanders.find(d.To).Eliminated
}

// readingLimit is how many courier messages a general reads in a turn (section 4).
const readingLimit = 3

// deliver fills the postbags for the reports that open the next turn.
func (g *game) deliver() {
	bags := map[rules.Seat]*postbag{}
	bag := func(seat rules.Seat) *postbag {
		if bags[seat] == nil {
			bags[seat] = &postbag{}
		}
		return bags[seat]
	}
	for seat, old := range g.Post {
		if g.Unreported {
			bags[seat] = &postbag{Sent: old.Sent, Heard: old.Heard, Edited: old.Edited, RollCall: old.RollCall}
		}
	}
	// Dispatches are in order of writing, so the oldest is read first.
	for i := range g.Dispatches {
		d := &g.Dispatches[i]
		if d.Sent == g.Turn || d.Edited {
			bag(d.From).echo(d, g.Turn)
		}
		if g.readdress(d); d.Order || d.Due == nil || *d.Due > g.Turn+1 {
			continue
		}
		switch to := bag(d.To); {
		case d.InPerson:
			to.Heard, d.Done = append(to.Heard, d.letter), g.Turn
		case len(to.Messages) < readingLimit:
			to.Messages, d.Done = append(to.Messages, d.letter), g.Turn
		default:
			to.Waiting++
		}
	}
	g.Reports = slices.DeleteFunc(g.Reports, func(r report) bool {
		due := r.dueAfter(g.Turn)
		if due {
			bag(r.To).Reports = append(bag(r.To).Reports, r.letter)
		}
		return due
	})
	g.Post, g.Unreported = nil, false
	for seat, b := range bags {
		saved.Put(&g.Post, seat, *b)
	}
}

// echo shows a general a dispatch of his that is new, or newly edited.
func (b *postbag) echo(d *dispatch, turn int) {
	if d.Edited {
		b.Edited, d.Edited = append(b.Edited, d.letter), false
	} else {
		b.Sent = append(b.Sent, d.letter)
	}
	if r := d.roll(courierTable); r != nil && d.Sent == turn && courierSuccess.row(r.Total).fate == senderTold {
		b.Lost = append(b.Lost, d.letter)
	}
}

// readdress makes a message an order, or an order a message, if its
// addressee's seat has been left or taken since it set out.
func (g *game) readdress(d *dispatch) {
	if d.Done != 0 || d.Order == g.takesOrders(d.letter) || d.roll(executionTable) != nil {
		return
	}
	d.Order, d.Effect, d.Anticipated = !d.Order, 0, false
	d.Attack = d.Order && wording.IsAttack(d.Text)
	d.Rolls = slices.DeleteFunc(d.Rolls, func(r roll) bool { return r.Table == acceptanceTable })
}
