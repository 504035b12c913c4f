package civilwar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/words"
)

// Report is the turn report of section 2. The referee adds the deadline and
// the game files.
func (v *general) Report() rules.Document {
	d := rules.Document{Subject: v.subject}
	d.Heading("Turn %d: %s", v.Turn, v.Time)
	if !v.finished {
		v.situation(&d)
	}
	v.messages(&d)
	d.Heading("Reports")
	v.quoteAll(&d, v.Post.Reports, "No report has come in.")
	d.Heading("Orders")
	v.quoteAll(&d, v.sent(true), "You gave no orders last turn.")
	v.forces(&d)
	v.sketch(&d)
	return d
}

func (v *general) situation(d *rules.Document) {
	who := string(v.You.Name)
	if v.You.Command != "" {
		who += ", " + v.You.Command
	}
	if v.onMap() {
		d.Text("You are %s (%s), at %s.", who, v.Side, v.whereabouts(v.You))
	} else {
		d.Text("You are %s (%s), off the map. You expect to enter it at %s in turn %d, %s. Until then you get no game file.",
			who, v.Side, v.spell(v.You.at), v.You.Arrives, v.when(v.You.Arrives))
	}
	var facts []string
	if v.You.Aide {
		facts = append(facts, "As an aide you are not waited for. You may speak to the players in your hex, and stand ready to replace a fallen general.")
	} else {
		facts = append(facts, fmt.Sprintf("You have %s this turn.", words.Count(v.CommandPoints, "command point")))
	}
	if v.You.seat != v.You.Name {
		facts = append(facts, fmt.Sprintf("You have succeeded %s, whose name your seat keeps.", v.You.seat))
	}
	if v.You.ReportsTo != "" {
		facts = append(facts, fmt.Sprintf("You report to %s.", v.You.ReportsTo))
	}
	if near := v.comrades(func(c comrade) bool { return c.WithYou && (c.Player || !c.Aide) }); near != nil {
		facts = append(facts, fmt.Sprintf("With you, to speak to in person: %s.", words.And(near)))
	}
	if v.Riding != "" {
		facts = append(facts, fmt.Sprintf("Your order to %s still holds.", v.Riding))
	}
	if v.Resting != nil {
		facts = append(facts, fmt.Sprintf("You are not waited for until %s, or the roll call in turn %d.", awaiting(v.Resting.Until), v.Resting.RollCall))
	}
	if v.Night {
		facts = append(facts, "It is night: only neighbouring hexes are in sight.")
	}
	d.List(facts...)
	if v.Post.RollCall {
		d.Alert("Roll call: answer this turn, if only to pass again.")
	}
	for _, l := range v.Post.Lost {
		d.Alert("Your courier to %s, sent %s, was lost.", l.addressee(), v.when(l.Sent))
		d.Quote("He carried", l.Text)
	}
}

func (v *general) messages(d *rules.Document) {
	d.Heading("Messages")
	v.quoteAll(d, v.Post.Messages, "No courier has brought you a message.")
	if v.Post.Waiting > 0 {
		d.Alert("Still waiting to be read: %s. You can read three a turn, oldest first.", words.Count(v.Post.Waiting, "message"))
	}
	for _, part := range []struct {
		heading string
		letters []letter
	}{
		{"Said to you last turn", v.Post.Heard},
		{"Sent by you last turn", v.sent(false)},
		{"Sent by you, as the moderator has edited it", v.Post.Edited},
		{"Said in person this turn", v.Talk},
	} {
		if len(part.letters) > 0 {
			d.Subheading("%s", part.heading)
			v.quoteAll(d, part.letters, "")
		}
	}
}

// sent returns last turn's orders, or its messages.
func (v *general) sent(order bool) []letter {
	return slices.DeleteFunc(slices.Clone(v.Post.Sent), func(l letter) bool { return l.Order != order })
}

func (v *general) quoteAll(d *rules.Document, letters []letter, none string) {
	if len(letters) == 0 {
		d.Text("%s", none)
	}
	for _, l := range letters {
		d.Quote(l.caption(v.when(l.Sent)), l.Text)
	}
}

// caption must not read as a header, lest a reply that quotes it send it again.
func (l letter) caption(sent string) string {
	caption := fmt.Sprintf("%s to %s, sent %s", l.From, l.addressee(), sent)
	if l.InPerson {
		caption += ", in person"
	}
	return caption
}

// when spells the time of a turn, with its date unless that is today's.
func (v *general) when(turn int) string {
	if v.calendar.time(turn).YearDay() == v.calendar.time(v.Turn).YearDay() {
		return v.calendar.hour(turn)
	}
	return v.calendar.date(turn)
}

// whereabouts spells where a comrade is, and the landmark that a dispatch
// could name in place of the hex.
func (v *general) whereabouts(c comrade) string {
	const near = 3
	if len(v.ground.Landmarks) > 0 {
		nearest := slices.MinFunc(v.ground.Landmarks, func(a, b ground.Landmark) int { return hex.Distance(a.Hex, c.at) - hex.Distance(b.Hex, c.at) })
		if hex.Distance(nearest.Hex, c.at) <= near {
			return v.spell(c.at) + " near " + nearest.Name
		}
	}
	return v.spell(c.at)
}

func (v *general) forces(d *rules.Document) {
	var command, seen []string
	for _, c := range v.Army {
		switch {
		case c.Aide:
		case c.Yours && (c.Hex != nil || c.ReportsTo == v.You.Name):
			command = append(command, v.subordinate(c))
		case c.Hex != nil && !c.WithYou:
			seen = append(seen, string(c.Name)+" "+v.spell(c.at))
		}
	}
	d.Heading("Your side")
	if command != nil {
		d.Text("Your command:")
		d.List(command...)
	}
	if seen != nil {
		d.Text("Others in sight: %s.", words.And(seen))
	}
	if players := v.comrades(func(c comrade) bool { return c.Player }); players != nil {
		d.Text("Your fellow players: %s. What you write to anyone else is an order.", words.And(players))
	} else {
		d.Text("You are the only player on your side, so all that you write is an order.")
	}
}

// subordinate is one line, as a table of these would be too wide for a mail.
func (v *general) subordinate(c comrade) string {
	line := string(c.Name)
	if c.ReportsTo != v.You.Name {
		line += fmt.Sprintf(" (under %s)", c.ReportsTo)
	}
	switch {
	case c.Hex == nil:
		line += ", position not known"
	case c.Arrives > 0:
		line += ", marching with you"
	default:
		line += " at " + v.whereabouts(c)
	}
	if state := c.state(); state != "" {
		line += "; " + state
	}
	return line
}

func (c comrade) state() string {
	var notes []string
	note := func(holds bool, format string, args ...any) {
		if holds {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	note(c.Player, "player")
	if k := c.Condition; k != nil {
		note(k.Morale != "", "morale %s", k.Morale)
		note(cmp.Or(k.Fatigue, fresh) != fresh, "fatigue %s", k.Fatigue)
		note(k.Casualties > 0, "%d%% casualties", k.Casualties)
		note(k.Disorganized > 0, "%d%% disorganized", k.Disorganized)
		note(k.Isolated, "isolated")
		note(k.Replacement, "replacement leader")
	}
	return strings.Join(notes, ", ")
}

// sketch draws those whom the general can place, and no route: the way that
// he takes round the enemy would show where the enemy is.
func (v *general) sketch(d *rules.Document) {
	view := ground.View{
		Title: fmt.Sprintf("%s, %s", v.You.Name, v.Time),
		Marks: []ground.Mark{{Name: string(v.You.Name), Hex: v.You.at, Side: v.colour, Kind: ground.Self}},
	}
	for _, c := range v.Army {
		if c.Hex == nil || c.Aide {
			continue
		}
		mark := ground.Mark{Name: string(c.Name), Hex: c.at, Side: v.colour, Kind: ground.Leader}
		if c.Player {
			mark.Kind = ground.Player
		}
		view.Marks = append(view.Marks, mark)
	}
	caption := "A sketch of the ground about you, with your own command and the friends in sight. It does not show the enemy."
	if !v.onMap() {
		caption = "A sketch of the ground where you will enter the map."
	}
	d.Picture("sketch.png", caption, v.ground.Sketch(view))
}
