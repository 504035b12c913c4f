package calendar

import (
	"strings"
	"time"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Stay is a run of whole days, the last included. It belongs to no zone:
// each day is kept as its midnight in UTC.
type Stay struct {
	First time.Time `json:"first"`
	Last  time.Time `json:"last"`
}

var (
	stayBreak = lazy.Regexp(`(?i)(?:^|\s)(?:to|until|till?|through|thru|-)\s|[–—]|\.\.+`)
	stayFrom  = lazy.Regexp(`(?i)^from\s`)
	stayTail  = lazy.Regexp(`(?i)[\s,]+(?:inclusive|included)$`)
)

// ParseStay reads "5 March to 12 March", "5-12 March", "until Friday" or one day.
func ParseStay(text string, now time.Time) (Stay, error) {
	text = stayTail().ReplaceAllString(stayFrom().ReplaceAllString(strings.Join(strings.Fields(text), " "), ""), "")
	ends := stayBreak().Split(text, -1)
	if len(ends) == 1 && strings.Count(text, "-") == 1 && strings.ContainsFunc(text, func(r rune) bool { return r > '9' }) {
		ends = strings.Split(text, "-")
	}
	if len(ends) > 2 {
		return Stay{}, errNoDate(text)
	}
	from, to := strings.TrimSpace(ends[0]), strings.TrimSpace(ends[len(ends)-1])
	if from == "" {
		from = "today"
	}
	from, to = withMonth(from, to), withMonth(to, from)

	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	// Someone who left last week does not mean next year.
	first, err := ParseDate(from, reckonedFrom(from, today.AddDate(0, -1, 0), today, today))
	if err != nil {
		return Stay{}, err
	}
	last, err := ParseDate(to, reckonedFrom(to, first, first, today))
	const longest = 300 // days: any more is likelier a slip than a stay
	switch {
	case err != nil:
		return Stay{}, err
	case last.Before(first), last.After(first.AddDate(0, 0, longest)):
		return Stay{}, words.Refuse("That reads as %s. Write the first day first, and the last within %d days of it.", Stay{first, last}, longest)
	case last.Before(today):
		return Stay{}, words.Refuse("%s has passed.", last.Format(spelledDay))
	}
	return Stay{first, last}, nil
}

// withMonth gives a bare day the month and year of the other end: "5 to 12 March".
func withMonth(text, other string) string {
	w, ok := splitDate(text)
	o, _ := splitDate(other)
	if !ok || w.month != 0 || o.month == 0 || len(w.numbers) == 0 {
		return text
	}
	if len(w.numbers) == 2 && len(w.numbers[1]) == 4 {
		return o.month.String() + " " + text
	} else if len(w.numbers) > 1 {
		return text
	}
	text += " " + o.month.String()
	for _, digits := range o.numbers {
		if len(digits) == 4 {
			text += " " + digits
		}
	}
	return text
}

// reckonedFrom picks the day to count from for a date, a weekday or "tomorrow".
func reckonedFrom(text string, forDate, forWeekday, today time.Time) time.Time {
	switch w, _ := splitDate(text); {
	case w.daysAway != nil:
		return today
	case len(w.numbers) == 0:
		return forWeekday
	}
	return forDate
}

const spelledDay = "Monday 2 January 2006"

func (s Stay) String() string { return s.First.Format(spelledDay) + " to " + s.Last.Format(spelledDay) }

// Covers reports whether a time falls on one of the days, in its own zone.
func (s Stay) Covers(t time.Time) bool {
	day := time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
	return s.Overlaps(Stay{day, day})
}

// Overlaps reports whether two stays share a day.
func (s Stay) Overlaps(other Stay) bool {
	return !s.Last.Before(other.First) && !other.Last.Before(s.First)
}

// NoonAfter returns noon in a zone, some days after the last.
func (s Stay) NoonAfter(days int, zone *time.Location) time.Time {
	return time.Date(s.Last.Year(), s.Last.Month(), s.Last.Day()+days, 12, 0, 0, 0, zone)
}
