package ti2

import "example.org/umpire/rules"

// moderatorForms are the moderator's corrections, each an act.
func (v *view) moderatorForms() []rules.Form { return nil }
