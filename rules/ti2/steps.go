package ti2

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/galaxy"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
)

// steps lists the steps in their order of play.
func steps() []state.Part {
	return []state.Part{
		galaxy.TilesPart(), galaxy.AnnexPart(),
		politics.Part(), economy.Part(), movement.Part(),
		combat.BattlePart(cards.PlayStandingRetreats), combat.InvasionPart(), economy.TechnologyPart(),
	}
}

func parts() []state.Part {
	return append(steps(), cards.Part(), combat.StandingPart(), economy.DebtPart(), combat.PDSPart(), laterPart())
}

func stepIndex(p state.Phase) int {
	return slices.IndexFunc(steps(), func(s state.Part) bool { return s.Phase == p })
}

func (g *game) Terms() rules.Terms {
	var terms rules.Terms
	for _, s := range steps() {
		terms.StepKinds = append(terms.StepKinds, s.Phase.Public())
	}
	terms.StepKinds = slices.Compact(terms.StepKinds)
	for _, r := range g.Races {
		seat := rules.SeatTerms{Name: r.Seat}
		if r.String() != string(r.Seat) {
			seat.Aliases = []string{r.Name}
		}
		seat.Aliases = append(seat.Aliases, state.OtherNames(g.Game, r)...)
		terms.Seats = append(terms.Seats, seat)
	}
	return terms
}

func (g *game) Step() rules.Step {
	open := rules.Step{Label: g.Label(), Kind: g.Phase.Public(), Turn: g.Turn}
	switch {
	case g.Phase == state.PhaseOver:
		open.Kind, open.Over, open.Winner = string(state.PhaseTechnology), true, string(g.Winner)
	case !g.Started:
		open.Awaited = state.SeatsOf(g.Races)
	default:
		open.Awaited = state.SeatsOf(awaited(g.Game))
		open.SeemAwaited, open.Held = seemAwaited(g.Game), g.Held
		open.NotBefore, open.WakeAt = state.CardTimers(g.Game)
		open.Answerable = slices.ContainsFunc(g.Living(), func(r *state.Race) bool { return len(cards.OpenToSabotage(g.Game, r)) > 0 })
	}
	return open
}

// awaited returns the races that the open step waits for.
func awaited(g *state.Game) []*state.Race {
	return find.All(g.Living(), func(r *state.Race) bool { return hasChoice(g, r) && !r.Answered && !r.Caretaken })
}

// seemAwaited returns whom rivals are told that a step of combat waits for: all
// whom it would, had nobody any standing or whole-battle orders.
func seemAwaited(g *state.Game) []rules.Seat {
	if !combat.HidesAwaited(g) {
		return nil
	}
	public := *g
	public.War.Unprompted = nil
	return state.SeatsOf(find.All(g.Living(), func(r *state.Race) bool { return hasChoice(&public, r) && !r.Caretaken }))
}

func hasChoice(g *state.Game, r *state.Race) bool {
	cardsCount := g.Phase == state.PhaseMovement || g.Phase == state.PhaseTechnology
	if cardsCount && len(r.Hand) > 0 || g.Turn > 0 && cards.HasPlayed(g, r) || cards.IsOffered(g, r) {
		return true
	}
	if g.Quick && g.Phase == state.PhaseMovement && economy.TechnologyPart().Awaits(g, r) {
		return true
	}
	i := stepIndex(g.Phase)
	return i >= 0 && steps()[i].Awaits != nil && steps()[i].Awaits(g, r)
}

// beginCall starts a call from the referee.
func beginCall(g *state.Game, env rules.Env) { g.Env, g.Out = env, rules.Outcome{} }

// endCall ends a call in the middle of a step.
func endCall(g *state.Game) rules.Outcome {
	awaitAgain(g)
	return g.Out
}

// awaitAgain has the step wait for each race with something new to answer,
// even if it sent orders ahead.
func awaitAgain(g *state.Game) {
	for _, r := range g.Races {
		r.Answered = r.Answered && !slices.Contains(g.Out.Reawait, r.Seat)
	}
}

// delayNewPlayer has a seat's new player wait for the start of a turn (General
// Guidelines 14).
func delayNewPlayer(g *state.Game, r *state.Race) {
	if r != nil && g.Turn > 0 && g.Phase != state.PhasePolitical && g.Phase != state.PhaseOver {
		r.Caretaken = true
		g.Notify([]*state.Race{r}, "You take over at the next Political Phase",
			"A new player takes over at the start of a turn. Until then %s runs on the orders it has given and its standing orders.", r)
		cards.ActIfAllowed(g) // some may have waited only for this seat
	}
}

func (g *game) Muster(_ rules.Roster, env rules.Env) rules.Outcome {
	beginCall(g.Game, env)
	if g.Started {
		delayNewPlayer(g.Game, g.Race(env.Replaced))
		return g.Out
	}
	g.Started = true
	state.ShuffleDecks(g.Game)
	if !g.FromPosition {
		galaxy.Deal(g.Game)
	}
	if g.Phase == state.PhaseEconomy {
		openRound(g.Game) // the position's cards and credits are those after income
	} else {
		enter(g.Game, g.Phase)
	}
	for _, r := range g.Races {
		r.Answered = false // at any pace, nothing can be on file for the first step
	}
	return playOn(g.Game)
}

func (g *game) Resolve(env rules.Env) rules.Outcome {
	beginCall(g.Game, env)
	if g.Phase == state.PhaseOver {
		return g.Out
	}
	g.Log = g.Log[len(g.Log)-g.Unreported:]
	closeRound(g.Game)
	return playOn(g.Game)
}

func (g *game) Wake(env rules.Env) rules.Outcome {
	beginCall(g.Game, env)
	cards.Wake(g.Game)
	return endCall(g.Game)
}

// playOn resolves every round in which nobody has anything to say.
func playOn(g *state.Game) rules.Outcome {
	for g.Phase != state.PhaseOver && len(awaited(g)) == 0 && !state.StaysOpen(g) {
		closeRound(g)
	}
	g.Out.Reports, g.Unreported = state.SeatsOf(g.Races), 0
	return g.Out
}

// letCardsAct ends a step's hold and has its waiting cards act. It reports whether
// one of them needs the step to open once more, with the orders that are on file.
func letCardsAct(g *state.Game) (reopen bool) {
	agenda := g.Agenda
	g.Held = false
	switch cards.ActNow(g); {
	case g.Agenda != agenda && g.Agenda != "": // after a Veto, the new agenda is owed its vote
		return true
	case g.Held:
		for _, r := range g.Races {
			r.Answered = true // only the ruling is missing
		}
	}
	return g.Held
}

func closeRound(g *state.Game) {
	i := stepIndex(g.Phase)
	step := steps()[i]
	if letCardsAct(g) {
		g.Round++
		return
	}
	if cards.Settle(g); step.Resolve != nil && g.Phase != state.PhaseOver {
		step.Resolve(g)
	}
	again := step.Again != nil && step.Again(g)
	for _, r := range g.Races {
		if r.Answered, r.Overtaken = false, false; !again || !step.KeepsOrders {
			r.Orders = nil
		}
	}
	g.Env.Silent = nil
	switch {
	case g.Phase == state.PhaseOver:
	case again:
		g.Round++
		openRound(g)
	case g.Phase == state.PhaseTechnology, g.Phase == state.PhaseAnnex:
		nextTurn(g)
	default:
		enter(g, steps()[i+1].Phase)
	}
}

func nextTurn(g *state.Game) {
	g.Turn++
	g.Marks = find.All(g.Marks, func(m state.Mark) bool { return m.Until >= g.Turn })
	for _, u := range g.Units {
		u.Trail, u.Left, u.Warped = nil, 0, false
	}
	for _, r := range g.Races {
		r.Caretaken = false // General Guidelines 14
	}
	enter(g, state.PhasePolitical)
}

func enter(g *state.Game, p state.Phase) {
	g.Phase, g.Round, g.Calls, g.Opened = p, 1, 0, g.Env.Now
	if open := steps()[stepIndex(p)].Open; open != nil {
		open(g)
	}
	if g.Phase != state.PhaseOver {
		openRound(g)
	}
}

func openRound(g *state.Game) {
	g.Opened, g.Out.Reawait = g.Env.Now, nil
	for _, r := range g.Living() {
		bringForward(g, r)
	}
	if i := stepIndex(g.Phase); i >= 0 && steps()[i].Begin != nil {
		steps()[i].Begin(g)
	}
	awaitAgain(g)
	g.Out.Reawait = nil // nobody is ready in a new round
}

func (g *game) Concede(seat rules.Seat, env rules.Env) rules.Outcome {
	beginCall(g.Game, env)
	r := g.Race(seat)
	if r == nil || r.Out || g.Phase == state.PhaseOver {
		return g.Out
	}
	state.Eliminate(g.Game, r, "has conceded")
	if g.Phase != state.PhaseOver {
		g.Notify(g.Living(), r.String()+" has conceded", "%s has conceded. Its units are gone, and its planets are neutral.", r)
	}
	return g.Out
}
