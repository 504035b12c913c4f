package ranking

import "testing"

func TestADuelGivesThreeTakesOneAndADrawGivesOneEach(t *testing.T) {
	c := newClub(t)
	c.win("ANN@example.org")
	c.wants("Ann 13 1-0-0 active", "Bob 9 0-1-0 active", "Mod 10 0-0-0 active")
	c.add(Entry{Kind: Result, Game: c.duel(), Draw: true})
	c.wants("Ann 14 1-0-1 active", "Bob 10 0-1-1 active")
}

func TestALossNeverTakesATotalBelowOneAndCostsNothingAtZero(t *testing.T) {
	c := newClub(t)
	for range 11 {
		c.win("Ann")
	}
	c.add(Entry{Kind: Register, Name: "Eve", Who: "eve@example.org"})
	c.add(Entry{Kind: Result, Game: c.add(opening(Duel, "Ann", "Eve")).Game, Winner: "Ann"})
	c.wants("Bob 1 0-11-0 active", "Eve 0 0-1-0 active")
}

func TestEveryDropFromADuel(t *testing.T) {
	for name, tc := range map[string]struct {
		drop Entry
		want []string
	}{
		"player, notice, early, replaced":  {Entry{Who: "Bob", Turn: 2, Notice: true, Replacement: "Cy"}, []string{"Ann 13 1-0-0 active", "Bob 10 0-0-0 active", "Cy 9 0-1-0 active"}},
		"player, notice, early, stopped":   {Entry{Who: "Bob", Turn: 2, Notice: true}, []string{"Ann 11 0-0-1 active", "Bob 10 0-0-0 active"}},
		"player, notice, late":             {Entry{Who: "Bob", Turn: 3, Notice: true}, []string{"Ann 12 1-0-0 active", "Bob 10 0-1-0 active"}},
		"player, no notice":                {Entry{Who: "Bob", Turn: 1}, []string{"Ann 13 1-0-0 active", "Bob 9 0-1-0 inactive"}},
		"moderator, no notice, replaced":   {Entry{Who: "Mod", Turn: 2, Replacement: "Cy"}, []string{"Ann 13 1-0-0 active", "Mod 10 0-0-0 inactive"}},
		"moderator, notice, early stopped": {Entry{Who: "Mod", Turn: 1, Notice: true}, []string{"Ann 11 0-0-1 active", "Bob 11 0-0-1 active", "Mod 10 0-0-0 active"}},
		"moderator, no notice, late":       {Entry{Who: "Mod", Turn: 3}, []string{"Ann 11 0-0-1 active", "Bob 11 0-0-1 active", "Mod 10 0-0-0 inactive"}},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			tc.drop.Kind, tc.drop.Game = Drop, c.duel()
			c.add(tc.drop)
			if result := (Entry{Kind: Result, Game: 1, Winner: "Ann"}); tc.drop.Replacement != "" {
				c.add(result)
			} else {
				c.refuses(result, "already has a result")
			}
			c.wants(tc.want...)
		})
	}
}

func TestOnlyTheWinningSideEarnsAndTheOtherLosesNothing(t *testing.T) {
	c := newClub(t)
	c.add(opening("", "Ann/Red", "Bob/red", "Cy/Blue", "Di/Blue"))
	c.refuses(Entry{Kind: Result, Game: 1, Winner: "Red"}, "Give the awards")
	c.refuses(Entry{Kind: Result, Game: 1, Awards: []Award{{"Ann", 2}, {"Cy", 1}}}, "Only the winning side")
	c.refuses(Entry{Kind: Result, Game: 1, Awards: []Award{{"Ann", 2}, {"Cy", -1}}}, "nobody loses points")
	c.add(Entry{Kind: Drop, Game: 1, Who: "Di", Turn: 5})
	c.add(Entry{Kind: Result, Game: 1, Winner: "RED", Points: 4, Awards: []Award{{"Bob", 2}}})
	c.wants("Ann 14 1-0-0 active", "Bob 12 1-0-0 active", "Cy 10 0-1-0 active", "Di 10 0-0-0 inactive")
}

func TestOutlastingSomeoneNeverEarnsLess(t *testing.T) {
	c := newClub(t)
	c.add(opening(FreeForAll, "Ann", "Bob", "Cy"))
	e := Entry{Kind: Result, Game: 1, Eliminated: []string{"Bob", "Cy"}, Awards: []Award{{"Ann", 5}, {"Bob", 2}}}
	c.refuses(e, "Cy outlasted Bob")
	e.Eliminated = []string{"Cy", "Bob"}
	c.add(e)
	c.wants("Ann 15 1-0-0 active", "Bob 12 0-1-0 active", "Cy 10 0-1-0 active")
}

func TestARefusalToOpenNamesEachUnmetCondition(t *testing.T) {
	c := newClub(t)
	c.add(Entry{Kind: Drop, Game: c.duel(), Who: "Bob", Turn: 1})
	e := opening("", "Bob", "eve@example.org")
	e.Page, e.Game = "", 1
	c.refuses(e, "Bob <bob@example.org> is inactive", "eve@example.org is not registered", "web page", "Game 1 already exists")
}

func TestGameNumbersAreNeverGivenTwice(t *testing.T) {
	c := newClub(t)
	e := opening("", "Ann", "Bob")
	e.Game = 40
	c.add(Entry{Kind: Void, Voids: c.add(e).Number, Why: "slip"})
	if got := c.duel(); got != 41 {
		t.Errorf("got game %d, want 41", got)
	}
}

func TestAPageLostWithoutNoticeTakesAwardsAndLeavesDeductions(t *testing.T) {
	c := newClub(t)
	kept, gone := c.win("Ann"), c.win("Ann")
	c.today++
	c.add(Entry{Kind: PageLost, Game: kept.Game, Notice: true})
	c.add(Entry{Kind: PageLost, Game: gone.Game})
	c.wants("Ann 13 2-0-0 active", "Bob 8 0-2-0 active")
	c.today--
	c.wants("Ann 16 2-0-0 active")
}

func TestAQuietOpenGameGoesStale(t *testing.T) {
	c := newClub(t)
	c.duel()
	c.add(Entry{Kind: Cancel, Game: c.duel()})
	early, late := Replay(c.entries, c.today+StaleAfter).Games(), Replay(c.entries, c.today+StaleAfter+1).Games()
	if early[0].Stale || !late[0].Stale || late[1].Stale {
		t.Errorf("stale: got %v, %v and %v, want only the second", early[0].Stale, late[0].Stale, late[1].Stale)
	}
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	c := newClub(t)
	c.win("Ann")
	c.duel()
	for cause, e := range map[string]Entry{
		"no game 9":             {Kind: Result, Game: 9, Draw: true},
		"void entry 7":          {Kind: Result, Game: 1, Draw: true},
		"did not play":          {Kind: Result, Game: 2, Winner: "Mod"},
		"not both":              {Kind: Result, Game: 2, Winner: "Ann", Draw: true},
		"points are fixed":      {Kind: Result, Game: 2, Awards: []Award{{"Ann", 9}}},
		"Did you mean Ann?":     {Kind: Result, Game: 2, Winner: "An"},
		"no game 2 on 2027-02":  {Kind: Result, Game: 2, Draw: true, Day: c.today - 1},
		"neither playing":       {Kind: Drop, Game: 2, Who: "Cy", Turn: 1},
		"after turn 2":          {Kind: Drop, Game: 2, Who: "Bob", Turn: 3, Notice: true, Replacement: "Cy"},
		"already has a part":    {Kind: Drop, Game: 2, Who: "Bob", Turn: 1, Notice: true, Replacement: "Ann"},
		"is not registered":     {Kind: StillHere, Who: "eve@example.org"},
		"already registered":    {Kind: Register, Who: "ANN@example.org", Name: "Ann"},
		"not an email address":  {Kind: Register, Who: "eve", Name: "Eve"},
		"belongs to Bob":        {Kind: ChangeAddress, Who: "Ann", Address: "bob@example.org"},
		"no entry 99":           {Kind: Void, Voids: 99, Why: "slip"},
		"Say why":               {Kind: Void, Voids: 7},
		"both moderate and":     opening("", "Ann", "Mod"),
		"Give the kind of game": opening("", "Ann", "Bob", "Cy"),
	} {
		c.refuses(e, cause)
	}
}
