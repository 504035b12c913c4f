package ground

import (
	"slices"

	"example.org/umpire/rules/internal/hex"
)

// Movement points. Cover adds to the cost of a plain hex: where that is 2, an
// orchard costs 3, woods 5, rough 6 and marsh 8.
const roadCost, trailCost, streamExtra, fordExtra = 1, 2, 1, 2

var coverExtra = [...]int{orchard: 1, woods: 3, rough: 4, marsh: 6, lake: 0}

// stepCost returns the cost of crossing a hexside, or 0 if it cannot be done.
func (m *Map) stepCost(from *cell, side hexside, to *cell) uint8 {
	switch {
	case side&byRoad != 0:
		return roadCost
	case side&byTrail != 0:
		return uint8(min(trailCost, m.spec.Cost))
	case side&byBridge != 0:
		return uint8(m.spec.Cost + coverExtra[to.cover])
	case to.cover == lake, side&(overCreek|byFord) == overCreek:
		return 0
	}
	cost := m.spec.Cost + coverExtra[to.cover] + max(0, int(to.level)-int(from.level))
	if side&byFord != 0 {
		cost += fordExtra
	} else if side&overStream != 0 {
		cost += streamExtra
	}
	return uint8(cost)
}

// costInto returns the cost of leaving a cell in direction d for next, or 0 if there is no way.
func (m *Map) costInto(cells []cell, from *cell, d int, next hex.Hex) uint8 {
	if !m.Contains(next) {
		return 0
	}
	return m.stepCost(from, from.sides[d], &cells[m.index(next)])
}

// Cost returns the movement points of the cheapest path, and whether there is
// one. A path passes through no barred hex, but may start or end in one.
// barred may be nil.
func (m *Map) Cost(from, to hex.Hex, barred func(hex.Hex) bool) (mp int, ok bool) {
	spent := m.search(from, to, barred)
	if spent == nil {
		return 0, false
	}
	return int(spent[m.index(to)] - setOut), true
}

// Path returns the hexes of the cheapest path, both ends included, or nil if
// there is none. Among equals it keeps near the straight line.
func (m *Map) Path(from, to hex.Hex, barred func(hex.Hex) bool) []hex.Hex {
	return m.retrace(from, to, m.search(from, to, barred))
}

// Ride returns how far mp points go along Path. The rider stops short of a
// barred hex, and stays where he is if there is no path.
func (m *Map) Ride(from, to hex.Hex, mp int, barred func(hex.Hex) bool) hex.Hex {
	spent := m.search(from, to, barred)
	for _, h := range slices.Backward(m.retrace(from, to, spent)) {
		if int(spent[m.index(h)]-setOut) <= mp && (barred == nil || !barred(h)) {
			return h
		}
	}
	return from
}

// What search notes for a hex, unless it is setOut plus the points to get there.
const shut, unreached, setOut = -1, 0, 1

// search is A*, and returns nil if it fails. Costs are small whole numbers,
// so its queue is a ring of lists, one for each estimate of the whole ride.
func (m *Map) search(from, to hex.Hex, barred func(hex.Hex) bool) []int32 {
	if !m.Contains(from) || !m.Contains(to) {
		return nil
	}
	cheapest := m.spec.Cost
	if len(m.spec.Roads) > 0 || m.spec.Grid != nil {
		cheapest = roadCost
	}
	cells := m.cells()
	spent, done := make([]int32, len(cells)), make([]bool, len(cells))
	var ring [64][]hex.Hex // longer than the dearest step plus mostCost
	estimate := setOut + cheapest*hex.Distance(from, to)
	spent[m.index(from)], ring[estimate%len(ring)] = setOut, []hex.Hex{from}
	for waiting := 1; waiting > 0 && !done[m.index(to)]; estimate++ {
		for list := &ring[estimate%len(ring)]; len(*list) > 0; waiting-- {
			h := (*list)[len(*list)-1]
			*list = (*list)[:len(*list)-1]
			i := m.index(h)
			if done[i] {
				continue
			}
			done[i] = true
			for d, next := range h.Neighbours() {
				cost := m.costInto(cells, &cells[i], d, next)
				if cost == 0 {
					continue
				}
				best, total := &spent[m.index(next)], spent[i]+int32(cost)
				if *best == unreached && next != to && barred != nil && barred(next) {
					*best = shut
				}
				if *best == unreached || total < *best {
					*best = total
					slot := (int(total) + cheapest*hex.Distance(next, to)) % len(ring)
					ring[slot] = append(ring[slot], next)
					waiting++
				}
			}
		}
	}
	if !done[m.index(to)] {
		return nil
	}
	return spent
}

// retrace follows a search back from its end.
func (m *Map) retrace(from, to hex.Hex, spent []int32) []hex.Hex {
	if spent == nil {
		return nil
	}
	cells, path := m.cells(), []hex.Hex{to}
	for h := to; h != from; path = append(path, h) {
		here, least := m.index(h), -1
		for d, before := range h.Neighbours() {
			if !m.Contains(before) {
				continue
			}
			i := m.index(before)
			cost := int32(m.stepCost(&cells[i], cells[i].sides[(d+3)%6], &cells[here]))
			if cost == 0 || spent[i] < setOut || spent[i]+cost != spent[here] {
				continue
			}
			if off := area(from, to, before); least < 0 || off*off < least {
				h, least = before, off*off
			}
		}
	}
	slices.Reverse(path)
	return path
}

// area is proportional to the signed area of a triangle.
func area(a, b, c hex.Hex) int {
	p, q, r := a.Axial(), b.Axial(), c.Axial()
	return (q.Q-p.Q)*(r.R-p.R) - (q.R-p.R)*(r.Q-p.Q)
}
