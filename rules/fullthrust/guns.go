package fullthrust

func gunClauses() []clause { return nil }

// fireShips is step 5. The busy mounts have already fired as point defence.
func (g *game) fireShips(busy map[mount]bool) {}

// controlDamage is step 6, and the core systems' rolls after it.
func (g *game) controlDamage() {}
