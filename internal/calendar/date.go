// Package calendar reads dates and times as people write them, and works out
// deadlines. What can be read two ways is refused, never guessed at; errors
// are sentences for the person who wrote it.
package calendar

import (
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // games name time zones that a small server may lack

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

var (
	dateWord = lazy.Regexp(`\pL+|\d+`)
	ordinal  = lazy.Regexp(`(\d)(?:st|nd|rd|th)\b`)
)

// written is the parts of a date, before they are checked.
type written struct {
	numbers  []string
	month    time.Month
	weekday  *time.Weekday
	daysAway *int
}

func (w written) empty() bool {
	return len(w.numbers) == 0 && w.month == 0 && w.weekday == nil && w.daysAway == nil
}

// ParseDate reads a day that is today or later unless it gives its year, and
// returns its midnight in today's zone.
func ParseDate(text string, today time.Time) (time.Time, error) {
	w, ok := splitDate(text)
	if !ok {
		return time.Time{}, errNoDate(text)
	}
	noon, err := w.noon(text, onDay(today, 0, 12*60))
	switch {
	case err != nil:
		return time.Time{}, err
	case w.weekday != nil && *w.weekday != noon.Weekday():
		return time.Time{}, words.Refuse("%s is a %s, not a %s.", noon.Format("2 January 2006"), noon.Weekday(), *w.weekday)
	case w.daysAway != nil && !noon.Equal(onDay(today, *w.daysAway, 12*60)):
		return time.Time{}, words.Refuse(`"%.60s" names two days. Today is %s.`, text, today.Format("2 January 2006"))
	}
	return onDay(noon, 0, 0), nil
}

// noon returns the middle of the day, which no change of the clocks skips.
func (w written) noon(text string, today time.Time) (time.Time, error) {
	if len(w.numbers) == 0 && w.month == 0 {
		switch {
		case w.daysAway != nil:
			return today.AddDate(0, 0, *w.daysAway), nil
		case w.weekday != nil:
			return today.AddDate(0, 0, int(*w.weekday-today.Weekday()+7)%7), nil
		}
	}
	year, month, day, err := w.figures(text)
	if err != nil {
		return time.Time{}, err
	}
	if year == 0 {
		if year = today.Year(); month < today.Month() || month == today.Month() && day < today.Day() {
			year++
		}
	}
	date := time.Date(year, month, day, 12, 0, 0, 0, today.Location())
	if date.Day() != day || date.Month() != month {
		return time.Time{}, words.Refuse(`The calendar has no "%.60s".`, text)
	}
	return date, nil
}

func errNoDate(text string) error {
	return words.Doubt(`"%.60s" is no date. Write one such as 2027-03-05, 5 March or Friday.`, text)
}

func splitDate(text string) (w written, ok bool) {
	for _, word := range dateWord().FindAllString(ordinal().ReplaceAllString(strings.ToLower(text), "$1"), -1) {
		day, isDay := weekday(word)
		switch month := monthNamed(word); {
		case word[0] <= '9':
			w.numbers = append(w.numbers, word)
		case month != 0 && w.month == 0:
			w.month = month
		case isDay && w.weekday == nil:
			w.weekday = &day
		case word == "today":
			w.daysAway = new(0)
		case word == "tomorrow":
			w.daysAway = new(1)
		case word != "of" && word != "the" && word != "on" && word != "at":
			return w, false
		}
	}
	return w, true
}

// figures sorts the numbers into year, month and day. The year may be 0.
func (w written) figures(text string) (year int, month time.Month, day int, err error) {
	var rest []int
	yearFirst := len(w.numbers) > 0 && len(w.numbers[0]) == 4
	for _, digits := range w.numbers {
		if n, _ := strconv.Atoi(digits); len(digits) == 4 && n >= 1970 && year == 0 {
			year = n
		} else {
			rest = append(rest, n)
		}
	}
	switch {
	case w.month != 0 && len(rest) == 1:
		return year, w.month, rest[0], nil
	case w.month != 0 || len(rest) != 2 || rest[0] == 0 || rest[1] == 0:
		return 0, 0, 0, errNoDate(text)
	case yearFirst || rest[1] > 12 || rest[0] == rest[1]:
		return year, time.Month(rest[0]), rest[1], nil
	case rest[0] > 12:
		return year, time.Month(rest[1]), rest[0], nil
	}
	return 0, 0, 0, words.Refuse(`"%s" could be %d %s or %d %s. Write the month's name.`,
		text, rest[0], time.Month(rest[1]), rest[1], time.Month(rest[0]))
}

func monthNamed(word string) time.Month {
	for month := time.January; month <= time.December; month++ {
		if abbreviates(word, month.String()) {
			return month
		}
	}
	return 0
}

func weekday(word string) (time.Weekday, bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if abbreviates(word, day.String()) || word == strings.ToLower(day.String())+"s" {
			return day, true
		}
	}
	return 0, false
}

func abbreviates(word, name string) bool {
	return len(word) >= 3 && strings.HasPrefix(strings.ToLower(name), word)
}
