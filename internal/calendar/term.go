package calendar

import (
	"fmt"
	"strings"
	"time"

	"example.org/umpire/rules/words"
)

// A Term is the time allowed for a step: a length, or until a fixed time of
// the week.
type Term struct {
	length  words.Span // zero for a fixed time
	weekday time.Weekday
	minutes int
}

// Lasting returns the term of a given length.
func Lasting(d time.Duration) Term { return Term{length: words.Span(d)} }

// Weekly reports whether the term runs to a fixed time of the week.
func (t Term) Weekly() bool { return t.length == 0 }

// UnmarshalText reads "3d" or "Friday 18:00".
func (t *Term) UnmarshalText(text []byte) error {
	*t = Term{}
	if t.length.UnmarshalText(text) == nil && t.length > 0 {
		return nil
	}
	day, minutes, _, err := cutClock(strings.TrimPrefix(strings.ToLower(string(text)), "every "))
	if err != nil {
		return err
	}
	w, ok := splitDate(day)
	if !ok || w.weekday == nil || len(w.numbers) > 0 || w.month != 0 {
		return words.Refuse(`"%.60s" is no deadline. Write a length such as 3d or 36h, or a day such as "Friday 18:00".`, text)
	}
	t.weekday, t.minutes = *w.weekday, minutes
	return nil
}

// MarshalText writes what UnmarshalText reads.
func (t Term) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

func (t Term) String() string {
	if t.length > 0 {
		return t.length.String()
	}
	return fmt.Sprintf("%s %02d:%02d", t.weekday, t.minutes/60, t.minutes%60)
}

// From returns the deadline of a step that opens now. A fixed time is taken in
// now's zone, and is at least a day away.
func (t Term) From(now time.Time) time.Time {
	if t.length > 0 {
		return now.Add(time.Duration(t.length))
	}
	days := int(t.weekday-now.Weekday()+7) % 7
	for onDay(now, days, t.minutes).Sub(now) < 24*time.Hour {
		days += 7
	}
	return onDay(now, days, t.minutes)
}
