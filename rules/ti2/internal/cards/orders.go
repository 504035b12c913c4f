package cards

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// Part has the orders for action cards, in every phase.
func Part() state.Part {
	return state.Part{
		Orders:   map[string]rules.Order{"transit": movement.TransitOrder{}},
		Forms:    cardForms,
		Admit:    admitCardOrder,
		Receipt:  cardsReceipt,
		Template: cardsTemplate,
		Guide:    cardsGuide,
	}
}

func cardForms(v *state.View) []rules.Form {
	return append([]rules.Form{
		{Pattern: "PLAY <card> {ON|AT|WITH} <target...>", Read: v.Bind(readPlay)},
		{Pattern: "PLAY <card> [ON <target>]", Read: v.Bind(readPlay),
			Help: "Play an action card. Everyone is told at once, and has 24 hours to answer."},
		{Pattern: "ALLOW [<card>]", Read: v.Bind(readAllow),
			Help: "Give up your 24 hours to answer the cards that have been played, or one of them. This does not make you ready."},
		{Pattern: "USE Transit Diodes <route...>", Read: func(l *rules.Line) ([]rules.Order, error) { return readTransit(v.Game, l.Get("route")) },
			Help: "Before ships move, send Ground Forces between two of your planets: USE Transit Diodes 3 GF, Jord->Arnor."},
	}, agreementForms(v)...)
}

// A PlayOrder plays an action card.
type PlayOrder struct {
	Card   string
	Target state.Target
}

func (PlayOrder) Slot() rules.Slot { return rules.AtOnce() }

// Phases says when the card may be played.
func (o PlayOrder) Phases(g *state.Game) []state.Phase {
	card, _ := g.Box.ActionCard(o.Card)
	if p, timed := cardPhases()[card.Timing]; timed {
		return []state.Phase{p}
	}
	return nil
}

func (o PlayOrder) String() string {
	if o.Target.Words == "" {
		return "PLAY " + o.Card
	}
	return "PLAY " + o.Card + " ON " + o.Target.Words
}

func (o PlayOrder) Do(g *state.Game, r *state.Race) (string, error) {
	if err := checkPlay(g, r, o); err != nil {
		return "", err
	}
	said := announcePlay(g, r, o)
	g.Plays.Played[len(g.Plays.Played)-1].Round = g.Round
	return said, nil
}

func readPlay(v *state.View, l *rules.Line) ([]rules.Order, error) {
	card, err := v.FindCard(l.Get("card"))
	if err != nil {
		return nil, err
	}
	_, rule := lookUp(v.Game, card.Name)
	order, typed := PlayOrder{Card: card.Name}, strings.TrimRight(strings.TrimSpace(l.Get("target")), ".")
	switch {
	case typed == "" && rule.instant: // so that two in a step are not taken for one
		order.Target = rule.fill(v.Game, v.Me, order.Target)
		return state.One(order)
	case typed == "" && (rule.aim.read == nil || rule.aim.optional):
		return state.One(order)
	case typed == "":
		return nil, words.Refuse("%s needs a target. Write PLAY %[1]s ON %s.", card.Name, rule.aim.hint)
	case rule.mark == state.MarkDiodes:
		use, err := readTransit(v.Game, typed)
		if err != nil {
			return nil, err
		}
		return append([]rules.Order{order}, use...), nil
	case rule.aim.read == nil:
		return nil, words.Refuse("%s takes no target. Write just PLAY %[1]s.", card.Name)
	}
	if order.Target, err = rule.aim.read(v.Game, typed); err != nil {
		return nil, words.Refuse("%v Write PLAY %s ON %s.", err, card.Name, rule.aim.hint)
	}
	return state.One(order)
}

// cardPhases gives the phase of each timing that has one (Card Adjustments 1).
func cardPhases() map[box.Timing]state.Phase {
	return map[box.Timing]state.Phase{
		box.InPolitical: state.PhasePolitical, box.OnAgenda: state.PhasePolitical,
		box.InEconomy: state.PhaseEconomy, box.InMovement: state.PhaseMovement,
		box.InBattle: state.PhaseBattle, box.InInvasion: state.PhaseInvasion, box.InTechnology: state.PhaseTechnology,
	}
}

// CheckHeld refuses a card that is not in a race's hand.
func CheckHeld(r *state.Race, card string) error {
	switch {
	case len(r.Hand) == 0:
		return words.Refuse("You do not hold %s. Your hand is empty.", card)
	case !slices.Contains(r.Hand, card):
		return words.Refuse("You do not hold %s. Your hand is %s.", card, words.And(r.Hand))
	}
	return nil
}

// checkPlay says why a card cannot be played now, from what its player knows.
func checkPlay(g *state.Game, r *state.Race, o PlayOrder) error {
	card, rule := lookUp(g, o.Card)
	if err := CheckHeld(r, o.Card); err != nil {
		return err
	}
	if !suits(g, card) {
		return words.Refuse("%s is played in %s, and the game is at %s. The card stays in your hand.",
			o.Card, cardPhases()[card.Timing].Title(), g.Phase.Title())
	}
	if rule.fill != nil {
		o.Target = rule.fill(g, r, o.Target)
	}
	if rule.allowed != nil {
		if err := rule.allowed(g, r, o.Target); err != nil {
			return err
		}
	}
	if err := checkTarget(g, r, rule, o.Target); err != nil {
		return err
	}
	for _, p := range g.PlaysAt(state.PlayWaiting, state.PlayOffered, state.PlayDone) {
		// A card about its player's own affairs has another target in each hand.
		own := rule.secret || rule.consent || p.Target.Words == ""
		if p.Card == o.Card && p.Target.Same(o.Target) && (p.By == r.Seat || !own) && !rule.instant {
			return words.Refuse("%s has already played %s this turn, and two copies cannot be used on one target. The card stays in your hand.",
				g.NameOf(p.By), strings.TrimPrefix(PlayOrder{p.Card, p.Target}.String(), "PLAY "))
		}
	}
	return nil
}

// checkTarget is asked as a card is played, and again as it acts.
func checkTarget(g *state.Game, r *state.Race, rule cardRule, t state.Target) error {
	if victim := g.Race(t.Race); victim != nil && victim.Out {
		return words.Refuse("%s is out of the game.", victim)
	}
	for _, check := range rule.needs {
		if err := check(g, r, t); err != nil {
			return err
		}
	}
	return nil
}

// SupposePlayed returns the view as the reader's own cards will leave it: those
// that wait, and those that a preview, or a mail for a later phase, has yet to play.
func SupposePlayed(v *state.View, standing []rules.Order) *state.View {
	if v.Me == nil {
		return v
	}
	unplayed := state.OrdersOf[PlayOrder](standing)
	coming := slices.Clip(unplayed)
	for _, p := range find.All(v.PlaysAt(state.PlayWaiting), func(p *state.Play) bool { return p.By == v.Seat }) {
		coming = append(coming, PlayOrder{p.Card, p.Target})
	}
	for i, o := range coming {
		card, rule := lookUp(v.Game, o.Card)
		marks := rule.early && i < len(unplayed)
		binds := boundBy(card, v.Seat, o.Target) == v.Seat && (card.Credits != 0 || card.HasEffects())
		if !marks && !binds {
			continue
		}
		v = new(*v)
		v.Game = v.Clone()
		v.Me = v.Race(v.Seat)
		if marks {
			v.Marks = append(v.Marks, markOf(v.Game, &state.Play{By: v.Seat, Card: o.Card, Target: o.Target}))
		}
		if binds {
			v.Me.Credits = max(v.Me.Credits+card.Credits, 0)
			state.GiveEffects(v.Game, o.Card, v.Seat, card.Effects, card.Turns)
		}
	}
	return v
}

func suits(g *state.Game, card box.ActionCard) bool {
	p, timed := cardPhases()[card.Timing]
	return !timed || p == g.Phase
}

func admitCardOrder(v *state.View, standing []rules.Order, next rules.Order) error {
	switch o := next.(type) {
	case PlayOrder:
		me := *v.Me
		me.Orders = standing // NO INVASION, higher in the mail, allows a Skilled Retreat
		return checkPlay(v.Game, &me, o)
	case movement.TransitOrder:
		return admitTransit(v, standing, o)
	case consentOrder:
		_, err := o.offer(v.Game, v.Me)
		return err
	case breakOrder:
		return checkBreak(v.Game, v.Me, v.Race(o.With))
	}
	return nil
}

// An allowOrder waives the right to answer the waiting cards, or one of them.
type allowOrder struct{ Card string }

func (allowOrder) Slot() rules.Slot { return rules.Setting().Last() }
func (o allowOrder) String() string { return strings.TrimSpace("ALLOW " + o.Card) }

func readAllow(v *state.View, l *rules.Line) ([]rules.Order, error) {
	if l.Get("card") == "" {
		return state.One(allowOrder{})
	}
	card, err := v.FindCard(l.Get("card"))
	if err != nil {
		return nil, err
	}
	return state.One(allowOrder{card.Name})
}

func (o allowOrder) Do(g *state.Game, r *state.Race) (string, error) {
	answered := letPass(g, r, find.All(g.PlaysAt(state.PlayWaiting, state.PlayOffered, state.PlayDone), func(p *state.Play) bool { return o.Card == "" || p.Card == o.Card }))
	if len(answered) == 0 {
		return "No such card was waiting for your answer.", nil
	}
	return "You let " + words.And(answered) + " pass.", nil
}

func cardsReceipt(v *state.View) rules.Document {
	var d rules.Document
	for _, o := range state.OrdersOf[movement.TransitOrder](v.Me.Orders) {
		d.Text("Before ships move, Transit Diodes send %s from %s to %s.", state.Lot{Kind: box.GroundForce, Count: o.Count}, o.From, o.To)
	}
	for _, p := range OpenToSabotage(v.Game, v.Me) {
		d.Alert("%s's %s waits for your answer. Reply PLAY Sabotage ON %s to cancel it, or ALLOW to let it pass.", v.NameOf(p.By), DescribePlay(p), p.Card)
	}
	return d
}
