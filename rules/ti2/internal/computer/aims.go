package computer

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
)

// targets lists what a card is worth playing on, the best first, with "" for
// one that takes no target. The rules then say which of them are allowed.
func (p *player) targets(card box.ActionCard) []string {
	switch card.Effect {
	case state.AgreementEffect:
		return names(bestFirst(find.All(p.Rivals(), p.mayAgree), p.agreementEdge))
	case "stellar-criminals":
		return names(p.rivalsByStanding())
	case "successful-spy":
		return names(find.All(p.rivalsByStanding(), func(r *state.Race) bool { return len(r.Hand) >= card.Amount }))
	case "thugs", "discredit":
		if politics.AgendaCard(p.Game).Ballot == box.ElectPlayer {
			return names(bestFirst(p.Rivals(), p.Influence))
		}
	case "voluntary-annexation":
		return p.planetsBy(func(planet *state.Planet) int { return when(planet.Owner == "", p.planetWorth(planet)) })
	case "local-unrest":
		return p.planetsBy(func(planet *state.Planet) int { return when(p.troopsOn(planet) <= card.Amount, p.harmTo(planet)) })
	case "plague":
		return p.planetsBy(func(planet *state.Planet) int { return when(p.harmTo(planet) > 0, p.troopsOn(planet)-1) })
	case "space-dock-accident":
		return p.planetsBy(func(planet *state.Planet) int { return when(p.Docked(planet), p.harmTo(planet)) })
	case "uprising":
		return p.planetsBy(p.uprisingWorth)
	case "lucky-shot":
		return slices.Concat(p.intruders(" Dreadnought"), p.intruders(" Cruiser"))
	case "signal-jamming":
		return p.transports()
	case "skilled-retreat":
		return p.lostBattles()
	case "rally-of-the-people":
		return when(!p.odds.isHeld(p.Me.Home), []string{""})
	case "": // an owner's card, known by its credits and effects
		worth := p.resultWorth(p.Me, card.Result, false)
		if card.Target == box.TargetRace && worth < 0 {
			return names(p.rivalsByStanding())
		}
		return when(worth > 0, []string{when(card.Target == box.TargetRace, p.Me.String())})
	}
	return nil
}

// when returns a value if a condition holds, and else the zero value.
func when[T any](condition bool, value T) (zero T) {
	if condition {
		return value
	}
	return zero
}

func names(races []*state.Race) (all []string) {
	for _, r := range races {
		all = append(all, r.String())
	}
	return all
}

// mayAgree reports whether an agreement would help, and has not been offered this turn.
func (p *player) mayAgree(r *state.Race) bool {
	return p.agreementEdge(r) > 0 && p.technologiesShort(p.Me) > 2 && !slices.ContainsFunc(p.Plays.Played, func(play state.Play) bool {
		return play.By == p.Seat && play.Target.Race == r.Seat || play.By == r.Seat && play.Target.Race == p.Seat
	})
}

// planetsBy names the planets that have any worth as a target, the best first.
func (p *player) planetsBy(worth func(*state.Planet) int) (all []string) {
	for _, planet := range bestFirst(find.All(p.Planets(), func(planet *state.Planet) bool { return worth(planet) > 0 }), worth) {
		all = append(all, planet.Name)
	}
	return all
}

func (p *player) troopsOn(planet *state.Planet) int { return len(p.Garrison(planet, box.GroundForce)) }

// uprisingWorth weighs each planet of one's system by its chance of revolt.
func (p *player) uprisingWorth(in *state.Planet) (worth int) {
	for _, planet := range p.System(in.Hex).Planets {
		worth += p.harmTo(planet) * max(planet.Influence-1-p.odds.rivals[in.Hex].units, 0)
	}
	return worth
}

// intruders names a kind of ship for each rival fleet at one of its planets.
func (p *player) intruders(kind string) (all []string) {
	for _, planet := range p.PlanetsOf(p.Me) {
		for _, r := range state.RivalFleets(p.Game, p.Me, planet.Hex) {
			all = append(all, r.String()+kind+" AT "+planet.Name)
		}
	}
	return all
}

// transports names the rival fleets with troops that lie next to one of its planets.
func (p *player) transports() (all []string) {
	for _, r := range p.rivalsByStanding() {
		for _, u := range state.OfKind(p.UnitsOf(r), box.Carrier) {
			if p.aboard(u) > 0 && slices.ContainsFunc(p.PlanetsOf(p.Me), func(planet *state.Planet) bool { return state.Adjacent(planet.Hex, u.Hex) }) {
				all = append(all, r.String()+" AT "+p.Place(u.Hex))
			}
		}
	}
	return all
}

func (p *player) lostBattles() (all []string) {
	for _, b := range combat.MyBattles(p.View) {
		if p.isOutgunned(b.Hex, p.Fleet(p.Me, b.Hex)) {
			all = append(all, p.Place(b.Hex))
		}
	}
	return all
}
