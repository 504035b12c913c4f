package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func (e *errand) pressForms() []rules.Form {
	return []rules.Form{
		{Pattern: "PRESS [TO] <names>", Help: "Free text for seats, a side or ALL, where the rules allow it.", Body: rules.ClosedBody, Read: e.readPress},
		{Pattern: "NOTE", Help: "Free text for the moderator.", Body: rules.OpenBody, Read: func(l *rules.Line) ([]rules.Order, error) {
			return one(note{words: l.Body})
		}},
	}
}

// press is free text from one seat to others.
type press struct {
	onceAStep
	to    []rules.Seat
	words string
}

func (e *errand) readPress(l *rules.Line) ([]rules.Order, error) {
	refuse := words.Refuse
	if !l.Has("TO") {
		refuse = words.Doubt // "Press on!"
	}
	company := e.company()
	if len(company.Press) == 0 {
		return nil, refuse("%s", company.NoPress)
	}
	named, grouped, err := e.audience(l.Get("names"))
	if err != nil && !l.Has("TO") {
		return nil, words.Doubt("%v", err)
	} else if err != nil {
		return nil, words.Refuse("%v", err)
	}
	barred := func(seat rules.Seat) bool { return !slices.Contains(company.Press, seat) }
	to := slices.DeleteFunc(sortedSeats(named, grouped), barred)
	if len(to) == 0 || slices.ContainsFunc(named, func(seat rules.Seat) bool { return barred(seat) && seat != e.chair.Seat }) {
		return nil, words.Refuse("%s You can write to %s.", company.NoPress, words.Or(company.Press))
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
	hops, err := e.replyHops()
	if err != nil {
		return "", err
	}
	from := e.chair.Seat
	doc := rules.Document{Subject: "press from " + string(from), Files: e.filesFor(p.to)}
	doc.Quote(fmt.Sprintf("%s writes to %s:", from, words.And(p.to)), p.words)
	doc.Text("To answer %s alone, reply with REPLY as your first line, and your words below it. Without that line, your reply is read as orders.", from)
	e.play(&record.Entry{Kind: record.Press, From: from, To: p.to, Text: p.words})
	var mark postmark
	mark.Purpose, mark.Author, mark.Hops = forPress, from, hops
	e.notify(p.to, doc, mark)
	return "Sent to " + words.And(p.to) + withFiles(doc.Files) + ".", nil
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
}

func (n note) String() string { return "NOTE\n" + n.words + "\nEND" }

func (n note) Audience() []rules.Seat { return []rules.Seat{rules.Moderator} }

func (n note) obey(e *errand) (string, error) {
	return "Passed on to the moderator" + withFiles(e.sendNote(n.words, e.moderators())) + ".", nil
}

// sendNote mails a player's words to some moderators, and returns the files that went with them.
func (e *errand) sendNote(words string, readers []*chair) []rules.File {
	doc := rules.Document{Subject: "a note from " + string(e.chair.Seat), Files: e.filesFor(note{}.Audience())}
	doc.Quote(string(e.chair.Seat)+" writes:", words)
	doc.Text("To answer, write ANNOUNCE TO %s, then your words, then END.", e.chair.Seat)
	for _, c := range readers {
		e.send(c, doc, postmark{})
	}
	return doc.Files
}

// replyHeading opens press to the author of the press that the paper answers, if it does.
func (e *errand) replyHeading() string {
	if e.mail == nil || e.mail.ref.Purpose != forPress || e.chair.moderates() || !slices.Contains(e.company().Press, e.mail.ref.Author) {
		return ""
	}
	return "PRESS TO " + string(e.mail.ref.Author)
}

// replyHops counts bare replies to press, or two out-of-office robots would talk to each other for ever.
func (e *errand) replyHops() (int, error) {
	const mostHops, quickHop, robotQuick = 20, 6, 10 * time.Minute
	if !slices.ContainsFunc(e.pieces, func(p interpret.Piece) bool { return p.Reply }) {
		return 0, nil
	}
	hops := e.mail.ref.Hops + 1
	if e.arrived.Sub(e.mail.ref.At) < robotQuick {
		hops = e.mail.ref.Hops + quickHop
	}
	if hops > mostHops {
		return 0, demurral(fmt.Sprintf("It was not passed on, as so many bare replies look like two robots talking. Send it between PRESS TO %s and END.", e.mail.ref.Author))
	}
	return hops, nil
}
