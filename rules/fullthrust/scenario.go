package fullthrust

import "example.org/umpire/rules"

func readScenario(s *rules.Scenario) *game { return &game{} }

func (g *game) Muster(rules.Roster, rules.Env) rules.Outcome { return rules.Outcome{} }
func (g *game) commissionFleets()                            {}
