package ti2

// A laterLine is an order that was sent ahead.
type laterLine struct{}

func laterPart() part { return part{} }

func (g *game) phasesAhead() []phase { return nil }

func (g *game) bringForward(*race) {}
