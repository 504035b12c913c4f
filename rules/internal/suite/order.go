package suite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// An Answer is what came of one mail.
type Answer struct {
	reader.Verdict
	Chat []string
	// Preview is the receipt of a mail with CHECK, which files nothing.
	Preview string
}

// String gives all of the answer that its sender would see.
func (a Answer) String() string {
	var b strings.Builder
	for _, order := range a.Filed {
		fmt.Fprintf(&b, "Filed: %s\n", order)
	}
	for _, order := range a.Replaced {
		fmt.Fprintf(&b, "Replaced: %s\n", order)
	}
	for _, deed := range a.Acts {
		fmt.Fprintf(&b, "Done: %s\n  %s\n", deed.Order, deed.Said)
	}
	for _, repeat := range a.Repeats {
		fmt.Fprintf(&b, "Done already: %s\n", repeat)
	}
	for _, p := range a.Refused {
		fmt.Fprintf(&b, "Line %d: %s\n  %s\n", p.Line, p.Text, p.Reason)
	}
	for _, line := range a.Chat {
		fmt.Fprintf(&b, "Chat: %s\n", line)
	}
	return b.String() + a.Preview
}

// common are the referee's commands that bear on a Submission.
var common = func() (forms []rules.Form) {
	for _, keyword := range []string{"PASS", "CANCEL", "ALSO", "CHECK"} {
		forms = append(forms, rules.Form{Pattern: keyword, Read: func(*rules.Line) ([]rules.Order, error) { return nil, nil }})
	}
	return forms
}()

// Send mails the game some text, come what may. Of the commands that every
// game has, it knows PASS, CANCEL, ALSO and CHECK. As in play, the mail after
// a refusal adds to the seat's lists unless it repeats a standing order.
func (tb *Table) Send(seat rules.Seat, text string, files ...rules.File) Answer {
	tb.t.Helper()
	submission, answer := tb.read(seat, text)
	submission.Files, submission.Faulty = files, len(answer.Refused) > 0
	if submission.Preview {
		tb = tb.Fork()
	}
	misread := answer.Refused
	outcome := tb.call(func(env rules.Env) rules.Outcome {
		answer.Verdict = reader.Submit(tb.game, submission, env)
		s := tb.seats[seat]
		s.done = slices.Concat(s.done, answer.Done)
		s.ready = s.ready && !submission.Cancel || answer.Ready
		s.mending = len(misread)+len(answer.Refused) > 0
		tb.seats[seat] = s
		return answer.Outcome
	})
	answer.Outcome, answer.Refused = outcome, slices.Concat(misread, answer.Refused)
	slices.SortStableFunc(answer.Refused, func(a, b reader.Problem) int { return cmp.Compare(a.Line, b.Line) })
	if submission.Preview {
		answer.Preview = tb.Receipt(seat)
	}
	return answer
}

// read sorts a mail into the game's passages, common commands, slips and chat.
func (tb *Table) read(seat rules.Seat, text string) (s reader.Submission, answer Answer) {
	r := reader.New(text, common, tb.View(seat), nil)
	var forGame []reader.Passage
	commands := map[string]bool{}
	for p, ok := r.Next(); ok; p, ok = r.Next() {
		switch {
		case r.ForGame(p):
			forGame = append(forGame, p)
		case p.Err != nil:
			answer.Refused = append(answer.Refused, p.Problem(p.Err))
		case p.Form == nil:
			answer.Chat = append(answer.Chat, p.Lines...)
		default:
			commands[p.Form.Pattern] = true
		}
	}
	return reader.Submission{
		Seat: seat, Text: r.GameText(forGame), Done: tb.seats[seat].done, Mending: tb.seats[seat].mending,
		Pass: commands["PASS"], Cancel: commands["CANCEL"], Also: commands["ALSO"], Preview: commands["CHECK"],
	}, answer
}

// Order is Send for text that must all be understood and accepted: no line
// may be refused or taken for chat.
func (tb *Table) Order(seat rules.Seat, text string, files ...rules.File) Answer {
	tb.t.Helper()
	answer := tb.Send(seat, text, files...)
	if len(answer.Refused)+len(answer.Chat) > 0 {
		tb.t.Fatalf("step %s: not all of the orders of %s were accepted:\n%s\n\n%s", tb.Step().Label, seat, text, answer)
	}
	return answer
}

// Refused is Send for text of which a line must be refused, for a reason that
// holds all the given phrases.
func (tb *Table) Refused(seat rules.Seat, text string, phrases ...string) Answer {
	tb.t.Helper()
	answer := tb.Send(seat, text)
	if !slices.ContainsFunc(answer.Refused, func(p reader.Problem) bool { return missing(p.Reason, phrases) == nil }) {
		tb.t.Fatalf("step %s: want a refusal with %q for %s:\n%s\n\n%s", tb.Step().Label, phrases, seat, text, answer)
	}
	return answer
}
