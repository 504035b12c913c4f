package letter_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/report"
	"example.org/umpire/rules"
)

// A reply usually quotes the HTML part of our mail, but is compared with the plain one.
func TestUnquoteOurOwnHTML(t *testing.T) {
	m := report.Mail{Ref: "ump-abcdefghijklmnopqrstuvwx23"}
	m.Heading("On file for Kongo")
	m.Quote("SOP", "5: speed 16, turn to C\n7: launch a drone at Fire Blade, and go on launching them until there are none left aboard")
	m.Table([]string{"To", "Radios", "Note"}, [][]string{
		{"Xerxes", "1", "is listening on every channel that it has, and on several that it has borrowed from the convoy"},
		{"Squadron", "12", "is out of range of all but the loudest of shouts, which is a long way indeed"},
	})
	m.Blocks = append(m.Blocks, rules.Block{Kind: rules.PictureBlock, Caption: "The field", Picture: &rules.File{Name: "map.png"}})
	m.Text("You have 6 radios left for listening. The deadline is Thursday 4 March, 12:00 UTC.")
	m.Code("TO <ship>: <message>", "| PASS")
	page := string(report.HTML(m.Document, func(rules.File) string { return "cid:map" })) + "<p>Ref: " + m.Ref + "</p>"

	for _, quote := range []string{"<blockquote>", `<div id="divRplyFwdMsg">From: games@example.org<br>Sent: Monday</div>`, ""} {
		for _, c := range []struct {
			was, is  string
			filledIn []string
		}{
			{},
			{"&lt;ship&gt;: &lt;message&gt;", "Xerxes: turn", []string{"TO Xerxes: turn"}},
			{"| PASS", "PASS", []string{"PASS"}},
		} {
			l, err := letter.Read([]byte("Content-Type: text/html\n\n<div>WAIT</div>"+quote+strings.Replace(page, c.was, c.is, 1)), letter.Limits{})
			if got := l.Unquote(m.Plain()); err != nil || l.Text != "WAIT" || !slices.Equal(got, c.filledIn) {
				t.Errorf("%q: Text %q, filled in %q, want %q; error %v", quote, l.Text, got, c.filledIn, err)
			}
		}
	}
}
