package fullthrust

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// sightings are what anyone who has followed the game knows of a ship.
type sightings struct {
	Weapons []yard.Kind `json:"weapons"` // the types that it has fired
	Burn    int         `json:"burn"`    // the furthest that it has ended from its drift point, in whole tu
	Damage  int         `json:"damage"`  // the points that it was seen to take
}

// IsZero keeps a ship that has shown nothing out of the saved game.
func (s sightings) IsZero() bool { return len(s.Weapons)+s.Burn+s.Damage == 0 }

func (s sightings) String() string {
	var weapons, parts []string
	for _, kind := range s.Weapons {
		weapons = append(weapons, wordsFor(kind)[0])
	}
	for _, part := range []string{
		after("fired", words.And(weapons)), when(s.Burn > 0, fmt.Sprintf("burned up to %d", s.Burn)), when(s.Damage > 0, fmt.Sprintf("took %d damage", s.Damage)),
	} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, "; ")
}

// plus never changes s, whose weapons a view may share.
func (s sightings) plus(more sightings) sightings {
	weapons := slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Weapons, more.Weapons))))
	return sightings{weapons, max(s.Burn, more.Burn), s.Damage + more.Damage}
}

// weaponShown returns the weapon that an event shows its Actor to have, or "".
// A rack cannot be told from a launcher, nor a class 1 beam in point defence from a PDS.
func weaponShown(e event) yard.Kind {
	if e.Kind == evPointDefence {
		return yard.PDS
	}
	if e.Kind == evLaunched {
		return map[string]yard.Kind{"salvo": yard.SalvoLauncher, "missile": yard.Missile}[e.What]
	}
	for _, kind := range append([]yard.Kind{yard.NovaCannon, yard.WaveGun}, gunnery.Guns...) {
		if (e.Kind == evFired || e.Kind == evUnleashed) && e.What == wordsFor(kind)[0] {
			return kind
		}
	}
	return ""
}

// noteSightings adds the turn's public events to the ships' records. A ship and
// its decoy share one, which would else tell them apart.
func (g *game) noteSightings() {
	for _, e := range g.Log {
		if s, kind := g.ship(e.Actor), weaponShown(e); e.Public && s != nil && kind != "" {
			s.Seen = s.Seen.plus(sightings{Weapons: []yard.Kind{kind}})
		}
		if s := g.ship(e.Target); e.Public && s != nil && e.Kind == evDamaged {
			s.Seen.Damage += e.Amount
		}
	}
	for _, double := range g.Ships {
		if double.Decoy != nil {
			parent := g.ship(double.Decoy.Parent)
			parent.Seen.Burn = max(parent.Seen.Burn, double.Seen.Burn)
			double.Seen = parent.Seen
		}
	}
}

// extendTracks notes where each ship is, for the final account.
func (g *game) extendTracks() {
	for _, s := range g.Ships {
		at := s.At.Round(space.TU)
		place := [2]int{int(at.X / space.TU), int(at.Y / space.TU)}
		if s.Entered && s.Decoy == nil && (len(s.Track) == 0 || s.Track[len(s.Track)-1] != place) {
			s.Track = append(s.Track, place)
		}
	}
}
