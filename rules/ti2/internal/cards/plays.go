package cards

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// HasPlayed reports whether a race has played a card in this round, which
// keeps it awaited though the card has left it no other choice.
func HasPlayed(g *state.Game, r *state.Race) bool {
	return slices.ContainsFunc(g.Plays.Played, func(p state.Play) bool { return p.By == r.Seat && p.Phase == g.Phase && p.Round == g.Round })
}

// DescribePlay says what everyone may know of a play: "Plague on Arnor".
func DescribePlay(p *state.Play) string {
	if p.Secret || p.Target.Words == "" {
		return p.Card
	}
	return p.Card + " on " + p.Target.Words
}

// CausePlay is the ledger's cause for a card that leaves a hand by being played.
const CausePlay = "play"

// announcePlay plays a card that checkPlay has passed, and tells everyone.
func announcePlay(g *state.Game, r *state.Race, o PlayOrder) (said string) {
	card, rule := lookUp(g, o.Card)
	if rule.fill != nil {
		o.Target = rule.fill(g, r, o.Target)
	}
	g.DiscardCard(r, o.Card, CausePlay)
	g.Plays.Played = append(g.Plays.Played, state.Play{
		Number: len(g.Plays.Played) + 1, By: r.Seat, Card: o.Card, Target: o.Target, Secret: rule.secret,
		Phase: g.Phase, Announced: g.Env.Now, Stage: state.PlayWaiting,
	})
	p := &g.Plays.Played[len(g.Plays.Played)-1]
	if rule.early {
		g.Marks = append(g.Marks, markOf(g, p))
	}
	p.Unheard = state.SeatsOf(find.All(g.Races, func(other *state.Race) bool { return other.Seat != r.Seat && !other.Out && !other.Caretaken }))
	g.Out.Add(rules.Outcome{Deadline: p.Due()})
	g.News("%s played %s.", r, DescribePlay(p))

	notice := rules.Notice{To: state.SeatsOf(g.Living()), Document: rules.Document{Subject: fmt.Sprintf("%s plays %s", r, o.Card)}}
	notice.Text("%s plays %s (card %d of this turn).", r, DescribePlay(p), p.Number)
	notice.Quote(o.Card, card.Text)
	if rule.consent && !g.Effects(r).ForcesTrade {
		notice.Text("%s may answer ACCEPT %s or DECLINE %[2]s until the Movement Phase closes.", o.Target.Words, r)
		g.Out.Reawait = append(g.Out.Reawait, o.Target.Race)
	}
	said = "It acts at once."
	if rule.instant {
		notice.List(playOut(g, p)...)
	} else if results := playOutDue(g, time.Time{}); len(results) > 0 {
		notice.List(results...)
	}
	if p.Stage == state.PlayWaiting {
		said = WhenItActs(g, p)
		notice.Text("%s If you hold a Sabotage, you have 24 hours to reply PLAY Sabotage ON %s. Only ALLOW gives up that time: orders and PASS do not.", said, o.Card)
	}
	notice.Text("The step may wait up to 24 hours for ALLOW from all the other players.")
	g.Out.Notices = append(g.Out.Notices, notice)
	return "Announced to everyone. " + said
}

// holdersUnheard returns the races that hold a card, and have yet to allow a play.
func holdersUnheard(g *state.Game, p *state.Play) []*state.Race {
	return find.All(g.Living(), func(r *state.Race) bool { return len(r.Hand) > 0 && !r.Caretaken && slices.Contains(p.Unheard, r.Seat) })
}

// WhenItActs says what a waiting card waits for.
func WhenItActs(g *state.Game, p *state.Play) string {
	holders := holdersUnheard(g, p)
	if len(holders) == 0 {
		return "It acts after the cards that were played before it."
	}
	return "It acts within 24 hours of its announcement, and at once on ALLOW from " + state.RaceList(holders) + "."
}

// OpenToSabotage returns the waiting cards that a race has not allowed, if it holds a card to cancel one.
func OpenToSabotage(g *state.Game, r *state.Race) []*state.Play {
	armed := slices.ContainsFunc(r.Hand, func(name string) bool {
		card, _ := lookUp(g, name)
		return card.Timing == box.InAnswer
	})
	return find.All(g.PlaysAt(state.PlayWaiting), func(p *state.Play) bool { return armed && slices.Contains(holdersUnheard(g, p), r) })
}

// markOf returns the mark that a play leaves for another part of the game.
func markOf(g *state.Game, p *state.Play) state.Mark {
	card, rule := lookUp(g, p.Card)
	m := state.Mark{Kind: rule.mark, Source: p.Card, Race: cmp.Or(p.Target.Race, p.By), Hex: p.Target.Hex, Amount: card.Amount}
	if p.Secret {
		m.Secret = p.By
	}
	return m
}

// playOut carries a play out, and returns what everyone should hear of at once.
func playOut(g *state.Game, p *state.Play) (results []string) {
	card, rule := lookUp(g, p.Card)
	r := g.Race(p.By)
	p.Stage = state.PlayDone
	if r.Out || g.Phase == state.PhaseOver {
		return nil
	}
	switch err := checkTarget(g, r, rule, p.Target); {
	case err == nil || rule.early:
		results = carryOut(g, activePlay{p, r, card}, rule)
	case p.Secret:
		results = []string{fmt.Sprintf("%s's %s is spent to no effect.", r, DescribePlay(p))}
		g.NewsFor(r, "Your %s had no effect. %v", p.Card, err)
	default:
		results = []string{fmt.Sprintf("%s's %s is spent to no effect. %v", r, DescribePlay(p), err)}
	}
	for _, result := range results {
		g.News("%s", result)
	}
	if rule.conquers {
		state.JudgeConquest(g)
	}
	return results
}

// carryOut does all that the box gives a card: its built-in effect, its credits and its effects.
func carryOut(g *state.Game, c activePlay, rule cardRule) (results []string) {
	if rule.effect != nil {
		results = rule.effect(g, c)
	} else if rule.mark != "" && !rule.early {
		g.Marks = append(g.Marks, markOf(g, c.Play))
	}
	bound := g.Race(boundBy(c.card, c.By, c.Target))
	if c.card.HasEffects() {
		state.GiveEffects(g, c.Card, bound.Seat, c.card.Effects, c.card.Turns)
		results = append(results, c.says("it binds %s until the end of turn %d.", bound, state.LastTurn(g, c.card.Turns))...)
	}
	if credits := c.card.Credits; credits > 0 {
		results = append(results, c.says("%s gains %s.", bound, words.Count(credits, "credit"))...)
	} else if credits < 0 {
		results = append(results, c.says("%s owes %s.", bound, words.Count(-credits, "credit"))...)
	}
	economy.Settle(g, bound, c.card.Credits, c.Card)
	return results
}

// boundBy returns whom a card's credits and effects are for.
func boundBy(card box.ActionCard, player rules.Seat, t state.Target) rules.Seat {
	if card.Target == box.TargetRace {
		return t.Race
	}
	return player
}

// playOutDue lets cards act, in order of receipt, up to the first that is
// neither answered nor due by a time.
func playOutDue(g *state.Game, by time.Time) (results []string) {
	for _, p := range g.PlaysAt(state.PlayWaiting) {
		if len(holdersUnheard(g, p)) > 0 && p.Due().After(by) {
			break
		}
		results = append(results, playOut(g, p)...)
	}
	return results
}

// mailCardResults tells everyone what cards have just done.
func mailCardResults(g *state.Game, results []string) {
	if len(results) > 0 {
		notice := rules.Notice{To: state.SeatsOf(g.Living()), Document: rules.Document{Subject: "an action card takes effect"}}
		notice.List(results...)
		g.Out.Notices = append(g.Out.Notices, notice)
	}
}

// ActIfAllowed carries out the cards that wait for nobody any more.
func ActIfAllowed(g *state.Game) { mailCardResults(g, playOutDue(g, time.Time{})) }

// Wake is called when wakeAt has come. It goes by that time and not the
// clock's, so that a Sabotage sent in time counts though the server was down.
func Wake(g *state.Game) {
	_, wakeAt := state.CardTimers(g)
	mailCardResults(g, playOutDue(g, wakeAt))
}

// letPass notes a race's answer to some cards, and returns those it answered.
// A mail that came before a card was announced is no answer to it.
func letPass(g *state.Game, r *state.Race, plays []*state.Play) (answered []string) {
	for _, p := range plays {
		if slices.Contains(p.Unheard, r.Seat) && !g.Env.Arrived.Before(p.Announced) {
			p.Unheard = find.All(p.Unheard, func(seat rules.Seat) bool { return seat != r.Seat })
			answered = append(answered, g.NameOf(p.By)+"'s "+DescribePlay(p))
		}
	}
	ActIfAllowed(g)
	return answered
}

// ActNow is called as a step is closed, which ends the time to answer every card.
func ActNow(g *state.Game) {
	for _, p := range g.PlaysAt(state.PlayWaiting) {
		playOut(g, p)
	}
	for i := range g.Plays.Played {
		g.Plays.Played[i].Unheard = nil
	}
}

// Settle is called after ActNow, once the round is sure to be resolved.
func Settle(g *state.Game) {
	for _, p := range g.PlaysAt(state.PlayOffered) {
		g.News("%s", withdrawOffer(g, p, "did not accept"))
	}
	for _, r := range g.Living() {
		movement.RunTransits(g, r, r.Orders)
	}
	if g.Phase == state.PhaseTechnology || g.Phase == state.PhaseAnnex {
		g.Plays = state.Plays{}
	}
}

// stop keeps a waiting card from acting, and has its player awaited again.
func stop(g *state.Game, p *state.Play) {
	p.Stage, p.Unheard, p.Round = state.PlayCancelled, nil, g.Round
	if _, rule := lookUp(g, p.Card); rule.early {
		if i := slices.Index(g.Marks, markOf(g, p)); i >= 0 {
			g.Marks = slices.Concat(g.Marks[:i], g.Marks[i+1:])
		}
	}
	g.Out.Reawait = append(g.Out.Reawait, p.By)
	ActIfAllowed(g)
}

// GiveBack returns a waiting card to its player's hand.
func GiveBack(g *state.Game, p *state.Play, cause string) {
	if r := g.Race(p.By); !r.Out {
		takeBack(g, p)
		g.GiveCard(r, p.Card, cause)
	}
	stop(g, p)
}
