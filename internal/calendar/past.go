package calendar

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// An Order is the way round that a date in figures is written.
type Order int

// The orders. The zero Order is not known.
const (
	DayFirst Order = iota + 1
	MonthFirst
	yearFirst
)

var (
	timeOfDay = lazy.Regexp(`(?i)(?:(?:t|\b)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s?[ap]\.?m\b\.?)?|\b\d\d?\s?[ap]m\b|t\d{6})` +
		`(?:\s?(?:z|utc|gmt|[a-z]{1,3}[sde]t)\b)?(?:\s?[+-]\d\d?(?::?\d\d)?\b)?`)
	serialDay  = lazy.Regexp(`^([2-9]\d{4})(?:[.,]\d+)?$`)
	compactDay = lazy.Regexp(`^((?:19|20)\d\d)(\d\d)(\d\d)(?:\d{6})?$`)
)

// ParsePast reads a day that is today or earlier, and returns its midnight in
// today's zone. A time of day is passed over. A day without a year, or a
// weekday alone, means the latest such day.
func ParsePast(text string, today time.Time) (time.Time, error) {
	return choose(text, readings(text, today), 0, today)
}

// A Column reads the past days in one column of a spreadsheet.
type Column struct {
	// Order settles the cells that can be read two ways.
	Order Order
	today time.Time
}

// ColumnOf takes the order from those cells that can be read one way only,
// provided that they agree.
func ColumnOf(cells []string, today time.Time) Column {
	column := Column{today: today}
	for _, cell := range cells {
		switch found := readings(cell, today); {
		case len(found) != 1 || found[0].order == 0:
		case column.Order == 0:
			column.Order = found[0].order
		case column.Order != found[0].order:
			return Column{today: today}
		}
	}
	return column
}

// Parse is ParsePast for a cell. It also reads a spreadsheet's serial number,
// and insists on a year, since nobody knows when the cell was filled in.
func (c Column) Parse(cell string) (time.Time, error) {
	if m := serialDay().FindStringSubmatch(strings.TrimSpace(cell)); m != nil {
		days, _ := strconv.Atoi(m[1])
		return choose(cell, []reading{{noon: time.Date(1899, 12, 30+days, 12, 0, 0, 0, c.today.Location())}}, 0, c.today)
	}
	found := readings(cell, c.today)
	if len(found) > 0 && found[0].yearless {
		return time.Time{}, words.Refuse(`"%.60s" is not a whole date. Write the year, month and day, as in %s.`, cell, c.today.Format(time.DateOnly))
	}
	return choose(cell, found, c.Order, c.today)
}

// A reading is one day that a text may mean.
type reading struct {
	noon     time.Time
	order    Order // zero if the text says nothing of its writer's habit
	yearless bool
}

func choose(text string, found []reading, order Order, today time.Time) (time.Time, error) {
	const long = "2 January 2006"
	if i := slices.IndexFunc(found, func(r reading) bool { return r.order == order }); i >= 0 && order != 0 {
		found = found[i : i+1]
	}
	var days []string
	for _, r := range found {
		if day := r.noon.Format(long); !slices.Contains(days, day) {
			days = append(days, day)
		}
	}
	switch {
	case len(days) == 0:
		return time.Time{}, words.Refuse(`"%.60s" is no day in the calendar. Write one such as %s or %s.`, text, today.Format(time.DateOnly), today.Format(long))
	case len(days) > 1:
		return time.Time{}, words.Refuse(`"%.60s" could be %s. Write the month's name and the year in full.`, text, words.Or(days))
	case found[0].noon.After(onDay(today, 0, 12*60)):
		return time.Time{}, words.Refuse("%s is still to come. Today is %s.", days[0], today.Format(long))
	}
	return onDay(found[0].noon, 0, 0), nil
}

// readings lists the days in the calendar that text may mean.
func readings(text string, today time.Time) []reading {
	today = onDay(today, 0, 12*60)
	text = strings.ToLower(strings.Join(strings.Fields(words.Straighten(text)), " "))
	text = strings.TrimSpace(timeOfDay().ReplaceAllString(text, " "))
	if text == "yesterday" {
		return []reading{{noon: today.AddDate(0, 0, -1), yearless: true}}
	}
	w, ok := splitDate(compactDay().ReplaceAllString(text, "$1-$2-$3"))
	var found []reading
	switch {
	case !ok || w.empty():
	case len(w.numbers) > 0 || w.month != 0:
		found = w.arrangements(strings.Contains(text, "-"), today)
	case w.daysAway != nil:
		found = []reading{{noon: today.AddDate(0, 0, *w.daysAway), yearless: true}}
	default:
		found = []reading{{noon: today.AddDate(0, 0, -int(today.Weekday()-*w.weekday+7)%7), yearless: true}}
	}
	return slices.DeleteFunc(found, func(r reading) bool {
		return w.weekday != nil && *w.weekday != r.noon.Weekday() ||
			w.daysAway != nil && !r.noon.Equal(today.AddDate(0, 0, *w.daysAway))
	})
}

// arrangements tries the numbers as year, month and day in each usual order.
// A short year comes last, but between dashes it may come first.
func (w written) arrangements(dashed bool, today time.Time) (found []reading) {
	try := func(order Order, year, month, day string) {
		if noon, ok := pastNoon(year, month, day, today); ok {
			found = append(found, reading{noon, order, year == ""})
		}
	}
	n := slices.Clone(w.numbers)
	if len(n) == 1 && len(n[0]) == 8 {
		n = []string{n[0][:2], n[0][2:4], n[0][4:]}
	}
	switch named := strconv.Itoa(int(w.month)); {
	case w.month != 0 && len(n) == 2 && len(n[0]) == 4:
		try(0, n[0], named, n[1])
	case w.month != 0 && (len(n) == 1 || len(n) == 2):
		try(0, append(n, "")[1], named, n[0])
	case w.month != 0:
	case len(n) == 3 && len(n[0]) == 4:
		try(0, n[0], n[1], n[2])
	case len(n) == 2 || len(n) == 3:
		year := append(n, "")[2]
		try(DayFirst, year, n[1], n[0])
		try(MonthFirst, year, n[0], n[1])
		if dashed && len(year) == 2 {
			try(yearFirst, n[0], n[1], year)
		}
	}
	return found
}

// pastNoon makes a day of its parts. A year that is short or missing is the
// latest that fits.
func pastNoon(year, month, day string, today time.Time) (time.Time, bool) {
	const earliest = 1970
	y, _ := strconv.Atoi(year)
	m, _ := strconv.Atoi(month)
	d, _ := strconv.Atoi(day)
	switch len(year) {
	case 0:
		if y = today.Year(); time.Month(m) > today.Month() || time.Month(m) == today.Month() && d > today.Day() {
			y--
		}
	case 2:
		y = today.Year() - (today.Year()-y)%100
	}
	noon := time.Date(y, time.Month(m), d, 12, 0, 0, 0, today.Location())
	return noon, y >= earliest && len(year) <= 4 && noon.Day() == d && noon.Month() == time.Month(m)
}
