package ranking

import (
	"strings"
	"time"

	"example.org/umpire/rules"
)

// A Day is a date on the calendar. Days compare with < and count with + and -.
// The zero Day is no day, and comes before all others.
type Day int32

const (
	secondsADay = 24 * 60 * 60
	unixEpoch   = 719163 // 1970-01-01, if 0001-01-01 is day 1
)

// Date returns the Day with that year, month and day of the month.
func Date(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsADay + unixEpoch)
}

// DayOf returns the Day that t falls on in its own time zone.
func DayOf(t time.Time) Day { return Date(t.Date()) }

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

// UnmarshalText reads what ParseDay does, and "" as no day.
func (d *Day) UnmarshalText(text []byte) (err error) {
	*d = 0
	if len(text) > 0 {
		*d, err = ParseDay(string(text))
	}
	return err
}

var (
	datePunctuation = strings.NewReplacer("-", " ", "/", " ", ".", " ", ",", " ")
	dateLayouts     = []string{"2006 1 2", "2 1 2006", "1 2 2006", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"}
)

// ParseDay reads 2027-03-04, or another spelling with a four-digit year that
// can mean only one day: 4 March 2027 or 25/12/2027, but not 3/4/2027.
func ParseDay(typed string) (Day, error) {
	if t, err := time.Parse(time.DateOnly, typed); err == nil && t.Year() > 1 {
		return DayOf(t), nil
	}
	plain := strings.Join(strings.Fields(datePunctuation.Replace(typed)), " ")
	var day Day
	for _, layout := range dateLayouts {
		t, err := time.Parse(layout, plain)
		if err != nil || t.Year() <= 1 {
			continue
		}
		if day != 0 && day != DayOf(t) {
			return 0, rules.Refuse("The date %.60q can be read two ways. Write %s or %s.", typed, day, DayOf(t))
		}
		day = DayOf(t)
	}
	if day == 0 {
		return 0, rules.Refuse("%.60q is not a date. Write the year, month and day, as in 2027-03-25.", typed)
	}
	return day, nil
}
