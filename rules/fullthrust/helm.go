package fullthrust

func helmClauses() []clause { return nil }

// launchDecoys is the helm's part of step 8. It calls twin.
func (g *game) launchDecoys() {}

// moveShips moves ships and decoys, lays and springs mines, and minds the
// arena's edge (step 9).
func (g *game) moveShips() {}

// enterShips brings in every ship that has not Entered (2.3).
func (g *game) enterShips() {}
