package calendar_test

import (
	"testing"
	"time"

	"example.org/umpire/internal/calendar"
)

// New York's clocks go forward on 14 March 2027, and back on 7 November.
func TestDaysKeepTheHourAndHoursDoNot(t *testing.T) {
	newYork, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ from, length, want string }{
		{"2027-03-12T18:00:00-05:00", "2d", "2027-03-14T18:00:00-04:00"},
		{"2027-03-12T18:00:00-05:00", "48h", "2027-03-14T19:00:00-04:00"},
		{"2027-03-12T18:00:00-05:00", "1 week", "2027-03-19T18:00:00-04:00"},
		{"2027-03-12T18:00:00-05:00", "2.5d", "2027-03-15T06:00:00-04:00"},
		{"2027-03-11T18:00:00-05:00", "1d 48h 30m", "2027-03-14T19:30:00-04:00"},
		{"2027-11-05T18:00:00-04:00", "2d", "2027-11-07T18:00:00-05:00"},
		{"2027-11-07T01:30:00-05:00", "1h", "2027-11-07T02:30:00-05:00"},
	} {
		from, err := time.Parse(time.RFC3339, c.from)
		if err != nil {
			t.Fatal(err)
		}
		length, err := calendar.ParseLength(c.length)
		if got := length.After(from.In(newYork)).Format(time.RFC3339); err != nil || got != c.want {
			t.Errorf("%s and %s is %s, want %s (%v)", c.from, c.length, got, c.want, err)
		}
	}
}
