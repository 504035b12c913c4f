package fullthrust

import "example.org/umpire/rules"

// Report is a player's private report, the moderator's, or for an onlooker
// The Galactic Tattle.
func (v *view) Report() rules.Document {
	if v.Phase == phaseFleets {
		return v.fleetBriefing()
	}
	return rules.Document{Subject: turnLabel(v.Turn)}
}
