package civilwar

import "example.org/umpire/rules"

// A moderator sees everything.
type moderator struct {
	rules.View `json:"-"`
	ledger
}

func (g *game) moderatorsView() rules.View { return moderator{g.onlookersView(), g.ledger()} }
