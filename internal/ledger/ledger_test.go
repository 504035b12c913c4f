package ledger_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/ranking"
)

var now = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func open(tb testing.TB, dir string) *store.Store {
	st, err := store.Open(tb.Context(), dir)
	must(tb, err)
	tb.Cleanup(func() { must(tb, st.Close()) })
	return st
}

func read(tb testing.TB, st *store.Store) *ledger.Ledger {
	l, err := ledger.Read(tb.Context(), st)
	must(tb, err)
	return l
}

// register records each name by a call of its own.
func register(names ...string) func(*ledger.Ledger, *store.Change) error {
	return func(l *ledger.Ledger, change *store.Change) error {
		for _, name := range names {
			if _, err := l.Record(change, now, "test", ranking.Entry{Kind: ranking.Register, Name: name, Who: name + "@example.org"}); err != nil {
				return err
			}
		}
		return nil
	}
}

func TestAnOvertakenWriterStartsAgain(t *testing.T) {
	st, tries := open(t, t.TempDir()), 0
	must(t, ledger.Update(t.Context(), st, func(l *ledger.Ledger, change *store.Change) error {
		if tries++; tries == 1 {
			must(t, ledger.Update(t.Context(), st, register("ann")))
		}
		return register("bob", "cy")(l, change)
	}))
	var got []string
	for _, e := range read(t, st).Entries() {
		got = append(got, fmt.Sprint(e.Number, e.Name))
	}
	if tries != 2 || strings.Join(got, " ") != "1ann 2bob 3cy" {
		t.Errorf("after %d tries the ledger holds %v", tries, got)
	}
}

func TestARefusalWritesNothing(t *testing.T) {
	l := read(t, open(t, t.TempDir()))
	ann := ranking.Entry{Kind: ranking.Register, Name: "Ann", Who: "ann@example.org"}
	tomorrow := ranking.Entry{Kind: ranking.StillHere, Who: ann.Who, Day: ledger.Today(now) + 1}
	for _, bad := range []ranking.Entry{ann, tomorrow} {
		var change store.Change
		_, err := l.Record(&change, now, "test", ann, bad)
		if refusals, ok := errors.AsType[ranking.Refusals](err); !ok || refusals[0].Index != 1 || !change.Empty() || len(l.Entries()) > 0 {
			t.Errorf("%v: got %v, and %d entries", bad, err, len(l.Entries()))
		}
	}
}

func TestEntriesAreNeverEditedOrDeleted(t *testing.T) {
	dir := t.TempDir()
	must(t, ledger.Update(t.Context(), open(t, dir), register("ann")))
	db, err := sql.Open("sqlite3", filepath.Join(dir, store.FileName))
	must(t, err)
	defer db.Close()
	for _, query := range []string{`UPDATE ledger SET author = ''`, `DELETE FROM ledger`} {
		if _, err := db.ExecContext(t.Context(), query); err == nil || !strings.Contains(err.Error(), "void it") {
			t.Errorf("%s: got %v", query, err)
		}
	}
}

func BenchmarkStandings(b *testing.B) {
	for _, size := range []int{25_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			st, players := open(b, b.TempDir()), size/20
			var change store.Change
			for i, e := range history(players, size) {
				e.Number = i + 1
				encoded, err := json.Marshal(e)
				must(b, err)
				change.AddLedgerEntry(e.Number, store.Authorship{Made: now}, encoded)
			}
			must(b, st.Commit(b.Context(), &change))
			for b.Loop() {
				book := read(b, st).Book(ledger.Today(now))
				if len(book.Standings()) != players || len(book.Skipped) > 0 {
					b.Fatalf("%d players, %d entries skipped", len(book.Standings()), len(book.Skipped))
				}
			}
		})
	}
}

// history is registrations, and then a year of duels.
func history(players, size int) (entries []ranking.Entry) {
	who := func(i int) string { return fmt.Sprintf("player%d@example.org", i%players) }
	first := ledger.Today(now) - 365
	for i := range players {
		entries = append(entries, ranking.Entry{Day: first, Kind: ranking.Register, Who: who(i), Name: fmt.Sprint("Player ", i)})
	}
	for game := 1; len(entries) < size; game++ {
		day := first + ranking.Day(365*len(entries)/size)
		entries = append(entries,
			ranking.Entry{Day: day, Kind: ranking.Open, Game: game, Who: who(game), Page: fmt.Sprint("https://example.org/", game),
				Players: []ranking.Seat{{Who: who(game + 1)}, {Who: who(game + 2)}}},
			ranking.Entry{Day: day, Kind: ranking.Result, Game: game, Winner: who(game + 1 + game%2)})
	}
	return entries
}
