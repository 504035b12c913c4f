package movement

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// TransitEffect is the box's name for what the Transit Diodes card does.
const TransitEffect = "transit-diodes"

// A TransitOrder sends Ground Forces by Transit Diodes, before ships move.
type TransitOrder struct {
	Count int    `json:"count"`
	From  string `json:"from"`
	To    string `json:"to"`
}

func (TransitOrder) Slot() rules.Slot { return rules.List("uses of Transit Diodes") }

// Phases says when Transit Diodes are used.
func (TransitOrder) Phases(*state.Game) []state.Phase { return []state.Phase{state.PhaseMovement} }

func (o TransitOrder) String() string {
	return fmt.Sprintf("USE Transit Diodes %d GF, %s->%s", o.Count, o.From, o.To)
}

// TransitUses returns how many Ground Forces each of a race's uses may send:
// the technology's first, then each card's.
func TransitUses(g *state.Game, r *state.Race) []int {
	var uses []int
	if most := g.Effects(r).Transit; most > 0 {
		uses = append(uses, most)
	}
	for _, m := range g.MarksOn(state.MarkDiodes, r) {
		uses = append(uses, m.Amount)
	}
	return uses
}

// RunTransits carries out a race's uses of Transit Diodes, and counts them.
func RunTransits(g *state.Game, r *state.Race, filed []rules.Order) (used int) {
	for _, o := range state.OrdersOf[TransitOrder](filed) {
		if err := SendByDiodes(g, r, o, used); err != nil {
			g.Lapse(r, o, "%v", err)
		} else {
			used++
		}
	}
	return used
}

// SendByDiodes carries out an order as the race's next use of Transit Diodes, or
// refuses it and changes nothing.
func SendByDiodes(g *state.Game, r *state.Race, o TransitOrder, used int) error {
	uses, from, to := TransitUses(g, r), g.Planet(o.From), g.Planet(o.To)
	troops := g.Garrison(from, box.GroundForce)
	sabotaged := slices.ContainsFunc(g.PlaysAt(state.PlayCancelled), func(p *state.Play) bool {
		card, _ := g.Box.ActionCard(p.Card)
		return p.By == r.Seat && card.Effect == TransitEffect
	})
	switch {
	case used >= len(uses) && sabotaged:
		return words.Refuse("Your Transit Diodes card was sabotaged.")
	case len(uses) == 0:
		return words.Refuse("You need the Transit Diodes technology, or to PLAY the card of that name first.")
	case used >= len(uses):
		return words.Refuse("You have %s of Transit Diodes this turn, and this would be one more.", words.Count(len(uses), "use"))
	case o.Count > uses[used]:
		return words.Refuse("Transit Diodes send at most %s, not %d.", state.Lot{Kind: box.GroundForce, Count: uses[used]}, o.Count)
	case from == to:
		return words.Refuse("Name two different planets.")
	case from.Owner != r.Seat:
		return words.Refuse("You do not hold %s.", from.Name)
	case to.Owner != r.Seat:
		return words.Refuse("You do not hold %s.", to.Name)
	case o.Count > len(troops):
		return words.Refuse("%s has %s, not %d.", from.Name, state.Lot{Kind: box.GroundForce, Count: len(troops)}, o.Count)
	}
	for _, u := range troops[:o.Count] {
		u.Planet, u.Hex = to.Name, to.Hex
	}
	g.NewsAt(to.Hex, "%s sent %s from %s to %s by Transit Diodes.", r, state.Lot{Kind: box.GroundForce, Count: o.Count}, from.Name, to.Name)
	return nil
}
