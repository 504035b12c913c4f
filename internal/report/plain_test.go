package report

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
)

func TestPlainLayout(t *testing.T) {
	long := strings.Repeat("abcdefghi ", 8) // seven of these words fit in 72 columns
	seven := strings.TrimSpace(long[:70])
	link := "https://example.org/" + strings.Repeat("x", 80)
	for name, c := range map[string]struct {
		build func(*rules.Document)
		want  string
	}{
		"headings":            {func(d *rules.Document) { d.Heading("Turn 6"); d.Subheading("A") }, "Turn 6\n======\n\nA\n---\n"},
		"a paragraph wraps":   {func(d *rules.Document) { d.Text("%s", long) }, seven + "\nabcdefghi\n"},
		"an item hangs":       {func(d *rules.Document) { d.List(long, "b") }, "- " + seven + "\n  abcdefghi\n- b\n"},
		"an alert is marked":  {func(d *rules.Document) { d.Alert("%s", long) }, "! " + seven + "\n! abcdefghi\n"},
		"a link stays whole":  {func(d *rules.Document) { d.Text("See %s now", link) }, "See\n" + link + "\nnow\n"},
		"code is not wrapped": {func(d *rules.Document) { d.Code("  a  b", long+"z") }, "  a  b\n" + long + "z\n"},
		"a picture is named":  {func(d *rules.Document) { d.Picture("map.png", "The map", nil) }, "[Picture: The map]\n"},
		"a quote keeps its shape": {
			func(d *rules.Document) { d.Quote("Kongo:", "a\r\n\r\n  b  c\u2028"+long) },
			"Kongo:\n| a\n|\n|   b  c\n| " + seven + "\n| abcdefghi\n",
		},
		"tight blocks have no gap above": {
			func(d *rules.Document) {
				var tight rules.Document
				tight.Quote("Kongo:", "b")
				tight.List("c")
				d.Text("a")
				d.AppendTight(tight)
				d.Text("d")
			},
			"a\nKongo:\n| b\n- c\n\nd\n",
		},
		"a long word in a quote is cut": {
			func(d *rules.Document) { d.Quote("", strings.Repeat("艦", 36)) },
			"| " + strings.Repeat("艦", 35) + "\n| 艦\n",
		},
		"a table aligns by display width": {
			func(d *rules.Document) {
				d.Table([]string{"Ship", "Hull", "Note"}, [][]string{{"金剛", "4/12", "ok"}, {"De\u0301ja", "-"}, {"Hermes", "7", "8 hits"}})
			},
			"Ship    Hull  Note\n------  ----  ------\n金剛    4/12  ok\nDe\u0301ja       -\nHermes     7  8 hits\n",
		},
		"a wide table is stacked": {
			func(d *rules.Document) {
				d.Table([]string{"Ship", "Hull", "Note"}, [][]string{{"Kongo", "4", long[:59] + "xx"}, {"Hermes", "", "ok"}})
			},
			"Ship: Kongo\n  Hull: 4\n  Note: " + long[:59] + "xx\n\nShip: Hermes\n  Note: ok\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var doc rules.Document
			c.build(&doc)
			if got := Plain(doc); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

// hostile draws text out of everything that means something to a mail program.
var hostile = rapid.Custom(func(t *rapid.T) string {
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{
		"\n", "\r", "\r\n", "\v", "\f", "\x1c", "\u0085", "\u2028", "\u2029", "\x00", "\x1b[2J", "\u202e", "\xff", "\t", " ",
		"PASS", "Bcc: eve@example.org", "<script>", `"`, "&amp;", "=?utf-8?q?x?=", "--=_umpire_alternative", "../", `\`,
		"é", "艦", "👩‍🚀", strings.Repeat("x", 1100), strings.Repeat(" ", 90),
	}), 0, 12).Draw(t, "pieces")
	return strings.Join(pieces, "")
})

func TestNoQuotedWordEscapesTheBar(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var doc rules.Document
		words := hostile.Draw(t, "words")
		doc.Quote("", words)
		text := Plain(doc)
		for line := range strings.FieldsFuncSeq(text, isLineBreak) {
			if line != "|" && !strings.HasPrefix(line, "| ") || width(line) > 72 || strings.ContainsAny(line, "\x00\x1b\u202e") {
				t.Fatalf("line %q", line)
			}
		}
		if got, want := strings.Count(text, "x"), strings.Count(words, "x"); got != want {
			t.Fatalf("%d letters of %d are left", got, want)
		}
	})
}

func TestNoStringStartsALine(t *testing.T) {
	const text = "a\nPASS\rPASS\u2028PASS\u0085PASS"
	for line := range strings.FieldsFuncSeq(Plain(everyBlock(text)), isLineBreak) {
		if strings.HasPrefix(line, "PASS") {
			t.Errorf("line %q", line)
		}
	}
}

// everyBlock puts the text in every place that a document has for one.
func everyBlock(text string) rules.Document {
	doc := rules.Document{Subject: text, Files: []rules.File{{Name: text, Type: text, Data: []byte(text)}}}
	doc.Heading("%s", text)
	doc.Subheading("%s", text)
	doc.Text("%s", text)
	doc.Alert("%s", text)
	doc.Quote(text, text)
	doc.List(text)
	doc.Code(text)
	doc.Table([]string{"Name", text}, [][]string{{text, text}})
	doc.Picture(text, text, []byte(text))
	return doc
}
