package box

import (
	"slices"

	"example.org/umpire/rules/words"
)

func (in inspector) political() {
	var passing, failing []string
	for _, c := range Standard().Political {
		if c.Effect != "" {
			passing = append(passing, c.Effect)
		}
		// The rest need a law to stand, or one to be elected.
		if c.Effect != "" && !c.Law && c.Ballot != ElectLaw {
			failing = append(failing, c.Effect)
		}
	}
	for i := range in.Political {
		c := &in.Political[i]
		at := keyPath("political", c.Name)
		if !in.described(at, "political card", c.Name, c.Text, keys(Standard().Political)) {
			continue
		}
		choose(in, at+".ballot", "ballot", &c.Ballot, []Ballot{Motion, ElectPlayer, ElectPlanet, ElectLaw})
		in.result(at, &c.Result, passing)
		in.within(at, 0, mostPieces, figures{"copies": c.Copies})
		in.byUnit(at+".units", c.Units, 0, mostPieces)
		printed, _ := Standard().PoliticalCard(c.Name)
		in.offerBuiltIn(at, c.Name, c.Result, printed.Effect)
		if c.Against == nil {
			continue
		}
		if in.result(at+".against", c.Against, failing); c.Ballot != Motion {
			in.y.Fault(at+".against", `Only a motion can fail. Remove "against", or write "ballot: motion".`)
		}
	}
}

func (in inspector) actions() {
	var effects []string
	for _, c := range Standard().Actions {
		effects = append(effects, c.Effect)
	}
	onRace := []string{"", "discredit", "lucky-shot", "signal-jamming", "stellar-criminals", "successful-spy", "thugs", "trade-agreement"}
	for i := range in.Actions {
		c := &in.Actions[i]
		at := keyPath("actions", c.Name)
		if !in.described(at, "action card", c.Name, c.Text, keys(Standard().Actions)) {
			continue
		}
		choose(in, at+".timing", "timing", &c.Timing, timings)
		in.result(at, &c.Result, effects)
		in.within(at, 0, mostPieces, figures{"copies": c.Copies})
		in.byUnit(at+".units", c.Units, 0, mostPieces)
		printed, _ := Standard().ActionCard(c.Name)
		in.offerBuiltIn(at, c.Name, c.Result, printed.Effect)
		if c.Target == "" {
			continue
		}
		if choose(in, at+".target", "target", &c.Target, []string{TargetRace}); !slices.Contains(onRace, c.Effect) {
			in.y.Fault(at+".target", `The effect %s is not played on a race. Remove it, or "target".`, c.Effect)
		}
	}
}

// offerBuiltIn warns of a card that was typed in afresh without the effect that Umpire has for it.
func (in inspector) offerBuiltIn(at, name string, r Result, builtIn string) {
	if !r.Automated() && builtIn != "" && !in.y.Has(at+".effect") {
		in.y.Warn(at, `%s is left to the moderator's ruling. To have Umpire carry it out, add "effect: %s".`, name, builtIn)
	}
}

func (in inspector) result(at string, r *Result, builtIn []string) {
	if words.Fold(r.Effect) == "none" {
		r.Effect = ""
	}
	if r.Effect != "" {
		choose(in, at+".effect", "effect", &r.Effect, builtIn)
	}
	in.within(at, 0, mostPieces, figures{"turns": r.Turns, "amount": r.Amount})
	in.within(at, -largest, largest, figures{"credits": r.Credits})
	in.effects(at+".effects", &r.Effects)
	if takesAmount(r.Effect) && r.Amount == 0 && !in.y.Has(at+".amount") {
		in.y.Warn(at+".effect", `The effect %s takes an "amount". Without one it counts 0.`, r.Effect)
	}
}

// takesAmount reports whether the standard card with a built-in effect gives it an amount.
func takesAmount(effect string) bool {
	return slices.ContainsFunc(Standard().Actions, func(c ActionCard) bool { return c.Effect == effect && c.Amount > 0 }) ||
		slices.ContainsFunc(Standard().Political, func(c PoliticalCard) bool { return c.Effect == effect && c.Amount > 0 })
}

func (in inspector) effects(at string, e *Effects) {
	units := keys(Standard().Units)
	respellKeys(in, at+".unit_hit", "unit", e.UnitHit, units)
	respellKeys(in, at+".move", "unit", e.Move, units)
	respellKeys(in, at+".berths", "unit", e.Berths, units)
	respellKeys(in, at+".cost", "unit", e.Cost, units)
	respellKeys(in, at+".upkeep", "unit", e.Upkeep, units)
	respellKeys(in, at+".colour_cost", "colour", e.ColourCost, Colours())
	for _, key := range EffectKeys() {
		if found := key.figuresIn(*e); key.PerUnit || key.PerColour {
			in.within(at+"."+key.Name, key.Least, key.Most, found)
		} else {
			in.within(at, key.Least, key.Most, figures{key.Name: found[""]})
		}
	}
}

func (in inspector) byUnit(at string, counts map[UnitType]int, least, most int) {
	respellKeys(in, at, "unit", counts, keys(Standard().Units))
	named := figures{}
	for t, n := range counts {
		named[string(t)] = n
	}
	in.within(at, least, most, named)
}
