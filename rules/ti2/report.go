package ti2

import "example.org/umpire/rules"

func (v *view) Report() rules.Document { return rules.Document{Subject: v.label()} }
