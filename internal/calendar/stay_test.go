package calendar_test

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/calendar"
)

func TestStays(t *testing.T) {
	monday := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	for typed, want := range map[string]string{
		"2027-03-05 TO 2027-03-12":             "2027-03-05 2027-03-12",
		"from 5th March until Mar 12 included": "2027-03-05 2027-03-12",
		"5-12 March":                           "2027-03-05 2027-03-12",
		"March 5 – 12, 2027":                   "2027-03-05 2027-03-12",
		"Friday to Tuesday":                    "2027-03-05 2027-03-09",
		"until tomorrow":                       "2027-03-01 2027-03-02",
		"2027-03-05":                           "2027-03-05 2027-03-05",
		"27 Feb to 3 March":                    "2027-02-27 2027-03-03",
		"20 December to 3 January":             "2027-12-20 2028-01-03",
		"13/3 to 3/20":                         "2027-03-13 2027-03-20",
		"3/4 to 20/4":                          "could be 3 April or 4 March",
		"12 March to 5 March":                  "Write the first day first",
		"2027-03-12 to 2027-03-05":             "Write the first day first",
		"10 Feb to 12 Feb":                     "has passed",
		"30 February to 5 March":               "calendar has no",
		"to the hills":                         "is no date",
		"":                                     "is no date",
	} {
		stay, err := calendar.ParseStay(typed, monday)
		got := stay.First.Format(time.DateOnly) + " " + stay.Last.Format(time.DateOnly)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}
