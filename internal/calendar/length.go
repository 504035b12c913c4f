package calendar

import (
	"time"

	"example.org/umpire/rules/words"
)

// A Length is time to be added to a deadline. Its days are those of the
// calendar, so Friday 18:00 and two days is Sunday 18:00, even if the clocks change.
type Length struct {
	days int
	rest time.Duration
}

const dayLength = 24 * time.Hour

// ParseLength reads what a words.Span does.
func ParseLength(text string) (Length, error) {
	span, days, err := words.ParseSpan(text)
	return Length{days, time.Duration(span) - time.Duration(days)*dayLength}, err
}

// After adds the length to a time, in that time's zone.
func (l Length) After(t time.Time) time.Time {
	if l.days > 0 { // or an hour that comes twice might be taken for the other
		t = t.AddDate(0, 0, l.days)
	}
	return t.Add(l.rest)
}

// Nominal is the length where every day has 24 hours.
func (l Length) Nominal() time.Duration { return time.Duration(l.days)*dayLength + l.rest }

func (l Length) String() string { return words.Span(l.Nominal()).String() }
