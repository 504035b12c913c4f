package calendar

import (
	"strconv"
	"strings"
	"time"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

var (
	clockTime = lazy.Regexp(`(?i)(?:\b|T)(\d{1,2}):(\d\d)(?::\d\d)?(?: ?([ap])\.?m\b\.?)?|\b(\d{1,2})(?:\.(\d\d))? ?([ap])\.?m\b\.?|\b(?:12 ?)?(noon|midnight)\b`)
	offset    = lazy.Regexp(`(?i) (?:(?:utc|gmt)([+-])(\d\d?)(?::?(\d\d))?|([+-])(\d\d)(\d\d))$`)
	zoneName  = lazy.Regexp(`(?i)(?:^|\s)\(?(utc|gmt|z|[a-z]+/[a-z_/+-]+|[a-z]{1,3}[sde]t)\)?$`)
)

// ParseTime reads a time in now's zone, unless it names another. A day with
// no time of day means its last minute; a weekday or a time alone, the next.
func ParseTime(text string, now time.Time) (time.Time, error) {
	text = strings.Join(strings.Fields(text), " ")
	if t, err := time.Parse(time.RFC3339, strings.ToUpper(text)); err == nil {
		return t, nil
	}
	text, now, abbreviation, err := cutZone(text, now)
	if err != nil {
		return time.Time{}, err
	}
	text, minutes, timed, err := cutClock(text)
	if err != nil {
		return time.Time{}, err
	}
	date, again := now, 1
	if w, ok := splitDate(text); !ok || !w.empty() || !timed {
		if date, err = ParseDate(text, now); err != nil {
			return time.Time{}, err
		}
		if again = 0; len(w.numbers) == 0 && w.daysAway == nil {
			again = 7
		}
	}
	t := onDay(date, 0, minutes)
	if !t.After(now) {
		t = onDay(date, again, minutes)
	}
	if t.Hour()*60+t.Minute() != minutes {
		return time.Time{}, words.Refuse("The clocks go forward on %s, and skip %02d:%02d. Choose another time.", t.Format("2 January"), minutes/60, minutes%60)
	}
	if twin, twice := twinOf(t); twice && abbreviation == "" {
		return time.Time{}, words.Refuse("The clocks go back on %s, so %s comes twice. Choose another time, or give it in UTC.", t.Format("2 January"), t.Format("15:04"))
	} else if twice && strings.EqualFold(abbreviation, twin.Format("MST")) {
		t = twin
	}
	if ours, _ := t.Zone(); abbreviation != "" && !strings.EqualFold(abbreviation, ours) {
		return time.Time{}, words.Refuse("The game's clock is on %s that day, not %s. Leave the zone out, or write UTC or a name such as Europe/Paris.", ours, abbreviation)
	}
	return t, nil
}

// onDay returns the time on the clock some days after a date. A time that the
// clocks skip falls after the gap.
func onDay(date time.Time, days, minutes int) time.Time {
	t := time.Date(date.Year(), date.Month(), date.Day()+days, 0, minutes, 0, 0, date.Location())
	const wholeDay = 24 * 60
	if short := (minutes - t.Hour()*60 - t.Minute() + wholeDay) % wholeDay; short < wholeDay/2 {
		return t.Add(time.Duration(short) * time.Minute)
	}
	return t
}

// twinOf returns the other moment at which the clock shows the same, if any.
func twinOf(t time.Time) (time.Time, bool) {
	for _, shift := range []time.Duration{-time.Hour, time.Hour} {
		if twin := t.Add(shift); twin.Hour() == t.Hour() && twin.Minute() == t.Minute() {
			return twin, true
		}
	}
	return t, false
}

// cutZone moves now into the zone that text ends with. An abbreviation names
// no one zone, so it is only returned, to be checked.
func cutZone(text string, now time.Time) (rest string, local time.Time, abbreviation string, err error) {
	if m := offset().FindStringSubmatch(text); m != nil {
		if east, _ := time.ParseDuration(m[1] + m[4] + m[2] + m[5] + "h0" + m[3] + m[6] + "m"); east >= -12*time.Hour && east <= 14*time.Hour {
			return strings.TrimSuffix(text, m[0]), now.In(time.FixedZone("", int(east.Seconds()))), "", nil
		}
	}
	m := zoneName().FindStringSubmatch(text)
	if m == nil || monthNamed(strings.ToLower(m[1])) != 0 {
		return text, now, "", nil
	}
	rest = strings.TrimSuffix(text, m[0])
	zone, err := Zone(m[1])
	switch {
	case err == nil:
		return rest, now.In(zone), "", nil
	case strings.Contains(m[1], "/"):
		return "", now, "", err
	}
	return rest, now, m[1], nil
}

// cutClock takes the time of day out of text, as minutes after midnight.
func cutClock(text string) (rest string, minutes int, found bool, err error) {
	const lastMinute = 24*60 - 1
	m := clockTime().FindStringSubmatch(text)
	if m == nil {
		return text, lastMinute, false, nil
	}
	rest = strings.Replace(text, m[0], " ", 1)
	hour, _ := strconv.Atoi(m[1] + m[4])
	minute, _ := strconv.Atoi(m[2] + m[5])
	switch half := strings.ToLower(m[3] + m[6] + m[7]); {
	case half == "noon":
		hour = 12
	case half == "midnight", half == "" && hour == 24 && minute == 0:
		return rest, lastMinute, true, nil
	case hour > 23 || minute > 59 || half != "" && (hour == 0 || hour > 12):
		return "", 0, false, words.Refuse(`The clock has no "%s".`, m[0])
	case half == "a":
		hour %= 12
	case half == "p":
		hour = hour%12 + 12
	}
	return rest, hour*60 + minute, true, nil
}

var zoneWord = lazy.Regexp(`[a-z]+`)

// Zone finds a time zone by its name in the IANA database, in any letter case.
func Zone(name string) (*time.Location, error) {
	switch strings.ToLower(name) {
	case "", "utc", "gmt", "z":
		return time.UTC, nil
	}
	spaced := strings.ReplaceAll(name, " ", "_")
	capitalised := zoneWord().ReplaceAllStringFunc(strings.ToLower(spaced), func(w string) string { return strings.ToUpper(w[:1]) + w[1:] })
	for _, spelling := range []string{spaced, capitalised} {
		// "EST" loads, but as a zone without summer time; "Local" is the server's.
		if zone, err := time.LoadLocation(spelling); err == nil && strings.Contains(name, "/") {
			return zone, nil
		}
	}
	return nil, words.Refuse(`No time zone is called "%.60s". Write one such as America/New_York, Europe/London or UTC.`, name)
}

// Spell writes a time for players, in its own zone.
func Spell(t time.Time) string { return t.Format("Monday 2 January 2006, 15:04 MST") }
