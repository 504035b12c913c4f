package ranking

import (
	"strings"
	"testing"
)

func TestTwentyRanksBeginAtTheirThresholds(t *testing.T) {
	below := ""
	for i, points := range []int{1, 4, 7, 10, 16, 22, 28, 34, 40, 52, 64, 72, 84, 96, 108, 128, 148, 168, 188, 225} {
		want := strings.Fields("Lieutenant Commander Captain Admiral")[i/5] + " " + strings.Fields("5th 4th 3rd 2nd 1st")[i%5]
		at, short := &Person{Points: points}, &Person{Points: points - 1}
		if next, _ := short.NextRank(); at.Rank().Title != want || short.Rank().Title != below || next != (Rank{want, points}) {
			t.Errorf("at %d: got %v, and %v then %v a point below; want %s", points, at.Rank(), short.Rank(), next, want)
		}
		below = want
	}
}

func TestASilentYearMakesInactiveAndMoreThanAnotherRevokes(t *testing.T) {
	c := newClub(t)
	if p := c.person("Ann"); p.InactiveOn != date(2029, 1, 1) || p.RevokedOn != date(2030, 1, 2) {
		t.Errorf("forecast: got %s and %s", p.InactiveOn, p.RevokedOn)
	}
	for day, want := range map[Day]string{
		date(2028, 12, 31): "Ann 10 0-0-0 active",
		date(2029, 1, 1):   "Ann 10 0-0-0 inactive",
		date(2030, 1, 1):   "Ann 10 0-0-0 inactive",
		date(2030, 1, 2):   "Ann 0 0-0-0 revoked",
	} {
		c.today = day
		c.wants(want)
	}
}

func TestAnOpenGameOrANoteCountsAsActivity(t *testing.T) {
	c := newClub(t)
	c.duel()
	c.add(Entry{Kind: StillHere, Who: "Cy", Day: date(2028, 1, 1)})
	c.today = date(2029, 12, 31)
	c.wants("Ann 10 0-0-0 active", "Mod 10 0-0-0 active", "Cy 10 0-0-0 active", "Di 10 0-0-0 inactive")
	c.refuses(Entry{Kind: StillHere, Who: "Di"}, `"back" note`)
	c.add(Entry{Kind: Back, Who: "Di"})
	c.wants("Di 10 0-0-0 active")
}

func TestComingBackAfterVanishingTakesAnExplanation(t *testing.T) {
	c := newClub(t)
	c.add(Entry{Kind: Drop, Game: c.duel(), Who: "Bob", Turn: 4})
	c.refuses(Entry{Kind: Back, Who: "Bob", Why: " "}, "explanation")
	c.add(Entry{Kind: Back, Who: "Bob", Why: "moved house"})
	c.wants("Bob 9 0-1-0 active")
}

func TestOneIdentityThroughANewAddressAndANewRegistration(t *testing.T) {
	c := newClub(t)
	c.duel()
	c.add(Entry{Kind: ChangeAddress, Who: "Ann", Address: "Ann@new.example", Day: c.today + 9})
	c.add(Entry{Kind: Result, Game: 1, Winner: "ann@new.example"})
	c.wants("Ann 13 1-0-0 active")
	c.today = date(2031, 1, 1)
	c.refuses(Entry{Kind: Back, Who: "Ann"}, "register again")
	c.add(Entry{Kind: Register, Who: "ann@new.example", Name: "Ann"})
	c.wants("Ann 0 0-0-0 active")
	if p := c.person("ann@example.org"); p.ID != 1 || p.Address != "ann@new.example" {
		t.Errorf("got %v with ID %d", p, p.ID)
	}
}

func TestANameOfTwoPeopleIsRefused(t *testing.T) {
	c := newClub(t)
	c.win("Ann")
	c.add(Entry{Kind: Register, Who: "other@example.org", Name: "ann"})
	c.refuses(Entry{Kind: StillHere, Who: "Ann"}, "ann@example.org or other@example.org")
}
