package reliability

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/mail"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

const games = "games@example.org"

var quiet = slog.New(slog.DiscardHandler)

// A club is the people round a data folder. Nothing that they do is made to fail.
type club struct {
	*testing.T
	dir     string
	cfg     *config.Config
	store   *store.Store
	referee *referee.Referee
	ahead   atomic.Int64 // of the clock, in hours
	client  func(address string) *postoffice.Client
	people  map[string]*person
	orders  []order
}

type person struct {
	*postoffice.Client
	mails []received // less those that came again under the same Message-ID
	again int
}

type received struct{ id, answers, subject, text string }

// An order is a mail with a word in it that no other has.
type order struct{ id, game, from, word string }

func (c *club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func newClub(t *testing.T, dir string, client func(string) *postoffice.Client, system rules.System) *club {
	c := &club{T: t, dir: dir, client: client, cfg: client(games).Config(), people: map[string]*person{}}
	c.store = c.open()
	c.referee = referee.New(c.cfg, c.store, []rules.System{system}, c.now, quiet)
	return c
}

func (c *club) open() *store.Store {
	st, err := store.Open(c.Context(), c.dir)
	c.must(err)
	c.Cleanup(func() { c.must(st.Close()) })
	return st
}

func (c *club) now() time.Time { return time.Now().Add(time.Duration(c.ahead.Load()) * time.Hour) }

func (c *club) begin(game, yaml string) {
	_, err := c.referee.NewGame(c.Context(), scenario.Request{ID: game, Data: []byte(yaml)}, "seed")
	c.must(err)
}

// collect has someone fetch their mail.
func (c *club) collect(name string) *person {
	c.Helper()
	if c.people[name] == nil {
		c.people[name] = &person{Client: c.client(name + "@example.org")}
	}
	p := c.people[name]
	raws, err := p.Fetch(c.Context())
	c.must(err)
	for _, raw := range raws {
		m, err := mail.ReadMessage(bytes.NewReader(raw))
		c.must(err)
		_, body, _ := bytes.Cut(raw, []byte("\r\n\r\n"))
		got := received{m.Header.Get("Message-ID"), m.Header.Get("In-Reply-To"), letter.ReadHeader(raw).Subject, strings.ReplaceAll(string(body), "=\r\n", "")}
		if i := slices.IndexFunc(p.mails, func(r received) bool { return r.id == got.id }); i < 0 {
			p.mails = append(p.mails, got)
		} else if p.again++; p.mails[i] != got {
			c.Errorf("%s got two different mails as %s", name, got.id)
		}
	}
	return p
}

// write returns someone's reply to their latest mail of a game: a verb and a new word.
func (c *club) write(name, game, verb string) []byte {
	c.Helper()
	for _, m := range slices.Backward(c.collect(name).mails) {
		if strings.Contains(m.subject, game) {
			o := order{game: game, from: name, word: fmt.Sprintf("word%dx", len(c.orders))}
			o.id = "<" + o.word + "@example.org>"
			c.orders = append(c.orders, o)
			return fmt.Appendf(nil, "From: %s@example.org\r\nTo: %s\r\nMessage-ID: %s\r\nIn-Reply-To: %s\r\n\r\n%s %s\r\n", name, games, o.id, m.id, verb, o.word)
		}
	}
	c.Fatalf("%s has no mail of %s to answer", name, game)
	return nil
}

func (c *club) send(name, game, verb string) {
	c.Helper()
	raw := c.write(name, game, verb)
	c.must(c.people[name].Send(c.Context(), raw, games))
}

func (c *club) journal(game string, kind record.Kind) []record.Entry {
	opening, entries, err := c.store.Record(c.Context(), game)
	c.must(err)
	r, err := record.Assemble(opening, entries)
	c.must(err)
	return slices.DeleteFunc(r.Journal, func(e record.Entry) bool { return e.Kind != kind })
}

// busy reports whether the store holds unread mail, unsent mail or a step to close.
func (c *club) busy() bool {
	letters, err := c.store.Letters(c.Context(), store.LetterWaiting, store.Letter{}, 1)
	c.must(err)
	mails, err := c.store.Outbox(c.Context())
	c.must(err)
	due, err := c.store.Due(c.Context(), c.now(), 1)
	c.must(err)
	return len(letters)+len(mails)+len(due) > 0
}

// audit demands that each order was applied once and answered once.
func (c *club) audit() {
	c.Helper()
	for name := range c.people {
		c.collect(name)
	}
	for _, o := range c.orders {
		applied, err := json.Marshal(c.journal(o.game, record.Orders))
		c.must(err)
		if n := bytes.Count(applied, []byte(o.word)); n != 1 {
			c.Errorf("%s is in the journal %d times", o.word, n)
		}
		c.gotOnce(o.from, "the receipt for "+o.word, func(m received) bool { return m.answers == o.id })
	}
	if aside, err := c.store.Letters(c.Context(), store.LetterSetAside, store.Letter{}, 10); err != nil || len(aside) > 0 {
		c.Errorf("set aside: %+v, %v", aside, err)
	}
}

func (c *club) gotOnce(name, what string, is func(received) bool) {
	c.Helper()
	found := slices.DeleteFunc(slices.Clone(c.people[name].mails), func(m received) bool { return !is(m) })
	if len(found) != 1 {
		c.Errorf("%s got %s under %d Message-IDs", name, what, len(found))
	}
}
