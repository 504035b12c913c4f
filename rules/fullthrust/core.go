package fullthrust

import (
	"fmt"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/words"
)

// forGood is the Bridge of a ship that only a repair will bring under control.
const forGood = 1 << 20

// coreBlast is the cause of a loss to an exploding power core.
const coreBlast = "power core"

// hitCore knocks out a core system (FB1 p.5).
func (g *game) hitCore(s *ship, p part, h hit) {
	tray := gunnery.Tray{From: g.cup("core", s.ID)}
	var note string
	switch p {
	case bridge:
		s.Core.Bridge = tray.Die(6)
		note = "out of control for " + words.Count(s.Core.Bridge, "turn") + ", counting this one"
		if s.Core.Bridge == 6 {
			s.Core.Bridge, note = forGood, "out of control until it is repaired"
		}
	case lifeSupport:
		s.Core.LifeSupport = tray.Die(6)
		s.Core.LifeSupportBy, s.Core.LifeSupportOn = h.from, g.Turn
		note = "fails in " + words.Count(s.Core.LifeSupport, "turn") + " unless it is repaired"
	case powerCore:
		s.Core.PowerHit, s.Core.PowerBy, s.Core.PowerOn = true, h.from, g.Turn
		note = fmt.Sprintf("from next turn it explodes on %d or more, unless it is repaired or dumped", gunnery.CoreExplodes)
	}
	g.recordCore(s, p, tray.Faces, note)
}

func (g *game) recordCore(s *ship, p part, dice []int, note string) {
	g.record(event{Kind: evCore, Target: s.ID, What: s.partName(p), Dice: dice, Note: note, Secret: s.ID.seat()})
}

// tendCore follows a ship's repairs: the crew's last resorts, then the rolls.
// Nothing gives way in the turn in which it was hit, so that the owner can
// answer. A loss is credited to whoever made the hit, who earns no second
// Black Flag for it.
func (g *game) tendCore(s *ship) {
	c, orders := &s.Core, g.ordersOf(s.ID)
	blast := hit{from: c.PowerBy, what: coreBlast, blameless: true}
	switch {
	case c.Abandoned > 0:
		c.Abandoned++
	case !c.PowerHit || !s.crewed():
	case has[dumpOrder](orders, s.ID):
		c.PowerHit, c.Hulk = false, true
		g.writeOff(s, c.PowerBy, "dumping its core")
	case has[abandonOrder](orders, s.ID):
		c.Abandoned = 1
		g.writeOff(s, c.PowerBy, "abandoning ship")
	}
	if c.PowerHit && c.PowerOn < g.Turn {
		needs, face := max(gunnery.CoreExplodes-max(c.Abandoned-1, 0), 1), g.cup("core", s.ID).Die(6)
		if face >= needs {
			g.recordCore(s, powerCore, []int{face}, "explodes")
			g.destroy(s, blast)
			return
		}
		g.recordCore(s, powerCore, []int{face}, fmt.Sprintf("holds; %d or more would have blown it up", needs))
	}
	if c.LifeSupport > 0 && c.LifeSupportOn < g.Turn && s.crewed() {
		if c.LifeSupport--; c.LifeSupport == 0 {
			c.Hulk = true
			g.writeOff(s, c.LifeSupportBy, "life support")
		}
	}
}

// writeOff books a ship that has just lost its crew or its power.
func (g *game) writeOff(s *ship, by unitID, cause string) {
	h := hit{from: by, what: cause, blameless: true}
	s.Crew, s.LostOn = 0, g.Turn
	g.record(event{Kind: evHulk, Target: s.ID, What: cause, Public: true})
	g.book(s, h)
	g.loseFighters(s, h, func(*group) bool { return true })
}

// regainControl ends one of the turns that a hit on the bridge costs.
func (g *game) regainControl() {
	for _, s := range g.Ships {
		if s.Core.Bridge == 0 || s.Core.Bridge == forGood || !s.crewed() {
			continue
		}
		if s.Core.Bridge--; s.Core.Bridge == 0 {
			g.recordCore(s, bridge, nil, "is back in control")
		}
	}
}
