package fullthrust

import "example.org/umpire/rules"

// A view is a copy of the game with all that one seat may not know taken out.
// The moderator's has everything, and an onlooker's what is public.
type view struct {
	*game
	me rules.Seat
}

func (g *game) View(me rules.Seat) rules.View { return &view{game: g, me: me} }

func (v *view) Forms() []rules.Form     { return v.fleetForms() }
func (v *view) Filed() []rules.Order    { return nil }
func (v *view) Receipt() rules.Document { return v.fleetReceipt() }
func (v *view) Template() []string      { return v.fleetTemplate() }
func (v *view) Company() rules.Company  { return rules.Company{} }

func (v *view) Admit(standing []rules.Order, next rules.Order) error { return nil }
