package ti2

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// answerTime is how long the others have to answer a card (General Guidelines 10).
const answerTime = 24 * time.Hour

// playsState is the action cards that have been played.
type playsState struct {
	Played []play `json:"played,omitempty"` // this turn, in order of receipt
}

// A play is an action card on the table. The card itself is discarded as it
// is played, so each card is always in a hand, a pile or an agreement.
type play struct {
	Number int        `json:"number"` // from 1 in each turn
	By     rules.Seat `json:"by"`
	Card   string     `json:"card"`
	Target target     `json:"target,omitzero"`
	// Secret withholds the target from all but its player.
	Secret bool  `json:"secret,omitempty"`
	Phase  phase `json:"phase"`
	// Round is the one in which its player sent it; a standing order has none.
	Round     int       `json:"round,omitempty"`
	Announced time.Time `json:"announced"`
	Stage     playStage `json:"stage"`
	// Unheard lists those who have yet to answer it.
	Unheard []rules.Seat `json:"unheard,omitempty"`
	// Accepted is a partner's consent to a trade agreement.
	Accepted bool `json:"accepted,omitempty"`
}

type playStage string

const (
	playWaiting   playStage = "waiting"
	playOffered   playStage = "offered" // past sabotage, and lacking only consent
	playDone      playStage = "done"
	playCancelled playStage = "cancelled"
)

func (p play) due() time.Time { return p.Announced.Add(answerTime) }

// playsAt returns the plays at any of some stages, oldest first.
func (g *game) playsAt(stages ...playStage) []*play {
	var found []*play
	for i := range g.Plays.Played {
		if p := &g.Plays.Played[i]; slices.Contains(stages, p.Stage) {
			found = append(found, p)
		}
	}
	return found
}

// hasPlayed reports whether a race has played a card in this round, which
// keeps it awaited though the card has left it no other choice.
func (g *game) hasPlayed(r *race) bool {
	return slices.ContainsFunc(g.Plays.Played, func(p play) bool { return p.By == r.Seat && p.Phase == g.Phase && p.Round == g.Round })
}

// describePlay says what everyone may know of a play: "Plague on Arnor".
func describePlay(p *play) string {
	if p.Secret || p.Target.Words == "" {
		return p.Card
	}
	return p.Card + " on " + p.Target.Words
}

const causePlay = "play"

// layDown plays a card that checkPlay has passed, and tells everyone.
func (g *game) layDown(r *race, o playOrder) (said string) {
	card, rule := g.cardRule(o.Card)
	if rule.fill != nil {
		o.Target = rule.fill(g, r, o.Target)
	}
	g.discardCard(r, o.Card, causePlay)
	g.Plays.Played = append(g.Plays.Played, play{
		Number: len(g.Plays.Played) + 1, By: r.Seat, Card: o.Card, Target: o.Target, Secret: rule.secret,
		Phase: g.Phase, Announced: g.env.Now, Stage: playWaiting,
	})
	p := &g.Plays.Played[len(g.Plays.Played)-1]
	if rule.early {
		g.Marks = append(g.Marks, g.markOf(p))
	}
	p.Unheard = seatsOf(filter(g.Races, func(other *race) bool { return g.canAnswer(other, p) }))
	g.out.Add(rules.Outcome{Deadline: p.due()})
	g.news("%s played %s.", r, describePlay(p))

	notice := rules.Notice{To: seatsOf(g.living()), Document: rules.Document{Subject: fmt.Sprintf("%s plays %s", r, o.Card)}}
	notice.Text("%s plays %s (card %d of this turn).", r, describePlay(p), p.Number)
	notice.Quote(o.Card, card.Text)
	if rule.consent && !g.effects(r).ForcesTrade {
		notice.Text("%s may answer ACCEPT %s or DECLINE %[2]s until the Movement Phase closes.", o.Target.Words, r)
	}
	said = "It acts at once."
	if rule.instant {
		notice.List(g.playOut(p)...)
	} else if results := g.ripenCards(time.Time{}); len(results) > 0 {
		notice.List(results...)
	}
	if p.Stage == playWaiting {
		said = g.whenItActs(p)
		notice.Text("%s Reply ALLOW to let it pass, or PLAY Sabotage ON %s if you hold that card. "+
			"Any orders also count as letting it pass.", said, o.Card)
	}
	g.out.Notices = append(g.out.Notices, notice)
	return "Announced to everyone. " + said
}

// canAnswer reports whether a race holds a card, or is asked for its consent.
func (g *game) canAnswer(r *race, p *play) bool {
	_, rule := g.cardRule(p.Card)
	asked := rule.consent && r.Seat == p.Target.Race && !g.effects(g.race(p.By)).ForcesTrade
	return r.Seat != p.By && !r.Out && !r.Caretaken && (len(r.Hand) > 0 || asked)
}

func (g *game) whenItActs(p *play) string {
	if len(p.Unheard) == 0 {
		return "It acts after the cards that were played before it."
	}
	names := make([]string, len(p.Unheard))
	for i, seat := range p.Unheard {
		names[i] = g.nameOf(seat)
	}
	return "It acts on an answer from " + words.And(names) + ", or 24 hours after its announcement."
}

// markOf returns the mark that a play leaves for another part of the game.
func (g *game) markOf(p *play) mark {
	card, rule := g.cardRule(p.Card)
	m := mark{Kind: rule.mark, Source: p.Card, Race: cmp.Or(p.Target.Race, p.By), Hex: p.Target.Hex, Amount: card.Amount}
	if p.Secret {
		m.Secret = p.By
	}
	return m
}

// playOut carries a play out, and returns what everyone should hear of at once.
func (g *game) playOut(p *play) (results []string) {
	card, rule := g.cardRule(p.Card)
	r := g.race(p.By)
	p.Stage, p.Unheard = playDone, nil
	if r.Out || g.Phase == phaseOver || rule.early {
		return nil
	}
	if err := g.checkTarget(r, rule, p.Target); err != nil {
		results = []string{fmt.Sprintf("%s's %s is spent to no effect.", r, describePlay(p))}
		if p.Secret {
			g.confide(r, "Your %s had no effect. %v", p.Card, err)
		} else {
			results[0] += " " + err.Error()
		}
	} else if rule.effect != nil {
		results = rule.effect(g, casting{p, r, card})
	} else {
		g.Marks = append(g.Marks, g.markOf(p))
	}
	for _, result := range results {
		g.news("%s", result)
	}
	if rule.conquers {
		g.judgeConquest()
	}
	return results
}

// ripenCards lets cards act, in order of receipt, up to the first that is
// neither answered nor due by a time.
func (g *game) ripenCards(by time.Time) (results []string) {
	for _, p := range g.playsAt(playWaiting) {
		unheard := slices.ContainsFunc(p.Unheard, func(seat rules.Seat) bool { return g.canAnswer(g.race(seat), p) })
		if unheard && p.due().After(by) {
			break
		}
		results = append(results, g.playOut(p)...)
	}
	return results
}

// mailCardResults tells everyone what cards have just done.
func (g *game) mailCardResults(results []string) {
	if len(results) > 0 {
		notice := rules.Notice{To: seatsOf(g.living()), Document: rules.Document{Subject: "an action card takes effect"}}
		notice.List(results...)
		g.out.Notices = append(g.out.Notices, notice)
	}
}

// cardTimers returns the step's NotBefore and WakeAt.
func (g *game) cardTimers() (notBefore, wakeAt time.Time) {
	if waiting := g.playsAt(playWaiting); len(waiting) > 0 {
		return waiting[len(waiting)-1].due(), waiting[0].due()
	}
	return notBefore, wakeAt
}

// wakeCards is called when wakeAt has come. It goes by that time and not the
// clock's, so that a Sabotage sent in time counts though the server was down.
func (g *game) wakeCards() {
	_, wakeAt := g.cardTimers()
	g.mailCardResults(g.ripenCards(wakeAt))
}

// cardsHeard is called when a race has filed orders or passed.
func (g *game) cardsHeard(r *race) { g.letPass(r, g.playsAt(playWaiting)) }

// letPass notes a race's answer to some cards, and returns those it answered.
// A mail that came before a card was announced is no answer to it.
func (g *game) letPass(r *race, plays []*play) (answered []string) {
	for _, p := range plays {
		if slices.Contains(p.Unheard, r.Seat) && !g.env.Arrived.Before(p.Announced) {
			p.Unheard = filter(p.Unheard, func(seat rules.Seat) bool { return seat != r.Seat })
			answered = append(answered, g.nameOf(p.By)+"'s "+describePlay(p))
		}
	}
	g.mailCardResults(g.ripenCards(time.Time{}))
	return answered
}

// settleCards is called before each round is resolved: waiting cards act now.
func (g *game) settleCards() {
	for _, p := range g.playsAt(playWaiting) {
		g.playOut(p)
	}
	for _, p := range g.playsAt(playOffered) {
		g.news("%s", g.withdrawOffer(p, "did not accept"))
	}
	for _, r := range g.living() {
		g.transit(r, r.Orders)
	}
	if g.Phase == phaseTechnology || g.Phase == phaseAnnex {
		g.Plays = playsState{}
	}
}
