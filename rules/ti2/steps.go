package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
)

// A part is one job of the Game Master's: a step of the turn or, with no
// phase, orders that are good in several. Any function may be nil.
type part struct {
	phase phase
	// orders lists its sealed orders, by the names they are stored under.
	orders map[string]rules.Order

	// open runs once, before the step's first round.
	open func(g *game)
	// awaits reports whether a race has a choice, judged by public facts.
	// A round that awaits nobody is resolved at once.
	awaits func(g *game, r *race) bool
	// resolve carries out each race's Orders, which are then wiped.
	resolve func(g *game)
	// again reports, after Resolve, whether the step has another round.
	again func(g *game) bool

	// The rest are called for a player's view only, and never for one who is
	// out. A form's Read must be safe in any phase; it reads names and leaves
	// the rest to Admit, which is shown every order of the open step.
	forms    func(v *view) []rules.Form
	admit    func(v *view, standing []rules.Order, next rules.Order) error
	receipt  func(v *view) rules.Document
	template func(v *view) []string
	guide    func(v *view) rules.Guide
}

// steps lists the steps in their order of play.
func steps() []part {
	return []part{
		tilesPart(), annexPart(),
		politicalPart(), economyPart(), movementPart(),
		battlePart((*game).playStandingRetreats), invasionPart(), technologyPart(),
	}
}

func parts() []part {
	return append(steps(), cardsPart(), standingPart(), debtPart(), pdsPart(), laterPart())
}

func stepIndex(p phase) int {
	return slices.IndexFunc(steps(), func(s part) bool { return s.phase == p })
}

func (p phase) title() string {
	return map[phase]string{
		phaseTiles: "map building", phaseAnnex: "Manifest Destiny", phasePolitical: "the Political Phase",
		phaseEconomy: "the Economy Phase", phaseMovement: "the Movement Phase", phaseBattle: "space battles",
		phaseInvasion: "invasions", phaseTechnology: "the Technology Phase", phaseOver: "the end of the game",
	}[p]
}

func (g *game) label() string {
	switch g.Phase {
	case phaseTiles:
		return fmt.Sprintf("Map %d", g.Round)
	case phaseAnnex:
		return "Manifest Destiny"
	case phaseOver:
		return "Final"
	default:
		if g.Round > 1 {
			return fmt.Sprintf("Turn %d %s %d", g.Turn, g.Phase, g.Round)
		}
		return fmt.Sprintf("Turn %d %s", g.Turn, g.Phase)
	}
}

// public is the phase as scenarios and JSON name it.
func (p phase) public() string {
	if p == phaseTiles || p == phaseAnnex {
		return "setup"
	}
	return string(p)
}

func (g *rootGame) Terms() rules.Terms {
	var terms rules.Terms
	for _, s := range steps() {
		terms.StepKinds = append(terms.StepKinds, s.phase.public())
	}
	terms.StepKinds = slices.Compact(terms.StepKinds)
	for _, r := range g.Races {
		seat := rules.SeatTerms{Name: r.Seat}
		if r.String() != string(r.Seat) {
			seat.Aliases = []string{r.Name}
		}
		seat.Aliases = append(seat.Aliases, g.otherNames(r)...)
		terms.Seats = append(terms.Seats, seat)
	}
	return terms
}

func (g *rootGame) Step() rules.Step {
	open := rules.Step{Label: g.label(), Kind: g.Phase.public(), Turn: g.Turn}
	switch {
	case g.Phase == phaseOver:
		open.Kind, open.Over, open.Winner = string(phaseTechnology), true, string(g.Winner)
	case !g.Started:
		open.Awaited = seatsOf(g.Races)
	default:
		open.Awaited = seatsOf(g.awaited())
		open.NotBefore, open.WakeAt = g.cardTimers()
	}
	return open
}

// awaited returns the races that the open step waits for.
func (g *game) awaited() []*race {
	return filter(g.living(), func(r *race) bool { return g.hasChoice(r) && !r.Answered && !r.Caretaken })
}

func (g *game) hasChoice(r *race) bool {
	cardsCount := g.Phase == phaseMovement || g.Phase == phaseTechnology
	if cardsCount && len(r.Hand) > 0 || (cardsCount || g.Phase == phaseBattle) && g.hasPlayed(r) {
		return true
	}
	i := stepIndex(g.Phase)
	return i >= 0 && steps()[i].awaits != nil && steps()[i].awaits(g, r)
}

// begin starts a call from the referee.
func (g *game) begin(env rules.Env) { g.env, g.out = env, rules.Outcome{} }

// outcome ends a call in the middle of a step.
func (g *game) outcome() rules.Outcome {
	g.awaitAgain()
	return g.out
}

// awaitAgain has the step wait for each race with something new to answer,
// even if it sent orders ahead.
func (g *game) awaitAgain() {
	for _, r := range g.Races {
		r.Answered = r.Answered && !slices.Contains(g.out.Reawait, r.Seat)
	}
}

// relieve has a seat's new player wait for the start of a turn (General
// Guidelines 14).
func (g *game) relieve(r *race) {
	if r != nil && g.Turn > 0 && g.Phase != phasePolitical && g.Phase != phaseOver {
		r.Caretaken = true
		g.notify([]*race{r}, "You take over at the next Political Phase",
			"A new player takes over at the start of a turn. Until then %s runs on the orders it has given and its standing orders.", r)
	}
}

func (g *rootGame) Muster(_ rules.Roster, env rules.Env) rules.Outcome {
	g.begin(env)
	if g.Started {
		g.relieve(g.race(env.Replaced))
		return g.out
	}
	g.Started = true
	g.shuffleDecks()
	if !g.FromPosition {
		g.deal()
	}
	if g.Phase == phaseEconomy {
		g.openRound() // the position's cards and credits are those after income
	} else {
		g.enter(g.Phase)
	}
	return g.playOn()
}

func (g *rootGame) Resolve(env rules.Env) rules.Outcome {
	g.begin(env)
	if g.Phase == phaseOver {
		return g.out
	}
	g.Log = nil
	g.closeRound()
	return g.playOn()
}

func (g *rootGame) Wake(env rules.Env) rules.Outcome {
	g.begin(env)
	g.wakeCards()
	return g.outcome()
}

func (g *rootGame) Heard(seat rules.Seat, env rules.Env) rules.Outcome {
	g.begin(env)
	if r := g.race(seat); r != nil {
		g.cardsHeard(r)
	}
	return g.outcome()
}

// playOn resolves every round in which nobody has anything to say.
func (g *game) playOn() rules.Outcome {
	for g.Phase != phaseOver && len(g.awaited()) == 0 {
		if notBefore, _ := g.cardTimers(); notBefore.After(g.env.Now) {
			break
		}
		g.closeRound()
	}
	g.out.Reports = seatsOf(g.Races)
	return g.out
}

func (g *game) closeRound() {
	i := stepIndex(g.Phase)
	step := steps()[i]
	agenda := g.Agenda
	if g.settleCards(); g.Agenda != agenda && g.Agenda != "" {
		g.Round++ // a Veto has only now acted, and the new agenda is owed its vote
		return
	}
	if step.resolve != nil && g.Phase != phaseOver {
		step.resolve(g)
	}
	for _, r := range g.Races {
		r.Orders, r.Answered = nil, false
	}
	g.env.Silent = nil
	switch {
	case g.Phase == phaseOver:
	case step.again != nil && step.again(g):
		g.Round++
		g.openRound()
	case g.Phase == phaseTechnology, g.Phase == phaseAnnex:
		g.nextTurn()
	default:
		g.enter(steps()[i+1].phase)
	}
}

func (g *game) nextTurn() {
	g.Turn++
	g.Marks = filter(g.Marks, func(m mark) bool { return m.Until >= g.Turn })
	for _, u := range g.Units {
		u.Trail, u.Left, u.Warped = nil, 0, false
	}
	for _, r := range g.Races {
		r.Caretaken = false // General Guidelines 14
	}
	g.enter(phasePolitical)
}

func (g *game) enter(p phase) {
	g.Phase, g.Round, g.Calls, g.Opened = p, 1, 0, g.env.Now
	if open := steps()[stepIndex(p)].open; open != nil {
		open(g)
	}
	if g.Phase != phaseOver {
		g.openRound()
	}
}

func (g *game) openRound() {
	g.Opened, g.out.Reawait = g.env.Now, nil
	for _, r := range g.living() {
		g.bringForward(r)
	}
	g.awaitAgain()
	g.out.Reawait = nil // nobody is ready in a new round
}

// finish ends the game. Without a winner it is a draw.
func (g *game) finish(winner *race) {
	if winner != nil {
		g.Winner = winner.Seat
	}
	g.Phase = phaseOver
	g.out.Reports = seatsOf(g.Races)
}

func (g *rootGame) Concede(seat rules.Seat, env rules.Env) rules.Outcome {
	g.begin(env)
	r := g.race(seat)
	if r == nil || r.Out || g.Phase == phaseOver {
		return g.out
	}
	g.eliminate(r, "has conceded")
	if g.Phase != phaseOver {
		g.notify(g.living(), r.String()+" has conceded", "%s has conceded. Its units are gone, and its planets are neutral.", r)
	}
	return g.out
}

// eliminate takes a race out of the game with all that it has, and ends the
// game if one is left. The cause follows the race's name in a sentence.
func (g *game) eliminate(r *race, cause string) {
	g.news("%s %s, and is out of the game.", r, cause)
	g.destroy("elimination", g.unitsOf(r)...)
	for _, card := range r.Hand {
		g.discardCard(r, card, "elimination")
	}
	for _, p := range g.planetsOf(r) {
		p.Owner = ""
	}
	for _, partner := range g.partners(r) {
		g.endAgreement(r, partner)
	}
	for _, l := range g.Laws {
		if l.Holder == r.Seat {
			g.PoliticalDiscards = append(g.PoliticalDiscards, l.Name)
		}
	}
	g.Laws = filter(g.Laws, func(l law) bool { return l.Holder != r.Seat })
	g.Purchases = filter(g.Purchases, func(p purchase) bool { return p.Owner != r.Seat })
	r.Out, r.private = true, private{}
	g.checkQuorum()
	if left := g.living(); len(left) == 1 {
		g.news("%s is the last race left, and wins.", left[0])
		g.finish(left[0])
	}
}

const agreementCard = "Trade Agreement"

// endAgreement ends two races' trade agreement, and discards its card.
func (g *game) endAgreement(a, b *race) {
	if g.trading(a, b) {
		g.Agreements = filter(g.Agreements, func(t agreement) bool { return t != agreement{a.Seat, b.Seat} && t != agreement{b.Seat, a.Seat} })
		g.ActionDiscards = append(g.ActionDiscards, agreementCard)
		g.news("The trade agreement between %s and %s has ended.", a, b)
	}
}
