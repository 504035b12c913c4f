package cards

import (
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

const transitHint = "<number> GF, <planet>-><planet>"

var transitTroops = lazy.Regexp(`(?i)^[\s:,]*(?:on\s+)?(\d{1,3})\s*(?:gfs?|ground\s+forces?)?[\s,]+(?:from\s+)?`)

// readTransit reads "3 GF, Jord->Arnor" or "3 GF FROM Jord TO Arnor".
func readTransit(g *state.Game, typed string) ([]rules.Order, error) {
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
	from, err := g.FindPlanet(start)
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	to, err := g.FindPlanet(end)
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return state.One(movement.TransitOrder{Count: count, From: from.Name, To: to.Name})
}

func admitTransit(v *state.View, standing []rules.Order, next movement.TransitOrder) error {
	if v.Phase != state.PhaseMovement {
		return words.Refuse("Transit Diodes are used in the Movement Phase, and the game is at %s.", v.Phase.Title())
	}
	trial := v.Clone()
	me := trial.Race(v.Seat)
	return movement.SendByDiodes(trial, me, next, movement.RunTransits(trial, me, standing))
}
