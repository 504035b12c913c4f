// Package systems is the one place outside rules/ that names the games.
package systems

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/ti2"
)

// All lists the games that Umpire can judge. The first is the default demo.
var All = []rules.System{
	sfb.System{},
	civilwar.System{},
	fullthrust.System{},
	ti2.System{},
}
