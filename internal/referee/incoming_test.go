package referee

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/intake"
	"example.org/umpire/internal/referee/txn"

	"example.org/umpire/internal/store"
)

// unpacked stores a mail, and returns it as the referee would read it.
func (c *club) unpacked(raw string) *txn.Incoming {
	c.t.Helper()
	_, err := c.Club.Store.Receive(c.t.Context(), store.Arrival{Raw: []byte(raw), Arrived: c.now})
	c.must(err)
	waiting := c.letters(store.LetterWaiting)
	m, err := update(c.t.Context(), c.Referee, func(games *game.Set) (*txn.Incoming, error) {
		return intake.Unpack(games, waiting[len(waiting)-1])
	})
	c.must(err)
	return m
}

func TestAReplyToTheSendersOwnMail(t *testing.T) {
	c, _ := beginSale(t)
	token := c.last["ann"]
	c.reply("ann", "BID pear")
	thread := fmt.Sprintf("In-Reply-To: <%d@example.org>\r\nReferences: <%s@example.org> <%[1]d@example.org>\r\n", c.mails, token)
	c.reply("bob", "BID plum")
	for quote, want := range map[string][]string{"BID pear": nil, "BID plum": {"BID plum"}} {
		m := c.unpacked(thread + c.fresh("ann", "STATUS\n\nOn 1 March 2027, Ann wrote:\n> "+quote))
		if m.Ref.Token != token || m.Text != "STATUS" || !slices.Equal(m.FilledIn, want) {
			t.Errorf("%s: reference %q, Text %q, filled in %q", quote, m.Ref.Token, m.Text, m.FilledIn)
		}
	}
}

func TestTypedMarksInAFreshMail(t *testing.T) {
	c, _ := beginSale(t)
	c.reply("ann", "BID pear")
	const note = "NOTE\n> 8, hold\nEND"
	if m := c.unpacked(c.fresh("ann", "> BID pear\n"+note)); strings.TrimSpace(m.Text) != note {
		t.Errorf("Text = %q", m.Text)
	}
}
