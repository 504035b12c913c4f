package civilwar

import (
	"fmt"

	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/words"
)

// obey takes an order as far through the two order tables as this turn allows.
func (t *closingTurn) obey(d *dispatch) {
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
	r := orderAcceptance.read(t.throw(acceptanceTable, d.From), acceptanceModifiers(d.letter, to.condition, inChain))
	d.Rolls = append(d.Rolls, r)
	if row := orderAcceptance.row(r.Total); row.fate == goesOn {
		d.Effect = max(t.Turn, max(t.Turn, *d.Due)+row.late)
		d.Anticipated = d.Effect < *d.Due
	}
}

func (t *closingTurn) execute(d *dispatch, to *commander) {
	r := execution(t.throw(executionTable, d.From), to.condition, d.Attack)
	d.Rolls = append(d.Rolls, r)
	now := orderInForce{letter: d.letter, Serial: d.Serial, Since: t.Turn, Result: r.Result}
	// "20th Maine" and "20TH MAINE" are one formation.
	key := letter{To: d.To, Unit: words.Fold(d.Unit)}.addressee()
	if old := t.InForce[key]; old.Sent > d.Sent || old.From == d.From && old.Serial > d.Serial {
		now.Overtook = &old.letter
	}
	saved.Put(&t.InForce, key, now)
}

// sendBack returns an order for verification, as a report by courier.
func (t *closingTurn) sendBack(d *dispatch) {
	was := t.Opening.Commanders
	t.Reports = append(t.Reports, report{
		letter: letter{
			From: d.To, To: d.From, Sent: t.Turn,
			Text: fmt.Sprintf("Please verify your order of %s to %s, which has not been carried out:\n%s", t.Calendar.hour(d.Sent), d.addressee(), d.Text),
		},
		Due: t.Turn + t.schedule(was.find(d.To), was.find(d.From)),
	})
}

// rollInitiative rolls for every non-player commander on the map, in case the
// moderator sees an opportunity for him.
func (t *closingTurn) rollInitiative() {
	for _, c := range t.Commanders.where(func(c *commander) bool { return !c.player() && !c.Aide && c.onMap() }) {
		saved.Put(&t.Closed.Initiative, c.Name, execution(t.throw("initiative", ""), c.condition, false))
	}
}
