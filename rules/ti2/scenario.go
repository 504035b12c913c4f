package ti2

import "example.org/umpire/rules"

func readScenario(*rules.Scenario) *game { return &game{} }
