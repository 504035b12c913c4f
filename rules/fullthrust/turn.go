package fullthrust

import "example.org/umpire/rules"

// A step is one of the nine parts of a turn (2.8), or the reckoning after them.
type step int

const (
	stepOrders step = iota + 1
	stepPointDefence
	stepFighters
	stepMissiles
	stepShips
	stepRepair
	stepScanning
	stepLaunches
	stepMovement
	stepReckoning
)

func (g *game) Resolve(env rules.Env) rules.Outcome {
	if g.Phase == phaseOver {
		return rules.Outcome{}
	}
	g.dice, g.Log = env.Dice, g.concessions()
	if g.Phase == phaseFleets {
		g.commissionFleets()
		g.Phase = phaseBattle
	} else {
		g.adoptPlans()
		g.playTurn(env.Silent)
		g.pruneStanding()
	}
	g.Turn++
	for _, s := range g.Seats {
		s.Orders = nil
	}
	return g.lastWords()
}

// playTurn is the turn sequence of 2.8. Step 1 was the players'.
func (g *game) playTurn(silent []rules.Seat) {
	g.step = stepPointDefence
	raid := g.firePointDefence()
	g.step = stepFighters
	g.fireFighters(raid)
	g.step = stepMissiles
	g.fireMissiles(raid)
	g.step = stepShips
	g.fireShips(raid.busy)
	g.step = stepRepair
	g.controlDamage()
	g.step = stepScanning
	g.scan()
	g.step = stepLaunches
	g.launchOrdnance()
	g.launchDecoys()
	g.step = stepMovement
	g.extendTracks()
	g.moveShips()
	g.moveOrdnance()
	g.enterShips()
	g.extendTracks()
	g.noteSightings()
	g.relabelDecoys()
	g.identify()
	g.regainControl()
	g.step = stepReckoning
	g.reckon(silent)
}

// A mount is one system of one ship.
type mount struct {
	ship   unitID
	system int // its place in Systems
}

// A hit is one attack's damage to a ship, after screens and reflex fields.
type hit struct {
	from unitID // who did it; "" for an accident
	what string // the weapon or cause, as in an event
	// The points, by how they meet armour (FB1 p.5): armour first, half to
	// armour, or straight to the hull.
	normal, half, hull int
	// blameless damage never earns a Black Flag (2.10).
	blameless bool
}
