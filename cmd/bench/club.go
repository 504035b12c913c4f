package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
)

// The ships of each game, in two even sides.
var ships = []string{"Alder", "Birch", "Cedar", "Hazel", "Maple", "Falcon", "Heron", "Osprey", "Raven", "Swift"}

const term = 3 * 24 * time.Hour

// battle closes no step early, so that an order causes one mail.
func battle() []byte {
	text := []byte("system: sfb\nreview: false\nresolve: at-deadline\ndeadline: 3d\nsides:\n")
	for side := range slices.Chunk(ships, len(ships)/2) {
		text = fmt.Appendf(text, "- name: %s Fleet\n  flagship: %[1]s\n  ships:\n", side[0])
		for _, ship := range side {
			text = fmt.Appendf(text, "  - {name: %s, command_rating: 10}\n", ship)
		}
	}
	return text
}

// A club is a responder's data folder, open to be filled before the daemon starts.
type club struct {
	*responder
	store   *store.Store
	referee *referee.Referee
	now     time.Time // the referee's clock, which stands still
}

func (d *responder) fill(work func(*club)) *responder {
	cfg, err := config.Load(d.dir)
	d.must(err)
	c := &club{responder: d, now: time.Now()}
	c.store, err = store.Open(d.ctx, d.dir)
	d.must(err)
	defer func() { d.must(c.store.Close()) }()
	c.referee = referee.New(cfg, c.store, systems.All, func() time.Time { return c.now }, slog.New(slog.DiscardHandler))
	work(c)
	return d
}

// withGames returns Umpire's responder, with games enough for some captains.
func (p *post) withGames(captains int) *responder {
	return p.newResponder("").fill(func(c *club) { c.seat(captains) })
}

// seat starts games, and lines the captains up so that no two orders running are for the same one.
func (c *club) seat(captains int) {
	for n := 1; len(c.captains) < captains; n++ {
		c.captains = append(c.captains, c.begin(fmt.Sprint("g", n))...)
	}
	slices.SortStableFunc(c.captains, func(a, b *captain) int { return cmp.Compare(a.ship, b.ship) })
}

// newGame returns the request for a game, and its captains.
func newGame(id string) (request scenario.Request, captains []*captain) {
	address := func(seat string) string { return strings.ToLower(players + "+" + id + "." + seat + "@example.org") }
	request = scenario.Request{ID: id, Data: battle(), Moderator: address("moderator")}
	for _, ship := range ships {
		request.Players = append(request.Players, ship+"="+address(ship))
		captains = append(captains, &captain{game: id, ship: ship, address: address(ship)})
	}
	return request, captains
}

func (c *club) begin(id string) []*captain {
	request, captains := newGame(id)
	_, err := c.referee.NewGame(c.ctx, request, "")
	c.must(err)
	c.handOut(captains)
	return captains
}

// handOut empties the outbox, and gives some captains their mail.
func (c *club) handOut(captains []*captain) {
	mails, err := c.store.Outbox(c.ctx)
	c.must(err)
	var ids []int64
	for _, m := range mails {
		if i := slices.IndexFunc(captains, func(to *captain) bool { return to.address == m.To }); i >= 0 {
			captains[i].last, err = c.store.RawMail(c.ctx, m.ID)
			c.must(err)
		}
		ids = append(ids, m.ID)
	}
	c.must(c.store.MarkSent(c.ctx, ids...))
}

// file enters a captain's orders without a mail.
func (c *club) file(by *captain, word string) {
	receipt, err := c.referee.Orders(c.ctx, by.game, by.ship, []byte(ordersText(word)))
	c.must(err)
	if receipt.Refused {
		c.Fatalf("the orders of %s were refused: %v", by.ship, receipt.Blocks)
	}
}
