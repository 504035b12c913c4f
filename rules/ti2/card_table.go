package ti2

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// A cardRule is what an action card does. Its timing and figures are in the box.
type cardRule struct {
	aim cardAim
	// fill supplies the part of the target that goes without saying.
	fill func(g *game, r *race, t target) target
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
	mark   markKind
	effect func(g *game, c casting) []string
}

// A casting is a play as it acts.
type casting struct {
	*play
	player *race
	card   box.ActionCard
}

// cardRules has the cards by the effect that the box names.
func cardRules() map[string]cardRule {
	type needs = []cardNeed
	var (
		aRace    = cardAim{hint: "<race>", read: aimAtRace, samples: (*view).sampleRaces}
		aPlanet  = cardAim{hint: "<planet>", read: aimAtPlanet, samples: (*view).samplePlanets}
		aSystem  = cardAim{hint: "<system>", read: aimAtSystem, samples: (*view).sampleSystems}
		aFleet   = cardAim{hint: "<race> AT <system>", read: aimAtFleet, samples: (*view).sampleFleets}
		aShip    = cardAim{hint: "<race> <Cruiser or Dreadnought> AT <system>", read: aimAtShip, samples: (*view).sampleShips}
		aRetreat = cardAim{hint: "<system> TO <system>", read: aimAtRetreat, samples: (*view).sampleRetreats}
		aPolicy  = cardAim{hint: "<political card>", read: aimAtAgenda, samples: (*view).sampleAgendas}
		aPlay    = cardAim{hint: "<card>", read: aimAtPlay, samples: (*view).sampleWaitingCards}
		anAgenda = cardAim{read: aimAtAgenda, optional: true}
	)
	return map[string]cardRule{
		"council-dissolved":       {effect: dissolveCouncil},
		"determine-policy":        {aim: aPolicy, secret: true, effect: determinePolicy},
		"discredit":               {aim: aRace, needs: needs{needOpponent, needVote}, secret: true, mark: markDiscredited},
		"flank-speed":             {aim: aSystem, needs: needs{needFleet}, secret: true, early: true, mark: markFlankSpeed},
		"in-the-silence-of-space": {aim: aSystem, needs: needs{needFleet}, secret: true, early: true, mark: markSilent},
		"local-unrest":            {aim: aPlanet, needs: needs{needNoHome, needHeldPlanet}, conquers: true, effect: localUnrest},
		"lucky-shot":              {aim: aShip, needs: needs{needOpponent, needWarshipInReach}, effect: luckyShot},
		"plague":                  {aim: aPlanet, needs: needs{needEnemyGarrison}, effect: plague},
		"rally-of-the-people":     {needs: needs{needHomeSystem}, mark: markRally},
		"sabotage":                {aim: aPlay, allowed: needOneWaitingCard, instant: true, effect: sabotage},
		"signal-jamming":          {aim: aFleet, needs: needs{needOpponent, needNoHome, needFleet}, mark: markJammed},
		"skilled-retreat":         {aim: aRetreat, needs: needs{needWayOut}, effect: skilledRetreat},
		"space-dock-accident":     {aim: aPlanet, needs: needs{needNoHome, needDock}, effect: dockAccident},
		"spatial-jump":            {early: true, mark: markJump},
		"stellar-criminals":       {aim: aRace, needs: needs{needOpponent}, mark: markHalfIncome},
		"successful-spy":          {aim: aRace, needs: needs{needOpponent, needCardsInHand}, effect: stealCards},
		"thugs":                   {aim: aRace, needs: needs{needOpponent, needVote}, mark: markNoVote},
		"trade-agreement":         {aim: aRace, allowed: needNoCounterOffer, needs: needs{needOpponent, needNoAgreement}, consent: true, effect: offerAgreement},
		transitEffect:             {early: true, mark: markDiodes},
		"uprising":                {aim: aSystem, needs: needs{needNoHome, needHeldSystem}, conquers: true, effect: uprising},
		"veto":                    {aim: anAgenda, fill: theAgenda, allowed: needFreshAgenda, needs: needs{needVote, needSameAgenda}, effect: vetoByCard},
		"voluntary-annexation":    {aim: aPlanet, needs: needs{needNeutralNeighbour}, conquers: true, effect: annexByCard},
	}
}

// cardRule returns a card and its rule. One with no rule goes to the moderator.
func (g *game) cardRule(name string) (box.ActionCard, cardRule) {
	card, _ := g.Box.ActionCard(name)
	if rule, known := cardRules()[card.Effect]; known {
		return card, rule
	}
	return card, cardRule{aim: cardAim{read: aimAtAnything, optional: true}, effect: askForRuling}
}

// says words a card's result.
func (c casting) says(format string, args ...any) []string {
	return []string{fmt.Sprintf("%s's %s: %s", c.player, c.Card, fmt.Sprintf(format, args...))}
}

// dice are named for the card and its target, so no other play can change them.
func (c casting) dice(g *game) *rules.Cup { return g.cup(c.Card+" on "+c.Target.Words, c.player) }

func askForRuling(g *game, c casting) []string {
	notice := rules.Notice{To: []rules.Seat{rules.Moderator}, Document: rules.Document{Subject: "a ruling is needed on " + c.Card}}
	notice.Text("%s has played %s, which has no automated effect. Please rule on it, "+
		"and make any change with SET, GIVE, TAKE, ADD or REMOVE.", c.player, describePlay(c.play))
	notice.Quote(c.Card, c.card.Text)
	g.out.Notices = append(g.out.Notices, notice)
	return c.says("the moderator has been asked for a ruling.")
}

func dissolveCouncil(g *game, c casting) []string {
	g.Marks = append(g.Marks, mark{Kind: markNoCouncil, Source: c.Card, Until: g.Turn + 1})
	return c.says("turn %d will have no agenda and no vote.", g.Turn+1)
}

func determinePolicy(g *game, c casting) []string {
	g.Hidden.NextAgenda = c.Target.Name
	return nil
}

func localUnrest(g *game, c casting) []string {
	return c.says("%s", g.revolt(g.planet(c.Target.Planet), c.card.Amount, c.Card))
}

func luckyShot(g *game, c casting) []string {
	ships := ofKind(g.fleet(g.race(c.Target.Race), c.Target.Hex), c.Target.Kind)
	g.destroy(c.Card, slices.MinFunc(ships, func(a, b *unit) int { return len(g.cargo(a)) - len(g.cargo(b)) }))
	return c.says("a %s is destroyed.", c.Target.Words)
}

func plague(g *game, c casting) []string {
	troops := g.garrison(g.planet(c.Target.Planet), groundForce)
	faces, dead := make([]string, len(troops)), 0
	for i, face := range c.dice(g).Dice(len(troops), 10) {
		if faces[i] = strconv.Itoa(face); face%2 == 0 {
			g.destroy(c.Card, troops[i])
			dead++
		}
	}
	return c.says("%s loses %d of %s. Even rolls kill, and the dice were %s.",
		c.Target.Planet, dead, lot{groundForce, len(troops)}, words.And(faces))
}

func dockAccident(g *game, c casting) []string {
	var lost force
	for _, p := range filter(g.Purchases, c.Target.builds) {
		lost = lost.plus(p.Kind, p.Count)
	}
	g.Purchases = filter(g.Purchases, func(p purchase) bool { return !c.Target.builds(p) })
	return c.says("the dock on %s loses all that it was building: %s.", c.Target.Planet, lost)
}

func stealCards(g *game, c casting) []string {
	victim := g.race(c.Target.Race)
	taken := slices.Sorted(slices.Values(victim.Hand))
	rules.Shuffle(c.dice(g), taken)
	taken = taken[:min(c.card.Amount, len(taken))]
	for _, card := range taken {
		g.takeCard(victim, card, c.Card)
		g.giveCard(c.player, card, c.Card)
	}
	g.notify([]*race{c.player, victim}, "what the spy took", "%s's spy took %s from %s.", c.player, words.And(taken), victim)
	return c.says("%s loses %s to it.", victim, words.Count(len(taken), "action card"))
}

func uprising(g *game, c casting) (results []string) {
	for _, p := range g.system(c.Target.Hex).Planets {
		if p.Owner != "" {
			results = append(results, c.says("%s", g.insurgence(p, c.dice(g), c.Card))...)
		}
	}
	return results
}

// insurgence makes a held planet's insurgence check, and says how it went.
func (g *game) insurgence(p *planet, dice *rules.Cup, cause string) string {
	fleet := forceOf(g.fleet(g.race(p.Owner), p.Hex))
	die, warships := dice.Die(10), fleet.count(cruiser)+fleet.count(dreadnought)
	roll := fmt.Sprintf("a roll of %d plus %s against influence %d.", die, words.Count(warships, "warship"), p.Influence)
	if die+warships >= p.Influence {
		return roll + " " + p.Name + " stays loyal."
	}
	return roll + " " + g.revolt(p, g.Box.Figures.InsurgenceLoss, cause)
}

// revolt kills some of a planet's Ground Forces. With none left it is neutral.
func (g *game) revolt(p *planet, losses int, cause string) string {
	troops := g.garrison(p, groundForce)
	dead := lot{groundForce, min(losses, len(troops))}
	g.destroy(cause, troops[:dead.Count]...)
	if dead.Count < len(troops) {
		return fmt.Sprintf("%s loses %s.", p.Name, dead)
	}
	g.destroy(cause, filter(g.Units, func(u *unit) bool { return u.Planet == p.Name })...)
	owner := g.race(p.Owner)
	p.Owner = ""
	g.stowFighters(owner, p.Hex)
	return fmt.Sprintf("%s loses %s, has none left, and turns neutral.", p.Name, dead)
}

func annexByCard(g *game, c casting) []string {
	p, troops := g.planet(c.Target.Planet), lot{groundForce, c.card.Amount}
	p.Owner = c.player.Seat
	if g.hallowed(p) {
		troops.Count = 0
	}
	g.addUnits(c.player, troops, p.Hex, p.Name, c.Card)
	if fee := g.effects(c.player).ColonyFee; fee > 0 {
		g.charge(c.player, fee, "the fee for colonizing "+p.Name)
	}
	return c.says("%s joins %s with %s.", p.Name, c.player, troops)
}

// sabotageable returns the waiting cards of others that a target could mean.
func (g *game) sabotageable(r *race, t target) []*play {
	return filter(g.playsAt(playWaiting), func(p *play) bool {
		return p.By != r.Seat && (p.Number == t.Number || p.Card == t.Name && (t.Race == "" || t.Race == p.By))
	})
}

func needOneWaitingCard(g *game, r *race, t target) error {
	var choices []string
	for _, p := range g.sabotageable(r, t) {
		choices = append(choices, fmt.Sprintf("PLAY Sabotage ON card %d (%s's %s)", p.Number, g.nameOf(p.By), describePlay(p)))
	}
	switch len(choices) {
	case 0:
		return words.Refuse("No other race has %s waiting to act, so there is nothing to cancel. The card stays in your hand.", t.Words)
	case 1:
		return nil
	}
	return words.Refuse("More than one %s is waiting. Write %s.", t.Name, words.Or(choices))
}

func sabotage(g *game, c casting) []string {
	p := g.sabotageable(c.player, c.Target)[0]
	p.Stage, p.Unheard, p.Round = playCancelled, nil, g.Round
	if _, rule := g.cardRule(p.Card); rule.early {
		if i := slices.Index(g.Marks, g.markOf(p)); i >= 0 {
			g.Marks = slices.Concat(g.Marks[:i], g.Marks[i+1:])
		}
	}
	victim := g.race(p.By)
	victim.Answered = false
	g.out.Reawait = append(g.out.Reawait, victim.Seat)
	results := c.says("%s's %s is cancelled. %[1]s is awaited again, and may change its orders or PASS to keep them.", victim, describePlay(p))
	g.mailCardResults(g.ripenCards(time.Time{}))
	return results
}

func theAgenda(g *game, _ *race, t target) target {
	if t.Name == "" {
		return target{Words: g.Agenda, Name: g.Agenda}
	}
	return t
}

// needFreshAgenda gives Veto its 24 hours (Card Adjustments 1).
func needFreshAgenda(g *game, _ *race, _ target) error {
	if g.env.Arrived.Sub(g.Opened) > agendaNotice {
		return words.Refuse("Veto is played in the first 24 hours after the agenda is announced, and they have passed. The card stays in your hand.")
	}
	return nil
}

func vetoByCard(g *game, _ casting) []string {
	g.redrawAgenda()
	return nil
}
