package report

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
)

// longMail returns a report with its template, round a middle.
func longMail(middle func(*rules.Document)) Mail {
	m := receipt()
	m.Ref, m.Link = secret.Ref.New(), "https://games.example.org/seat/"+secret.Link.New()
	middle(&m.Document)
	m.Heading("Your reply")
	m.Text("Orders are due on Friday.")
	m.Code("SPEED <number>", "PASS")
	return m
}

func numberedLines(n int, words string) (lines []string) {
	for i := range n {
		lines = append(lines, fmt.Sprintf("n%dx %s", i, words))
	}
	return lines
}

// bulk adds a block of any kind that has n numbered lines.
func bulk(d *rules.Document, kind rules.BlockKind, n int, words string) {
	lines := numberedLines(n, words)
	b := rules.Block{Kind: kind}
	switch kind {
	case rules.TableBlock:
		b.Lines = []string{"Ship", "Hull"}
		for _, line := range lines {
			b.Rows = append(b.Rows, []string{line, "12"})
		}
	case rules.ListBlock, rules.CodeBlock:
		b.Lines = lines
	case rules.PictureBlock:
		for _, line := range lines[:min(n, 500)] {
			d.Picture("map.png", line, []byte(line))
		}
		return
	default:
		b.Text = strings.Join(lines, "\n")
	}
	d.Blocks = append(d.Blocks, b)
}

var blockKinds = []rules.BlockKind{
	rules.HeadingBlock, rules.SubheadingBlock, rules.TextBlock, rules.AlertBlock, rules.QuoteBlock,
	rules.ListBlock, rules.CodeBlock, rules.TableBlock, rules.PictureBlock,
}

// encodedHTML returns a mail's HTML part as it is sent.
func encodedHTML(raw []byte) []byte {
	_, part, _ := bytes.Cut(raw, []byte("<!DOCTYPE"))
	part, _, _ = bytes.Cut(part, []byte("--=_umpire_"))
	return part
}

func TestNoHTMLPartIsLongEnoughToBeClipped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := longMail(func(d *rules.Document) {
			for range rapid.IntRange(1, 3).Draw(t, "blocks") {
				word := rapid.SampledFrom([]string{"", "fire ", `"&=`, "ж", "艦"}).Draw(t, "word")
				lines := rapid.SampledFrom([]int{1, 30, 400, 3000}).Draw(t, "lines")
				bulk(d, rapid.SampledFrom(blockKinds).Draw(t, "kind"), lines, strings.Repeat(word, rapid.IntRange(0, 30_000/lines).Draw(t, "repeats")))
			}
		})
		raw := whole(t, m)
		_, _, leaves := openRaw(t, raw)
		if size := len(encodedHTML(raw)); size > mostHTML {
			t.Fatalf("%d bytes of HTML", size)
		}
		page := leaves[1].body
		for _, want := range []string{"On file for Kongo", "due on Friday", "SPEED &lt;number&gt;", m.Link, m.Ref, "</html>"} {
			if !strings.Contains(page, want) {
				t.Fatalf("the HTML lacks %q", want)
			}
		}
		if strings.ReplaceAll(leaves[0].body, crlf, "\n") != m.Plain() {
			t.Fatal("the plain part was cut")
		}
		pictures := 0
		for _, b := range m.Blocks {
			if b.Picture != nil {
				pictures++
			}
		}
		if cut := strings.Count(page, wholeName); len(leaves) != 2+pictures+cut {
			t.Fatalf("%d parts for %d pictures and %d cuts", len(leaves), pictures, cut)
		}
	})
}

func TestPlainerMarkupComesBeforeACut(t *testing.T) {
	for _, kind := range []rules.BlockKind{rules.TableBlock, rules.QuoteBlock, rules.CodeBlock} {
		_, _, leaves := open(t, longMail(func(d *rules.Document) { bulk(d, kind, 1500, "fire") }))
		if got := strings.Count(leaves[1].body, "x fire"); len(leaves) != 2 || got != 1500 {
			t.Errorf("a %s makes %d parts, and shows %d lines", kind, len(leaves), got)
		}
	}
}

func TestACutMailHasBothEndsAndTheWholeAttached(t *testing.T) {
	for _, kind := range []rules.BlockKind{rules.TextBlock, rules.QuoteBlock, rules.ListBlock, rules.CodeBlock, rules.TableBlock} {
		m := longMail(func(d *rules.Document) {
			bulk(d, kind, 9000, "open fire")
			d.Code("KEY " + secret.Key.New())
		})
		_, _, leaves := open(t, m)
		page, attached := leaves[1].body, leaves[len(leaves)-1].body
		if !strings.Contains(page, "n0x") || strings.Contains(page, "n5000x") || !strings.Contains(page, "n8999x") || !strings.Contains(page, "KEY umk") {
			t.Errorf("a %s is not cut in the middle", kind)
		}
		if strings.Count(attached, "x open fire") != 9000 || secret.InFile([]byte(attached)) {
			t.Errorf("with a %s, the attachment is not whole or holds a secret", kind)
		}
	}
}

func TestAReplyThatQuotesALongOrReducedMailOrdersNothing(t *testing.T) {
	for _, lines := range []int{1500, 9000} {
		for _, kind := range []rules.BlockKind{rules.TextBlock, rules.QuoteBlock, rules.CodeBlock, rules.TableBlock} {
			m := longMail(func(d *rules.Document) { bulk(d, kind, lines, "open fire") })
			m.Files = []rules.File{{Name: "PASS.js"}}
			raw, err := Omit(whole(t, m), OmitAttachments)
			if err != nil {
				t.Fatal(err)
			}
			_, _, leaves := openRaw(t, raw)
			for _, reply := range []string{
				"Content-Type: text/html\r\n\r\n<p>WAIT</p><blockquote>" + leaves[1].body + "</blockquote>",
				"Content-Type: text/html\r\n\r\n<p>WAIT</p>" + leaves[1].body,
				"\r\nWAIT\r\n\r\n> " + strings.Join(slices.Collect(strings.Lines(leaves[0].body)), "> "),
			} {
				l, err := letter.Read([]byte("From: ann@example.org\r\n"+reply), letter.Limits{})
				if filledIn := l.Unquote(m.Plain()); err != nil || l.Text != "WAIT" || len(filledIn) > 0 {
					t.Errorf("%s of %d lines, as %.50q: read %.200q and, in the quote, %.200q; %v", kind, lines, reply, l.Text, filledIn, err)
				}
			}
		}
	}
}

func BenchmarkLongestAnnouncement(b *testing.B) {
	m := longMail(func(d *rules.Document) {
		d.Quote("", strings.Repeat("и так оно шло и шло без конца, говорят\n", 3500))
	})
	for b.Loop() {
		if _, err := m.Render(); err != nil {
			b.Fatal(err)
		}
	}
}
