package referee

import (
	"database/sql"
	"maps"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
)

// twoGames opens g1 for ann and bob, and g2 for cy and di.
func twoGames(t *testing.T, trap func(string)) (c *club, first map[string]string) {
	c = openClub(t, t.TempDir(), standin.System{Trap: trap})
	c.begin("g2", standin.Scenario, "North=cy@example.org", "South=di@example.org")
	return c, c.begin("g1", standin.Scenario)
}

// breakages runs a test with rules that panic at an event, and with rules that hang there.
func breakages(t *testing.T, event string, test func(c *club, mend func())) {
	for name, breakage := range map[string]func(*testing.T){
		"panic": func(*testing.T) { panic("broken") },
		"hang":  func(t *testing.T) { <-t.Context().Done() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var mended atomic.Bool
			c, _ := twoGames(t, func(e string) {
				if e == event && !mended.Load() {
					breakage(t)
				}
			})
			c.Club.Patience = time.Second
			test(c, func() { mended.Store(true) })
		})
	}
}

func TestLetterThatBreaksTheRulesIsSetAside(t *testing.T) {
	breakages(t, "SHOUT fire", func(c *club, _ func()) {
		c.reply("ann", "BID early")
		c.drop("ann", "BID late\nSHOUT fire")
		c.drop("cy", "BID one")
		got := c.pass(time.Minute)
		c.says(got["ann"], "none of it was carried out")
		c.says(got["gm"], "paused by a fault")
		c.says(got["staff"], "set aside")
		c.says(string(c.stands("g1", "paused Lot 1 [South]").State), "early")
		c.stands("g2", "playing Lot 1 [South]")
		if aside := c.letters(store.LetterSetAside); len(aside) != 1 || aside[0].Game != "g1" {
			c.t.Fatalf("set aside: %+v", aside)
		}
		c.reply("gm", "RESUME")
		c.reply("bob", "PASS")
		c.verifies("g1")
	})
}

func TestGameThatBreaksAtItsCloseIsPaused(t *testing.T) {
	breakages(t, "resolve g1", func(c *club, mend func()) {
		c.reply("ann", "BID one")
		got := c.pass(3 * day)
		c.says(got["staff"], "g1: halted")
		c.stands("g1", "paused Lot 1 [South]")
		c.stands("g2", "playing Lot 2 [North South]")
		mend()
		_, err := c.Orders(c.t.Context(), "g1", "moderator", []byte("RESUME"))
		c.must(err)
		c.says(c.pass(3 * day)["ann"], "Bids: 1. Silent: [South].")
	})
}

func TestOnlyASeatsOwnLetterPausesItsGame(t *testing.T) {
	crash := func(c *club, who, text string) {
		c.drop(who, text)
		c.must(c.Club.Store.CountLetterAttempt(t.Context(), c.letters(store.LetterWaiting)[0].ID, mostCrashes))
		c.pass(time.Minute)
	}
	c, first := twoGames(t, nil)
	old := maps.Clone(c.last)
	c.reply("gm", "REPLACE South WITH eve@example.org")
	c.last["bob"], c.last["ann"] = old["bob"], "none"
	crash(c, "bob", "BID one")
	crash(c, "ann", "BID one")
	c.stands("g1", "playing Lot 1 [North South]")
	c.last["ann"] = "none"
	crash(c, "ann", "BID one\nKEY "+secret.Key.In(first["ann"])[0])
	c.stands("g1", "paused Lot 1 [North South]")
}

// crashes starts the referee again ten times, and stops each at an event as a
// kill would: with its work in hand and nothing committed.
func crashes(t *testing.T, c *club, event string) {
	for range mostCrashes {
		reached := make(chan struct{})
		doomed := New(c.Club.Config, c.Club.Store, nil, c.Club.Clock, c.Club.Log)
		doomed.Club.Systems = append(doomed.Club.Systems, standin.System{Trap: func(e string) {
			if e == event {
				close(reached)
				select {}
			}
		}})
		ended := make(chan error, 1)
		go func() { ended <- doomed.Tick(t.Context()) }()
		select {
		case <-reached:
		case err := <-ended:
			t.Fatalf("the work was given up too soon: %v", err)
		}
	}
}

func TestTenCrashes(t *testing.T) {
	t.Run("letter", func(t *testing.T) {
		c, _ := twoGames(t, nil)
		c.drop("ann", "SHOUT fire")
		c.drop("cy", "BID one")
		crashes(t, c, "SHOUT fire")
		c.says(c.pass(0)["staff"], "ten times running")
		c.stands("g1", "paused Lot 1 [North South]")
		c.stands("g2", "playing Lot 1 [South]")
	})
	t.Run("game", func(t *testing.T) {
		c, _ := twoGames(t, nil)
		c.now = c.now.Add(3 * day)
		crashes(t, c, "resolve g2")
		c.says(c.pass(0)["staff"], "ten times running")
		c.stands("g2", "paused Lot 1 [North South]")
		c.stands("g1", "playing Lot 2 [North South]")
	})
}

func TestConflictingCommitIsRetried(t *testing.T) {
	dir, tries := t.TempDir(), 0
	other := openClub(t, dir, standin.System{})
	c := openClub(t, dir, standin.System{Trap: func(string) {
		if tries++; tries == 1 {
			if _, err := other.Orders(t.Context(), "g1", "South", []byte("BID theirs")); err != nil {
				t.Error(err)
			}
		}
	}})
	c.begin("g1", standin.Scenario+"resolve: at-deadline")
	_, err := c.Orders(t.Context(), "g1", "North", []byte("SHOUT hello\nBID ours"))
	c.must(err)
	c.says(string(c.stands("g1", "playing Lot 1 []").State), "North:ours South:theirs")
	data, err := c.Export(t.Context(), "g1")
	c.must(err)
	if journaled := strings.Count(string(data), "SHOUT hello"); tries != 2 || journaled != 1 {
		t.Errorf("tried %d times and journaled %d, want 2 and 1", tries, journaled)
	}
	c.verifies("g1")
}

func TestTheKeyOfADamagedGameStopsNoOther(t *testing.T) {
	dir := t.TempDir()
	c := openClub(t, dir, standin.System{})
	key := secret.Key.In(c.begin("g2", standin.Scenario)["ann"])[0]
	c.begin("g1", standin.Scenario)
	db, err := sql.Open("sqlite3", filepath.Join(dir, store.FileName))
	c.must(err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), `UPDATE positions SET books = x'7b' WHERE game = 'g2'`)
	c.must(err)

	c.says(c.reply("ann", "BID one\n\n-- \nAnn\n"+key)["ann"], "your orders are on file")
	c.stands("g1", "playing Lot 1 [South]")
}
