package gunnery

// Damage is points of damage, by what they meet first.
type Damage struct {
	Surface int // armour, as far as it lasts
	Hull    int
}

// Normal is damage that armour takes first.
func Normal(points int) Damage { return Damage{Surface: points} }

// Half is damage of which armour takes half, rounded up.
func Half(points int) Damage { return Damage{Surface: halfUp(points), Hull: points / 2} }

// Piercing is damage that skips armour.
func Piercing(points int) Damage { return Damage{Hull: points} }

// Plus adds two lots of damage.
func (d Damage) Plus(more Damage) Damage {
	return Damage{Surface: d.Surface + more.Surface, Hull: d.Hull + more.Hull}
}

// Total is all the points.
func (d Damage) Total() int { return d.Surface + d.Hull }

// Against returns the boxes lost by a ship that has so many left.
func (d Damage) Against(armour, hull int) (armourLost, hullLost int) {
	armourLost = min(d.Surface, armour)
	return armourLost, min(d.Total()-armourLost, hull)
}

// Rows lays a hull out in four rows, the longer ones first.
func Rows(boxes int) [4]int {
	var rows [4]int
	for i := range rows {
		rows[i] = (boxes + len(rows) - 1 - i) / len(rows)
	}
	return rows
}

// RowsLost counts the rows that the loss of so many boxes finishes.
func RowsLost(boxes, lost int) int {
	finished := 0
	for _, length := range Rows(boxes) {
		if lost -= length; lost >= 0 {
			finished++
		}
	}
	return finished
}

// Threshold is the least roll that knocks a system out, when one attack takes
// the boxes lost from before to after. No check is due if no row is finished,
// or if the ship is destroyed. A core system needs one more.
func Threshold(boxes, before, after int) (needs int, due bool) {
	last := RowsLost(boxes, after)
	finished := last - RowsLost(boxes, before)
	if finished == 0 || after >= boxes {
		return 0, false
	}
	return 7 - last - (finished - 1), true
}

// CrewLeft is how many crew factors outlive the loss of so many boxes. Each
// is a damage control party.
func CrewLeft(factors, boxes, lost int) int {
	if factors == 0 || lost >= boxes {
		return 0
	}
	return max(factors-lost/ceilDiv(boxes, factors), 1)
}

// MostParties is how many parties can work on one system.
const MostParties = 3

// Repair rolls for the parties at work on one system: 6, 5+ or 4+.
func Repair(d Dice, parties int) bool { return d.Die(6) >= RepairNeeds(parties) }

// RepairNeeds is the least roll that Repair succeeds on.
func RepairNeeds(parties int) int { return 7 - min(parties, MostParties) }

// CoreExplodes is the least roll on which a damaged power core blows up.
const CoreExplodes = 5

func ceilDiv(a, b int) int { return (a + b - 1) / b }
