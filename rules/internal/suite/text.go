package suite

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/rules"
)

// Text writes a document out for assertions: nothing is wrapped, a table's
// cells are parted by " | ", and a file is its name and a digest.
func Text(d rules.Document) string {
	var lines []string
	add := func(more ...string) {
		lines = append(lines, slices.DeleteFunc(more, func(s string) bool { return s == "" })...)
	}
	add(d.Subject)
	for _, b := range d.Blocks {
		switch b.Kind {
		case rules.QuoteBlock:
			add(b.Caption, "| "+strings.ReplaceAll(b.Text, "\n", "\n| "))
		case rules.TableBlock:
			for _, row := range slices.Concat([][]string{b.Lines}, b.Rows) {
				add(strings.Join(row, " | "))
			}
		case rules.PictureBlock:
			add(b.Caption, digest(*b.Picture))
		default:
			add(b.Text, strings.Join(b.Lines, "\n"))
		}
	}
	for _, file := range d.Files {
		add(digest(file))
	}
	return strings.Join(append(lines, ""), "\n")
}

func digest(f rules.File) string { return fmt.Sprintf("[%s %.8x]", f.Name, sha256.Sum256(f.Data)) }

// Report returns the Text of a seat's report.
func (tb *Table) Report(seat rules.Seat) string { return Text(tb.View(seat).Report()) }

// Receipt returns the Text of a seat's receipt.
func (tb *Table) Receipt(seat rules.Seat) string { return Text(tb.View(seat).Receipt()) }

// Template returns a seat's order template.
func (tb *Table) Template(seat rules.Seat) string {
	return strings.Join(tb.View(seat).Template(), "\n")
}

// Guide returns the Text of the hints and examples beside a seat's template.
func (tb *Table) Guide(seat rules.Seat) string { return Text(rules.GuideOf(tb.View(seat)).Document()) }

// Notices returns the Text of the notices that the latest call sent a seat.
func (tb *Table) Notices(seat rules.Seat) string {
	var b strings.Builder
	for _, p := range tb.post[tb.latest:] {
		if p.to == seat {
			b.WriteString(Text(p.notice))
		}
	}
	return b.String()
}

// JSON returns a seat's view as indented JSON.
func (tb *Table) JSON(seat rules.Seat) string {
	tb.t.Helper()
	data, err := json.MarshalIndent(tb.View(seat), "", " ")
	if err != nil {
		tb.t.Fatalf("the view of %q as JSON: %v", seat, err)
	}
	return string(data)
}

// Everything returns all that a seat can be shown now, and every notice that
// it has been sent.
func (tb *Table) Everything(seat rules.Seat) string {
	tb.t.Helper()
	view, step := tb.View(seat), tb.Step()
	company := view.Company()
	awaited := tb.Awaited()
	if seat != rules.Moderator {
		awaited = step.SeenAwaited(seat, awaited)
	}
	awaited = slices.DeleteFunc(awaited, func(s rules.Seat) bool { return s != seat && !slices.Contains(company.Known, s) })
	var b strings.Builder
	fmt.Fprintf(&b, "Step %s (%s) until %s, awaiting %q; over %v, won by %q\nCompany: %q\nOn file: %q\n",
		step.Label, step.Kind, tb.Deadline.Format(time.RFC3339), awaited, step.Over, step.Winner, company, view.Filed())
	for _, form := range view.Forms() {
		if form.Help != "" {
			fmt.Fprintf(&b, "%s: %s\n", form.Usage(), form.Help)
		}
	}
	for _, p := range tb.post {
		if p.to == seat {
			fmt.Fprintln(&b, p.event+Text(p.notice))
		}
	}
	fmt.Fprintln(&b, Text(view.Report())+Text(view.Receipt())+strings.Join(view.Template(), "\n"))
	b.WriteString(Text(rules.GuideOf(view).Document()))
	return b.String() + tb.JSON(seat)
}

// Contains fails the test unless the text holds every phrase.
func Contains(t TB, text string, phrases ...string) {
	t.Helper()
	if absent := missing(text, phrases); absent != nil {
		t.Fatalf("want %q in:\n%s", absent, text)
	}
}

// Lacks fails the test if the text holds any of the phrases.
func Lacks(t TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			t.Fatalf("want no %q in:\n%s", phrase, text)
		}
	}
}

func missing(text string, phrases []string) (absent []string) {
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			absent = append(absent, phrase)
		}
	}
	return absent
}

// CannotTell is how a system states a secret. Given two tables that differ
// only in what the seat may not know, it fails the test unless the seat gets
// the same bytes at both, the answers to a CHECK of each probe included.
func CannotTell(t TB, seat rules.Seat, a, b *Table, probes ...string) {
	t.Helper()
	same(t, a.Everything(seat), b.Everything(seat), "%q can tell the two tables apart", seat)
	for _, probe := range probes {
		probe = "CHECK\n" + probe
		same(t, a.Send(seat, probe).String(), b.Send(seat, probe).String(), "%q can tell the two tables apart by sending\n%s", seat, probe)
	}
}

// same fails the test at the first difference between two texts.
func same[S string | []byte](t TB, a, b S, format string, args ...any) {
	t.Helper()
	if string(a) == string(b) {
		return
	}
	const around = 160
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	near := func(s S) S { return s[max(at-around, 0):min(at+around, len(s))] }
	t.Fatalf("%s\n--- one has:\n%s\n--- the other:\n%s", fmt.Sprintf(format, args...), near(a), near(b))
}
