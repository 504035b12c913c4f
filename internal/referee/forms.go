package referee

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A flag is a line that says how to take the rest of the paper.
type flag string

const (
	also      flag = "ALSO"
	check     flag = "CHECK"
	pass      flag = "PASS"
	cancel    flag = "CANCEL"
	wait      flag = "WAIT"
	noWait    flag = "NO WAIT"
	help      flag = "HELP"
	status    flag = "STATUS"
	confirm   flag = "CONFIRM"
	newKey    flag = "NEW KEY"
	yes       flag = "YES"
	no        flag = "NO"
	stepNamed flag = "STEP"
)

func (f flag) Slot() rules.Slot { return rules.Setting() }
func (f flag) String() string   { return string(f) }

func (f flag) form(help string) rules.Form {
	return rules.Form{Pattern: string(f), Help: help, Read: func(*rules.Line) ([]rules.Order, error) { return one(f) }}
}

func one(order rules.Order) ([]rules.Order, error) { return []rules.Order{order}, nil }

// repeatable and onceAStep give commands their slots.
type (
	repeatable struct{}
	onceAStep  struct{}
)

func (repeatable) Slot() rules.Slot { return rules.Setting() }
func (onceAStep) Slot() rules.Slot  { return rules.AtOnce() }

// filingForms are what a seat's orders may be written with, even by the moderator.
var filingForms = []rules.Form{
	pass.form("I am done for this step. Orders on file stand."),
	cancel.form("Withdraw my orders."),
	also.form("Add this mail's orders to those on file, instead of replacing them."),
	wait.form("Do not close this step before its deadline."),
	noWait.form(""),
}

// forms returns the commands that the chair has in every game.
func (e *errand) forms() []rules.Form {
	var own []rules.Form
	if e.chair.moderates() {
		own = slices.Concat(rollbackForms, e.moderatorForms(), []rules.Form{also.form("Do again what was already done in this step.")})
	} else {
		own = slices.Concat(filingForms, e.pressForms(), []rules.Form{moreTimeForm})
	}
	return slices.Concat(own, e.leavingForms(), e.answerForms(), []rules.Form{
		check.form("Read this mail and answer, but file nothing."),
		status.form("Send my report and orders on file again."),
		help.form("Send this list."),
		newKey.form("Replace my key, if someone may have seen it."),
		confirm.form(""),
	}, e.addressForms(), []rules.Form{e.visit.guestForm()})
}

// addressForms check the lines by which a mail says where it belongs.
func (e *errand) addressForms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "GAME [:] <id>", Help: "Which game a fresh mail is for. A reply needs none.", Read: e.readGame},
		{Pattern: "SEAT [:] <seat>", Help: "Which of my seats a fresh mail is for.", Read: e.readSeat},
		{Pattern: "STEP [:] <step>", Read: e.readStep},
		{Pattern: "KEY [:] <key>", Read: readKey},
	}
	if word := e.game.Terms().SeatWord; word != "" {
		forms = append(forms, rules.Form{Pattern: word + " [:] <seat>", Read: e.readSeat})
	}
	return forms
}

// steers reports whether a mistake in a form could send a whole paper astray.
func steers(f *rules.Form, terms rules.Terms) bool {
	word, _, _ := strings.Cut(f.Pattern, " ")
	return strings.HasPrefix(f.Pattern, "ROLL BACK") || slices.Contains([]string{"ROLLBACK", "CHECK", "ALSO", "GAME", "SEAT", "STEP", terms.SeatWord}, word)
}

func (e *errand) readGame(l *rules.Line) ([]rules.Order, error) {
	id := l.Get("id")
	if strings.EqualFold(id, e.ID) {
		return nil, nil
	}
	refuse := words.Refuse
	if known, err := e.store.HasGame(e.ctx, id); !e.fail(err) && !known && (!gameID.MatchString(id) || !strings.ContainsAny(id, "0123456789")) {
		refuse = words.Doubt // "Game on!"
	}
	return nil, refuse("This mail came to game %s. Which do you mean? For another game, reply to that game's last mail.", e.ID)
}

func (e *errand) readSeat(l *rules.Line) ([]rules.Order, error) {
	// Any other name is refused alike, which gives no seat's existence away.
	var names words.Names[rules.Seat]
	names.Add(rules.Moderator, string(rules.Moderator))
	for _, seat := range e.game.Terms().Seats {
		if c := e.books.chair(seat.Name); c != nil && c.Address == e.chair.Address {
			names.Add(seat.Name, append([]string{string(seat.Name)}, seat.Aliases...)...)
		}
	}
	seat, err := names.Find("seat", l.Get("seat"))
	if err == nil && seat == e.chair.Seat {
		return nil, nil
	}
	refuse := words.Refuse
	if _, known := scenario.SeatNames(e.game.Terms()).Exact(l.Get("seat")); err != nil && !known {
		refuse = words.Doubt // "Ship is in good order."
	}
	return nil, refuse("This mail came to the seat %s. Which do you mean? For another seat of yours, reply to that seat's last mail.", e.chair.Seat)
}

func (e *errand) readStep(l *rules.Line) ([]rules.Order, error) {
	if step := words.Fold(cmp.Or(e.rolledBack.from, e.Step)); words.Fold(l.Get("step")) == step || words.Fold(l.Text) == step {
		return one(stepNamed)
	}
	return nil, words.Doubt("The open step is %s.", e.Step)
}

// readKey passes a KEY line, whose key was taken out before it got here.
func readKey(l *rules.Line) ([]rules.Order, error) {
	if key := l.Get("key"); key != secret.Scrubbed && (len(key) < 16 || strings.Contains(key, " ")) {
		return nil, words.Doubt("That is no key. Copy the KEY line from your first mail, or just reply to your last one.")
	}
	return nil, nil
}

// help lists every order that the chair can write.
func (e *errand) help() (doc rules.Document) {
	doc.Heading("How to order")
	doc.Text("%s one order a line, in any letter case. Names may be shortened. "+
		"A later %s replaces what it mentions and keeps the rest. Parts in square brackets may be left out.",
		e.byRoute("Reply to the last mail you got, with", "Write"), e.byRoute("mail", "form or mail"))
	doc.Append(e.orderList())
	return doc
}

func (e *errand) orderList() (doc rules.Document) {
	if e.underWay() {
		listForms(&doc, "Orders in this game", e.game.View(e.chair.Seat).Forms())
	}
	listForms(&doc, "Orders in every game", slices.DeleteFunc(e.forms(), func(f rules.Form) bool {
		return strings.HasPrefix(f.Pattern, "PRESS") && len(e.company().Press) == 0
	}))
	listForms(&doc, "Commands for the club", e.visit.forms())
	return doc
}

func listForms(doc *rules.Document, heading string, forms []rules.Form) {
	var items []string
	for _, f := range forms {
		if f.Help != "" {
			items = append(items, strings.ReplaceAll(f.Usage(), " [:]", "")+" — "+f.Help)
		}
	}
	if len(items) > 0 {
		doc.Heading("%s", heading)
		doc.List(items...)
	}
}
