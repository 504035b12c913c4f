package ti2

import "example.org/umpire/rules"

// warState is this turn's battles and invasions.
type warState struct{}

// knownTo returns a copy without what the reader may not know.
func (s warState) knownTo(rules.Seat) warState { return s }

// standingOrders answer a race's prompts. Only it sees them.
type standingOrders struct{}

func standingPart() part { return part{} }

func battlePart() part { return part{phase: phaseBattle} }

func invasionPart() part { return part{phase: phaseInvasion} }
