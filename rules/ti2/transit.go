package ti2

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

const transitHint = "<number> GF, <planet>-><planet>"

// transitEffect is the box's name for what the Transit Diodes card does.
const transitEffect = "transit-diodes"

// A transitOrder sends Ground Forces by Transit Diodes, before ships move.
type transitOrder struct {
	Count int    `json:"count"`
	From  string `json:"from"`
	To    string `json:"to"`
}

func (transitOrder) Slot() rules.Slot { return rules.List("uses of Transit Diodes") }

func (o transitOrder) String() string {
	return fmt.Sprintf("USE Transit Diodes %d GF, %s->%s", o.Count, o.From, o.To)
}

var transitTroops = lazy.Regexp(`(?i)^[\s:,]*(?:on\s+)?(\d{1,3})\s*(?:gfs?|ground\s+forces?)?[\s,]+(?:from\s+)?`)

// readTransit reads "3 GF, Jord->Arnor" or "3 GF FROM Jord TO Arnor".
func (g *game) readTransit(typed string) ([]rules.Order, error) {
	misread := words.Refuse("Write USE Transit Diodes %s.", transitHint)
	troops := transitTroops().FindStringSubmatch(typed)
	if troops == nil {
		return nil, misread
	}
	count, err := strconv.Atoi(troops[1])
	start, end, found := cutAtWord(strings.TrimPrefix(typed, troops[0]), cardWordTo())
	if err != nil || count == 0 || !found {
		return nil, misread
	}
	from, err := g.findPlanet(start)
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	to, err := g.findPlanet(end)
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return one(transitOrder{count, from.Name, to.Name})
}

// transitUses returns how many Ground Forces each of a race's uses may send:
// the technology's first, then each card's.
func (g *game) transitUses(r *race) []int {
	var uses []int
	if most := g.effects(r).Transit; most > 0 {
		uses = append(uses, most)
	}
	for _, m := range g.marks(markDiodes, r) {
		uses = append(uses, m.Amount)
	}
	return uses
}

func (v *view) admitTransit(standing []rules.Order, next transitOrder) error {
	if v.Phase != phaseMovement {
		return words.Refuse("Transit Diodes are used in the Movement Phase, and the game is at %s.", v.Phase.title())
	}
	trial := v.clone()
	me := trial.race(v.seat)
	return trial.sendByDiodes(me, next, trial.transit(me, standing))
}

// transit carries out a race's uses of Transit Diodes, and counts them.
func (g *game) transit(r *race, filed []rules.Order) (used int) {
	for _, o := range ordersOf[transitOrder](filed) {
		if err := g.sendByDiodes(r, o, used); err != nil {
			g.lapse(r, o, "%v", err)
		} else {
			used++
		}
	}
	return used
}

func (g *game) sendByDiodes(r *race, o transitOrder, used int) error {
	uses, from, to := g.transitUses(r), g.planet(o.From), g.planet(o.To)
	troops := g.garrison(from, groundForce)
	sabotaged := slices.ContainsFunc(g.playsAt(playCancelled), func(p *play) bool {
		card, _ := g.Box.ActionCard(p.Card)
		return p.By == r.Seat && card.Effect == transitEffect
	})
	switch {
	case used >= len(uses) && sabotaged:
		return words.Refuse("Your Transit Diodes card was sabotaged.")
	case len(uses) == 0:
		return words.Refuse("You need the Transit Diodes technology, or to PLAY the card of that name first.")
	case used >= len(uses):
		return words.Refuse("You have %s of Transit Diodes this turn, and this would be one more.", words.Count(len(uses), "use"))
	case o.Count > uses[used]:
		return words.Refuse("Transit Diodes send at most %s, not %d.", lot{groundForce, uses[used]}, o.Count)
	case from == to:
		return words.Refuse("Name two different planets.")
	case from.Owner != r.Seat:
		return words.Refuse("You do not hold %s.", from.Name)
	case to.Owner != r.Seat:
		return words.Refuse("You do not hold %s.", to.Name)
	case o.Count > len(troops):
		return words.Refuse("%s has %s, not %d.", from.Name, lot{groundForce, len(troops)}, o.Count)
	}
	for _, u := range troops[:o.Count] {
		u.Planet, u.Hex = to.Name, to.Hex
	}
	g.newsAt(to.Hex, "%s sent %s from %s to %s by Transit Diodes.", r, lot{groundForce, o.Count}, from.Name, to.Name)
	return nil
}
