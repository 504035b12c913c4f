package fullthrust

import (
	"slices"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
)

func TestRepairPartiesGoWhereTheyAreSent(t *testing.T) {
	r := openRange(t, 0, bowBeam, popgun, director)
	s := r.ship("Red/Resolute")
	s.Systems[1].Hits, s.Systems[2].Hits, s.Drive.Hits = 1, 1, 1
	r.Order("Red", "Resolute: MD1")
	suite.Contains(t, r.Receipt("Red"), "drive (3 parties, needing 4 or more); fire control (2 parties, needing 5 or more).")
	r.Order("Red", "Resolute: REPAIR beam 2")
	suite.Contains(t, r.Receipt("Red"), "beam 2 (3 parties, needing 4 or more); drive (2 parties")
	r.Resolve()
	rolls := r.events(evRepair)
	if (rolls[0].Dice[0] >= 4) != (s.Systems[1].Hits == 0) || (rolls[1].Dice[0] >= 5) != (s.Drive.Hits == 0) {
		t.Errorf("%v left %v and %v", rolls, s.Systems, s.Drive)
	}
}

func TestCoreSystems(t *testing.T) {
	stricken := func(p part) (firingRange, *ship) {
		r := openRange(t, 0, popgun, director)
		s, g := r.ship("Red/Resolute"), r.game()
		s.Crew, g.dice = 0, rules.NewDice("core") // nobody is left to mend it
		g.knockOut(s, p, hit{from: "Blue/Kirov"})
		return r, s
	}
	for _, c := range []struct {
		part  part
		order string
		turns int
		wreck bool
	}{{powerCore, "DUMP CORE", 9, false}, {powerCore, "ABANDON SHIP", 5, true}, {lifeSupport, "MD1", 7, false}} {
		r, s := stricken(c.part)
		r.Order("Red", "Resolute: "+c.order)
		for range c.turns {
			r.Resolve()
		}
		if got := r.game().seat("Red").Damage["Blue"]; s.crewed() || s.Destroyed != c.wreck || got != tenths(10*s.Design.Points) {
			t.Errorf("%s: core %+v, destroyed %v, credited %v", c.order, s.Core, s.Destroyed, got)
		}
	}
	r, s := stricken(bridge)
	s.Core.Bridge = 2
	for range 2 {
		r.Refused("Red", "Resolute: FIRE ALL AT Kirov", "lost its bridge")
		r.Order("Red", "Resolute: REPAIR bridge")
		r.Resolve()
	}
	r.Order("Red", "Resolute: FIRE ALL AT Kirov")
}

func TestALaterLossDoesNotNameWhoHitTheCore(t *testing.T) {
	for _, p := range []part{powerCore, lifeSupport} {
		stricken := func(by unitID) firingRange {
			r := openRange(t, 0, popgun, director)
			s, g := r.ship("Red/Resolute"), r.game()
			s.Crew, g.dice = 0, rules.NewDice("core")
			g.knockOut(s, p, hit{from: by})
			for turn := 0; turn < 30 && s.crewed(); turn++ {
				r.Resolve()
			}
			if s.crewed() {
				t.Fatalf("its %s never gave way", s.partName(p))
			}
			return r
		}
		a, b := stricken("Blue/Kirov"), stricken("Blue/Minsk")
		for _, seat := range []rules.Seat{"Red", "Blue", "Green", rules.Public} {
			if a.JSON(seat) != b.JSON(seat) || a.Report(seat) != b.Report(seat) {
				t.Errorf("%q can tell who hit the %s", seat, partWords[p][0])
			}
		}
	}
}

func TestThresholdChecksEverySystemOnce(t *testing.T) {
	r := openRange(t, 0, slices.Repeat([]yard.System{popgun}, 12)...)
	s, g := r.ship("Red/Resolute"), r.game()
	g.dice = rules.NewDice("threshold")
	g.damage(s, hit{from: "Blue/Kirov", hull: 20}) // two rows at once: 4+, and 5+ for the core
	checks := r.events(evThreshold)
	if len(checks) != 1 || len(checks[0].Dice) != 2+12+3 || s.Crew != 3 {
		t.Fatalf("checks %v, crew %d", checks, s.Crew)
	}
	for i, p := range slices.Concat(s.parts(), coreParts) {
		needs := 4
		if slices.Contains(coreParts, p) {
			needs = 5
		}
		if face := checks[0].Dice[i]; s.mendable(p) != (face >= needs) {
			t.Errorf("%s rolled %d", s.partName(p), face)
		}
	}
}
