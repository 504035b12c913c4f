package civilwar

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/sheet"
	"example.org/umpire/rules/words"
)

// A worklist tells the moderator what to do in the computer game. It is to fit
// a screen, so it names no leader of whom there is nothing new to say.
type worklist struct {
	*game
	closing
	first int // of the turns that it tells of
	doc   rules.Document
}

func (m moderator) Report() rules.Document {
	g := m.game
	w := worklist{game: g, closing: closing{Turn: g.Turn - 1}}
	w.doc.Subject = g.subject(g.Turn)
	if g.finished {
		w.doc.Text("The battle ended in turn %d (%s).", g.Turn, g.Calendar.date(g.Turn))
		w.drawField()
		return w.doc
	}
	if !g.Reviewing {
		w.doc.Text("Turn %d (%s) is open for the players' orders.", g.Turn, g.Calendar.date(g.Turn))
	}
	switch {
	case g.Closed == nil && g.Source != nil:
		w.doc.Text("%s", g.Source.Read)
	case g.Closed != nil && (g.Reviewing || !g.Review || g.Closed.Run != nil):
		w.write()
	}
	w.drawField()
	w.doc.Files = append(w.doc.Files, g.returns())
	w.attachOrdersInForce()
	return w.doc
}

func (w *worklist) turn() int { return w.closing.Turn }

func (w *worklist) write() {
	w.closing, w.first = *w.Closed, w.Closed.Turn
	if w.Run != nil {
		// A late ride may have been admitted since.
		w.first, w.Moves, w.Arriving = w.Run.First, joinMoves(w.Run.Moves, w.Moves), w.Run.Arrived
	}
	w.doc.Subject = w.subject(w.turn()) + " worklist"
	w.doc.Heading("Worklist for turn %d: %s", w.turn(), w.Calendar.date(w.turn()))
	var summary rules.Document
	summary.List(w.summary()...)
	w.doc.AppendTight(summary)
	for _, side := range w.Sides {
		w.writeSide(side)
	}
}

func (w *worklist) summary() (lines []string) {
	if w.first < w.turn() {
		lines = append(lines, fmt.Sprintf("Turns %d to %d were run together.", w.first, w.turn()))
	}
	if w.Run != nil && w.Run.Stopped != "" {
		lines = append(lines, "The run stopped early. "+w.Run.Stopped)
	}
	lines = append(lines, words.Count(w.ordersToCarryOut(), "new order")+" to carry out.")
	if len(w.Silent) > 0 {
		lines = append(lines, fmt.Sprintf("Silent this turn: %s.", words.And(w.Silent)))
	}
	var places []string
	for _, name := range w.wanted() {
		places = append(places, fmt.Sprintf("%s %s", name, w.screenHex(w.began().Commanders.find(name).Hex)))
	}
	return append(lines, labelled("Positions wanted (LOCATE if wrong)", places)...)
}

// writeSide leaves out a side of which there is nothing to say.
func (w *worklist) writeSide(side string) {
	ours := func(name rules.Seat) bool { return w.Commanders.find(name).Side == side }
	dispatches := w.dispatchesWhere(func(d *dispatch) bool { return ours(d.To) })
	corps := map[*dispatch]int{} // by its commander's place in the scenario
	for _, d := range dispatches {
		head := w.corpsOf(d.To)
		corps[d] = slices.IndexFunc(w.Commanders, func(c commander) bool { return c.Name == head.Name })
	}
	slices.SortStableFunc(dispatches, func(a, b *dispatch) int { return corps[a] - corps[b] })

	var orders, couriers rules.Document
	var rest []*dispatch
	for _, d := range dispatches {
		switch {
		case d.carriedOut(w.turn()):
			w.writeOrder(&orders, d)
		case d.Sent >= w.first && !d.InPerson && d.Due != nil:
			couriers.Quote(fmt.Sprintf("No. %d (%s): %s, %s.", d.Serial, w.corpsName(d.To), d.ends(), d.fate(w.turn())), d.Text)
		default:
			rest = append(rest, d)
		}
	}
	couriers.List(append(w.underWay(rest), w.rides(ours)...)...)
	if orders.Append(couriers); len(orders.Blocks) > 0 {
		w.doc.Subheading("%s", side)
		w.doc.AppendTight(orders)
	}
}

// corpsOf returns the nearest commander of a corps at or above a leader, even within a
// wing. Failing that it is whoever leads his branch of the army.
func (w *worklist) corpsOf(name rules.Seat) *commander {
	cs := w.Commanders
	c := cs.find(name)
	if senior := cs.senior(c.Side); c.Aide && senior != nil {
		return senior
	}
	chain := append([]rules.Seat{c.Name}, cs.superiors(c.Name)...)
	for _, name := range chain {
		if strings.HasSuffix(strings.ToLower(cs.find(name).Command), "corps") {
			return cs.find(name)
		}
	}
	leads := len(cs.juniors(name)) > 0
	if len(chain) > 2 || len(chain) == 2 && leads {
		return cs.find(chain[len(chain)-2])
	}
	return cs.find(chain[len(chain)-1])
}

// corpsName is what the worklist files a leader under.
func (w *worklist) corpsName(name rules.Seat) string {
	head := w.corpsOf(name)
	return cmp.Or(head.Command, string(head.Name))
}

func (w *worklist) dispatchesWhere(fits func(*dispatch) bool) (found []*dispatch) {
	for i := range w.Dispatches {
		if fits(&w.Dispatches[i]) {
			found = append(found, &w.Dispatches[i])
		}
	}
	return found
}

func (w *worklist) writeOrder(doc *rules.Document, d *dispatch) {
	when := "now"
	if d.Anticipated {
		when = "now, if beneficial"
	}
	where := cmp.Or(showHex(w.game, w.Commanders.find(d.To)), "(off the map)")
	doc.Quote(fmt.Sprintf("Carry out %s (%s): %s %s, from %s, %s. %s",
		when, w.corpsName(d.To), d.addressee(), where, d.From, w.Calendar.hour(d.Sent), rollLines(d)), d.Text)
	if o := w.InForce[d.formation()]; o.Serial == d.Serial && o.Overtook != nil {
		doc.Alert("That older order has overtaken a newer one.")
		doc.Quote(fmt.Sprintf("The newer order, from %s, sent %s:", o.Overtook.From, w.Calendar.hour(o.Overtook.Sent)), o.Overtook.Text)
	}
}

func (w *worklist) riding(d *dispatch) bool { return d.Due != nil && *d.Due > w.turn() }

// underWay accounts, by number, for the dispatches that need nothing done this turn.
func (w *worklist) underWay(dispatches []*dispatch) (lines []string) {
	var pending, onTheRoad, ended []string
	unread := map[rules.Seat]int{}
	for _, d := range dispatches {
		entry := fmt.Sprintf("%d to %s", d.Serial, d.addressee())
		switch {
		case w.riding(d):
			onTheRoad = append(onTheRoad, fmt.Sprintf("%s (%d)", entry, *d.Due))
		case d.Order && d.Effect > w.turn():
			pending = append(pending, fmt.Sprintf("%s (%d)", entry, d.Effect))
		case d.Due == nil || d.Order && d.Effect == 0:
			ended = append(ended, entry+" "+d.fate(w.turn()))
		case !d.Order && d.Done == 0:
			unread[d.To]++
		}
	}
	for _, to := range slices.Sorted(maps.Keys(unread)) {
		ended = append(ended, fmt.Sprintf("%s is behind with %s", to, words.Count(unread[to], "message")))
	}
	return slices.Concat(labelled("Orders pending (till turn)", pending), labelled("On the road (till turn)", onTheRoad), labelled("Other dispatches", ended))
}

// rides tells which of a side's generals have moved, and who enters the map.
func (w *worklist) rides(ours func(rules.Seat) bool) []string {
	var moves, arrivals []string
	for _, m := range w.Moves {
		if ours(m.Who) {
			moves = append(moves, fmt.Sprintf("%s from %s to %s", m.Who, w.screenHex(m.From), w.screenHex(m.To)))
		}
	}
	for _, name := range w.Arriving {
		if ours(name) {
			arrivals = append(arrivals, fmt.Sprintf("%s at %s", name, w.screenHex(w.Commanders.find(name).Hex)))
		}
	}
	return slices.Concat(labelled("Move", moves), labelled("Entering the map", arrivals))
}

// labelled returns one line for some items, or none if there are none.
func labelled(label string, items []string) []string {
	if len(items) == 0 {
		return nil
	}
	return []string{label + ": " + strings.Join(items, ", ") + "."}
}

const inForceFile = "orders-in-force.csv"

// attachOrdersInForce lists the last order that each formation carried out.
func (w *worklist) attachOrdersInForce() {
	var rows [][]string
	for _, key := range slices.Sorted(maps.Keys(w.InForce)) {
		o, newer := w.InForce[key], ""
		if !w.inForce(o) {
			continue
		}
		if o.Overtook != nil {
			newer = o.Overtook.Text
		}
		rows = append(rows, []string{
			w.Commanders.find(o.To).Side, w.corpsName(o.To), o.addressee(), o.Text, string(o.From), w.Calendar.date(o.Sent), fmt.Sprint(o.Since), o.Result, newer,
		})
	}
	if len(rows) > 0 {
		slices.SortStableFunc(rows, func(a, b []string) int { return slices.Compare(a[:2], b[:2]) })
		rows = slices.Insert(rows, 0, []string{"side", "corps", "formation", "order", "from", "sent", "since turn", "execution", "newer order overtaken"})
		w.doc.Files = append(w.doc.Files, rules.File{Name: inForceFile, Type: "text/csv", Data: sheet.Write(rows)})
	}
}
