package ranking

import (
	"time"
)

// A Day is a date on the calendar. Days compare with < and count with + and -.
// The zero Day is no day, and comes before all others.
type Day int32

const (
	secondsADay = 24 * 60 * 60
	unixEpoch   = 719163 // 1970-01-01, if 0001-01-01 is day 1
)

// date returns the Day with that year, month and day of the month.
func date(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsADay + unixEpoch)
}

// DayOf returns the Day that t falls on in its own time zone.
func DayOf(t time.Time) Day { return date(t.Date()) }

// Time returns the start of the day in UTC.
func (d Day) Time() time.Time { return time.Unix((int64(d)-unixEpoch)*secondsADay, 0).UTC() }

// String gives the form 2006-01-02, or "" for no day.
func (d Day) String() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// MarshalText writes what String does.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (d *Day) UnmarshalText(text []byte) error {
	*d = 0
	if len(text) == 0 {
		return nil
	}
	t, err := time.Parse(time.DateOnly, string(text))
	if err == nil {
		*d = DayOf(t)
	}
	return err
}
