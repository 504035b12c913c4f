package gunnery

import (
	"math"
	"testing"

	"example.org/umpire/rules/fullthrust/internal/space"
)

// A script is dice that show given faces, then ones.
type script struct {
	faces []int
	asked int
}

func (s *script) Die(int) int {
	if s.asked++; s.asked > len(s.faces) {
		return 1
	}
	return s.faces[s.asked-1]
}

// mean averages a result over every way that the dice can fall. Runs of sixes
// too long to weigh on the ninth decimal are cut short.
func mean(result func(Dice) int, faces ...int) float64 {
	const longest = 16
	s := &script{faces: faces}
	if score := result(s); s.asked <= len(faces) || len(faces) == longest {
		return float64(score)
	}
	sum := 0.0
	for face := 1; face <= 6; face++ {
		sum += mean(result, append(faces, face)...)
	}
	return sum / 6
}

func one(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

func TestExactOdds(t *testing.T) {
	const reroll = 4.0 / 5 // r = (1 + 1 + 2 + r)/6
	reflex := func(d Dice) (Damage, Damage) { return Reflex(d, Damage{Surface: 5, Hull: 2}) }
	for name, c := range map[string]struct {
		result func(Dice) int
		want   float64
	}{
		"beam":                {func(d Dice) int { return Beams(d, 1, 0).Surface }, 4.0 / 6},
		"beam, screen 1":      {func(d Dice) int { return Beams(d, 1, 1).Surface }, 3.0 / 6},
		"beam, screen 2":      {func(d Dice) int { return Beams(d, 1, 2).Surface }, 2.0 / 6},
		"re-rolls, screen 2":  {func(d Dice) int { return Beams(d, 1, 2).Hull }, reroll / 6},
		"two beam dice miss":  {func(d Dice) int { return one(Beams(d, 2, 0).Total() == 0) }, 1.0 / 4},
		"attack fighter":      {func(d Dice) int { return Strafe(d, 1, 0, 1).Total() }, 6.0 / 5},
		"torpedo on armour":   {func(d Dice) int { return Torpedo(d, 6*space.TU).Surface }, 5.0 / 6 * 2},
		"torpedo on hull":     {func(d Dice) int { return Torpedo(d, 30*space.TU).Hull }, 1.0 / 6 * 1.5},
		"torpedo too far":     {func(d Dice) int { return Torpedo(d, 30*space.TU+1).Total() }, 0},
		"needle":              {func(d Dice) int { hit, _ := Needle(d); return hit.Hull }, 2.0 / 6},
		"needle's mark":       {func(d Dice) int { _, out := Needle(d); return one(out) }, 1.0 / 6},
		"reflex, taken":       {func(d Dice) int { taken, _ := reflex(d); return taken.Surface }, (5.0 + 3) / 6},
		"reflex, re-rolls":    {func(d Dice) int { taken, _ := reflex(d); return taken.Hull }, 2},
		"reflex, returned":    {func(d Dice) int { _, back := reflex(d); return back.Surface }, (3.0 + 5) / 6},
		"reflex, penetrating": {func(d Dice) int { _, back := reflex(d); return back.Hull }, 2.0 / 36 * reroll},
		"PDS":                 {func(d Dice) int { return PDS(d, 1, false) }, reroll},
		"PDS at heavies":      {func(d Dice) int { return PDS(d, 1, true) }, (3 + reroll) / 6},
		"class 1 as PDS":      {func(d Dice) int { return Standby(d, 1) }, 2.0 / 5},
		"dogfight":            {func(d Dice) int { return Dogfight(d, 2, 0, false) }, 2 * reroll},
		"interceptor":         {func(d Dice) int { return Dogfight(d, 1, 1, false) }, 6.0 / 5},
		"dogfight, heavies":   {func(d Dice) int { return Dogfight(d, 1, 0, true) }, (3 + reroll) / 6},
		"PDS at a missile":    {func(d Dice) int { return Hits(d, 3, PDSKillsMissile) }, 1},
		"torpedo fighter":     {func(d Dice) int { return TorpedoRun(d, 1).Total() }, 15.0 / 6},
		"one party":           {func(d Dice) int { return one(Repair(d, 1)) }, 1.0 / 6},
		"two parties":         {func(d Dice) int { return one(Repair(d, 2)) }, 2.0 / 6},
		"too many parties":    {func(d Dice) int { return one(Repair(d, 5)) }, 3.0 / 6},
	} {
		if got := mean(c.result); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s averages %v, want %v", name, got, c.want)
		}
	}
}

func TestQuotedMeansAreTrue(t *testing.T) {
	check := func(quoted Mean, result func(Dice) int) {
		t.Helper()
		if got := mean(result); math.Abs(got-float64(quoted)/float64(Point)) > 1e-9 {
			t.Errorf("quoted %v, but the dice average %v", quoted, got)
		}
	}
	for screen := range 4 {
		check(BeamMean(2, screen), func(d Dice) int { return Beams(d, 2, screen).Total() })
	}
	for distance := space.Length(0); distance < 45*space.TU; distance += 3 * space.TU {
		check(TorpedoMean(distance), func(d Dice) int { return Torpedo(d, distance).Total() })
	}
	check(NeedleMean, func(d Dice) int { hit, _ := Needle(d); return hit.Total() })
	check(SumMean(3), func(d Dice) int { return Sum(d, 3) })
	if got := BeamMean(2, 1).String(); got != "1.3" {
		t.Errorf("38/30 is written %s", got)
	}
}

func TestBandsIncludeTheirUpperLimit(t *testing.T) {
	for tu, want := range map[float64][3]int{
		0: {3, 3, 2}, 6: {3, 3, 2}, 6.01: {3, 2, 3}, 12: {3, 2, 3}, 12.01: {2, 1, 4}, 18: {2, 1, 4},
		24: {2, 0, 5}, 30: {1, 0, 6}, 36: {1, 0, 7}, 36.01: {0, 0, 8},
	} {
		distance := space.Length(tu * float64(space.TU))
		if got := [3]int{BeamDice(3, distance), SubmunitionDice(distance), TorpedoNeeds(distance)}; got != want {
			t.Errorf("at %v: class 3 dice, submunition dice and torpedo roll are %v, want %v", distance, got, want)
		}
	}
}

func TestArmour(t *testing.T) {
	for _, c := range []struct {
		damage       Damage
		armour, hull int
	}{{Normal(2), 2, 0}, {Normal(5), 3, 2}, {Half(3), 2, 1}, {Half(9), 3, 6}, {Piercing(4), 0, 4}, {Normal(99), 3, 10}} {
		if armour, hull := c.damage.Against(3, 10); armour != c.armour || hull != c.hull {
			t.Errorf("%+v costs %d armour and %d hull, want %d and %d", c.damage, armour, hull, c.armour, c.hull)
		}
	}
}

func TestThresholds(t *testing.T) {
	if Rows(15) != [4]int{4, 4, 4, 3} || Rows(2) != [4]int{1, 1, 0, 0} {
		t.Errorf("rows are %v and %v", Rows(15), Rows(2))
	}
	for _, c := range []struct{ boxes, before, after, needs int }{
		{15, 0, 3, 0}, {15, 3, 4, 6}, {15, 4, 7, 0}, {15, 4, 8, 5}, {15, 11, 14, 4},
		{15, 0, 8, 4}, {15, 4, 12, 3}, {15, 0, 12, 2}, {15, 0, 15, 0}, {2, 0, 1, 6},
	} {
		if needs, due := Threshold(c.boxes, c.before, c.after); needs != c.needs || due != (c.needs > 0) {
			t.Errorf("%+v: got %d, %v", c, needs, due)
		}
	}
}

func TestCrew(t *testing.T) {
	const factors = 5 // of mass 90
	for lost, want := range map[int]int{0: 5, 5: 5, 6: 4, 12: 3, 18: 2, 23: 2, 24: 1, 26: 1, 27: 0} {
		if got := CrewLeft(factors, 27, lost); got != want {
			t.Errorf("%d boxes lost leave %d crew, want %d", lost, got, want)
		}
	}
}
