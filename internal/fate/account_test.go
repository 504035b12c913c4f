package fate

import (
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
)

func TestWhatNothingClaimsIsRefused(t *testing.T) {
	a := Open("VOTE FOR\n\n  and another thing", "map.gif")
	a.Settle(Span{1, 1, "VOTE FOR"}, Obey())
	got := a.Entries()
	if len(got) != 3 || got[0].Kind() != Obeyed || got[1].Span != (Span{3, 3, "and another thing"}) || got[2].File != "map.gif" {
		t.Fatalf("the entries are %+v", got)
	}
	for _, e := range got[1:] {
		if e.Kind() != Refused || e.Reason() == "" {
			t.Errorf("%+v is not refused with a reason", e)
		}
	}
}

func TestOfTwoFatesTheGraverStands(t *testing.T) {
	for _, c := range []struct {
		one, other Fate
		want       Kind
	}{
		{Obey(), Refuse("No."), Refused},
		{PassOn("Sol"), Refuse("No."), Refused},
		{Obey(), PassOn("Sol"), PassedOn},
		{LeaveAside(""), Obey(), Obeyed},
		{Obey(), PassOn(), Refused},
	} {
		for _, fates := range [][]Fate{{c.one, c.other}, {c.other, c.one}} {
			a := Open("words")
			for _, f := range fates {
				a.Settle(Span{1, 1, "words"}, f)
			}
			if got := a.Entries(); len(got) != 1 || got[0].Kind() != c.want {
				t.Errorf("%+v come to %+v", fates, got)
			}
		}
	}
}

func TestReadersAndReasonsAddUp(t *testing.T) {
	a, line := Open("words", "map.gif"), Span{1, 1, "words"}
	a.Settle(line, PassOn("Sol"))
	a.Settle(line, PassOn("Hacan", "Sol"))
	a.SettleFile("map.gif", Refuse("Too big."))
	a.SettleFile("map.gif", Refuse("Too late."))
	got := a.Entries()
	if !slices.Equal(got[0].Readers(), []rules.Seat{"Hacan", "Sol"}) || got[1].Reason() != "Too big.\nToo late." {
		t.Errorf("the entries are %+v", got)
	}
}

func TestACloneIsAddedToApart(t *testing.T) {
	a, line := Open("words"), Span{1, 1, "words"}
	a.Settle(line, Obey())
	clone := a.Clone()
	clone.Settle(line, Refuse("No."))
	if len(a.Settled(Obeyed)) != 1 || len(clone.Settled(Refused)) != 1 {
		t.Errorf("the account is %+v, and its clone %+v", a.Entries(), clone.Entries())
	}
}

func TestEveryWrittenLineHasAFate(t *testing.T) {
	lines := []string{"one", "", "three", "four", " ", "six"}
	for first := 1; first <= len(lines); first++ {
		for last := first; last <= len(lines); last++ {
			a := Open(strings.Join(lines, "\n"))
			a.Settle(Span{First: first, Last: last}, Obey())
			for _, n := range []int{1, 3, 4, 6} {
				entries := slices.DeleteFunc(a.Entries(), func(e Entry) bool { return n < e.First || n > e.Last })
				if claimed := first <= n && n <= last; len(entries) != 1 || (entries[0].Kind() == Obeyed) != claimed {
					t.Errorf("with lines %d-%d obeyed, line %d has %+v", first, last, n, entries)
				}
			}
		}
	}
}
