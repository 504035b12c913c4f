package roster_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/roster"
)

var today = time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)

const header = "name;email;points;last active\n"

// read tells of each member, then the remarks and faults.
func read(text string, order calendar.Order) string {
	r, err := roster.Read([]byte(text), today, order)
	var b strings.Builder
	for _, m := range r.Members {
		fmt.Fprintf(&b, "%s %d %d-%d-%d %s\n", m.Person, m.Points, m.Wins, m.Losses, m.Draws, m.LastActive.Format(time.DateOnly))
	}
	fmt.Fprintln(&b, r.Remarks, err)
	return b.String()
}

func says(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func TestARosterAsStaffKeepIt(t *testing.T) {
	says(t, read("Ladder\r\n\r\nPts;Player;E-Mail;W;L;D;Last played;Phone\r\n64,0;Zo\xeb;Zoe@Example.org;20;2;6;03/04/26;555\r\n"+
		";Total;total@example.org;;;;25/12/26;\r\n64;Total;;20;2;6;;\r\n64;;;;;;;\r\n", 0),
		"Zoë <zoe@example.org> 64 20-2-6 2026-04-03\nTotal <total@example.org> 0 0-0-0 2026-12-25\n[",
		"not imported: Phone", "Line 5: No points", "Line 6: Left out", "Line 7: Left out", "<nil>")
}

func TestNumbers(t *testing.T) {
	for cell, want := range map[string]string{
		"64.0": "> 64 ", "64,00": "> 64 ", "'64": "> 64 ", "6.4E+01": "> 64 ", "064": "> 64 ", "0.000": "> 0 ",
		"1,234": "> 1234 ", "1.234": "is read as 1234", "1\u00a0234": "> 1234 ", "1.000,00": "> 1000 ", "1'234": "> 1234 ",
		"1.234E+03": "> 1234 ", "６４": "> 64 ",
		"1,000": "could be 1 or 1000", "64.000": "could be 64 or 64000", "1e30": "over the limit",
		"6.5": "not a whole", "-3": "not a whole", "1,23,4": "not a whole", "#REF!": "not a whole", "6 4": "not a whole",
	} {
		says(t, read(header+"Ann;ann@example.org;"+cell, 0), want)
	}
}

func TestEveryFaultIsNamed(t *testing.T) {
	const rows = "Ann;ann@example.org;1;3/4/2026\nBob;bob;x\n;ANN@example.org;2\nCy;cy@example.org;1;;9\nDi;;1\n"
	says(t, read(header+rows, 0), `line 2: Last active: "3/4/2026" could be 3 April 2026 or 4 March 2026`, `line 3: "bob" is no mail`,
		`line 3: Under points, "x"`, "line 4: The name is missing", "also on line 2", "line 5: This row has 5 cells", "line 6: The address is missing")
	says(t, read(header+rows, calendar.MonthFirst), "2026-03-04")
	says(t, read(header, 0), "Nobody is listed")
}

func TestAnAccentSavedApartFromItsLetterIsTheSameName(t *testing.T) {
	says(t, read(header+"Zoe\u0308;zoe@example.org;3;2026-04-03\n", 0), "Zo\u00eb <zoe@example.org> 3")
}
