package orders

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A Flag is a line that says how to take the rest of the input.
type Flag string

const (
	Also      Flag = "ALSO"
	Check     Flag = "CHECK"
	Pass      Flag = "PASS"
	Cancel    Flag = "CANCEL"
	Wait      Flag = "WAIT"
	NoWait    Flag = "NO WAIT"
	Help      Flag = "HELP"
	Status    Flag = "STATUS"
	Rules     Flag = "RULES"
	Confirm   Flag = "CONFIRM"
	NewKey    Flag = "NEW KEY"
	Yes       Flag = "YES"
	No        Flag = "NO"
	StepNamed Flag = "STEP"
)

func (f Flag) Slot() rules.Slot { return rules.Setting() }
func (f Flag) String() string   { return string(f) }

// Form returns the form that reads a flag. With no help it is not listed.
func (f Flag) Form(help string) rules.Form {
	return rules.Form{Pattern: string(f), Help: help, Read: Always(f)}
}

// One is what a form returns for a line that is one order.
func One(order rules.Order) ([]rules.Order, error) { return []rules.Order{order}, nil }

// Always is the Read of a form whose line means one order, whatever is in it.
func Always(order rules.Order) func(*rules.Line) ([]rules.Order, error) {
	return func(*rules.Line) ([]rules.Order, error) { return One(order) }
}

// Repeatable and onceAStep give commands their slots.
type (
	Repeatable struct{}
	onceAStep  struct{}
)

func (Repeatable) Slot() rules.Slot { return rules.Setting() }
func (onceAStep) Slot() rules.Slot  { return rules.AtOnce() }

// filingForms are what a seat's orders may be written with, even by the moderator.
var filingForms = []rules.Form{
	Pass.Form("I am done for this step. Orders on file stand."),
	Cancel.Form("Withdraw my orders."),
	Also.Form("Add this mail's orders to those on file, instead of replacing them."),
	Wait.Form("Do not close this step before its deadline."),
	NoWait.Form(""),
}

// forms returns the commands that the seat has in every game.
func (run *Run) forms() []rules.Form {
	var own []rules.Form
	if run.Writer.Moderates() {
		own = slices.Concat(rollbackForms, moderatorForms(run), []rules.Form{Also.Form("Do again what was already done in this step.")})
	} else {
		own = slices.Concat(filingForms, pressForms(run), []rules.Form{moreTimeForm})
	}
	return slices.Concat(own, leavingForms(run), answerForms(run), []rules.Form{
		Check.Form("Read this mail and answer, but file nothing."),
		Status.Form("Send my report and orders on file again."),
		Help.Form("Send this list."),
		RulesForm(run.readRules),
		NewKey.Form("Replace my key, if someone may have seen it."),
		Confirm.Form(""),
	}, addressForms(run), []rules.Form{run.club.GuestForm()})
}

// addressForms check the lines by which a mail says where it belongs.
func addressForms(run *Run) []rules.Form {
	forms := []rules.Form{
		{Pattern: "GAME [:] <id>", Help: "Which game a fresh mail is for. A reply needs none.", Read: run.readGame},
		{Pattern: "SEAT [:] <seat>", Help: "Which of my seats a fresh mail is for.", Read: run.readSeat},
		{Pattern: "STEP [:] <step>", Read: run.readStep},
		KeyForm,
	}
	if word := run.Game.Rules.Terms().SeatWord; word != "" {
		forms = append(forms, rules.Form{Pattern: word + " [:] <seat>", Read: run.readSeat})
	}
	return forms
}

// steers reports whether a mistake in a form could send a whole input astray.
func steers(f *rules.Form, terms rules.Terms) bool {
	word, _, _ := strings.Cut(f.Pattern, " ")
	return strings.HasPrefix(f.Pattern, "ROLL BACK") || slices.Contains([]string{"ROLLBACK", "CHECK", "ALSO", "GAME", "SEAT", "STEP", terms.SeatWord}, word)
}

func (run *Run) readGame(l *rules.Line) ([]rules.Order, error) {
	id := l.Get("id")
	if txn.ContainsFolded(run.Game.Names(), id) {
		return nil, nil
	}
	refuse := words.Refuse
	known, err := run.Game.Tx.Store.HasGame(run.Game.Tx.Ctx, id)
	if run.lookupErr = cmp.Or(run.lookupErr, err); !known && (!game.IsID(id) || !strings.ContainsAny(id, "0123456789")) {
		refuse = words.Doubt // "Game on!"
	}
	return nil, refuse("This mail came to game %s. Which do you mean? For another game, reply to that game's last mail.", run.Game.ID)
}

func (run *Run) readSeat(l *rules.Line) ([]rules.Order, error) {
	// Any other name is refused alike, which gives no seat's existence away.
	var names words.Names[rules.Seat]
	names.Add(rules.Moderator, string(rules.Moderator))
	for _, seat := range run.Game.Rules.Terms().Seats {
		if c := run.Game.Holder(seat.Name); c != nil && c.Address == run.Writer.Address {
			names.Add(seat.Name, append([]string{string(seat.Name)}, seat.Aliases...)...)
		}
	}
	seat, err := names.Find("seat", l.Get("seat"))
	if err == nil && seat == run.Writer.Seat {
		return nil, nil
	}
	refuse := words.Refuse
	if _, known := scenario.SeatNames(rules.Terms{Seats: run.Game.SeatsKnownTo(run.Writer.Seat)}).Exact(l.Get("seat")); err != nil && !known {
		refuse = words.Doubt // "Ship is in good order."
	}
	return nil, refuse("This mail came to the seat %s. Which do you mean? For another seat of yours, reply to that seat's last mail.", run.Writer.Seat)
}

func (run *Run) readStep(l *rules.Line) ([]rules.Order, error) {
	if step := words.Fold(cmp.Or(run.rolledBack.from, run.Game.Step)); words.Fold(l.Get("step")) == step || words.Fold(l.Text) == step {
		return One(StepNamed)
	}
	return nil, words.Doubt("The open step is %s.", run.Game.Step)
}

// KeyForm passes a KEY line, whose key was taken out before it got here.
var KeyForm = rules.Form{Pattern: "KEY [:] <key>", Read: readKey}

func readKey(l *rules.Line) ([]rules.Order, error) {
	if key := l.Get("key"); key != secret.Scrubbed && (len(key) < 16 || strings.Contains(key, " ")) {
		return nil, words.Doubt("That is no key. Copy the KEY line from your first mail, or just reply to your last one.")
	}
	return nil, nil
}

// TrimStop takes off the full stop that a phone puts at the end of a line.
func TrimStop(text string) string { return strings.TrimRight(text, ". ") }

// inGame makes a form's Read of a reader that needs only the game.
func inGame(g *game.Game, read func(*game.Game, *rules.Line) ([]rules.Order, error)) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) { return read(g, l) }
}
