package calendar_test

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/calendar"
)

func dayOr(day time.Time, err error) string {
	if err != nil {
		return err.Error()
	}
	return day.Format(time.DateTime)
}

func TestPastDays(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2026-11-25 00:00": {
			"2026-11-25", "2026/11/25", "2026-11-25T23:30:00.123-05:00", "2026-11-25 00:00:00 UTC", "20261125", "20261125T101500Z", "25112026",
			"25.11.26", "11/25/26 3:04 PM", "25-Nov-26", "Wednesday, November 25th, 2026", "25NOV2026", "2026 Nov 25", "25 November",
		},
		"2027-02-28 00:00": {"yesterday", "Sunday"},
		"2027-03-01 00:00": {"today", "Monday", "1 March"},
		"1999-05-05 00:00": {"5/5/99"},
		"could be":         {"03/04/2026", "3.4.26", "25-11-26", "03042026"},
		"still to come":    {"2027-03-02", "tomorrow"},
		"is no day":        {"", "46351", "2026", "March 2026", "2026-02-30", "2026-25-11", "Friday 25 November 2026", "soon", "1/13/202"},
	} {
		for _, text := range spellings {
			if got := dayOr(calendar.ParsePast(text, monday(t))); !strings.Contains(got, want) {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
		}
	}
}

func TestAColumnSettlesItsFirstCell(t *testing.T) {
	for cells, want := range map[string]string{
		"3/4/26 25/12/26":          "2026-04-03",
		"3/4/26 12/25/26":          "2026-03-04",
		"3/4/26 12/25/26 25/12/26": "could be",
		"3/4/26 5/5/26 2026-12-25": "could be",
		"45658.75":                 "2025-01-01", // 125 years, 31 leap days, and 2 days before 1900
		"Mar-26":                   "not a whole date",
	} {
		column := strings.Fields(cells)
		if got := dayOr(calendar.ColumnOf(column, monday(t)).Parse(column[0])); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", cells, got, want)
		}
	}
}
