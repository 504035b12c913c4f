package computer

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// plainCard is the worth of a card that nothing more is known of.
const plainCard = 4

// cardWorth is what a card in the hand is worth, at least a plain one's.
func (p *player) cardWorth(name string) int {
	card, _ := p.Box.ActionCard(name)
	worth := map[string]int{
		"voluntary-annexation": 20, "stellar-criminals": 12, state.AgreementEffect: 10, "rally-of-the-people": 10,
		"sabotage": 10, "lucky-shot": 8, "local-unrest": 8, "successful-spy": 8, "plague": 6, "uprising": 6, "flank-speed": 6,
	}[card.Effect]
	own := p.resultWorth(p.Me, card.Result, false)
	return max(worth, own, -own, plainCard)
}

// held returns a card in the hand that has a built-in effect.
func (p *player) held(effect string) (box.ActionCard, bool) {
	for _, name := range p.Me.Hand {
		if card, _ := p.Box.ActionCard(name); card.Effect == effect {
			return card, true
		}
	}
	return box.ActionCard{}, false
}

// play plays a card on a target, which may be "", unless the mail is committed.
func (p *player) play(card box.ActionCard, target string) bool {
	if p.committed {
		return false
	}
	if target != "" {
		target = " ON " + target
	}
	p.committed = p.write("PLAY %s%s", card.Name, target)
	return p.committed
}

// playCard plays the first card that has a good target. It plays only those of
// the open phase: at the quick pace, a later phase's would cost all a deadline.
func (p *player) playCard() {
	for _, name := range bestFirst(p.Me.Hand, p.cardWorth) {
		card, _ := p.Box.ActionCard(name)
		phases := cards.PlayOrder{Card: name}.Phases(p.Game)
		if phases == nil {
			phases = []state.Phase{state.PhasePolitical} // a step that is never skipped
		}
		if !p.committed && slices.Contains(phases, p.Phase) && slices.ContainsFunc(p.targets(card), func(t string) bool { return p.play(card, t) }) {
			return
		}
	}
}

// discard makes room for the draw, once no card is left to play.
func (p *player) discard() {
	excess := min(len(p.Me.Hand)+1-p.HandLimit(p.Me), len(p.Me.Hand))
	if p.Phase != state.PhasePolitical || p.committed || excess <= 0 || len(p.PlaysAt(state.PlayWaiting)) > 0 {
		return
	}
	cheapest := bestFirst(p.Me.Hand, func(name string) int {
		return -p.cardWorth(name) / len(find.All(p.Me.Hand, func(other string) bool { return other == name }))
	})
	p.write("DISCARD %s", strings.Join(cheapest[:excess], ", "))
}

// sabotage cancels the first waiting card that would do this seat real harm.
func (p *player) sabotage() {
	card, held := p.held("sabotage")
	for _, waiting := range p.PlaysAt(state.PlayWaiting) {
		if held && waiting.By != p.Seat && p.hurts(waiting) && p.play(card, fmt.Sprint("card ", waiting.Number)) {
			return
		}
	}
}

func (p *player) hurts(play *state.Play) bool {
	card, _ := p.Box.ActionCard(play.Card)
	switch t := play.Target; {
	case card.Target == box.TargetRace:
		return t.Race == p.Seat && p.resultWorth(p.Me, card.Result, false) < -plainCard
	case card.Effect == state.AgreementEffect || p.cardWorth(card.Name) <= plainCard:
		return false
	case card.Effect == "uprising":
		return slices.ContainsFunc(p.PlanetsOf(p.Me), func(planet *state.Planet) bool { return planet.Hex == t.Hex })
	default:
		return t.Race == p.Seat || t.Planet != "" && p.Planet(t.Planet).Owner == p.Seat
	}
}

// allow gives up the time to answer every card, so that none waits on this seat.
func (p *player) allow() {
	if slices.ContainsFunc(p.Plays.Played, func(play state.Play) bool { return slices.Contains(play.Unheard, p.Seat) }) {
		p.write("ALLOW")
	}
}
