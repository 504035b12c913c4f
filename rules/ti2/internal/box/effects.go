package box

import "maps"

// Effects are the standing modifiers that a race, a technology or a law brings.
// Those of one player add up with [Effects.Add], so the phases of the game need
// know none of them by name.
type Effects struct {
	// Added to the die.

	Hit          int              `json:"hit,omitempty" yaml:"hit"`                     // on every roll to hit
	UnitHit      map[UnitType]int `json:"unit_hit,omitempty" yaml:"unit_hit"`           // on that unit's rolls; a fighter's only in space
	DefendingHit int              `json:"defending_hit,omitempty" yaml:"defending_hit"` // on the rolls of defending units
	ShieldedHit  int              `json:"shielded_hit,omitempty" yaml:"shielded_hit"`   // for defending ground forces in a system with their own PDS

	// Added to a unit's figures.

	Move   map[UnitType]int `json:"move,omitempty" yaml:"move"`
	Berths map[UnitType]int `json:"berths,omitempty" yaml:"berths"` // room for ground forces only
	Cost   map[UnitType]int `json:"cost,omitempty" yaml:"cost"`

	// Added to a race's figures.

	TechnologyCost     int              `json:"technology_cost,omitempty" yaml:"technology_cost"`
	ColourCost         map[Colour]int   `json:"colour_cost,omitempty" yaml:"colour_cost"`
	PlanetResources    int              `json:"planet_resources,omitempty" yaml:"planet_resources"`       // for each planet
	ColonyInfluence    int              `json:"colony_influence,omitempty" yaml:"colony_influence"`       // for each planet outside the home system
	DockInfluence      int              `json:"dock_influence,omitempty" yaml:"dock_influence"`           // for each dock
	AgreementInfluence int              `json:"agreement_influence,omitempty" yaml:"agreement_influence"` // for each trade agreement in play, anyone's
	AgreementIncome    int              `json:"agreement_income,omitempty" yaml:"agreement_income"`       // for each of its own trade agreements
	Commission         int              `json:"commission,omitempty" yaml:"commission"`                   // income for each trade agreement in play, up to CommissionLimit
	Draws              int              `json:"draws,omitempty" yaml:"draws"`                             // action cards a turn
	ColonyBounty       int              `json:"colony_bounty,omitempty" yaml:"colony_bounty"`             // gained for landing on and taking a neutral planet
	ColonyFee          int              `json:"colony_fee,omitempty" yaml:"colony_fee"`                   // owed for taking a neutral planet
	Upkeep             map[UnitType]int `json:"upkeep,omitempty" yaml:"upkeep"`                           // owed for each unit after income

	// Limits: 0 is none, and the lowest holds.

	CommissionLimit int `json:"commission_limit,omitempty" yaml:"commission_limit"`
	HandLimit       int `json:"hand_limit,omitempty" yaml:"hand_limit"`
	DockLimit       int `json:"dock_limit,omitempty" yaml:"dock_limit"` // units from one dock in a turn

	// Abilities with a figure: 0 is without, and the highest holds.

	JumpLossOn       int `json:"jump_loss_on,omitempty" yaml:"jump_loss_on"`             // one fleet a turn may jump, losing each ship on this roll or more
	Transit          int `json:"transit,omitempty" yaml:"transit"`                       // ground forces that may shift between two planets before movement
	ReviveOn         int `json:"revive_on,omitempty" yaml:"revive_on"`                   // after a won ground fight, each dead ground force joins on this roll or more
	AgendaDiscardFee int `json:"agenda_discard_fee,omitempty" yaml:"agenda_discard_fee"` // the price of discarding the agenda
	FirstLevy        int `json:"first_levy,omitempty" yaml:"first_levy"`                 // free ground forces on each planet in the first placement
	Synthesis        int `json:"synthesis,omitempty" yaml:"synthesis"`                   // ground forces that may be bought at placement on each planet without a dock
	TruceFine        int `json:"truce_fine,omitempty" yaml:"truce_fine"`                 // owed for the first attack, which ends the truce

	// Abilities and bans.

	CrossAsteroids  bool `json:"cross_asteroids,omitempty" yaml:"cross_asteroids"`
	PassFleets      bool `json:"pass_fleets,omitempty" yaml:"pass_fleets"` // is not interdicted, and interdicts only on order
	WormholesClosed bool `json:"wormholes_closed,omitempty" yaml:"wormholes_closed"`
	DeepSpaceFire   bool `json:"deep_space_fire,omitempty" yaml:"deep_space_fire"` // a PDS reaches adjacent hexes
	OpeningSalvo    bool `json:"opening_salvo,omitempty" yaml:"opening_salvo"`     // dreadnoughts fire once before the first round
	BombardPastPDS  bool `json:"bombard_past_pds,omitempty" yaml:"bombard_past_pds"`
	FightersInvade  bool `json:"fighters_invade,omitempty" yaml:"fighters_invade"`
	Bioweapon       bool `json:"bioweapon,omitempty" yaml:"bioweapon"`               // a dreadnought may kill a garrison, at the price of the whole hand
	Pursuit         bool `json:"pursuit,omitempty" yaml:"pursuit"`                   // half the cruisers may step on after a won battle
	Shuttle         bool `json:"shuttle,omitempty" yaml:"shuttle"`                   // ground forces may hop between nearby planets before battles
	PlaceAtOnce     bool `json:"place_at_once,omitempty" yaml:"place_at_once"`       // units may be placed when bought
	ForcesTrade     bool `json:"forces_trade,omitempty" yaml:"forces_trade"`         // its agreements cannot be refused or broken by the partner, and survive war
	VoteNeedsTrade  bool `json:"vote_needs_trade,omitempty" yaml:"vote_needs_trade"` // no vote without a trade agreement
	SwapValues      bool `json:"swap_values,omitempty" yaml:"swap_values"`           // resources and influence change places, for income and votes
	NoResearch      bool `json:"no_research,omitempty" yaml:"no_research"`
}

// Add joins more to e. It writes to no map that either holds.
func (e *Effects) Add(more Effects) {
	e.Hit += more.Hit
	e.UnitHit = sum(e.UnitHit, more.UnitHit)
	e.DefendingHit += more.DefendingHit
	e.ShieldedHit += more.ShieldedHit

	e.Move = sum(e.Move, more.Move)
	e.Berths = sum(e.Berths, more.Berths)
	e.Cost = sum(e.Cost, more.Cost)

	e.TechnologyCost += more.TechnologyCost
	e.ColourCost = sum(e.ColourCost, more.ColourCost)
	e.PlanetResources += more.PlanetResources
	e.ColonyInfluence += more.ColonyInfluence
	e.DockInfluence += more.DockInfluence
	e.AgreementInfluence += more.AgreementInfluence
	e.AgreementIncome += more.AgreementIncome
	e.Commission += more.Commission
	e.Draws += more.Draws
	e.ColonyBounty += more.ColonyBounty
	e.ColonyFee += more.ColonyFee
	e.Upkeep = sum(e.Upkeep, more.Upkeep)

	e.CommissionLimit = tighter(e.CommissionLimit, more.CommissionLimit)
	e.HandLimit = tighter(e.HandLimit, more.HandLimit)
	e.DockLimit = tighter(e.DockLimit, more.DockLimit)

	e.JumpLossOn = max(e.JumpLossOn, more.JumpLossOn)
	e.Transit = max(e.Transit, more.Transit)
	e.ReviveOn = max(e.ReviveOn, more.ReviveOn)
	e.AgendaDiscardFee = max(e.AgendaDiscardFee, more.AgendaDiscardFee)
	e.FirstLevy = max(e.FirstLevy, more.FirstLevy)
	e.Synthesis = max(e.Synthesis, more.Synthesis)
	e.TruceFine = max(e.TruceFine, more.TruceFine)

	e.CrossAsteroids = e.CrossAsteroids || more.CrossAsteroids
	e.PassFleets = e.PassFleets || more.PassFleets
	e.WormholesClosed = e.WormholesClosed || more.WormholesClosed
	e.DeepSpaceFire = e.DeepSpaceFire || more.DeepSpaceFire
	e.OpeningSalvo = e.OpeningSalvo || more.OpeningSalvo
	e.BombardPastPDS = e.BombardPastPDS || more.BombardPastPDS
	e.FightersInvade = e.FightersInvade || more.FightersInvade
	e.Bioweapon = e.Bioweapon || more.Bioweapon
	e.Pursuit = e.Pursuit || more.Pursuit
	e.Shuttle = e.Shuttle || more.Shuttle
	e.PlaceAtOnce = e.PlaceAtOnce || more.PlaceAtOnce
	e.ForcesTrade = e.ForcesTrade || more.ForcesTrade
	e.VoteNeedsTrade = e.VoteNeedsTrade || more.VoteNeedsTrade
	e.SwapValues = e.SwapValues || more.SwapValues
	e.NoResearch = e.NoResearch || more.NoResearch
}

func sum[K comparable](a, b map[K]int) map[K]int {
	if len(b) == 0 {
		return a
	}
	if len(a) == 0 {
		return b
	}
	total := maps.Clone(a)
	for k, n := range b {
		total[k] += n
	}
	return total
}

func tighter(a, b int) int {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}
