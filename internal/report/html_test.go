package report

import (
	"html/template"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"example.org/umpire/internal/letter"
	"example.org/umpire/rules"
)

func TestUsersTextIsNeverMarkup(t *testing.T) {
	tags := strings.Fields("html head body div h2 h3 p span ul li br table tbody tr th td img")
	usesOnly(t, HTML, tags, strings.Fields("style aria-hidden align valign src alt"))
}

// usesOnly checks that no text can make a renderer write other markup than its own.
func usesOnly(t *testing.T, render func(rules.Document, func(rules.File) string) template.HTML, tags, attributes []string) {
	rapid.Check(t, func(t *rapid.T) {
		text := hostile.Draw(t, "text")
		page, err := html.Parse(strings.NewReader(string(render(everyBlock(text), func(f rules.File) string { return f.Name }))))
		if err != nil {
			t.Fatal(err)
		}
		for node := range page.Descendants() {
			if node.Type == html.ElementNode && !slices.Contains(tags, node.Data) {
				t.Fatalf("element %q", node.Data)
			}
			for _, a := range node.Attr {
				if !slices.Contains(attributes, a.Key) {
					t.Fatalf("attribute %q", a.Key)
				}
			}
		}
	})
}

func TestHTMLTurnedBackToTextKeepsBarsAndTemplate(t *testing.T) {
	var doc rules.Document
	doc.Quote("From Kongo:", "PASS\n<b>CONCEDE</b>")
	doc.Code("| Two orders:", "TO <ship>: <message>", "PASS")
	l, err := letter.Read([]byte("From: ann@example.org\r\nContent-Type: text/html\r\n\r\n"+HTML(doc, nil)), letter.Limits{})
	want := "From Kongo:\n| PASS\n| <b>CONCEDE</b>\n| Two orders:\nTO <ship>: <message>\nPASS"
	if err != nil || l.Text != want {
		t.Errorf("got %q, %v; want %q", l.Text, err, want)
	}
}

func TestAReplyThatCopiesTheHTMLOrdersNothing(t *testing.T) {
	m := receipt()
	m.Ref = "ump-" + strings.Repeat("a", 26)
	m.Link = "https://games.example.org/seat/umq" + strings.Repeat("b", 26)
	m.Alert("One line was refused.")
	m.List("The first item.", "The second item.")
	m.Table([]string{"Ship", "Note"}, [][]string{{"Kongo", strings.Repeat("too wide ", 9)}, {"Xerxes", "fits"}})
	m.Picture("map.png", "The map", nil)
	page := m.page(m.Blocks, false).html
	for name, copied := range map[string]string{"marked": "<blockquote>" + page + "</blockquote>", "unmarked": page} {
		l, err := letter.Read([]byte("From: ann@example.org\r\nContent-Type: text/html\r\n\r\n<p>WAIT</p>"+copied), letter.Limits{})
		if filledIn := l.Unquote(m.Plain()); err != nil || l.Text != "WAIT" || len(filledIn) > 0 {
			t.Errorf("%s: read %q and, in the quote, %q; %v", name, l.Text, filledIn, err)
		}
	}
}
