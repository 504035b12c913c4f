package calendar_test

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/calendar"
)

// monday is noon on 1 March 2027 in New York, whose summer time runs from 14 March to 7 November.
func monday(t *testing.T) time.Time {
	zone, err := calendar.Zone("america/new york")
	if err != nil {
		t.Fatal(err)
	}
	return time.Date(2027, 3, 1, 12, 0, 0, 0, zone)
}

func TestTimes(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2027-03-05 23:00": {
			"Friday 18:00", "fri 6pm", " 6 p.m.  on Friday ", "5 March 18:00", "March 5th, 2027 at 6:00\u202fPM", "2027-03-05 18:00", "2027-03-05T18:00",
			"2027-03-05T23:00:00Z", "Friday 23:00 UTC", "Friday 18:00 EST", "6 March 00:00 europe/paris", "5 March 18:00 -0500", "6 March 1:00 UTC+2",
		},
		"2027-03-06 04:59": {"Friday", "5 Mar", "Friday midnight", "the 5th of March 24:00"},
		"2027-03-02 17:00": {"tomorrow noon", "noon", "12 noon", "at 12:00", "Tuesday 12pm"},
		"2027-03-08 14:00": {"Monday 9am"},
		"2027-03-25 22:00": {"25/3 18:00", "3/25/2027 18:00", "25.03.2027 18:00 EDT"},
		"2027-11-07 05:30": {"7 November 1:30 EDT"},
		"2027-11-07 06:30": {"7 November 1:30 EST"},
		"2028-02-29 05:00": {"29 February 12am"},
		"2027-09-05 16:00": {"5 September 13:00 America/Santiago"}, // a day with no midnight
	} {
		for _, text := range spellings {
			if got, err := calendar.ParseTime(text, monday(t)); err != nil || got.UTC().Format("2006-01-02 15:04") != want {
				t.Errorf("%q is %v, %v; want %s UTC", text, got.UTC(), err, want)
			}
		}
	}
}

func TestRefusedTimes(t *testing.T) {
	for text, want := range map[string]string{
		"3/4/2027": "3 April or 4 March", "05.03 18:00": "5 March or 3 May", "31 April": "calendar has no", "29 Feb 2027": "calendar has no",
		"Thursday 5 March": "is a Friday", "tomorrow, Friday": "is a Tuesday", "tomorrow 5 March": "two days", "Friday 25:00": "clock has no",
		"Friday 13pm": "clock has no", "Friday 18:00 PST": "on EST", "1 July 18:00 EST": "on EDT", "Friday 18:00 Mars/Olympus": "No time zone",
		"14 March 2:30": "go forward", "7 November 1:30": "comes twice", "": "no date", "soon": "no date", "next Friday": "no date",
		"5 March 1800": "no date", "0/5": "no date", "25/12/27": "no date", "Friday 10:00-12:00": "no date",
	} {
		if got, err := calendar.ParseTime(text, monday(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q is %v, %v; want a refusal with %q", text, got, err, want)
		}
	}
}

func TestTerms(t *testing.T) {
	for _, c := range []struct {
		text      string
		daysLater int
		want      string
	}{
		{"36h", 0, "Wednesday 3 March 2027, 00:00 EST"},
		{"3d", 11, "Monday 15 March 2027, 13:00 EDT"},
		{"Friday 18:00", 0, "Friday 5 March 2027, 18:00 EST"},
		{"every Friday at 6pm", 11, "Friday 19 March 2027, 18:00 EDT"},
		{"Tuesdays 11:00", 0, "Tuesday 9 March 2027, 11:00 EST"},
		{"Sunday 02:30", 7, "Sunday 14 March 2027, 03:30 EDT"},
	} {
		var term, stored calendar.Term
		if err := term.UnmarshalText([]byte(c.text)); err != nil || stored.UnmarshalText([]byte(term.String())) != nil || stored != term {
			t.Errorf("%q is %v, stored as %v: %v", c.text, term, stored, err)
		}
		if got := calendar.Spell(term.From(monday(t).AddDate(0, 0, c.daysLater))); got != c.want {
			t.Errorf("%q ends %s, want %s", c.text, got, c.want)
		}
	}
	for _, text := range []string{"", "0", "3", "18:00", "5 March", "Friday 18:00 UTC", "Monday Friday"} {
		if new(calendar.Term).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is taken for a term", text)
		}
	}
}

func TestZonesThatMisleadAreRefused(t *testing.T) {
	for _, name := range []string{"EST", "Local", "Paris", "Europe/"} {
		if zone, err := calendar.Zone(name); err == nil {
			t.Errorf("%q is taken for %v", name, zone)
		}
	}
}
