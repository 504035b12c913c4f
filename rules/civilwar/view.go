package civilwar

import "example.org/umpire/rules"

// An onlooker knows only the turn.
type onlooker struct {
	Turn int `json:"turn"`
}

func (g *game) onlookersView() rules.View          { return onlooker{g.Turn} }
func (g *game) generalsView(rules.Seat) rules.View { return onlooker{g.Turn} }

func (onlooker) Forms() []rules.Form     { return nil }
func (onlooker) Filed() []rules.Order    { return nil }
func (onlooker) Receipt() rules.Document { return rules.Document{} }
func (onlooker) Report() rules.Document  { return rules.Document{} }
func (onlooker) Template() []string      { return nil }
func (onlooker) Company() rules.Company  { return rules.Company{} }
