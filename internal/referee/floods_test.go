package referee

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
)

// mailsBy counts what waits in the outbox, by the part of the address before the @.
func (c *club) mailsBy() map[string]int {
	mails, err := c.store.Outbox(c.t.Context())
	c.must(err)
	counts := map[string]int{}
	for _, m := range mails {
		who, _, _ := strings.Cut(m.To, "@")
		counts[who]++
	}
	return counts
}

func TestOneMailCausesAtMostTenForEachReader(t *testing.T) {
	const blocks = 40
	for _, flood := range []struct{ name, situation, block, reader string }{
		{"press", "ti2-political", "PRESS TO ALL\n%s\nEND\n", "hacan"},
		{"notes", "ti2-political", "NOTE\n%s\nEND\n", "gm"},
		{"words in person", "civilwar", "IPVM To: Longstreet\n%s\nEND\n", "longstreet"},
		{"announcements", "sfb-review", "ANNOUNCE\n%s\nEND\n", "kongo"},
		{"rolls", "sfb-review", "ROLL 2d6 for %s\n", "xerxes"},
		{"a mix", "sfb-review", "ROLL 1d6\nEXTEND 1h\nANNOUNCE TO Kongo\n%s\nEND\n", "kongo"},
	} {
		t.Run(flood.name, func(t *testing.T) {
			s := setStage(t, flood.situation)
			var text strings.Builder
			for n := range blocks {
				fmt.Fprintf(&text, flood.block, fmt.Sprintf("plum%dx", n))
			}
			s.must(s.Deliver(t.Context(), s.write(mailbox(s.seat), text.String())))
			for who, mails := range s.mailsBy() {
				if mails > 10 {
					t.Errorf("%s got %d mails", who, mails)
				}
			}
			rest := s.collect()[flood.reader]
			for n := range blocks {
				var found bool
				if _, rest, found = strings.Cut(rest, fmt.Sprintf("plum%dx", n)); !found {
					t.Fatalf("block %d is lost, or out of order", n)
				}
			}
		})
	}
}

func TestJoinedPressCanBeAnswered(t *testing.T) {
	s := setStage(t, "ti2-political")
	s.reply("sol", "ALSO\n"+strings.Repeat("PRESS TO Hacan\nWell?\nEND\n", 20))
	s.says(s.reply("hacan", "REPLY\nPatience.")["sol"], "Hacan writes to Sol", "Patience.")
}

func TestJoiningLosesNoWordAndNoFile(t *testing.T) {
	seedProperties(t, 200)
	rapid.Check(t, func(t *rapid.T) {
		var mails []outgoing
		for range rapid.IntRange(0, 60).Draw(t, "mails") {
			var m outgoing
			m.mark.To = rapid.SampledFrom([]string{"ann", "bob"}).Draw(t, "to")
			word := rapid.SampledFrom([]string{"plum", "pear", "fig"}).Draw(t, "word")
			m.Text("News.")
			m.Quote("", word)
			m.Text("The deadline stands.")
			m.Files = []rules.File{{Name: "map.png", Data: []byte(word)}}
			mails = append(mails, m)
		}
		read := func(mails []outgoing, reader string) (words string, files map[string]bool, count int) {
			files = map[string]bool{}
			for _, m := range mails {
				if m.mark.To != reader {
					continue
				}
				count++
				for _, b := range m.Blocks {
					if b.Kind == rules.QuoteBlock {
						words += b.Text + " "
					}
				}
				for _, f := range m.Files {
					files[string(f.Data)] = true
				}
			}
			return words, files, count
		}
		wantWords, wantFiles, written := read(mails, "ann")
		words, files, sent := read(joinFloods(mails), "ann")
		if words != wantWords || len(files) != len(wantFiles) || sent != min(written, mostMails) {
			t.Fatalf("%d mails with %q and %d files became %d with %q and %d", written, wantWords, len(wantFiles), sent, words, len(files))
		}
	})
}
