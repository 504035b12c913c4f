package civilwar

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/words"
)

// A worklist tells the moderator, corps by corps, what to do in the computer game.
type worklist struct {
	*game
	closing
	doc rules.Document
	// corps maps each commander to the one under whom he is listed.
	corps map[rules.Seat]rules.Seat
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
	if g.Closed != nil && (g.Reviewing || !g.Review) {
		w.closing = *g.Closed
		w.write()
	}
	w.drawField()
	w.doc.Text("%s has every leader's hex and condition. Edit it and send it back, or use SET.", returnsFile)
	w.doc.Files = append(w.doc.Files, g.returns())
	return w.doc
}

func (w *worklist) drawField() {
	w.doc.Heading("The field")
	w.doc.Picture("field.png", "Both armies, and every courier on the road", w.ground.Sketch(w.field()))
}

func (w *worklist) turn() int { return w.closing.Turn }

func (w *worklist) write() {
	w.doc.Subject = w.subject(w.turn()) + " worklist"
	w.doc.Heading("Worklist for turn %d: %s", w.turn(), w.Calendar.date(w.turn()))
	orders := len(w.dispatchesWhere(func(d *dispatch) bool { return d.carriedOut(w.turn()) }))
	w.doc.Text("%s to carry out.", words.Count(orders, "new order"))
	if w.Reviewing {
		w.doc.Text("Play the turn, then reply with what has changed, each side's game file, and RESOLVE.")
	}
	if len(w.Silent) > 0 {
		w.doc.Alert("Silent this turn: %s.", words.And(w.Silent))
	}
	w.corps = map[rules.Seat]rules.Seat{}
	for _, c := range w.Commanders {
		w.corps[c.Name] = w.Commanders.corpsOf(c)
	}
	for _, side := range w.Sides {
		w.doc.Heading("%s", side)
		for _, head := range w.Commanders.where(func(c *commander) bool { return c.Side == side && w.corps[c.Name] == c.Name }) {
			w.writeCorps(head)
		}
	}
}

// corpsOf returns the nearest commander of a corps at or above c, even within a
// wing. Failing that it is whoever leads his branch of the army.
func (cs commanders) corpsOf(c commander) rules.Seat {
	if senior := cs.senior(c.Side); c.Aide && senior != nil {
		return senior.Name
	}
	chain := append([]rules.Seat{c.Name}, cs.superiors(c.Name)...)
	for _, name := range chain {
		if strings.HasSuffix(strings.ToLower(cs.find(name).Command), "corps") {
			return name
		}
	}
	leads := slices.ContainsFunc(cs, func(junior commander) bool { return junior.ReportsTo == c.Name })
	if len(chain) > 2 || len(chain) == 2 && leads {
		return chain[len(chain)-2]
	}
	return chain[len(chain)-1]
}

func (w *worklist) dispatchesWhere(fits func(*dispatch) bool) (found []*dispatch) {
	for i := range w.Dispatches {
		if fits(&w.Dispatches[i]) {
			found = append(found, &w.Dispatches[i])
		}
	}
	return found
}

// writeCorps leaves out a corps of which there is nothing to say.
func (w *worklist) writeCorps(head *commander) {
	ours := func(name rules.Seat) bool { return w.corps[name] == head.Name }
	var part rules.Document
	w.writeMoves(&part, ours)
	for _, d := range w.dispatchesWhere(func(d *dispatch) bool { return ours(d.To) && d.carriedOut(w.turn()) }) {
		w.writeOrder(&part, d)
	}
	w.writeInForce(&part, ours)
	w.writeInitiative(&part, ours)
	w.writeUnderWay(&part, w.dispatchesWhere(func(d *dispatch) bool { return ours(d.To) && !d.carriedOut(w.turn()) }))
	if len(part.Blocks) > 0 {
		w.doc.Subheading("%s", strings.TrimSuffix(string(head.Name)+", "+head.Command, ", "))
		w.doc.Append(part)
	}
}

func (w *worklist) writeMoves(doc *rules.Document, ours func(rules.Seat) bool) {
	var lines []string
	for _, m := range w.Moves {
		if ours(m.Who) {
			lines = append(lines, fmt.Sprintf("Move %s from %s to %s.", m.Who, w.screenHex(m.From), w.screenHex(m.To)))
		}
	}
	for _, name := range w.Arriving {
		if ours(name) {
			lines = append(lines, fmt.Sprintf("%s begins the next turn on the map, at %s.", name, w.screenHex(w.Commanders.find(name).Hex)))
		}
	}
	doc.List(lines...)
}

func (w *worklist) whereIs(name rules.Seat) string {
	return cmp.Or(showHex(w.game, w.Commanders.find(name)), "off the map")
}

func (w *worklist) writeOrder(doc *rules.Document, d *dispatch) {
	when := "now"
	if d.Anticipated {
		when = "now, if beneficial"
	}
	doc.Quote(fmt.Sprintf("Carry out %s: %s, %s. From %s, sent %s:", when, d.addressee(), w.whereIs(d.To), d.From, w.Calendar.hour(d.Sent)), d.Text)
	doc.List(rollLines(d)...)
}

// rollLines spells a dispatch's rolls, both ways where an attack would matter.
func rollLines(d *dispatch) (lines []string) {
	for _, r := range d.Rolls {
		line := strings.ToUpper(r.Table[:1]) + r.Table[1:] + " " + spellRoll(r)
		switch {
		case r.Otherwise != nil && d.Attack:
			line += " That takes it for an attack. If it is none: " + spellRoll(*r.Otherwise)
		case r.Otherwise != nil:
			line += " That takes it for no attack. If it is one: " + spellRoll(*r.Otherwise)
		}
		lines = append(lines, line)
	}
	return lines
}

// spellRoll gives the sum and what it means: "7, -2 isolated = 5: wavers."
func spellRoll(r roll) string {
	terms := []string{fmt.Sprint(r.Dice)}
	for _, m := range r.Modifiers {
		terms = append(terms, fmt.Sprintf("%+d %s", m.By, m.Why))
	}
	sum := strings.Join(terms, ", ")
	if len(r.Modifiers) > 0 {
		sum += fmt.Sprintf(" = %d", r.Total)
	}
	return sum + ": " + strings.TrimSuffix(r.Result, ".") + "."
}

// writeInForce repeats the orders of earlier turns, and flags any that has
// displaced a later one.
func (w *worklist) writeInForce(doc *rules.Document, ours func(rules.Seat) bool) {
	for _, key := range slices.Sorted(maps.Keys(w.InForce)) {
		o := w.InForce[key]
		if !ours(o.To) {
			continue
		}
		if o.Since < w.turn() {
			doc.Quote(fmt.Sprintf("In force since %s: %s, %s. From %s (%s):",
				w.Calendar.hour(o.Since), o.addressee(), w.whereIs(o.To), o.From, strings.TrimSuffix(o.Result, ".")), o.Text)
		}
		if o.Overtook != nil {
			doc.Alert("%s is acting on an older order, sent %s, which has overtaken a newer one.", o.addressee(), w.Calendar.hour(o.Sent))
			doc.Quote(fmt.Sprintf("The newer order, from %s, sent %s:", o.Overtook.From, w.Calendar.hour(o.Overtook.Sent)), o.Overtook.Text)
		}
	}
}

func (w *worklist) writeInitiative(doc *rules.Document, ours func(rules.Seat) bool) {
	var rows [][]string
	for _, c := range w.Commanders {
		if r, rolled := w.Initiative[c.Name]; rolled && ours(c.Name) {
			rows = append(rows, []string{string(c.Name), w.whereIs(c.Name), spellRoll(r)})
		}
	}
	doc.Table([]string{"Leader", "Hex", "Initiative, if wanted"}, rows)
}

func (w *worklist) riding(d *dispatch) bool { return d.Due != nil && *d.Due > w.turn() }

// writeUnderWay accounts for the dispatches that need nothing done this turn.
func (w *worklist) writeUnderWay(doc *rules.Document, dispatches []*dispatch) {
	const pending, onTheRoad, ended = "Orders pending:", "Couriers on the road:", "Other dispatches:"
	lines, unread := map[string][]string{}, map[rules.Seat]int{}
	for _, d := range dispatches {
		if d.shelved(w.turn()) {
			unread[d.To]++
			continue
		}
		kind, list, fate := "Message", ended, "has arrived"
		if d.Order {
			kind = "Order"
		}
		switch {
		case d.Due == nil:
			fate = "is lost"
		case w.riding(d):
			list, fate = onTheRoad, fmt.Sprintf("is due in turn %d", *d.Due)
		case d.Order && d.Effect > w.turn():
			list, fate = pending, fmt.Sprintf("is to be carried out in turn %d", d.Effect)
		case d.Order && d.Effect == 0:
			fate = "is not carried out"
		}
		line := fmt.Sprintf("%s from %s to %s, sent %s, %s.", kind, d.From, d.addressee(), w.Calendar.hour(d.Sent), fate)
		lines[list] = append(lines[list], strings.Join(append([]string{line}, rollLines(d)...), " "))
	}
	for _, to := range slices.Sorted(maps.Keys(unread)) {
		lines[ended] = append(lines[ended], fmt.Sprintf("%s is behind with %s.", to, words.Count(unread[to], "older message")))
	}
	for _, list := range []string{pending, onTheRoad, ended} {
		if len(lines[list]) > 0 {
			doc.Text("%s", list)
			doc.List(lines[list]...)
		}
	}
}

// field shows everyone, and each courier as far along as his time is.
func (w *worklist) field() ground.View {
	view := ground.View{Title: w.doc.Subject, Whole: true, Sides: w.Sides}
	for _, c := range w.Commanders.where(func(c *commander) bool { return c.onMap() && !c.Aide }) {
		mark := ground.Mark{Name: string(c.Name), Hex: c.Hex, Side: slices.Index(w.Sides, c.Side), Kind: ground.Leader}
		if c.player() {
			mark.Kind = ground.Player
		}
		view.Marks = append(view.Marks, mark)
	}
	// Many couriers ride the same way, which is found and drawn once.
	ways := map[[2]hex.Hex][]hex.Hex{}
	for _, d := range w.dispatchesWhere(w.riding) {
		side, ends := slices.Index(w.Sides, w.Commanders.find(d.From).Side), [2]hex.Hex{d.Origin, d.Target}
		way, drawn := ways[ends]
		if !drawn {
			way = w.ground.Path(d.Origin, d.Target, nil)
			ways[ends], view.Routes = way, append(view.Routes, ground.Route{Hexes: way, Side: side})
		}
		at := d.Origin
		if len(way) > 0 {
			at = way[(len(way)-1)*(w.turn()-d.Sent+1)/(*d.Due-d.Sent+1)]
		}
		view.Marks = append(view.Marks, ground.Mark{Name: "to " + string(d.To), Hex: at, Side: side, Kind: ground.Courier})
	}
	return view
}
