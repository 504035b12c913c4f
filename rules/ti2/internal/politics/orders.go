package politics

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func councilForms(v *state.View) []rules.Form {
	bare := func(o rules.Order) func(*rules.Line) ([]rules.Order, error) {
		return func(*rules.Line) ([]rules.Order, error) { return state.One(o) }
	}
	return []rules.Form{
		{Pattern: "[VOTE] ABSTAIN", Help: "Withhold your votes, as silence does.", Read: bare(voteOrder{Choice: voteAbstain})},
		{Pattern: "VOTE {FOR|AGAINST|<name>}", Help: "Cast all your votes, in secret, on a motion or for a race, planet or law.", Read: v.Bind(readVote)},
		{Pattern: "USE AGENDA DISCARD", Help: "Xxcha pays to replace the agenda, within 24 hours of it and once a turn.", Read: bare(discardAgendaOrder{})},
		{Pattern: "{USE XXCHA [ABILITY|DISCARD]|DISCARD [THE] AGENDA}", Read: bare(discardAgendaOrder{})},
		{Pattern: "USE [MINISTER OF] INTERNAL SECURITY ON <planet> [FOR <units>]", Help: "The minister destroys GF on a planet, and leaves office.", Read: v.Bind(readSecurity)},
		{Pattern: "DISCARD <cards>", Help: "Throw action cards away, face down, to make room for the draw.", Read: v.Bind(readDiscard)},
	}
}

// A voteOrder is a secret ballot.
type voteOrder struct {
	Agenda string `json:"agenda,omitempty"`
	Choice string `json:"choice"`
}

func (voteOrder) Slot() rules.Slot { return rules.Single("vote") }
func (o voteOrder) String() string { return "VOTE " + o.Choice }

func motionWords() map[string]string {
	return map[string]string{
		"for": voteFor, "yes": voteFor, "aye": voteFor, "yea": voteFor, "against": voteAgainst, "no": voteAgainst, "nay": voteAgainst,
	}
}

func readVote(v *state.View, l *rules.Line) ([]rules.Order, error) {
	fields := strings.Fields(strings.TrimPrefix(l.Get("name"), ":"))
	if l.Has("FOR") {
		fields = []string{voteFor}
	} else if l.Has("AGAINST") {
		fields = []string{voteAgainst}
	}
	if len(fields) == 0 {
		return nil, rules.ErrOther
	}
	side, rest := motionWords()[words.Fold(fields[0])], strings.Join(fields[1:], " ")
	switch motion := AgendaCard(v.Game).Ballot == box.Motion; {
	case len(Candidates(v.Game)) == 0 && side != "" && rest == "":
		return nil, words.Refuse("There is nothing to vote on now.")
	case len(Candidates(v.Game)) == 0:
		return nil, words.Doubt("There is nothing to vote on now.")
	case motion && side != "" && (rest == "" || words.Fold(rest) == words.Fold(v.Agenda)):
		return state.One(voteOrder{v.Agenda, side})
	case motion:
		return nil, words.Refuse("%s is a motion. Write VOTE FOR, VOTE AGAINST or VOTE ABSTAIN.", v.Agenda)
	case side == voteFor && rest != "":
		fields = fields[1:]
	case side != "":
		return nil, words.Refuse("%s is an election. Name your choice, as in VOTE %s.", v.Agenda, Candidates(v.Game)[0])
	}
	choice, err := findCandidate(v.Game, strings.Join(fields, " "))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return state.One(voteOrder{v.Agenda, choice})
}

func findCandidate(g *state.Game, typed string) (string, error) {
	ballot := AgendaCard(g).Ballot
	if ballot != box.ElectPlayer {
		return words.NamesOf(Candidates(g)...).Find(string(ballot)+" that can be elected", typed)
	}
	r, err := g.FindRace(typed)
	if err != nil {
		return "", err
	}
	return r.String(), nil
}

func admitVote(g *state.Game, r *state.Race, o voteOrder) error {
	switch {
	case o.Choice == voteAbstain:
		return nil
	case o.Agenda != g.Agenda:
		return words.Refuse("%s is no longer the agenda.", o.Agenda)
	case !slices.Contains(Candidates(g), o.Choice):
		return words.Refuse("%s can no longer be elected.", o.Choice)
	}
	return checkVoter(g, r)
}

// A discardAgendaOrder pays to discard the agenda.
type discardAgendaOrder struct{}

func (discardAgendaOrder) Slot() rules.Slot { return rules.AtOnce() }
func (discardAgendaOrder) String() string   { return "USE AGENDA DISCARD" }
func (discardAgendaOrder) StepBound()       {}

func (discardAgendaOrder) check(g *state.Game, r *state.Race) error {
	switch fee := g.Effects(r).AgendaDiscardFee; {
	case fee == 0:
		return words.Refuse("%s does not have the ability to discard an agenda.", r)
	case g.Agenda == "":
		return words.Refuse("There is no agenda to discard.")
	case slices.Contains(g.Council.Discarders, r.Seat):
		return words.Refuse("You have discarded an agenda this turn already.")
	case r.Credits < fee:
		return words.Refuse("Discarding the agenda costs %s, and you have %d.", words.Count(fee, "credit"), r.Credits)
	}
	return nil
}

func (o discardAgendaOrder) Do(g *state.Game, r *state.Race) (string, error) {
	if err := o.check(g, r); err != nil {
		return "", err
	}
	if g.Env.Arrived.Sub(g.Opened) > AgendaNotice {
		return "", words.Refuse("An agenda can be discarded only in the 24 hours after it is announced.")
	}
	g.Council.Discarders = append(g.Council.Discarders, r.Seat)
	g.Pay(r, g.Effects(r).AgendaDiscardFee, "discarding the agenda")
	g.News("%s pays to discard the agenda.", r)
	RedrawAgenda(g)
	return agendaNews(g), nil
}

// A securityOrder is the Minister of Internal Security's one act.
type securityOrder struct {
	planet string
	troops int // 0 is as many as the law allows
}

func (securityOrder) Slot() rules.Slot { return rules.AtOnce() }

func (o securityOrder) String() string {
	if o.troops > 0 {
		return fmt.Sprintf("USE Internal Security ON %s FOR %d GF", o.planet, o.troops)
	}
	return "USE Internal Security ON " + o.planet
}

func readSecurity(v *state.View, l *rules.Line) ([]rules.Order, error) {
	p, err := v.FindPlanet(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	var troops state.Force
	if l.Get("units") != "" {
		if troops, err = state.ReadForce(l.Get("units")); err != nil || troops.Total() != troops.Count(box.GroundForce) {
			return nil, words.Refuse("The minister destroys only Ground Forces. Write FOR 2 GF, or leave that out to destroy all you may.")
		}
	}
	return state.One(securityOrder{p.Name, troops.Total()})
}

func securityPost(g *state.Game, r *state.Race) (box.PoliticalCard, bool) {
	for _, l := range state.LawsWith(g, securityEffect) {
		if l.Holder == r.Seat {
			return g.Box.PoliticalCard(l.Name)
		}
	}
	return box.PoliticalCard{}, false
}

func (o securityOrder) check(g *state.Game, r *state.Race) error {
	post, held := securityPost(g, r)
	switch p := g.Planet(o.planet); {
	case !held:
		return words.Refuse("You are not the Minister of Internal Security.")
	case g.Agenda == post.Name:
		return words.Refuse("The minister cannot act while the post is being voted on.")
	case g.System(p.Hex).Home != "":
		return words.Refuse("%s is a home planet. Choose one outside the home systems.", p.Name)
	case o.troops > post.Amount:
		return words.Refuse("The minister destroys %d GF at most.", post.Amount)
	case len(g.Garrison(p, box.GroundForce)) < max(o.troops, 1):
		return words.Refuse("%s has %d GF.", p.Name, len(g.Garrison(p, box.GroundForce)))
	}
	return nil
}

func (o securityOrder) Do(g *state.Game, r *state.Race) (string, error) {
	if err := o.check(g, r); err != nil {
		return "", err
	}
	post, _ := securityPost(g, r)
	troops := g.Garrison(g.Planet(o.planet), box.GroundForce)
	if o.troops == 0 {
		o.troops = min(post.Amount, len(troops))
	}
	g.Destroy(post.Name, troops[:o.troops]...)
	state.Repeal(g, post.Name)
	g.Announce(post.Name, "%s destroys %d GF on %s as %s, and the post ends.", r, o.troops, o.planet, post.Name)
	return fmt.Sprintf("You destroy %d GF.", o.troops), nil
}

// A discardOrder throws action cards away (Political Phase 6).
type discardOrder struct{ state.Goods }

func (discardOrder) Slot() rules.Slot { return rules.AtOnce() }
func (o discardOrder) String() string { return "DISCARD " + o.Goods.String() }

func readDiscard(v *state.View, l *rules.Line) ([]rules.Order, error) {
	cards, err := ReadGoods(l.Get("cards"), state.CardNames(v.Game))
	if err != nil {
		return nil, err
	}
	if cards.Credits > 0 || cards.Empty() {
		return nil, words.Doubt("Name the action cards to discard, as in DISCARD Thugs.")
	}
	return state.One(discardOrder{cards})
}

func (o discardOrder) check(_ *state.Game, r *state.Race) error { return o.HeldBy(r) }

func (o discardOrder) Do(g *state.Game, r *state.Race) (string, error) {
	if err := o.check(g, r); err != nil {
		return "", err
	}
	for _, card := range o.Cards {
		g.DiscardCard(r, card, "a discard")
	}
	return "You now hold " + words.Count(len(r.Hand), "card") + ".", nil
}

func admitPolitical(v *state.View, _ []rules.Order, next rules.Order) error {
	switch o := next.(type) {
	case voteOrder:
		return admitVote(v.Game, v.Me, o)
	case discardAgendaOrder:
		return o.check(v.Game, v.Me)
	case securityOrder:
		return o.check(v.Game, v.Me)
	case discardOrder:
		return o.check(v.Game, v.Me)
	case tradeOrder:
		return o.check(v.Game, v.Me)
	case acceptOrder:
		return o.check(v.Game, v.Me)
	}
	return nil
}

func politicalReceipt(v *state.View) rules.Document {
	var d rules.Document
	for _, vote := range state.OrdersOf[voteOrder](v.Me.Orders) {
		if vote.Choice == voteAbstain {
			d.Text("You abstain.")
		} else {
			d.Text("Your ballot on %s: %s, with %s. It is secret until the count.", vote.Agenda, vote.Choice, words.Count(votes(v.Game, v.Me), "vote"))
		}
	}
	for _, o := range state.OpenOffers(v.Game) {
		d.Text("%s", DescribeOffer(v.Game, o))
	}
	if overHandLimit(v.Game, v.Me) {
		d.Alert("You hold %d cards and the limit is %d. Any that you do not DISCARD go at random.", len(v.Me.Hand), v.HandLimit(v.Me))
	}
	return d
}
