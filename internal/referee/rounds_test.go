package referee

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/store"
)

func (c *club) recipients() (names []string) {
	mails, err := c.Club.Store.Outbox(c.t.Context())
	c.must(err)
	for _, m := range mails {
		names = append(names, strings.TrimSuffix(m.To, "@example.org"))
	}
	return names
}

func TestABacklogKeepsOrderAndKnowsItsOwnDuplicates(t *testing.T) {
	c, _ := twoGames(t, nil)
	for i := range 10 {
		for _, who := range []string{"ann", "cy"} {
			raw := c.write(who, fmt.Sprint("BID ", who, i))
			_, err := c.Club.Store.Receive(t.Context(), store.Arrival{Raw: raw, Arrived: c.now},
				store.Arrival{Raw: append([]byte("Received: by another road\n"), raw...), Arrived: c.now})
			c.must(err)
		}
	}
	c.must(c.Tick(t.Context()))
	if got := c.recipients(); !slices.Equal(got, slices.Repeat([]string{"ann", "cy"}, 10)) {
		t.Errorf("answered %v", got)
	}
	c.says(string(c.stands("g1", "playing Lot 1 [South]").State), "ann9")
	c.says(string(c.stands("g2", "playing Lot 1 [South]").State), "cy9")
	c.verifies("g1")
}

func TestAFaultInABacklogHarmsOneGame(t *testing.T) {
	breakages(t, "SHOUT fire", func(c *club, _ func()) {
		c.drop("cy", "BID one")
		c.drop("ann", "SHOUT fire")
		c.drop("bob", "BID two")
		c.drop("di", "BID three")
		c.pass(0)
		c.stands("g1", "paused Lot 1 [North]")
		c.stands("g2", "playing Lot 2 [North South]")
		if aside := c.letters(store.LetterSetAside); len(aside) != 1 || aside[0].Sender != "ann@example.org" {
			c.t.Fatalf("set aside: %+v", aside)
		}
	})
}

func TestNoLetterOvertakesOneThatTheStoreFailed(t *testing.T) {
	for fuse := int64(1); ; fuse++ {
		c, _ := twoGames(t, nil)
		for _, who := range []string{"ann", "cy", "ann"} {
			c.drop(who, "BID one")
		}
		var passed atomic.Int64
		c.Club.Store.Trap = func(store.Point) error {
			if passed.Add(1) == 4*fuse {
				return fmt.Errorf("failure %d", fuse)
			}
			return nil
		}
		_ = c.Tick(t.Context()) // the failure may be outlived
		c.Club.Store.Trap = nil
		c.must(c.Tick(t.Context()))
		if got := c.recipients(); !slices.Equal(got, []string{"ann", "cy", "ann"}) {
			t.Fatalf("after failure %d, answered %v", fuse, got)
		}
		if passed.Load() < 4*fuse {
			return
		}
	}
}

func TestALetterThatCrashesIsFoundAmongMany(t *testing.T) {
	c, _ := twoGames(t, nil)
	for i := range 40 {
		if c.drop("cy", fmt.Sprint("BID ", i)); i == 25 {
			c.drop("ann", "SHOUT fire")
		}
	}
	// After a crash every commit fails.
	lives := 0
	for ; len(c.letters(store.LetterWaiting)) > 0 && lives < 2*mostCrashes; lives++ {
		var dead atomic.Bool
		c.Club.Store.Trap = func(p store.Point) error {
			if dead.Load() && p == store.BeforeCommit {
				return fmt.Errorf("crash %d", lives)
			}
			return nil
		}
		system := standin.System{Trap: func(event string) { dead.Store(dead.Load() || event == "SHOUT fire") }}
		_ = New(c.Club.Config, c.Club.Store, append(c.Club.Systems[:0:0], system), c.Club.Clock, c.Club.Log).Tick(t.Context()) // it crashes
	}
	c.Club.Store.Trap = nil
	if aside := c.letters(store.LetterSetAside); len(aside) != 1 || aside[0].Sender != "ann@example.org" || len(c.letters(store.LetterWaiting)) > 0 {
		t.Errorf("after %d lives, set aside: %+v", lives, aside)
	}
}

func TestClocksThatAreCutShortGoOnLater(t *testing.T) {
	const games = 12
	c := openClub(t, t.TempDir(), standin.System{})
	for i := range games {
		c.begin(fmt.Sprint("g", i), standin.Scenario)
	}
	c.now = c.now.Add(3*day + time.Hour)
	for left := games; left > 0; {
		c.must(c.RunClocksUntil(t.Context(), c.now, func() bool { return true }))
		due, err := c.Club.Store.Due(t.Context(), c.now, games)
		if left--; err != nil || len(due) != left {
			t.Fatalf("%d games are due, want %d: %v", len(due), left, err)
		}
	}
	for i := range games {
		c.stands(fmt.Sprint("g", i), "playing Lot 2 [North South]")
	}
}
