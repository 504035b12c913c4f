package civilwar

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/words"
)

// obey takes an order as far through the two order tables as this turn allows.
func (t *closingTurn) obey(d *dispatch) {
	if t.stranded(d) {
		d.Due, d.Effect, d.Done = nil, 0, t.Turn
	}
	if t.readdress(d); !d.Order || d.Done != 0 || *d.Due > t.Turn+1 {
		return
	}
	to := t.Commanders.find(d.To)
	if d.roll(acceptanceTable) == nil {
		t.accept(d, to)
	}
	if d.Effect == t.Turn {
		t.execute(d, to)
	}
	if t.Turn < max(*d.Due, d.Effect) {
		return
	}
	d.Done = t.Turn
	if orderAcceptance.row(d.roll(acceptanceTable).Total).fate == senderTold {
		t.sendBack(d)
	}
}

// accept rolls a turn before the order arrives, so that it can be anticipated.
func (t *closingTurn) accept(d *dispatch, to *commander) {
	inChain := d.From == d.To || t.Commanders.commands(d.From, d.To)
	if d.Acceptance == 0 {
		d.Acceptance = t.throw(acceptanceTable, d.From)
	}
	r := orderAcceptance.read(d.Acceptance, acceptanceModifiers(d, to.condition, inChain))
	d.Rolls, d.Acceptance = append(d.Rolls, r), 0
	if row := orderAcceptance.row(r.Total); row.fate == goesOn {
		d.Effect = max(t.Turn, max(t.Turn, *d.Due)+row.late)
		d.Anticipated = d.Effect < *d.Due
	}
}

func (t *closingTurn) execute(d *dispatch, to *commander) {
	r := execution(t.throw(executionTable, d.From), to.condition, d.Attack)
	d.Rolls = append(d.Rolls, r)
	now := orderInForce{letter: d.letter, Serial: d.Serial, Since: t.Turn, Result: r.Result}
	key := d.formation()
	if old := t.InForce[key]; old.Sent > d.Sent || old.From == d.From && old.Serial > d.Serial {
		now.Overtook = &old.letter
	}
	saved.Put(&t.InForce, key, now)
}

// formation is the key to a letter's addressee: "20th Maine" and "20TH MAINE" are one.
func (l letter) formation() string { return letter{To: l.To, Unit: words.Fold(l.Unit)}.addressee() }

// sendBack returns an order for verification, as a report by courier.
func (t *closingTurn) sendBack(d *dispatch) {
	was := t.start.Commanders
	t.Reports = append(t.Reports, report{
		letter: letter{
			From: d.To, To: d.From, Sent: t.Turn,
			Text: fmt.Sprintf("Please verify your order of %s to %s, which has not been carried out:\n%s", t.Calendar.hour(d.Sent), d.addressee(), d.Text),
		},
		Due: t.Turn + t.schedule(was.find(d.To), was.find(d.From)), Verifies: d.Serial,
	})
}

// An initiative is INITIATIVE: an execution roll for a leader who sees an opportunity.
type initiative rules.Seat

func (initiative) Slot() rules.Slot { return rules.Setting() }
func (i initiative) String() string { return "INITIATIVE " + string(i) }

func (m moderator) readInitiative(l *rules.Line) ([]rules.Order, error) {
	c, err := m.lookUp(l.Get("leader"))
	if err != nil {
		return nil, err
	}
	return []rules.Order{initiative(c.Name)}, nil
}

// apply rolls the same dice however often it is asked in a turn.
func (i initiative) apply(g *game, env rules.Env) (rules.Outcome, error) {
	c := g.Commanders.find(rules.Seat(i))
	switch {
	case !c.nonPlayer():
		return rules.Outcome{}, words.Refuse("%s is a player's seat, and needs no roll to act.", c.Name)
	case !c.onMap():
		return rules.Outcome{}, words.Refuse("%s is not on the map.", c.Name)
	case env.Preview:
		return answered("A check rolls no dice.")
	}
	if g.Initiative[c.Name] == 0 {
		saved.Put(&g.Initiative, c.Name, env.Dice.Cup(fmt.Sprintf("Turn %d", g.Turn), "initiative", string(c.Name)).Sum(2, 6))
	}
	return answered(fmt.Sprintf("His roll for turn %d. %s", g.Turn, rollLine(execution(g.Initiative[c.Name], c.condition, false), false)))
}
