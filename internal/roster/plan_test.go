package roster_test

import (
	"fmt"
	"testing"

	"example.org/umpire/internal/roster"
	"example.org/umpire/rules/ranking"
)

type ledger []ranking.Entry

func (l *ledger) record(t *testing.T, entries ...ranking.Entry) {
	t.Helper()
	checked, err := ranking.Check(*l, entries...)
	if err != nil {
		t.Fatal(err)
	}
	*l = append(*l, checked...)
}

func (l *ledger) imports(t *testing.T, rows string) string {
	t.Helper()
	day := ranking.DayOf(today)
	plan, err := roster.Import([]byte("name;email;points;last active;status\n"+rows), 0, *l, day, day)
	l.record(t, plan.Entries...)
	return fmt.Sprintf("%d new, %d known %v %v", len(plan.Entries), plan.Known, plan.Remarks, err)
}

func TestImportingTwiceChangesNothing(t *testing.T) {
	const three = "Ann;ann@example.org;64\nBob;bob@example.org;3\nCy;cy@example.org;0\n"
	var l ledger
	day := ranking.DayOf(today)
	says(t, l.imports(t, three), "3 new, 0 known [] <nil>")
	l.record(t, ranking.Entry{Day: day, Kind: ranking.Open, Who: "Cy", Players: []ranking.Seat{{Who: "Ann"}, {Who: "Bob"}}, Page: "https://example.org/1"})
	l.record(t, ranking.Entry{Day: day, Kind: ranking.Result, Game: 1, Winner: "Ann"})
	l.record(t, ranking.Entry{Day: day, Kind: ranking.ChangeAddress, Who: "Bob", Address: "rob@example.org"})
	says(t, l.imports(t, three), "0 new, 3 known [] <nil>")
	says(t, l.imports(t, "Di;di@example.org;1\nAnn;ann@example.org;70\nEd;ed;1\n"), "0 new", "line 3: Ann <ann@example.org> is already", "67 points", "line 4:")
	says(t, l.imports(t, three+"Di;di@example.org;1\n"), "1 new, 3 known")
	l.record(t, ranking.Entry{Day: day, Kind: ranking.Void, Voids: len(l), Why: "a slip"})
	says(t, l.imports(t, "Di;di@example.org;10\n"), "1 new, 0 known")
}

func TestStaffHearOfASurprisingStatus(t *testing.T) {
	var l ledger
	says(t, l.imports(t, "Ann;ann@example.org;64;2020-05-01\nBob;bob@example.org;3;2025-05-01\nCy;cy@example.org;1;;Inactive\n"),
		"Ann was last active on 2020-05-01, so is revoked", "Bob was last active on 2025-05-01, so is inactive", `Cy is marked "Inactive", but is active`)
}
