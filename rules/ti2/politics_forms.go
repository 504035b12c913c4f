package ti2

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

func (v *view) councilForms() []rules.Form {
	bare := func(o rules.Order) func(*rules.Line) ([]rules.Order, error) {
		return func(*rules.Line) ([]rules.Order, error) { return one(o) }
	}
	return []rules.Form{
		{Pattern: "[VOTE] ABSTAIN", Help: "Withhold your votes, as silence does.", Read: bare(voteOrder{Choice: voteAbstain})},
		{Pattern: "VOTE {FOR|AGAINST|<name>}", Help: "Cast all your votes, in secret, on a motion or for a race, planet or law.", Read: v.readVote},
		{Pattern: "USE AGENDA DISCARD", Help: "Xxcha pays to replace the agenda, within 24 hours of it and once a turn.", Read: bare(spurnOrder{})},
		{Pattern: "{USE XXCHA [ABILITY|DISCARD]|DISCARD [THE] AGENDA}", Read: bare(spurnOrder{})},
		{Pattern: "USE [MINISTER OF] INTERNAL SECURITY ON <planet> [FOR <units>]", Help: "The minister destroys GF on a planet, and leaves office.", Read: v.readPurge},
		{Pattern: "DISCARD <cards>", Help: "Throw action cards away, face down, to make room for the draw.", Read: v.readDiscard},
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

func (v *view) readVote(l *rules.Line) ([]rules.Order, error) {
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
	switch motion := v.agendaCard().Ballot == box.Motion; {
	case len(v.candidates()) == 0 && side != "" && rest == "":
		return nil, words.Refuse("There is nothing to vote on now.")
	case len(v.candidates()) == 0:
		return nil, words.Doubt("There is nothing to vote on now.")
	case motion && side != "" && (rest == "" || words.Fold(rest) == words.Fold(v.Agenda)):
		return one(voteOrder{v.Agenda, side})
	case motion:
		return nil, words.Refuse("%s is a motion. Write VOTE FOR, VOTE AGAINST or VOTE ABSTAIN.", v.Agenda)
	case side == voteFor && rest != "":
		fields = fields[1:]
	case side != "":
		return nil, words.Refuse("%s is an election. Name your choice, as in VOTE %s.", v.Agenda, v.candidates()[0])
	}
	choice, err := v.findCandidate(strings.Join(fields, " "))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return one(voteOrder{v.Agenda, choice})
}

func (g *game) findCandidate(typed string) (string, error) {
	ballot := g.agendaCard().Ballot
	if ballot != box.ElectPlayer {
		return words.NamesOf(g.candidates()...).Find(string(ballot)+" that can be elected", typed)
	}
	r, err := g.findRace(typed)
	if err != nil {
		return "", err
	}
	return r.String(), nil
}

func (g *game) admitVote(r *race, o voteOrder) error {
	switch {
	case o.Choice == voteAbstain:
		return nil
	case o.Agenda != g.Agenda:
		return words.Refuse("%s is no longer the agenda.", o.Agenda)
	case !slices.Contains(g.candidates(), o.Choice):
		return words.Refuse("%s can no longer be elected.", o.Choice)
	}
	return g.franchise(r)
}

// A spurnOrder pays to discard the agenda.
type spurnOrder struct{}

func (spurnOrder) Slot() rules.Slot { return rules.AtOnce() }
func (spurnOrder) String() string   { return "USE AGENDA DISCARD" }
func (spurnOrder) StepBound()       {}

func (spurnOrder) check(g *game, r *race) error {
	switch fee := g.effects(r).AgendaDiscardFee; {
	case fee == 0:
		return words.Refuse("%s does not have the ability to discard an agenda.", r)
	case g.Agenda == "":
		return words.Refuse("There is no agenda to discard.")
	case slices.Contains(g.Council.Spurned, r.Seat):
		return words.Refuse("You have discarded an agenda this turn already.")
	case r.Credits < fee:
		return words.Refuse("Discarding the agenda costs %s, and you have %d.", words.Count(fee, "credit"), r.Credits)
	}
	return nil
}

func (o spurnOrder) do(g *game, r *race) (string, error) {
	if err := o.check(g, r); err != nil {
		return "", err
	}
	if g.env.Arrived.Sub(g.Opened) > agendaNotice {
		return "", words.Refuse("An agenda can be discarded only in the 24 hours after it is announced.")
	}
	g.Council.Spurned = append(g.Council.Spurned, r.Seat)
	g.pay(r, g.effects(r).AgendaDiscardFee, "discarding the agenda")
	g.news("%s pays to discard the agenda.", r)
	g.redrawAgenda()
	return g.agendaNews(), nil
}

// A purgeOrder is the Minister of Internal Security's one act.
type purgeOrder struct {
	planet string
	troops int // 0 is as many as the law allows
}

func (purgeOrder) Slot() rules.Slot { return rules.AtOnce() }

func (o purgeOrder) String() string {
	if o.troops > 0 {
		return fmt.Sprintf("USE Internal Security ON %s FOR %d GF", o.planet, o.troops)
	}
	return "USE Internal Security ON " + o.planet
}

func (v *view) readPurge(l *rules.Line) ([]rules.Order, error) {
	p, err := v.findPlanet(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	var troops force
	if l.Get("units") != "" {
		if troops, err = readForce(l.Get("units")); err != nil || troops.total() != troops.count(groundForce) {
			return nil, words.Refuse("The minister destroys only Ground Forces. Write FOR 2 GF, or leave that out to destroy all you may.")
		}
	}
	return one(purgeOrder{p.Name, troops.total()})
}

func (g *game) securityPost(r *race) (box.PoliticalCard, bool) {
	for _, l := range g.lawsWith(securityEffect) {
		if l.Holder == r.Seat {
			return g.Box.PoliticalCard(l.Name)
		}
	}
	return box.PoliticalCard{}, false
}

func (o purgeOrder) check(g *game, r *race) error {
	post, held := g.securityPost(r)
	switch p := g.planet(o.planet); {
	case !held:
		return words.Refuse("You are not the Minister of Internal Security.")
	case g.Agenda == post.Name:
		return words.Refuse("The minister cannot act while the post is being voted on.")
	case g.system(p.Hex).Home != "":
		return words.Refuse("%s is a home planet. Choose one outside the home systems.", p.Name)
	case o.troops > post.Amount:
		return words.Refuse("The minister destroys %d GF at most.", post.Amount)
	case len(g.garrison(p, groundForce)) < max(o.troops, 1):
		return words.Refuse("%s has %d GF.", p.Name, len(g.garrison(p, groundForce)))
	}
	return nil
}

func (o purgeOrder) do(g *game, r *race) (string, error) {
	if err := o.check(g, r); err != nil {
		return "", err
	}
	post, _ := g.securityPost(r)
	troops := g.garrison(g.planet(o.planet), groundForce)
	if o.troops == 0 {
		o.troops = min(post.Amount, len(troops))
	}
	g.destroy(post.Name, troops[:o.troops]...)
	g.repeal(post.Name)
	g.announce(post.Name, "%s destroys %d GF on %s as %s, and the post ends.", r, o.troops, o.planet, post.Name)
	return fmt.Sprintf("You destroy %d GF.", o.troops), nil
}

// A discardOrder throws action cards away (Political Phase 6).
type discardOrder struct{ goods }

func (discardOrder) Slot() rules.Slot { return rules.AtOnce() }
func (o discardOrder) String() string { return "DISCARD " + o.goods.String() }

func (v *view) readDiscard(l *rules.Line) ([]rules.Order, error) {
	cards, err := readGoods(l.Get("cards"), v.cardNames())
	if err != nil {
		return nil, err
	}
	if cards.Credits > 0 || cards.empty() {
		return nil, words.Doubt("Name the action cards to discard, as in DISCARD Thugs.")
	}
	return one(discardOrder{cards})
}

func (o discardOrder) check(_ *game, r *race) error { return o.heldBy(r) }

func (o discardOrder) do(g *game, r *race) (string, error) {
	if err := o.check(g, r); err != nil {
		return "", err
	}
	for _, card := range o.Cards {
		g.discardCard(r, card, "a discard")
	}
	return "You now hold " + words.Count(len(r.Hand), "card") + ".", nil
}

func (v *view) admitPolitical(_ []rules.Order, next rules.Order) error {
	switch o := next.(type) {
	case voteOrder:
		return v.admitVote(v.me, o)
	case spurnOrder:
		return o.check(v.game, v.me)
	case purgeOrder:
		return o.check(v.game, v.me)
	case discardOrder:
		return o.check(v.game, v.me)
	case tradeOrder:
		return o.check(v.game, v.me)
	case acceptOrder:
		return o.check(v.game, v.me)
	}
	return nil
}

func (v *view) politicalReceipt() rules.Document {
	var d rules.Document
	for _, vote := range ordersOf[voteOrder](v.me.Orders) {
		if vote.Choice == voteAbstain {
			d.Text("You abstain.")
		} else {
			d.Text("Your ballot on %s: %s, with %s. It is secret until the count.", vote.Agenda, vote.Choice, words.Count(v.votes(v.me), "vote"))
		}
	}
	for _, o := range v.openOffers() {
		d.Text("%s", v.describeOffer(o))
	}
	if v.overHandLimit(v.me) {
		d.Alert("You hold %d cards and the limit is %d. Any that you do not DISCARD go at random.", len(v.me.Hand), v.handLimit(v.me))
	}
	return d
}
