package ranking

import (
	"fmt"
	"strings"
	"testing"
)

// A club is a ledger in which Ann, Bob, Cy, Di and Mod have 10 points each,
// by entries 1 to 5 of 1 March 2027.
type club struct {
	*testing.T
	entries []Entry
	today   Day
}

func newClub(t *testing.T) *club {
	c := &club{T: t, today: date(2027, 3, 1)}
	for _, name := range []string{"Ann", "Bob", "Cy", "Di", "Mod"} {
		c.add(Entry{Kind: CarryOver, Name: name, Who: name + "@example.org", Points: 10})
	}
	return c
}

func (c *club) check(e Entry) ([]Entry, error) {
	if e.Day == 0 {
		e.Day = c.today
	}
	return Check(c.entries, e)
}

func (c *club) add(e Entry) Entry {
	c.Helper()
	added, err := c.check(e)
	if err != nil {
		c.Fatalf("%v: %v", e, err)
	}
	c.entries = append(c.entries, added...)
	return added[0]
}

func (c *club) refuses(e Entry, causes ...string) {
	c.Helper()
	_, err := c.check(e)
	for _, cause := range causes {
		if err == nil || !strings.Contains(err.Error(), cause) {
			c.Errorf("%v: got %v, want a refusal with %q", e, err, cause)
		}
	}
}

// opening takes players as "Ann" or, with a side, "Ann/Red".
func opening(format Format, players ...string) Entry {
	e := Entry{Kind: Open, Who: "Mod", Format: format, Page: "https://example.org/game"}
	for _, p := range players {
		who, side, _ := strings.Cut(p, "/")
		e.Players = append(e.Players, Seat{who, side})
	}
	return e
}

func (c *club) duel() int {
	c.Helper()
	return c.add(opening("", "Ann", "Bob")).Game
}

func (c *club) win(winner string) Entry {
	c.Helper()
	return c.add(Entry{Kind: Result, Game: c.duel(), Winner: winner})
}

func (c *club) person(who string) *Person {
	c.Helper()
	p, err := Replay(c.entries, c.today).Find(who)
	if err != nil {
		c.Fatal(err)
	}
	return p
}

// wants takes rows of name, points, wins-losses-draws and status.
func (c *club) wants(rows ...string) {
	c.Helper()
	for _, want := range rows {
		if got := row(c.person(strings.Fields(want)[0])); got != want {
			c.Errorf("on %s: got %s, want %s", c.today, got, want)
		}
	}
}

func row(p *Person) string {
	return fmt.Sprintf("%s %d %d-%d-%d %s", p.Name, p.Points, p.Wins, p.Losses, p.Draws, p.Status)
}
