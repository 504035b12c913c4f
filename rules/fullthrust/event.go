package fullthrust

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
)

// An event is one thing that happened in a turn. The seats of Actor and Target
// learn of it, as does everyone if it is Public; see Secret for the exception.
// Views sort the log within each step, which hides the firing order.
type event struct {
	Step   step       `json:"step"` // filled in by record
	Kind   eventKind  `json:"kind"`
	Actor  unitID     `json:"actor,omitempty"`
	Target unitID     `json:"target,omitempty"`
	Seat   rules.Seat `json:"seat,omitempty"` // for what befalls a whole fleet
	By     rules.Seat `json:"by,omitempty"`
	// What names the weapon, system or cause: "beam", "mine", "FTL entry".
	What   string      `json:"what,omitempty"`
	Amount int         `json:"amount,omitempty"` // points of damage, or kills
	Range  int         `json:"range,omitempty"`  // in whole tu
	At     space.Point `json:"at,omitzero"`

	// Onlookers never get these two.
	Dice []int  `json:"dice,omitempty"`
	Note string `json:"note,omitempty"` // a phrase for the report: "2 to armour, 3 to hull"

	Public bool `json:"public,omitempty"`
	// Secret, if set, is the only seat to get Dice and Note or, unless the
	// event is Public, to learn of it at all.
	Secret rules.Seat `json:"secret,omitempty"`
}

// An eventKind says what happened, and which fields tell of it.
type eventKind string

const (
	evEntered       eventKind = "entered"        // Actor came out of FTL; Dice are its scatter
	evLeft          eventKind = "left"           // Actor left the arena
	evReturned      eventKind = "returned"       // Actor came back
	evDecoyLaunched eventKind = "decoy launched" // Actor became two
	evDecoyGone     eventKind = "decoy gone"     // Target was a decoy; What: "scanned", "hit", "expired"
	evMineLaid      eventKind = "mine laid"      // Actor, At
	evMineSwept     eventKind = "mine swept"     // Actor, At
	evFired         eventKind = "fired"          // Actor attacked Target with What, scoring Amount
	evReflected     eventKind = "reflected"      // Actor's reflex field threw Amount back at Target
	evCharged       eventKind = "charged"        // Actor's wave gun holds Amount
	evUnleashed     eventKind = "unleashed"      // Actor fired What, a nova cannon or wave gun, dead ahead
	evArcSettled    eventKind = "arc settled"    // Target lay between two of Actor's arcs; the die chose What
	evDamaged       eventKind = "damaged"        // Target lost Amount boxes to Actor's What
	evThreshold     eventKind = "threshold"      // Target checked for row Amount
	evPulsed        eventKind = "pulsed"         // Target checked its systems after an EMP
	evSystemOut     eventKind = "system out"     // Target lost What
	evCore          eventKind = "core"           // Target's core system What; Note says what came of it
	evRepair        eventKind = "repair"         // Actor worked on What; Amount is 1 if it is mended
	evHulk          eventKind = "hulk"           // Target is adrift for good, through What
	evDestroyed     eventKind = "destroyed"      // Target, by Actor's What
	evPointDefence  eventKind = "point defence"  // Actor killed Amount of Target
	evDogfight      eventKind = "dogfight"       // Actor killed Amount of Target
	evIntercepted   eventKind = "intercepted"    // Actor killed Amount of Target, a salvo or missile
	evBalked        eventKind = "balked"         // Actor failed its morale roll against Target
	evRallied       eventKind = "rallied"        // Actor passed its morale roll against Target
	evLaunched      eventKind = "launched"       // Actor launched Target; What: "fighters", "salvo", "missile"
	evRecovered     eventKind = "recovered"      // Actor took Target aboard
	evSpent         eventKind = "spent"          // Actor, a salvo or missile, found nothing
	evLapsed        eventKind = "lapsed"         // Actor could not carry out an order; Note says why
	evScanned       eventKind = "scanned"        // Actor scanned Target
	evIdentified    eventKind = "identified"     // Target is of class What
	evBlackFlag     eventKind = "black flag"     // Seat earned one over Target; What: "leaving the arena", "harming a bystander"
	evDefeated      eventKind = "defeated"       // Seat is out; What: "damage", "no ships", "silence", "concession"
	evFlagTaken     eventKind = "flag taken"     // By took Seat's flag
	evGameOver      eventKind = "game over"
)

// record adds an event to the turn's log.
func (g *game) record(e event) {
	e.Step = g.step
	g.Log = append(g.Log, e)
}

// lapse tells a unit's owner why an order came to nothing.
func (g *game) lapse(u unitID, why string) {
	g.record(event{Kind: evLapsed, Actor: u, Note: why, Secret: u.seat()})
}
