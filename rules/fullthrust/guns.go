package fullthrust

func gunClauses() []clause { return nil }

// fireShips is step 5. The busy mounts have already fired as point defence.
func (g *game) fireShips(busy map[mount]bool) {}

// controlDamage is step 6, and the core systems' rolls after it.
func (g *game) controlDamage() {}

// damage is the one way to harm a ship or decoy: it takes off armour, hull and
// crew, makes threshold checks, records what happened and calls book.
func (g *game) damage(s *ship, h hit) {}
