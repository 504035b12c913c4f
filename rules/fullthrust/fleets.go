package fullthrust

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// fleetForms are the orders of the fleets step, for a seat with no fleet.
func (v *view) fleetForms() []rules.Form { return nil }

// admitFleet checks an order of the fleets step.
func (v *view) admitFleet(standing orders, next order) error { return nil }

// fleetReceipt is the bill of the fleet on file.
func (v *view) fleetReceipt() rules.Document { return rules.Document{} }

// fleetBriefing is the report of the fleets step.
func (v *view) fleetBriefing() rules.Document { return rules.Document{} }

func (v *view) fleetTemplate() []string { return nil }

// chosenFleet returns the legal fleet that a seat's orders make or, failing
// that, a stock fleet.
func (g *game) chosenFleet(s *seat) yard.Fleet { return yard.Fleet{} }
