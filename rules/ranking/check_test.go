package ranking

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAnEntryThatWouldInvalidateALaterOneIsRefusedNamingIt(t *testing.T) {
	c := newClub(t)
	c.duel()
	c.add(Entry{Kind: Result, Game: 1, Winner: "Ann", Day: c.today + 5})
	c.refuses(Entry{Kind: Drop, Game: 1, Who: "Ann", Turn: 1}, "Entry 7 of 2027-03-06")
	c.refuses(Entry{Kind: Void, Voids: 2, Why: "slip"}, "Entry 6 ", "Entry 7 ")
	c.add(Entry{Kind: Void, Voids: 7, Why: "wrong winner"})
	c.refuses(Entry{Kind: Void, Voids: 7, Why: "again"}, "already voided")
	c.add(Entry{Kind: Result, Game: 1, Winner: "Bob"})
	c.wants("Ann 9 0-1-0 active", "Bob 13 1-0-0 active")
}

// randomHistory is whatever Check accepts of random entries, some back-dated.
func randomHistory(t *rapid.T, start []Entry) []Entry {
	entries, today, games := slices.Clone(start), start[0].Day, 0
	pick := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "pick") }
	for range 40 {
		who := rapid.Permutation([]string{"Ann", "Bob", "Cy", "Di"}).Draw(t, "who")
		game := max(1, games-pick(2))
		choices := []Entry{
			opening(Duel, who[:2]...),
			{Kind: Result, Game: game, Winner: who[0]},
			opening(FreeForAll, who[:3]...),
			{Kind: Result, Game: game, Awards: []Award{{who[0], 4}}},
			{Kind: Result, Game: game, Draw: true},
			{Kind: Drop, Game: game, Who: who[0], Turn: 1 + pick(4), Notice: pick(2) == 0},
			{Kind: Drop, Game: game, Who: who[0], Turn: 1, Notice: true, Replacement: who[1]},
			{Kind: PageLost, Game: game},
			{Kind: Cancel, Game: game},
			{Kind: Back, Who: who[0], Why: "away"},
			{Kind: Register, Who: who[0] + "@example.org", Name: who[0]},
			{Kind: ChangeAddress, Who: who[0], Address: who[0] + "@new.example"},
		}
		e := choices[pick(len(choices))]
		today += Day(pick(150))
		e.Day = today - Day(pick(2)*pick(200))
		if added, err := Check(entries, e); err == nil {
			entries, games = append(entries, added...), max(games, added[0].Game)
		}
	}
	return entries
}

// picture is all that a Book says, apart from the numbers of entries.
func picture(t *rapid.T, b *Book) string {
	var s strings.Builder
	for _, p := range b.Standings() {
		fmt.Fprintln(&s, row(p.Person), p.Address, p.InactiveOn, p.RevokedOn)
		sum := 0
		for _, l := range p.History {
			sum += l.Points
			fmt.Fprintln(&s, l.Day, l.Game, l.Points, l.Total, l.Rule)
		}
		if sum != p.Points || sum < 0 {
			t.Fatalf("%v has %d points, and a history of %d", p, p.Points, sum)
		}
	}
	for _, g := range b.Games() {
		fmt.Fprintln(&s, g.Number, g.Ended, g.Outcome, g.Forfeited)
	}
	return s.String()
}

func byDay(entries []Entry) []Entry {
	return slices.SortedStableFunc(slices.Values(entries), func(x, y Entry) int { return int(x.Day - y.Day) })
}

func sameBooks(t *rapid.T, got, want []Entry) {
	for _, day := range []Day{want[0].Day + Day(rapid.IntRange(0, 3000).Draw(t, "day")), date(2050, 1, 1)} {
		b := Replay(got, day)
		if g, w := picture(t, b), picture(t, Replay(want, day)); g != w || len(b.Skipped) > 0 {
			t.Fatalf("on %s, skipping %v, got\n%s\nwant\n%s", day, b.Skipped, g, w)
		}
	}
}

func TestRecordingDaysInAnotherOrderChangesNothing(t *testing.T) {
	start := newClub(t).entries
	rapid.Check(t, func(t *rapid.T) {
		history := randomHistory(t, start)
		var days []Day
		for _, e := range byDay(history) {
			days = append(days, e.Day)
		}
		days = rapid.Permutation(slices.Compact(days)).Draw(t, "days")
		shuffled := slices.SortedStableFunc(slices.Values(history), func(x, y Entry) int {
			return slices.Index(days, x.Day) - slices.Index(days, y.Day)
		})
		shuffled, err := Check(nil, shuffled...)
		if err != nil {
			t.Fatal(err)
		}
		sameBooks(t, shuffled, history)
	})
}

func TestVoidingAnEntryGivesWhatACleanHistoryWould(t *testing.T) {
	start := newClub(t).entries
	rapid.Check(t, func(t *rapid.T) {
		history := randomHistory(t, start)
		i := len(history) - 1 - rapid.IntRange(0, len(history)-1).Draw(t, "from the end")
		void, voidErr := Check(history, Entry{Kind: Void, Day: date(2049, 1, 1), Voids: i + 1, Why: "slip"})
		clean, cleanErr := Check(nil, byDay(slices.Delete(slices.Clone(history), i, i+1))...)
		if (voidErr == nil) != (cleanErr == nil) {
			t.Fatalf("the void gave %v, the clean history %v", voidErr, cleanErr)
		}
		if voidErr == nil {
			sameBooks(t, append(history, void...), clean)
		}
	})
}

func BenchmarkStandings(b *testing.B) {
	for _, size := range []int{25_000, 100_000, 400_000} {
		b.Run(fmt.Sprint(size, " entries"), func(b *testing.B) {
			people, start := size/20, date(2027, 1, 1)
			address := func(i int) string { return fmt.Sprintf("p%d@example.org", i%people) }
			var entries []Entry
			for i := range people {
				entries = append(entries, Entry{Day: start, Kind: Register, Who: address(i), Name: fmt.Sprint("Player ", i)})
			}
			for game := 1; len(entries) < size; game++ {
				day := start + Day(1000*len(entries)/size)
				entries = append(entries,
					Entry{Day: day, Kind: Open, Game: game, Who: address(game), Players: []Seat{{Who: address(game + 1)}, {Who: address(game + 7)}}, Page: "page"},
					Entry{Day: day + Day(game%30), Kind: Result, Game: game, Winner: address(game + 1)})
			}
			for i := range entries {
				entries[i].Number = i + 1
			}
			for b.Loop() {
				if book := Replay(entries, start+1100); len(book.Standings()) != people || len(book.Skipped) > 0 {
					b.Fatalf("skipped %d entries", len(book.Skipped))
				}
			}
		})
	}
}
