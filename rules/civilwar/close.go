package civilwar

import "example.org/umpire/rules"

// Resolve closes the players' half of a turn, or the moderator's.
func (g *game) Resolve(rules.Env) rules.Outcome {
	g.Turn++
	g.Filed, g.Talk = nil, nil
	return rules.Outcome{}
}

// A ledger is the part of the moderator's JSON that other programs rely on.
type ledger struct {
	Turn       int        `json:"turn"`
	Dispatches []dispatch `json:"dispatches"`
}

func (g *game) ledger() ledger {
	return ledger{g.Turn, append([]dispatch{}, g.Dispatches...)}
}
