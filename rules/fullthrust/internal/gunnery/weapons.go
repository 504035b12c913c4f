package gunnery

import "example.org/umpire/rules/fullthrust/internal/space"

// The longest range of each weapon, in tu.
const (
	TorpedoRange     = 30
	NeedleRange      = 12
	SubmunitionRange = 18
	SalvoRange       = 24
	ExtendedRange    = 36 // of a salvo
	StrikeRange      = 6  // of fighters and MT missiles
)

const beamBand = 12

// beamTable is damage per die, by the level of the target's screen.
var beamTable = [...]row{
	{0, 0, 0, 1, 1, 2},
	{0, 0, 0, 0, 1, 2},
	{0, 0, 0, 0, 1, 1},
}

func beamRow(screen int) row { return beamTable[min(screen, len(beamTable)-1)] }

// BeamRange is the longest range of a class of beam.
func BeamRange(class int) int { return class * beamBand }

// BeamDice is how many dice a class of beam rolls at a range.
func BeamDice(class int, distance space.Length) int { return max(class-band(distance, beamBand), 0) }

// Beams rolls beam dice against a level of screen. What the re-rolls score
// passes screens and armour, and is the result's Hull.
func Beams(d Dice, dice, screen int) Damage { return Strafe(d, dice, screen, 0) }

// Strafe is Beams with a bonus to each die, as attack fighters have.
func Strafe(d Dice, dice, screen, bonus int) Damage {
	var sum Damage
	for range dice {
		first, extra := beamRow(screen).roll(d, bonus, beamTable[0])
		sum = sum.Plus(Damage{Surface: first, Hull: extra})
	}
	return sum
}

// BeamMean is the average of Beams.
func BeamMean(dice, screen int) Mean {
	// A re-roll scores r = (total + r)/6, which is a fifth of its row's total.
	reroll := Point * Mean(beamTable[0].total()) / 5
	return Mean(dice) * (Point*Mean(beamRow(screen).total()) + reroll) / 6
}

// SubmunitionDice is how many beam dice a pack rolls. They ignore screens.
func SubmunitionDice(distance space.Length) int { return max(3-band(distance, 6), 0) }

// TorpedoNeeds is the least roll that hits at a range: above 6 if none does.
func TorpedoNeeds(distance space.Length) int { return 2 + band(distance, 6) }

// Torpedo fires a pulse torpedo.
func Torpedo(d Dice, distance space.Length) Damage {
	if needs := TorpedoNeeds(distance); needs > 6 || d.Die(6) < needs {
		return Damage{}
	}
	return Half(d.Die(6))
}

// TorpedoMean is the average of Torpedo.
func TorpedoMean(distance space.Length) Mean {
	return Mean(max(7-TorpedoNeeds(distance), 0)) * SumMean(1) / 6
}

// SumMean is the average of Sum.
func SumMean(dice int) Mean { return Mean(dice) * Point * 7 / 2 }

// Needle fires a needle beam, and reports whether its mark is knocked out.
func Needle(d Dice) (_ Damage, out bool) {
	face := d.Die(6)
	return Piercing(row{0, 0, 0, 0, 1, 1}.score(face)), face == 6
}

// NeedleMean is the average damage of Needle.
const NeedleMean = Point / 3

// A Sweep is a stretch of the path of a nova or a wave, in tu from where it
// was fired. Its dice are summed, and ignore screens and armour.
type Sweep struct {
	From, To, Diameter, Dice int
}

var (
	// Nova is the nova cannon's sweep in each of its three turns.
	Nova = [...]Sweep{{6, 24, 2, 6}, {24, 48, 4, 4}, {48, 72, 6, 2}}
	// Wave is the wave gun's three bands, all swept in one turn.
	Wave = [...]Sweep{{0, 12, 2, 4}, {12, 24, 3, 3}, {24, 36, 4, 2}}
)

// WaveReady is the charge that a wave gun needs to fire.
const WaveReady = 6

// Reflex rolls a reflex field against one attacker's beam damage, and returns
// what the target takes and what goes back to the firer (Cygnus 2.15).
func Reflex(d Dice, beams Damage) (taken, returned Damage) {
	taken.Hull = beams.Hull
	if beams.Surface == 0 {
		return taken, returned
	}
	switch d.Die(6) {
	case 1:
		taken.Surface = beams.Surface
	case 2:
		taken.Surface = halfUp(beams.Surface)
	case 5:
		returned.Surface = halfUp(beams.Surface)
	case 6:
		returned.Surface = beams.Surface
	}
	if returned.Surface > 0 && d.Die(6) == 6 {
		returned.Hull = Beams(d, 1, 0).Total()
	}
	return taken, returned
}
