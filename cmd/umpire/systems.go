package main

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/ti2"
)

// systems lists the games that Umpire can judge. The first is the default demo.
var systems = []rules.System{
	sfb.System{},
	civilwar.System{},
	fullthrust.System{},
	ti2.System{},
}
