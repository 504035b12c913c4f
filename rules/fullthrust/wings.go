package fullthrust

import "example.org/umpire/rules/fullthrust/internal/yard"

func wingClauses() []clause { return nil }

// A raid is the turn's attacks by fighters and missiles, from step 2 to step 4.
type raid struct {
	busy map[mount]bool // class 1 beams that fired as point defence
}

// embark gives a new ship its fighter groups, of the types in its fleet file.
func (g *game) embark(s *ship, fighters []yard.Fighter) {}

// firePointDefence is step 2.
func (g *game) firePointDefence() *raid { return &raid{} }

// fireFighters is step 3.
func (g *game) fireFighters(r *raid) {}

// fireMissiles is step 4.
func (g *game) fireMissiles(r *raid) {}

// launchOrdnance launches fighters, salvos and missiles (step 8).
func (g *game) launchOrdnance() {}

// moveOrdnance moves and recovers fighters and missiles, once ships have moved.
func (g *game) moveOrdnance() {}
