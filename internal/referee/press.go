package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
)

func (e *errand) pressForms() []rules.Form {
	return []rules.Form{
		{Pattern: "PRESS [TO] <names>", Help: "Free text for seats, a side or ALL, where the rules allow it.", Body: rules.ClosedBody, Read: e.readPress},
		{Pattern: "NOTE", Help: "Free text for the moderator.", Body: rules.OpenBody, Read: func(l *rules.Line) ([]rules.Order, error) {
			return one(note{words: l.Body})
		}},
		{Pattern: "NOTE: <words...>", Read: func(l *rules.Line) ([]rules.Order, error) {
			if !strings.HasPrefix(l.Text, "NOTE") {
				return nil, rules.ErrOther
			}
			return one(note{words: strings.Join(append([]string{l.Get("words")}, l.Paragraph()...), "\n")})
		}},
	}
}

// press is free text from one seat to others.
type press struct {
	onceAStep
	to    []rules.Seat
	words string
	hops  int
}

func (e *errand) readPress(l *rules.Line) ([]rules.Order, error) {
	refuse := rules.Refuse
	if !l.Has("TO") {
		refuse = rules.Doubt // "Press on!"
	}
	company := e.company()
	if len(company.Press) == 0 {
		return nil, refuse("%s", company.NoPress)
	}
	named, grouped, err := e.audience(l.Get("names"))
	if err != nil && !l.Has("TO") {
		return nil, rules.Doubt("%v", err)
	} else if err != nil {
		return nil, rules.Refuse("%v", err)
	}
	barred := func(seat rules.Seat) bool { return !slices.Contains(company.Press, seat) }
	to := slices.DeleteFunc(sortedSeats(named, grouped), barred)
	if len(to) == 0 || slices.ContainsFunc(named, func(seat rules.Seat) bool { return barred(seat) && seat != e.chair.Seat }) {
		return nil, rules.Refuse("%s You can write to %s.", company.NoPress, rules.Or(company.Press))
	}
	return one(press{to: to, words: l.Body})
}

// company returns whom the chair may write to.
func (e *errand) company() rules.Company {
	if !e.underWay() {
		return rules.Company{NoPress: "Press is only passed on while the game is being played."}
	}
	company := e.view(e.chair).Company()
	company.Press = slices.DeleteFunc(slices.Clone(company.Press), func(seat rules.Seat) bool { return seat == e.chair.Seat })
	company.NoPress = cmp.Or(company.NoPress, "The rules do not allow that press.")
	return company
}

func (p press) String() string { return "PRESS TO " + joinSeats(p.to) + "\n" + p.words + "\nEND" }

func (p press) Audience() []rules.Seat { return p.to }

func (p press) obey(e *errand) (string, error) {
	from := e.chair.Seat
	doc := rules.Document{Subject: "press from " + string(from), Files: e.filesFor(p.to)}
	doc.Quote(fmt.Sprintf("%s writes to %s:", from, rules.And(p.to)), p.words)
	doc.Text("A reply with no orders in it goes to %s alone.", from)
	e.play(&record.Entry{Kind: record.Press, From: from, To: p.to, Text: p.words})
	var mark postmark
	mark.Purpose, mark.Author, mark.Hops = forPress, from, p.hops
	e.notify(p.to, doc, mark)
	return "Sent to " + rules.And(p.to) + withFiles(doc.Files) + ".", nil
}

func joinSeats(seats []rules.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = string(seat)
	}
	return strings.Join(names, ", ")
}

// A note is free text for the moderator. It is not in the record.
type note struct {
	onceAStep
	words string
	chat  bool // it is a whole mail that had no orders
}

func (n note) String() string { return "NOTE\n" + n.words + "\nEND" }

func (n note) Audience() []rules.Seat { return []rules.Seat{rules.Moderator} }

func (n note) obey(e *errand) (string, error) {
	doc := rules.Document{Subject: "a note from " + string(e.chair.Seat), Files: e.filesFor(n.Audience())}
	doc.Quote(string(e.chair.Seat)+" writes:", n.words)
	doc.Text("To answer, write ANNOUNCE TO %s, then your words, then END.", e.chair.Seat)
	// Chat may be orders in disguise, which a moderator who plays must not see.
	readers := slices.DeleteFunc(e.moderators(), func(c *chair) bool { return n.chat && e.blind(c) })
	for _, c := range readers {
		e.send(c, doc, postmark{})
	}
	if len(readers) == 0 {
		return "The moderator also plays, so it was not passed on. To reach the moderator, put your words between NOTE and END.", nil
	}
	return "Passed on to the moderator" + withFiles(doc.Files) + ".", nil
}

// passOnChat deals with a paper that has no orders.
func (e *errand) passOnChat() {
	words := strings.TrimSpace(strings.Join(e.receipt.chat, "\n"))
	if e.gameText == "" && !strings.Contains(e.text, "<") && words != "" {
		words = strings.TrimSpace(e.text) // with its paragraphs
	}
	var told []string
	if forward := e.forwarding(words); forward != nil {
		e.commands = []typed{{command: forward}}
		e.obey(func(command) bool { return true })
		if len(e.receipt.done) > 0 {
			told = append(told, e.receipt.done[0].result)
			if _, toModerator := forward.(note); toModerator {
				e.leaveRemarks(e.chair, e.receipt.chat, e.paper.files)
			}
		}
	}
	// Once a step, or a robot that answers everything would never stop.
	if e.mail != nil && e.chair.Slate.ToldNoOrders && !e.released && len(e.receipt.notes) == 0 {
		return
	}
	e.chair.Slate.ToldNoOrders = e.chair.Slate.ToldNoOrders || e.mail != nil
	var doc rules.Document
	advice := "HELP lists the orders." + e.byRoute(" You will not be told this again in this step.", "")
	if e.underWay() {
		doc.Alert("Your %s had no orders in it, so nothing has changed.", e.byRoute("mail", "form"))
	} else {
		doc.Alert("No step is open, so nothing in your %s was taken as an order.", e.byRoute("mail", "form"))
		advice = e.byRoute("You will not be told this again.", "HELP lists what you can still write.")
	}
	for _, sentence := range slices.Concat(told, e.receipt.notes) {
		doc.Text("%s", sentence)
	}
	e.receipt.writeRest(&doc)
	doc.Text("%s", advice)
	doc.Append(e.standing(e.chair))
	e.answer(doc)
}

// forwarding returns the command that takes chat where it belongs, if anywhere.
func (e *errand) forwarding(words string) command {
	const mostHops, quickHop, robotQuick = 20, 6, 10 * time.Minute
	if words == "" && len(e.paper.files) == 0 || e.chair.moderates() {
		return nil
	}
	if e.mail == nil || e.mail.ref.Purpose != forPress || !slices.Contains(e.company().Press, e.mail.ref.Author) {
		return note{words: words, chat: true}
	}
	// Two out-of-office replies would otherwise talk to each other for ever.
	reply := press{to: []rules.Seat{e.mail.ref.Author}, words: words, hops: e.mail.ref.Hops + 1}
	if e.arrived.Sub(e.mail.ref.At) < robotQuick {
		reply.hops = e.mail.ref.Hops + quickHop
	}
	if reply.hops > mostHops {
		e.receipt.notes = append(e.receipt.notes, fmt.Sprintf(
			"It was not passed on, as so many bare replies look like two robots talking. Send it between PRESS TO %s and END.", e.mail.ref.Author))
		return nil
	}
	return reply
}
