package cards

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/rules"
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
	p.Unheard = state.SeatsOf(find.All(g.Races, func(other *state.Race) bool { return canAnswer(g, other, p) }))
	g.Out.Add(rules.Outcome{Deadline: p.Due()})
	g.News("%s played %s.", r, DescribePlay(p))

	notice := rules.Notice{To: state.SeatsOf(g.Living()), Document: rules.Document{Subject: fmt.Sprintf("%s plays %s", r, o.Card)}}
	notice.Text("%s plays %s (card %d of this turn).", r, DescribePlay(p), p.Number)
	notice.Quote(o.Card, card.Text)
	if rule.consent && !g.Effects(r).ForcesTrade {
		notice.Text("%s may answer ACCEPT %s or DECLINE %[2]s until the Movement Phase closes.", o.Target.Words, r)
	}
	said = "It acts at once."
	if rule.instant {
		notice.List(playOut(g, p)...)
	} else if results := playOutDue(g, time.Time{}); len(results) > 0 {
		notice.List(results...)
	}
	if p.Stage == state.PlayWaiting {
		said = WhenItActs(g, p)
		notice.Text("%s Reply ALLOW to let it pass, or PLAY Sabotage ON %s if you hold that card. "+
			"Any orders also count as letting it pass.", said, o.Card)
	}
	g.Out.Notices = append(g.Out.Notices, notice)
	return "Announced to everyone. " + said
}

// canAnswer reports whether a race holds a card, or is asked for its consent.
func canAnswer(g *state.Game, r *state.Race, p *state.Play) bool {
	_, rule := lookUp(g, p.Card)
	asked := rule.consent && r.Seat == p.Target.Race && !g.Effects(g.Race(p.By)).ForcesTrade
	return r.Seat != p.By && !r.Out && !r.Caretaken && (len(r.Hand) > 0 || asked)
}

// WhenItActs says what a waiting card waits for.
func WhenItActs(g *state.Game, p *state.Play) string {
	if len(p.Unheard) == 0 {
		return "It acts after the cards that were played before it."
	}
	names := make([]string, len(p.Unheard))
	for i, seat := range p.Unheard {
		names[i] = g.NameOf(seat)
	}
	return "It acts on an answer from " + words.And(names) + ", or 24 hours after its announcement."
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
	p.Stage, p.Unheard = state.PlayDone, nil
	if r.Out || g.Phase == state.PhaseOver || rule.early {
		return nil
	}
	if err := checkTarget(g, r, rule, p.Target); err != nil {
		results = []string{fmt.Sprintf("%s's %s is spent to no effect.", r, DescribePlay(p))}
		if p.Secret {
			g.NewsFor(r, "Your %s had no effect. %v", p.Card, err)
		} else {
			results[0] += " " + err.Error()
		}
	} else if rule.effect != nil {
		results = rule.effect(g, activePlay{p, r, card})
	} else {
		g.Marks = append(g.Marks, markOf(g, p))
	}
	for _, result := range results {
		g.News("%s", result)
	}
	if rule.conquers {
		state.JudgeConquest(g)
	}
	return results
}

// playOutDue lets cards act, in order of receipt, up to the first that is
// neither answered nor due by a time.
func playOutDue(g *state.Game, by time.Time) (results []string) {
	for _, p := range g.PlaysAt(state.PlayWaiting) {
		unheard := slices.ContainsFunc(p.Unheard, func(seat rules.Seat) bool { return canAnswer(g, g.Race(seat), p) })
		if unheard && p.Due().After(by) {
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

// Wake is called when wakeAt has come. It goes by that time and not the
// clock's, so that a Sabotage sent in time counts though the server was down.
func Wake(g *state.Game) {
	_, wakeAt := state.CardTimers(g)
	mailCardResults(g, playOutDue(g, wakeAt))
}

// Heard is called when a race has filed orders or passed, which lets the waiting
// cards pass.
func Heard(g *state.Game, r *state.Race) { letPass(g, r, g.PlaysAt(state.PlayWaiting)) }

// letPass notes a race's answer to some cards, and returns those it answered.
// A mail that came before a card was announced is no answer to it.
func letPass(g *state.Game, r *state.Race, plays []*state.Play) (answered []string) {
	for _, p := range plays {
		if slices.Contains(p.Unheard, r.Seat) && !g.Env.Arrived.Before(p.Announced) {
			p.Unheard = find.All(p.Unheard, func(seat rules.Seat) bool { return seat != r.Seat })
			answered = append(answered, g.NameOf(p.By)+"'s "+DescribePlay(p))
		}
	}
	mailCardResults(g, playOutDue(g, time.Time{}))
	return answered
}

// Settle is called before each round is resolved: waiting cards act now.
func Settle(g *state.Game) {
	for _, p := range g.PlaysAt(state.PlayWaiting) {
		playOut(g, p)
	}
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
