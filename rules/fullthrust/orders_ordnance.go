package fullthrust

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// A ship's orders for its fighters, missiles and point defence.
type (
	launchOrder struct {
		to
		Group unitID `json:"Group"`
	}
	salvoOrder struct {
		to
		At       space.Point `json:"At"`
		Extended bool        `json:"Extended"`
	}
	missileOrder struct {
		to
		Target  unitID       `json:"Target"`
		Warhead yard.Warhead `json:"Warhead"` // "" for whichever comes first
		System  string       `json:"System"`  // what a needle warhead aims at
	}
	// A defendOrder lends point defence to another ship, through an ADFC.
	defendOrder struct {
		to
		Ship unitID `json:"Ship"`
	}
	// A pdsOrder says which attackers to shoot at first.
	pdsOrder struct {
		to
		Targets []unitID `json:"Targets"` // none, to hold fire
	}
	// A standbyOrder says whether class 1 beams join point defence.
	standbyOrder struct {
		to
		On bool `json:"On"`
	}
)

func (o launchOrder) Slot() rules.Slot  { return o.entry("launch ", o.Group) }
func (o salvoOrder) Slot() rules.Slot   { return o.several() }
func (o missileOrder) Slot() rules.Slot { return o.several() }
func (o defendOrder) Slot() rules.Slot  { return o.entry("defend ", o.Ship) }
func (o pdsOrder) Slot() rules.Slot     { return o.entry("pds") }
func (o standbyOrder) Slot() rules.Slot { return o.entry("standby") }

func (o standbyOrder) String() string { return o.says("PDS BEAMS", onOrOff(o.On)) }
func (o launchOrder) String() string  { return o.says("LAUNCH", o.Group.name()) }
func (o defendOrder) String() string  { return o.says("DEFEND", string(o.Ship)) }

func (o salvoOrder) String() string {
	if o.Extended {
		return o.says("SALVO ER AT", o.At.String())
	}
	return o.says("SALVO AT", o.At.String())
}

func (o missileOrder) String() string {
	return o.says("MISSILE", string(o.Warhead), "AT", string(o.Target), after("TARGETING", o.System))
}

func (o pdsOrder) String() string {
	if len(o.Targets) == 0 {
		return o.says("PDS HOLD")
	}
	names := make([]string, len(o.Targets))
	for i, u := range o.Targets {
		names[i] = string(u)
	}
	return o.says("PDS AT", strings.Join(names, ", "))
}

// The orders of fighter groups and missiles. Groups also take a screenOrder.
type (
	// An attackOrder names a ship or, for a dogfight, a group.
	attackOrder struct {
		to
		Target unitID `json:"Target"`
	}
	interceptOrder struct {
		to
		Target unitID `json:"Target"` // "" for whatever is in reach
	}
	// A flyOrder is MOVE TO, for a group or a missile.
	flyOrder struct {
		to
		At space.Point `json:"At"`
	}
	shadowOrder struct {
		to
		Ship unitID `json:"Ship"`
	}
	recoverOrder struct {
		to
		Ship unitID `json:"Ship"`
	}
)

func (o attackOrder) Slot() rules.Slot    { return o.entry("combat") }
func (o interceptOrder) Slot() rules.Slot { return o.entry("combat") }
func (o flyOrder) Slot() rules.Slot       { return o.entry("move") }
func (o shadowOrder) Slot() rules.Slot    { return o.entry("move") }
func (o recoverOrder) Slot() rules.Slot   { return o.entry("move") }

func (o attackOrder) String() string    { return o.says("ATTACK", string(o.Target)) }
func (o interceptOrder) String() string { return o.says("INTERCEPT", string(o.Target)) }
func (o flyOrder) String() string       { return o.says("MOVE TO", o.At.String()) }
func (o shadowOrder) String() string    { return o.says("SHADOW", string(o.Ship)) }
func (o recoverOrder) String() string   { return o.says("RECOVER ON", string(o.Ship)) }
