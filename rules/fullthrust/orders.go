package fullthrust

import (
	"cmp"
	"fmt"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
)

// Each unit's orders are one list, which a later mail replaces whole. A new
// type of order must join orderKinds, or it cannot be saved.

// An order is one clause for one unit.
type order interface {
	rules.Order
	unit() unitID
}

// to is the unit that an order is for. Every order embeds it.
type to struct {
	Unit unitID `json:"unit,omitempty"`
}

func (t to) unit() unitID { return t.Unit }

// entry is the slot of which the unit has one for each key.
func (t to) entry(key ...any) rules.Slot { return rules.Entry(string(t.Unit), fmt.Sprint(key...)) }

// several is the slot of an order that a unit may be given more than once.
func (t to) several() rules.Slot { return rules.List(string(t.Unit)) }

// says spells an order with its unit's name before it.
func (t to) says(words ...string) string {
	return t.Unit.name() + ": " + strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// clauseOf spells an order without its unit's name.
func clauseOf(o order) string { return strings.TrimPrefix(o.String(), o.unit().name()+": ") }

// after returns a keyword and its value, or nothing if there is no value.
func after[S ~string](keyword string, value S) string {
	if value == "" {
		return ""
	}
	return keyword + " " + string(value)
}

// The helm's orders.
type (
	enterOrder struct {
		to
		At       space.Point  `json:"At"`
		Course   space.Angle  `json:"Course"`
		Velocity int          `json:"Velocity"`
		Facing   space.Facing `json:"Facing"`
	}
	moveOrder struct {
		to
		Move  helm.Move  `json:"Move"`
		Style helm.Style `json:"style,omitempty"`
	}
	// A screenOrder is for an escort or a fighter group.
	screenOrder struct {
		to
		Ship unitID `json:"Ship"`
	}
	decoyOrder struct {
		to
		Plan []helm.Move `json:"Plan"`
	}
	mineOrder struct {
		to
		At *space.Point `json:"At"` // on the ship's path; its start, if nil
	}
	sweepOrder struct{ to }
)

func (o enterOrder) Slot() rules.Slot  { return o.entry("move") }
func (o moveOrder) Slot() rules.Slot   { return o.entry("move") }
func (o screenOrder) Slot() rules.Slot { return o.entry("move") }
func (o decoyOrder) Slot() rules.Slot  { return o.entry("decoy") }
func (o mineOrder) Slot() rules.Slot   { return o.several() }
func (o sweepOrder) Slot() rules.Slot  { return o.entry("sweep") }

func (o enterOrder) String() string {
	return o.says(fmt.Sprintf("ENTER AT %s COURSE %s VELOCITY %d FACING %d", o.At, o.Course, o.Velocity, o.Facing))
}
func (o moveOrder) String() string   { return o.says(o.Move.String()) }
func (o screenOrder) String() string { return o.says("SCREEN", string(o.Ship)) }
func (o sweepOrder) String() string  { return o.says("SWEEP") }

// burns reports whether the move counts as MD. In cinematic movement any use of thrust does.
func (o moveOrder) burns() bool {
	return o.Move.Burns() || o.Style == helm.Cinematic && len(o.Move) > 0
}

func (o decoyOrder) String() string {
	moves := make([]string, len(o.Plan))
	for i, m := range o.Plan {
		moves[i] = m.String()
	}
	return o.says("DECOY", strings.ReplaceAll(strings.Join(moves, " / "), "DRIFT", "-"))
}

func (o mineOrder) String() string {
	if o.At == nil {
		return o.says("LAY MINE")
	}
	return o.says("LAY MINE AT", o.At.String())
}

// The guns' and engineers' orders.
type (
	fireOrder struct {
		to
		Weapons []int    `json:"Weapons"` // places in Systems; none for ALL
		Named   string   `json:"Named"`   // Weapons, as a player spells them
		Target  unitID   `json:"Target"`
		Else    []unitID `json:"Else"`   // if Target is gone when the ship's turn comes
		System  string   `json:"System"` // what needle beams aim at
		// Dropped says why some ships that were named after ELSE are not in Else.
		Dropped []string `json:"dropped,omitempty"`
		// spare are the further foes that NEAREST may come to. Only a plan has them, so they are never stored.
		spare []unitID
	}
	// A holdOrder keeps a ship out of any order to fire that it would else obey.
	holdOrder   struct{ to }
	novaOrder   struct{ to }
	waveOrder   struct{ to }
	chargeOrder struct{ to }
	reflexOrder struct {
		to
		On bool `json:"On"`
	}
	repairOrder struct {
		to
		Systems []string `json:"Systems"` // the most urgent first
	}
	dumpOrder    struct{ to }
	abandonOrder struct{ to }
)

func (o fireOrder) Slot() rules.Slot    { return o.entry("fire ", o.Named) }
func (o holdOrder) Slot() rules.Slot    { return o.entry("fire ") }
func (o novaOrder) Slot() rules.Slot    { return o.entry("nova") }
func (o waveOrder) Slot() rules.Slot    { return o.entry("wave") }
func (o chargeOrder) Slot() rules.Slot  { return o.entry("charge") }
func (o reflexOrder) Slot() rules.Slot  { return o.entry("reflex") }
func (o repairOrder) Slot() rules.Slot  { return o.entry("repair") }
func (o dumpOrder) Slot() rules.Slot    { return o.entry("core") }
func (o abandonOrder) Slot() rules.Slot { return o.entry("core") }

func (o fireOrder) String() string {
	words := []string{"FIRE", cmp.Or(o.Named, "ALL"), "AT", string(o.Target)}
	for _, u := range o.Else {
		words = append(words, "ELSE", string(u))
	}
	return o.says(append(words, after("TARGETING", o.System))...)
}
func (o holdOrder) String() string    { return o.says("HOLD FIRE") }
func (o novaOrder) String() string    { return o.says("FIRE NOVA") }
func (o waveOrder) String() string    { return o.says("FIRE WAVE") }
func (o chargeOrder) String() string  { return o.says("CHARGE") }
func (o reflexOrder) String() string  { return o.says("REFLEX", onOrOff(o.On)) }
func (o repairOrder) String() string  { return o.says("REPAIR", strings.Join(o.Systems, ", ")) }
func (o dumpOrder) String() string    { return o.says("DUMP CORE") }
func (o abandonOrder) String() string { return o.says("ABANDON SHIP") }

func onOrOff(on bool) string {
	if on {
		return "ON"
	}
	return "OFF"
}

// The sensors' orders.
type (
	scanOrder struct {
		to
		Target unitID `json:"Target"`
	}
	ecmOrder struct {
		to
		On bool `json:"On"`
	}
)

func (o scanOrder) Slot() rules.Slot { return o.entry("scan ", o.Target) }
func (o ecmOrder) Slot() rules.Slot  { return o.entry("ecm") }
func (o scanOrder) String() string   { return o.says("SCAN", string(o.Target)) }
func (o ecmOrder) String() string    { return o.says("ECM", onOrOff(o.On)) }
