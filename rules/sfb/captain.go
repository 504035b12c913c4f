package sfb

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A captain's view is copied out of the game, and has no way back to it. Of
// other ships it holds the names, the map, and for friends the chain of command.
type captain struct {
	common
	Ship      ship      `json:"ship"`
	Condition condition `json:"condition"`
	Radios    int       `json:"radios"`
	Silent    bool      `json:"silent,omitempty"`
	Chain     chain     `json:"chain_of_command"`
	Sitrep    *sitrep   `json:"sitrep,omitempty"`
	Orders    orders    `json:"orders"`
	// StandingSOP is what the ship flies by after a break, unless it rebids.
	StandingSOP string `json:"standing_sop,omitempty"`

	company rules.Company
	calls   *words.Names[addressee] // made when first needed
}

func (g *game) captainsView(me rules.Seat) *captain {
	b := g.told()
	return &captain{
		common:      g.commonKnowledge(b, ofSide(b.conditions[me].Side)),
		Ship:        b.ship(me),
		Condition:   b.conditionAsKnown(me),
		Radios:      b.radios(me),
		Silent:      b.silent(me),
		Chain:       b.chain(b.sideOf(me)),
		Sitrep:      b.sitrep(g.Last, me),
		Orders:      g.Filed[me],
		StandingSOP: g.standingPlan(me).SOP,
		company:     b.company(me, g.Clock.Phase),
	}
}

func (c *captain) Filed() []rules.Order   { return c.Orders.list() }
func (c *captain) Company() rules.Company { return c.company }

func (c *captain) Forms() []rules.Form {
	return slices.Concat([]rules.Form{
		paperForm[sop]("SOP", "Your ship's orders, impulse by impulse, in your own words. Only the moderator reads them.", c.closedToSOP()),
		paperForm[eaf]("EAF", "Your energy allocation for the turn. Only the moderator reads it.", c.closedTo(energy, impulses)),
	}, c.messageForms(), c.squadronForms())
}

// owesEAF reports whether this is the step of the turn for energy forms, or the ship's first.
func (c *captain) owesEAF() bool {
	return c.Clock.Phase == energy || c.Clock.First == 1 && c.Clock.Rebid == 0 && !c.EnergyStep ||
		c.Sitrep != nil && slices.Contains(c.Sitrep.Arrived, c.Ship.Name)
}
