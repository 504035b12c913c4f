package ti2

// economyPart opens with the draw and income, and resolves purchases.
func economyPart() part { return part{phase: phaseEconomy} }

// technologyPart resolves research, then placement and progression.
func technologyPart() part { return part{phase: phaseTechnology} }

// charge takes a forced payment, selling assets to meet it if need be.
func (g *game) charge(r *race, credits int, cause string) { g.pay(r, min(credits, r.Credits), cause) }
