package fullthrust

import (
	"slices"
	"testing"

	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
)

func TestLaunchersDrawOnTheirOwnMagazine(t *testing.T) {
	launcher := yard.System{Kind: yard.SalvoLauncher, Arcs: yard.F, Magazine: 1}
	r := openRange(t, 0, launcher, launcher, director,
		yard.System{Kind: yard.SalvoMagazine, Loads: 3}, yard.System{Kind: yard.SalvoMagazine, Loads: 2})
	const pair = "Resolute: SALVO AT 100,114; SALVO AT 100,115"
	r.Fork().Refused("Red", pair+"; SALVO AT 100,116", "salvo 3", "each fires once a turn")
	r.Fork().Refused("Red", "Resolute: SALVO ER AT 100,114", "0 ER salvos")
	r.Order("Red", pair)
	r.Resolve()
	r.Fork().Refused("Red", pair, "salvo 2")
	r.Order("Red", "Resolute: SALVO AT 100,114")
	r.Resolve()
	r.Refused("Red", "Resolute: SALVO AT 100,114", "salvo 1")
	if s := r.ship("Red/Resolute"); s.Systems[3].Spent != 3 || s.Systems[4].Spent != 0 {
		t.Errorf("the first magazine should be empty and the second full: %+v", s.Systems)
	}
}

func TestAnExtendedSalvoReaches36(t *testing.T) {
	r := openRange(t, 0, yard.System{Kind: yard.SalvoLauncher, Arcs: yard.F}, director,
		yard.System{Kind: yard.SalvoMagazine, Loads: 1, Extended: 1})
	r.Refused("Red", "Resolute: SALVO ER AT 100,137", "reach 36")
	r.Order("Red", "Resolute: SALVO AT 100,136")
	r.Resolve()
	if store := r.ship("Red/Resolute").Systems[2]; store.SpentER != 1 || store.Spent != 0 || len(r.game().Salvos) != 1 {
		t.Errorf("a shot past 24 tu should take the ER load: %+v", store)
	}
	r.Refused("Red", "Resolute: SALVO AT 100,125", "reach 24")
	r.Order("Red", "Resolute: SALVO AT 100,124")
}

// struck has one missile hit Kirov, which has those systems and no repair party.
func struck(t *testing.T, seed int, w yard.Warhead, order string, systems ...yard.System) (r firingRange, kirov *ship, dice []int) {
	t.Helper()
	r = openRange(t, seed, yard.System{Kind: yard.Missile, Warhead: w, Loads: 1}, director)
	kirov = r.refit("Blue/Kirov", systems...)
	kirov.Crew = 0
	r.Order("Red", "Resolute: "+order)
	r.Resolve()
	r.Resolve()
	return r, kirov, r.events(evFired)[0].Dice
}

func TestAnEMPWarheadChecksEverySystem(t *testing.T) {
	needsByRoll := []int{1: 0, 2: 0, 3: 0, 4: 5, 5: 5, 6: 4} // one less, for the screen
	seen := map[int]bool{}
	for seed := range 16 {
		r, kirov, dice := struck(t, seed, yard.EMPWarhead, "MISSILE EMP AT Kirov", yard.System{Kind: yard.Screen, Level: 1}, director, bowBeam)
		needs, checks := needsByRoll[dice[0]], r.events(evPulsed)
		seen[needs] = true
		if kirov.Hull != 40 || kirov.Core != (core{}) || len(checks) != min(needs, 1) {
			t.Fatalf("a roll of %v left hull %d, core %+v and checks %v", dice, kirov.Hull, kirov.Core, checks)
		}
		for i, p := range kirov.parts() {
			if out := needs > 0 && checks[0].Dice[i] >= needs; out != (kirov.conditionOf(p).Hits == 1) {
				t.Errorf("after %v and %v, %s is %+v", dice, checks, kirov.partName(p), kirov.conditionOf(p))
			}
		}
	}
	if len(seen) != 3 {
		t.Errorf("the seeds should reach all three rows of the table: %v", seen)
	}
}

func TestANeedleWarheadTakesOutItsSystemForGood(t *testing.T) {
	seen := map[bool]bool{}
	for seed := range 8 {
		r, kirov, dice := struck(t, seed, yard.NeedleWarhead, "MISSILE AT Kirov TARGETING fire control", bowBeam, director)
		out := dice[1] >= 4
		seen[out] = true
		if kirov.Hull != 40-dice[0] || kirov.knockedOut(1) != out || kirov.knockedOut(0) {
			t.Errorf("%v left hull %d and %+v", dice, kirov.Hull, kirov.Systems)
		}
		if out {
			kirov.Crew = 5
			r.Refused("Blue", "Kirov: REPAIR fire control", "needle")
		}
	}
	if len(seen) != 2 {
		t.Errorf("the seeds should give a hit and a miss: %v", seen)
	}
}

// raided has Alpha about to attack Kiev, and Delta either ship.
func raided(t *testing.T, second string) *suite.Table {
	t.Helper()
	tb := airBattle(t)
	tb.Order("Red", "Ark: LAUNCH Alpha, Delta\nAlpha: MOVE TO 100,110\nDelta: MOVE TO 103,111")
	tb.Resolve()
	tb.Order("Red", "Alpha: ATTACK Kiev\nDelta: ATTACK "+second)
	return tb
}

func TestPointDefenceGoesWhereItIsTold(t *testing.T) {
	for _, c := range []struct {
		second, order string
		firer         unitID
		want          []string
	}{
		{"Kiev", "Kiev: PDS AT Delta", "Blue/Kiev", []string{"Red/Delta: 2 PDS, 1 class 1 beam"}},
		{"Kiev", "Kiev: PDS AT Delta, Delta, Alpha", "Blue/Kiev", []string{"Red/Alpha: 0 PDS, 1 class 1 beam", "Red/Delta: 2 PDS, 0 class 1 beams"}},
		{"Minsk", "Minsk: DEFEND Kiev", "Blue/Minsk", []string{"Red/Delta: 1 PDS, 0 class 1 beams"}},
		{"Minsk", "Minsk: DEFEND Kiev; PDS AT Alpha", "Blue/Minsk", []string{"Red/Alpha: 1 PDS, 0 class 1 beams"}},
		{"Minsk", "Kiev: PDS AT Delta", "Blue/Kiev", []string{"Red/Alpha: 2 PDS, 1 class 1 beam"}}, // it has no ADFC
	} {
		tb := raided(t, c.second)
		tb.Order("Blue", c.order)
		tb.Resolve()
		var got []string
		for _, e := range deeds(tb, evPointDefence, c.firer) {
			got = append(got, string(e.Target)+": "+e.Note)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: fired %q", c.order, got)
		}
	}
}

func TestAnADFCReaches6(t *testing.T) {
	tb := airBattle(t)
	tb.Refused("Blue", "Minsk: DEFEND Minsk", "cannot DEFEND itself")
	tb.Order("Blue", "Kiev: MD2\nMinsk: PP1")
	tb.Resolve()
	tb.Refused("Blue", "Minsk: DEFEND Kiev", "an ADFC reaches 6") // 6 across and 2 down
}

func TestAClass1BeamFiresAtFightersOrAShip(t *testing.T) {
	for order, defends := range map[string]bool{"FIRE ALL AT Ark": false, "FIRE ALL AT Ark; PDS BEAMS ON": true} {
		tb := raided(t, "Minsk")
		skies(tb).ship("Red/Ark").At = skies(tb).group("Red/Alpha").At
		skies(tb).ship("Blue/Kiev").Armour = 99 // lest it lose the beam
		tb.Order("Blue", "Kiev: "+order)
		tb.Resolve()
		flak, shots := deeds(tb, evPointDefence, "Blue/Kiev")[0], deeds(tb, evFired, "Blue/Kiev")
		if (flak.Note == "2 PDS, 1 class 1 beam") != defends || (len(shots) == 0) != defends {
			t.Errorf("%s: %s, and then %+v", order, flak.Note, shots)
		}
	}
}

func TestFoursMissHeavyFighters(t *testing.T) {
	fours := 0
	for seed := range 12 {
		r := openRange(t, seed, yard.System{Kind: yard.FighterBay})
		r.refit("Blue/Kirov", yard.System{Kind: yard.PDS})
		g := r.game()
		g.Groups = append(g.Groups, &group{ID: "Red/Alpha", Type: yard.Heavy, Carrier: "Red/Resolute", Strength: 6, Endurance: 6})
		r.Order("Red", "Resolute: LAUNCH Alpha\nAlpha: ATTACK Kirov")
		r.Resolve()
		r.Order("Red", "Alpha: ATTACK Kirov")
		r.Resolve()
		flak := r.events(evPointDefence)[0]
		if flak.Dice[0] == 4 {
			fours++
		}
		if (flak.Amount > 0) != (flak.Dice[0] >= 5) || g.group("Red/Alpha").Strength != 6-flak.Amount {
			t.Errorf("%v killed %d", flak.Dice, flak.Amount)
		}
	}
	if fours == 0 {
		t.Error("no seed rolled a 4")
	}
}
