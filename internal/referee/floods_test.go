package referee

import (
	"fmt"
	"strings"
	"testing"
)

// mailsBy counts what waits in the outbox, by the part of the address before the @.
func (c *club) mailsBy() map[string]int {
	mails, err := c.Club.Store.Outbox(c.t.Context())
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
