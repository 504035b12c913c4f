package ti2

import "example.org/umpire/rules"

// councilState is the business of the Political Phase.
type councilState struct{}

// knownTo returns a copy without what the reader may not know.
func (s councilState) knownTo(rules.Seat) councilState { return s }

func politicalPart() part { return part{phase: phasePolitical} }
