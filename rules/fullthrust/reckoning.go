package fullthrust

import "example.org/umpire/rules"

func (g *game) reckon(silent []rules.Seat) {}
func (g *game) lastWords() rules.Outcome   { return rules.Outcome{} }
