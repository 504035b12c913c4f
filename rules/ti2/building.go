package ti2

import "example.org/umpire/rules"

// buildingState is the progress of set-up.
type buildingState struct{}

// knownTo returns a copy without what the reader may not know.
func (s buildingState) knownTo(rules.Seat) buildingState { return s }

// deal starts a new game: races, homes, starting units and tiles. The races
// have only their seats, and the decks are shuffled. The tiles step follows.
func (g *game) deal() {}

func tilesPart() part { return part{phase: phaseTiles} }

func annexPart() part { return part{phase: phaseAnnex} }
