package cards

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A cardRule is what an action card does. Its timing and figures are in the box.
type cardRule struct {
	aim cardAim
	// fill supplies the part of the target that goes without saying.
	fill func(g *state.Game, r *state.Race, t state.Target) state.Target
	// allowed must hold as the card is played; needs, then and as it acts.
	allowed cardNeed
	needs   []cardNeed

	secret  bool // its target is withheld
	instant bool // it cannot be answered
	consent bool // the race that it names is asked to accept
	// early leaves the mark as the card is played, so that orders in the same
	// mail can count on it. Sabotage takes the mark away.
	early bool

	// conquers marks a card by which a planet may change hands.
	conquers bool

	// A card leaves a mark for another part of the game, or has an effect that
	// returns what everyone is told.
	mark   state.MarkKind
	effect func(g *state.Game, c activePlay) []string
}

// An activePlay is a play as it acts.
type activePlay struct {
	*state.Play
	player *state.Race
	card   box.ActionCard
}

// cardRules has the cards by the effect that the box names.
func cardRules() map[string]cardRule {
	type needs = []cardNeed
	var (
		aRace    = cardAim{hint: "<race>", read: aimAtRace, samples: sampleRaces}
		aPlanet  = cardAim{hint: "<planet>", read: aimAtPlanet, samples: samplePlanets}
		aSystem  = cardAim{hint: "<system>", read: aimAtSystem, samples: sampleSystems}
		aFleet   = cardAim{hint: "<race> AT <system>", read: aimAtFleet, samples: sampleFleets}
		aShip    = cardAim{hint: "<race> <Cruiser or Dreadnought> AT <system>", read: aimAtShip, samples: sampleShips}
		aRetreat = cardAim{hint: "<system> TO <system>", read: aimAtRetreat, samples: sampleRetreats}
		aPolicy  = cardAim{hint: "<political card>", read: aimAtAgenda, samples: sampleAgendas}
		aPlay    = cardAim{hint: "<card>", read: AimAtPlay, samples: sampleWaitingCards, optional: true}
		anAgenda = cardAim{read: aimAtAgenda, optional: true}
	)
	return map[string]cardRule{
		"council-dissolved":       {effect: dissolveCouncil},
		"determine-policy":        {aim: aPolicy, secret: true, effect: determinePolicy},
		"discredit":               {aim: aRace, needs: needs{needOpponent, needVote}, secret: true, mark: state.MarkDiscredited},
		"flank-speed":             {aim: aSystem, needs: needs{needFleet}, secret: true, early: true, mark: state.MarkFlankSpeed},
		"in-the-silence-of-space": {aim: aSystem, needs: needs{needFleet}, secret: true, early: true, mark: state.MarkSilent},
		"local-unrest":            {aim: aPlanet, needs: needs{needNoHome, needHeldPlanet}, conquers: true, effect: localUnrest},
		"lucky-shot":              {aim: aShip, needs: needs{needOpponent, needWarshipInReach}, effect: luckyShot},
		"plague":                  {aim: aPlanet, needs: needs{needEnemyGarrison}, effect: plague},
		"rally-of-the-people":     {needs: needs{needHomeSystem}, mark: state.MarkRally},
		"sabotage":                {aim: aPlay, fill: theWaitingCard, allowed: needOneWaitingCard, instant: true, effect: sabotage},
		"signal-jamming":          {aim: aFleet, needs: needs{needOpponent, needNoHome, needFleet}, mark: state.MarkJammed},
		"skilled-retreat":         {aim: aRetreat, needs: needs{needWayOut}, effect: retreatByCard},
		"space-dock-accident":     {aim: aPlanet, needs: needs{needNoHome, needDock}, effect: dockAccident},
		"spatial-jump":            {early: true, mark: state.MarkJump},
		"stellar-criminals":       {aim: aRace, needs: needs{needOpponent}, mark: state.MarkHalfIncome},
		"successful-spy":          {aim: aRace, needs: needs{needOpponent, needCardsInHand}, effect: stealCards},
		"thugs":                   {aim: aRace, needs: needs{needOpponent, needVote}, mark: state.MarkNoVote},
		state.AgreementEffect:     {aim: aRace, allowed: needNoCounterOffer, needs: needs{needOpponent, needNoAgreement}, consent: true, effect: offerAgreement},
		movement.TransitEffect:    {early: true, mark: state.MarkDiodes},
		"uprising":                {aim: aSystem, needs: needs{needNoHome, needHeldSystem}, conquers: true, effect: uprising},
		"veto":                    {aim: anAgenda, fill: theAgenda, allowed: needFreshAgenda, needs: needs{needVote, needSameAgenda}, effect: vetoByCard},
		"voluntary-annexation":    {aim: aPlanet, needs: needs{needNeutralNeighbour}, conquers: true, effect: annexByCard},
	}
}

// lookUp returns a card and its rule. One with nothing automated goes to the moderator.
func lookUp(g *state.Game, name string) (box.ActionCard, cardRule) {
	card, _ := g.Box.ActionCard(name)
	rule, builtIn := cardRules()[card.Effect]
	if !card.Automated() {
		rule = cardRule{aim: cardAim{read: aimAtAnything, optional: true}, effect: askForRuling}
	}
	if card.Target == box.TargetRace && !builtIn {
		rule.aim = cardAim{hint: "<race>", read: aimAtRace, samples: sampleRaces}
	}
	return card, rule
}

// says words a card's result.
func (c activePlay) says(format string, args ...any) []string {
	return []string{fmt.Sprintf("%s's %s: %s", c.player, c.Card, fmt.Sprintf(format, args...))}
}

// dice are named for the card and its target, so no other play can change them.
func (c activePlay) dice(g *state.Game) *rules.Cup {
	return g.Cup(c.Card+" on "+c.Target.Words, c.player)
}

func askForRuling(g *state.Game, c activePlay) []string {
	state.AskRuling(g, c.Card, c.card.Text, fmt.Sprintf("%s has played %s.", c.player, DescribePlay(c.Play)))
	return c.says("the moderator has been asked for a ruling, and the step is on hold until then.")
}

func dissolveCouncil(g *state.Game, c activePlay) []string {
	g.Marks = append(g.Marks, state.Mark{Kind: state.MarkNoCouncil, Source: c.Card, Until: g.Turn + 1})
	return c.says("turn %d will have no agenda and no vote.", g.Turn+1)
}

func determinePolicy(g *state.Game, c activePlay) []string {
	g.Hidden.NextAgenda = c.Target.Name
	return nil
}

func localUnrest(g *state.Game, c activePlay) []string {
	return c.says("%s", revolt(g, g.Planet(c.Target.Planet), c.card.Amount, c.Card))
}

func luckyShot(g *state.Game, c activePlay) []string {
	ships := state.OfKind(g.Fleet(g.Race(c.Target.Race), c.Target.Hex), c.Target.Kind)
	g.Destroy(c.Card, slices.MinFunc(ships, func(a, b *state.Unit) int { return len(g.Cargo(a)) - len(g.Cargo(b)) }))
	return c.says("a %s is destroyed.", c.Target.Words)
}

func plague(g *state.Game, c activePlay) []string {
	troops := g.Garrison(g.Planet(c.Target.Planet), box.GroundForce)
	faces, dead := make([]string, len(troops)), 0
	for i, face := range c.dice(g).Dice(len(troops), 10) {
		if faces[i] = strconv.Itoa(face); face%2 == 0 {
			g.Destroy(c.Card, troops[i])
			dead++
		}
	}
	return c.says("%s loses %d of %s. Even rolls kill, and the dice were %s.",
		c.Target.Planet, dead, state.Lot{Kind: box.GroundForce, Count: len(troops)}, words.And(faces))
}

func dockAccident(g *state.Game, c activePlay) []string {
	var lost state.Force
	for _, p := range find.All(g.Purchases, c.Target.IsBuilding) {
		lost = lost.Plus(p.Kind, p.Count)
	}
	g.Purchases = find.All(g.Purchases, func(p state.Purchase) bool { return !c.Target.IsBuilding(p) })
	return c.says("the dock on %s loses all that it was building: %s.", c.Target.Planet, lost)
}

func stealCards(g *state.Game, c activePlay) []string {
	victim := g.Race(c.Target.Race)
	taken := slices.Sorted(slices.Values(victim.Hand))
	rules.Shuffle(c.dice(g), taken)
	taken = taken[:min(c.card.Amount, len(taken))]
	for _, card := range taken {
		g.TakeCard(victim, card, c.Card)
		g.GiveCard(c.player, card, c.Card)
	}
	g.Notify([]*state.Race{c.player, victim}, "what the spy took", "%s's spy took %s from %s.", c.player, words.And(taken), victim)
	return c.says("%s loses %s to it.", victim, words.Count(len(taken), "action card"))
}

func uprising(g *state.Game, c activePlay) (results []string) {
	for _, p := range g.System(c.Target.Hex).Planets {
		if p.Owner != "" {
			results = append(results, c.says("%s", insurgence(g, p, c.dice(g), c.Card))...)
		}
	}
	return results
}

// insurgence makes a held planet's insurgence check, and says how it went.
func insurgence(g *state.Game, p *state.Planet, dice *rules.Cup, cause string) string {
	fleet := state.ForceOf(g.Fleet(g.Race(p.Owner), p.Hex))
	die, warships := dice.Die(10), fleet.Count(box.Cruiser)+fleet.Count(box.Dreadnought)
	roll := fmt.Sprintf("a roll of %d plus %s against influence %d.", die, words.Count(warships, "warship"), p.Influence)
	if die+warships >= p.Influence {
		return roll + " " + p.Name + " stays loyal."
	}
	return roll + " " + revolt(g, p, g.Box.Figures.InsurgenceLoss, cause)
}

// revolt kills some of a planet's Ground Forces. With none left it is neutral.
func revolt(g *state.Game, p *state.Planet, losses int, cause string) string {
	troops := g.Garrison(p, box.GroundForce)
	dead := state.Lot{Kind: box.GroundForce, Count: min(losses, len(troops))}
	g.Destroy(cause, troops[:dead.Count]...)
	if dead.Count < len(troops) {
		return fmt.Sprintf("%s loses %s.", p.Name, dead)
	}
	g.Destroy(cause, find.All(g.Units, func(u *state.Unit) bool { return u.Planet == p.Name })...)
	owner := g.Race(p.Owner)
	p.Owner = ""
	state.StowFighters(g, owner, p.Hex)
	return fmt.Sprintf("%s loses %s, has none left, and turns neutral.", p.Name, dead)
}

func annexByCard(g *state.Game, c activePlay) []string {
	p, troops := g.Planet(c.Target.Planet), state.Lot{Kind: box.GroundForce, Count: c.card.Amount}
	p.Owner = c.player.Seat
	if state.BarsNewUnits(g, p) {
		troops.Count = 0
	}
	g.AddUnits(c.player, troops, p.Hex, p.Name, c.Card)
	if fee := g.Effects(c.player).ColonyFee; fee > 0 {
		economy.Charge(g, c.player, fee, "the fee for colonizing "+p.Name)
	}
	return c.says("%s joins %s with %s.", p.Name, c.player, troops)
}

// PlaysMeant returns the waiting cards that a target could mean: with no name or number, all.
func PlaysMeant(g *state.Game, t state.Target, stages ...state.PlayStage) []*state.Play {
	return find.All(g.PlaysAt(stages...), func(p *state.Play) bool {
		return t.Words == "" || p.Number == t.Number || p.Card == t.Name && (t.Race == "" || t.Race == p.By)
	})
}

func sabotageable(g *state.Game, r *state.Race, t state.Target) []*state.Play {
	return find.All(PlaysMeant(g, t, state.PlayWaiting), func(p *state.Play) bool { return p.By != r.Seat })
}

// theWaitingCard names the card that a bare Sabotage means, if only one waits.
func theWaitingCard(g *state.Game, r *state.Race, t state.Target) state.Target {
	if waiting := sabotageable(g, r, t); t.Words == "" && len(waiting) == 1 {
		return state.Target{Words: waiting[0].Card, Name: waiting[0].Card}
	}
	return t
}

func needOneWaitingCard(g *state.Game, r *state.Race, t state.Target) error {
	var choices []string
	for _, p := range sabotageable(g, r, t) {
		choices = append(choices, fmt.Sprintf("PLAY Sabotage ON card %d (%s's %s)", p.Number, g.NameOf(p.By), DescribePlay(p)))
	}
	switch len(choices) {
	case 0:
		return words.Refuse("No other race has %s waiting to act, so there is nothing to cancel. The card stays in your hand.", cmp.Or(t.Words, "a card"))
	case 1:
		return nil
	}
	return words.Refuse("More than one %s is waiting. Write %s.", cmp.Or(t.Name, "card"), words.Or(choices))
}

func sabotage(g *state.Game, c activePlay) []string {
	p := sabotageable(g, c.player, c.Target)[0]
	stop(g, p)
	return c.says("%s's %s is cancelled. %[1]s is awaited again, and may change its orders or PASS to keep them.", g.NameOf(p.By), DescribePlay(p))
}

func theAgenda(g *state.Game, _ *state.Race, t state.Target) state.Target {
	if t.Name == "" {
		return state.Target{Words: g.Agenda, Name: g.Agenda}
	}
	return t
}

// needFreshAgenda gives Veto its 24 hours (Card Adjustments 1).
func needFreshAgenda(g *state.Game, _ *state.Race, _ state.Target) error {
	if g.Env.Arrived.Sub(g.Opened) > politics.AgendaNotice {
		return words.Refuse("Veto is played in the first 24 hours after the agenda is announced, and they have passed. The card stays in your hand.")
	}
	return nil
}

func vetoByCard(g *state.Game, _ activePlay) []string {
	politics.RedrawAgenda(g)
	return nil
}
