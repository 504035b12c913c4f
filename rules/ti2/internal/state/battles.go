package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// War is this turn's battles.
type War struct {
	Battles []*Battle `json:"battles,omitempty"`
	// NotInvading lists the ships that have given up invading.
	NotInvading []int `json:"forsworn,omitempty"`
	// Unprompted lists the races whose standing or whole-battle orders
	// answer the open round. Each knows this only of itself.
	Unprompted []rules.Seat `json:"steady,omitempty"`
}

// A Battle is a hex where fleets meet each other, or only a PDS.
type Battle struct {
	Hex     int  `json:"hex"`
	Fleets  bool `json:"fleets,omitempty"` // it has hosted space combat
	Round   int  `json:"round"`            // the next to be fought
	Over    bool `json:"over,omitempty"`
	Warned  bool `json:"warned,omitempty"`
	Warning bool `json:"warning,omitempty"` // the warning is yet to be answered
	ToDeath bool `json:"to_death,omitempty"`
	// Pursuer is a winner who has yet to say whether its Cruisers go on.
	Pursuer rules.Seat `json:"pursuer,omitempty"`
	// Attacks says who has fired on whom here.
	Attacks []Attack `json:"attacks,omitempty"`
}

// An Attack is one race's fire on another.
type Attack struct {
	By rules.Seat `json:"by"`
	On rules.Seat `json:"on"`
}

// OpenBattles returns the battles that are not over.
func OpenBattles(g *Game) []*Battle {
	return find.All(g.War.Battles, func(b *Battle) bool { return !b.Over })
}

// BattleAt returns the unfinished battle in a hex, or nil.
func BattleAt(g *Game, hex int) *Battle {
	return find.First(g.War.Battles, func(b *Battle) bool { return b.Hex == hex && !b.Over })
}

// Defends reports whether a ship is a defender (Card Adjustments 2). Invasion
// orders come later, so a ship that could invade is taken to mean to.
func Defends(g *Game, ship *Unit) bool {
	r := g.Race(ship.Owner)
	switch {
	case !ship.Moved(), ship.Hex == r.Home, slices.Contains(g.War.NotInvading, ship.ID):
		return true
	case ship.Kind != box.Dreadnought && len(OfKind(g.Cargo(ship), box.GroundForce)) == 0:
		return true
	}
	return !slices.ContainsFunc(g.System(ship.Hex).Planets, func(p *Planet) bool { return p.Owner != r.Seat })
}
