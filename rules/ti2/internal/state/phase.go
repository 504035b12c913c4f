package state

import (
	"fmt"
	"slices"
)

// A Phase is a kind of step.
type Phase string

// The phases, in their order of play.
const (
	PhaseTiles      Phase = "tiles"
	PhaseAnnex      Phase = "annex"
	PhasePolitical  Phase = "political"
	PhaseEconomy    Phase = "economy"
	PhaseMovement   Phase = "movement"
	PhaseBattle     Phase = "battle"
	PhaseInvasion   Phase = "invasion"
	PhaseTechnology Phase = "technology"
	PhaseOver       Phase = "over"
)

// Title names the phase within a sentence.
func (p Phase) Title() string {
	return map[Phase]string{
		PhaseTiles: "map building", PhaseAnnex: "Manifest Destiny", PhasePolitical: "the Political Phase",
		PhaseEconomy: "the Economy Phase", PhaseMovement: "the Movement Phase", PhaseBattle: "space battles",
		PhaseInvasion: "invasions", PhaseTechnology: "the Technology Phase", PhaseOver: "the end of the game",
	}[p]
}

// Public is the phase as scenarios and JSON name it.
func (p Phase) Public() string {
	if p == PhaseTiles || p == PhaseAnnex {
		return "setup"
	}
	return string(p)
}

// Label names the open step, and so its dice.
func (g *Game) Label() string {
	switch g.Phase {
	case PhaseTiles:
		return fmt.Sprintf("Map %d", g.Round)
	case PhaseAnnex:
		return "Manifest Destiny"
	case PhaseOver:
		return "Final"
	default:
		if g.Round > 1 {
			return fmt.Sprintf("Turn %d %s %d", g.Turn, g.Phase, g.Round)
		}
		return fmt.Sprintf("Turn %d %s", g.Turn, g.Phase)
	}
}

// PhasesAhead returns the steps of this turn that have yet to open.
func PhasesAhead(g *Game) []Phase {
	turn := []Phase{PhasePolitical, PhaseEconomy, PhaseMovement, PhaseBattle, PhaseInvasion, PhaseTechnology}
	if i := slices.Index(turn, g.Phase); i >= 0 {
		return turn[i+1:]
	}
	return nil
}
