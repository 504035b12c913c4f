package gunnery

// Kills per die (FB1 p.7).
var (
	pdsRow      = row{0, 0, 0, 1, 1, 2}
	heavyRow    = row{0, 0, 0, 0, 1, 2}
	standbyRow  = row{0, 0, 0, 0, 1, 1}
	dogfightRow = pdsRow
)

func kills(d Dice, dice, bonus int, first, rerolls row) int {
	sum := 0
	for range dice {
		score, extra := first.roll(d, bonus, rerolls)
		sum += score + extra
	}
	return sum
}

// PDS rolls point defence mounts against fighters or a salvo, and returns the
// kills. Heavy fighters are shot at as if they had a level 1 screen.
func PDS(d Dice, mounts int, heavy bool) int {
	if heavy {
		return kills(d, mounts, 0, heavyRow, pdsRow)
	}
	return kills(d, mounts, 0, pdsRow, pdsRow)
}

// Standby rolls what stands in for point defence: class 1 beams against
// fighters or a salvo, and fighters against a salvo. It returns the kills.
func Standby(d Dice, dice int) int { return kills(d, dice, 0, standbyRow, standbyRow) }

// Dogfight rolls fighters against fighters, and returns the kills.
// Interceptors have a bonus of 1.
func Dogfight(d Dice, fighters, bonus int, heavy bool) int {
	if heavy {
		return kills(d, fighters, bonus, heavyRow, dogfightRow)
	}
	return kills(d, fighters, bonus, dogfightRow, dogfightRow)
}

// The least roll that kills an MT missile (Cygnus 2.15).
const (
	PDSKillsMissile     = 5
	StandbyKillsMissile = 6
)

// Hits counts the dice that roll at least needs, with no re-rolls: for shots
// at an MT missile, and for fighters that score only on a 6.
func Hits(d Dice, dice, needs int) int {
	hits := 0
	for range dice {
		if d.Die(6) >= needs {
			hits++
		}
	}
	return hits
}

// TorpedoRun rolls the one strike of a group of torpedo fighters.
func TorpedoRun(d Dice, fighters int) Damage {
	var sum Damage
	for range fighters {
		sum = sum.Plus(Half(row{0, 0, 0, 4, 5, 6}.score(d.Die(6))))
	}
	return sum
}
