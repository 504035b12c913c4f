package orders

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func pressForms(run *Run) []rules.Form {
	return []rules.Form{
		{Pattern: "PRESS [TO] <names>", Help: "Free text for seats, a side or ALL, where the rules allow it.", Body: rules.ClosedBody, Read: run.readPress},
		{Pattern: "NOTE", Help: "Free text for the moderator.", Body: rules.OpenBody, Read: func(l *rules.Line) ([]rules.Order, error) {
			return One(note{words: l.Body})
		}},
	}
}

// press is free text from one seat to others.
type press struct {
	onceAStep
	to    []rules.Seat
	words string
}

func (run *Run) readPress(l *rules.Line) ([]rules.Order, error) {
	refuse := words.Refuse
	if !l.Has("TO") {
		refuse = words.Doubt // "Press on!"
	}
	company := run.company()
	if len(company.Press) == 0 {
		return nil, refuse("%s", company.NoPress)
	}
	named, grouped, err := audience(run.Game, run.Writer.Seat, l.Get("names"))
	if err != nil && !l.Has("TO") {
		return nil, words.Doubt("%v", err)
	} else if err != nil {
		return nil, words.Refuse("%v", err)
	}
	barred := func(seat rules.Seat) bool { return !slices.Contains(company.Press, seat) }
	to := slices.DeleteFunc(sortedSeats(named, grouped), barred)
	if len(to) == 0 || slices.ContainsFunc(named, func(seat rules.Seat) bool { return barred(seat) && seat != run.Writer.Seat }) {
		return nil, words.Refuse("%s You can write to %s.", company.NoPress, words.Or(company.Press))
	}
	return One(press{to: to, words: l.Body})
}

// company returns whom the seat may write to.
func (run *Run) company() rules.Company {
	if !run.Game.UnderWay() {
		return rules.Company{NoPress: "Press is only passed on while the game is being played."}
	}
	company := run.Game.View(run.Writer).Company()
	company.Press = slices.DeleteFunc(slices.Clone(company.Press), func(seat rules.Seat) bool { return seat == run.Writer.Seat })
	company.NoPress = cmp.Or(company.NoPress, "The rules do not allow that press.")
	return company
}

func (p press) String() string { return "PRESS TO " + game.JoinSeats(p.to) + "\n" + p.words + "\nEND" }

func (p press) Audience() []rules.Seat { return p.to }

func (p press) obey(run *Run) (string, error) {
	hops, err := replyHops(run)
	if err != nil {
		return "", err
	}
	from, files := run.Writer.Seat, filesFor(run, p.to)
	run.Game.Record(&record.Entry{Kind: record.Press, From: from, To: p.to, Text: p.words})
	var info txn.MailInfo
	info.Purpose, info.Author, info.Hops = txn.ForPress, from, hops
	for _, reader := range p.to {
		doc := rules.Document{Subject: "press from " + string(from), Files: files}
		doc.Quote(fmt.Sprintf("%s writes to %s:", from, words.And(run.Game.AsKnownTo(reader, p.to))), p.words)
		doc.Text("To answer %s alone, reply with REPLY as your first line, and your words below it. Without that line, your reply is read as orders.", from)
		run.Game.Notify([]rules.Seat{reader}, doc, info)
	}
	said := "Sent to " + words.And(p.to) + withFiles(files) + "."
	if unread := slices.DeleteFunc(slices.Clone(p.to), func(seat rules.Seat) bool { return !run.Game.IsComputer(seat) }); len(unread) > 0 {
		said += " The computer plays " + words.And(unread) + ", and reads no press."
	}
	return said, nil
}

// A note is free text for the moderator. It is not in the record.
type note struct {
	onceAStep
	words string
}

func (n note) String() string { return "NOTE\n" + n.words + "\nEND" }

func (n note) Audience() []rules.Seat { return []rules.Seat{rules.Moderator} }

func (n note) obey(run *Run) (string, error) {
	if run.Game.Practice {
		return "", declined("Your NOTE " + run.tense("reached", "would reach") + " nobody, as a practice game has no moderator. RULES explains the game.")
	}
	doc := sendNote(run, n.words, run.Game.Moderators())
	game.KeepNotice(run.Game, doc, store.Request{})
	return "Passed on to the moderator" + withFiles(doc.Files) + ".", nil
}

// sendNote mails a player's words to some moderators, and returns them with the files that went too.
func sendNote(run *Run, words string, readers []*game.Participant) rules.Document {
	doc := rules.Document{Subject: "a note from " + string(run.Writer.Seat), Files: filesFor(run, note{}.Audience())}
	doc.Quote(string(run.Writer.Seat)+" writes:", words)
	mail := doc
	mail.Text("To answer, write ANNOUNCE TO %s, then your words, then END.", run.Writer.Seat)
	for _, c := range readers {
		run.Game.Send(c, mail, txn.MailInfo{})
	}
	return doc
}

// replyHeading opens press to the author of the press that the input answers, if it does.
func (run *Run) replyHeading() string {
	if run.Input.Mail == nil || run.Input.Mail.Ref.Purpose != txn.ForPress || run.Writer.Moderates() || !slices.Contains(run.company().Press, run.Input.Mail.Ref.Author) {
		return ""
	}
	return "PRESS TO " + string(run.Input.Mail.Ref.Author)
}

// replyHops counts bare replies to press, or two out-of-office robots would talk to each other for ever.
func replyHops(run *Run) (int, error) {
	const mostHops, quickHop, robotQuick = 20, 6, 10 * time.Minute
	if !slices.ContainsFunc(run.pieces, func(p interpret.Piece) bool { return p.Reply }) {
		return 0, nil
	}
	hops := run.Input.Mail.Ref.Hops + 1
	if run.Input.Arrived.Sub(run.Input.Mail.Ref.At) < robotQuick {
		hops = run.Input.Mail.Ref.Hops + quickHop
	}
	if hops > mostHops {
		return 0, declined(fmt.Sprintf("It %s passed on, as so many bare replies look like two robots talking. Send it between PRESS TO %s and END.",
			run.tense("was not", "would not be"), run.Input.Mail.Ref.Author))
	}
	return hops, nil
}
