package referee

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

const day = 24 * time.Hour

// Limits that the manual states.
const mostListed, mostReseatings, mostForSeats = 40, 50, 500

// A tester is a test, a benchmark or one run of a property.
type tester interface {
	Helper()
	Context() context.Context
	Cleanup(func())
	Fatalf(string, ...any)
}

// A club is a referee with a clock to turn. Its people go by the part of
// their address before "@example.org".
type club struct {
	*Referee
	t     tester
	now   time.Time
	mails int               // written so far
	last  map[string]string // the reference of the last mail that each has read
}

func openClub(t tester, dir string, systems ...rules.System) *club {
	c := &club{t: t, now: time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC), last: map[string]string{}}
	st, err := store.Open(t.Context(), dir)
	c.must(err)
	t.Cleanup(func() { c.must(st.Close()) })
	cfg := &config.Config{Address: "games@example.org", Staff: []string{"staff@example.org"}, Limits: config.DefaultLimits()}
	c.Referee = New(cfg, st, systems, func() time.Time { return c.now }, slog.New(slog.DiscardHandler))
	return c
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatalf("%v", err)
	}
}

// begin starts a game, and returns its first mails.
func (c *club) begin(id, yaml string, players ...string) map[string]string {
	c.t.Helper()
	_, err := c.NewGame(c.t.Context(), scenario.Request{ID: id, Data: []byte(yaml), Players: players}, "seed")
	c.must(err)
	return c.collect()
}

// collect empties the outbox, and returns the plain text that each person got, unwrapped.
func (c *club) collect() map[string]string {
	c.t.Helper()
	mails, err := c.Club.Store.Outbox(c.t.Context())
	c.must(err)
	got, ids := map[string]string{}, []int64{}
	for _, m := range mails {
		ref, err := c.Club.Store.Ref(c.t.Context(), m.Token)
		c.must(err)
		who, _, _ := strings.Cut(m.To, "@")
		got[who] += m.Subject + " " + strings.Join(strings.Fields(ref.Plain), " ") + "\n"
		c.last[who], ids = m.Token, append(ids, m.ID)
	}
	c.must(c.Club.Store.MarkSent(c.t.Context(), ids...))
	return got
}

// write returns someone's reply to the last mail that they read.
func (c *club) write(who, text string) []byte {
	c.mails++
	return fmt.Appendf(nil, "From: %s@example.org\nTo: games@example.org\nSubject: Re: the game\nDate: %s\nMessage-ID: <%d@example.org>\n"+
		"In-Reply-To: <%s@example.org>\nContent-Type: text/plain; charset=utf-8\n\n%s\n", who, c.now.Format(time.RFC1123Z), c.mails, c.last[who], text)
}

// reply delivers a reply, and returns the mail that it causes.
func (c *club) reply(who, text string) map[string]string {
	c.t.Helper()
	c.must(c.Deliver(c.t.Context(), c.write(who, text)))
	return c.collect()
}

// drop stores a reply that arrives now, and leaves it unread.
func (c *club) drop(who, text string) {
	c.t.Helper()
	_, err := c.Club.Store.Receive(c.t.Context(), store.Arrival{Raw: c.write(who, text), Arrived: c.now})
	c.must(err)
}

// link returns the token of a seat's page for the open step.
func (c *club) link(id string, seat rules.Seat) string {
	c.t.Helper()
	token, err := update(c.t.Context(), c.Referee, func(games *game.Set) (string, error) {
		g, err := games.Open(id, game.ByWeb)
		c.must(err)
		return g.Tx.NewLink(store.Link{Game: id, Seat: seat, Epoch: g.Holder(seat).Epoch, Serial: g.Serial}), nil
	})
	c.must(err)
	return token
}

// pass lets time go by, and returns the mail that the clock then causes.
func (c *club) pass(d time.Duration) map[string]string {
	c.t.Helper()
	c.now = c.now.Add(d)
	c.must(c.Tick(c.t.Context()))
	return c.collect()
}

// stands checks a game's status, step and awaited seats, as in "playing Lot 1 [South]".
func (c *club) stands(id, want string) SeatView {
	c.t.Helper()
	shown, err := c.Show(c.t.Context(), id, "", false)
	c.must(err)
	if got := fmt.Sprintf("%s %s %v", shown.Status, shown.Step, shown.Awaiting); got != want {
		c.t.Fatalf("game %s stands at %q, want %q", id, got, want)
	}
	return shown
}

func (c *club) says(text string, phrases ...string) {
	c.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			c.t.Fatalf("no %q in:\n%s", phrase, text)
		}
	}
}

func (c *club) letters(status store.LetterStatus) []store.Letter {
	c.t.Helper()
	letters, err := c.Club.Store.Letters(c.t.Context(), status, store.Letter{}, 100)
	c.must(err)
	return letters
}

// verifies ends a game and replays its record.
func (c *club) verifies(id string) {
	c.t.Helper()
	_, err := c.Orders(c.t.Context(), id, "moderator", []byte("FINISH DRAW"))
	c.must(err)
	data, err := c.Export(c.t.Context(), id)
	c.must(err)
	found, err := record.Verify(data, c.Club.Systems)
	c.must(err)
	c.says(found, "replays exactly")
}

// look hands a game to a function, and keeps nothing that it does.
func (c *club) look(id string, at func(*game.Game)) {
	c.t.Helper()
	_, err := txn.View(c.t.Context(), c.Club, func(tx *txn.Tx) (*game.Game, error) {
		g, err := game.NewSet(tx).Open(id, game.ByMail)
		if err == nil {
			at(g)
		}
		return g, err
	})
	c.must(err)
}
