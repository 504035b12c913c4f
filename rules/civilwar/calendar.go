package civilwar

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/umpire/rules/words"
)

// A calendar turns turn numbers into the time of day on the field.
type calendar struct {
	Start       time.Time `json:"start"`
	TurnMinutes int       `json:"turn_minutes"`
	Night       *night    `json:"night,omitempty"`
}

// night has longer turns, and only neighbours are in sight.
type night struct {
	From        timeOfDay `json:"from"         yaml:"from"`
	Until       timeOfDay `json:"until"        yaml:"until"`
	TurnMinutes int       `json:"turn_minutes" yaml:"turn_minutes"`
}

const lastTurn = 10000

func (c calendar) darkAt(t time.Time) bool {
	if c.Night == nil {
		return false
	}
	now, from, until := minuteOf(t), c.Night.From, c.Night.Until
	if from <= until {
		return from <= now && now < until
	}
	return now >= from || now < until
}

func (c calendar) next(t time.Time) time.Time {
	if c.darkAt(t) {
		return t.Add(time.Duration(c.Night.TurnMinutes) * time.Minute)
	}
	return t.Add(time.Duration(c.TurnMinutes) * time.Minute)
}

// time returns when a turn begins.
func (c calendar) time(turn int) time.Time {
	t := c.Start
	for range turn - 1 {
		t = c.next(t)
	}
	return t
}

// turnAt returns the first turn that begins no earlier than t.
func (c calendar) turnAt(t time.Time) int {
	turn := 1
	for now := c.Start; now.Before(t) && turn < lastTurn; now = c.next(now) {
		turn++
	}
	return turn
}

// dark reports whether a turn is a night turn.
func (c calendar) dark(turn int) bool { return c.darkAt(c.time(turn)) }

// hour spells a turn's time as dispatches do: "2:20pm".
func (c calendar) hour(turn int) string { return c.time(turn).Format("3:04pm") }

// date spells a turn's time in full: "2:20pm, 1 July 1863".
func (c calendar) date(turn int) string { return c.time(turn).Format(dateLayout) }

const dateLayout = "3:04pm, 2 January 2006"

// A timeOfDay counts minutes from midnight.
type timeOfDay int

func minuteOf(t time.Time) timeOfDay { return timeOfDay(t.Hour()*60 + t.Minute()) }

var clockLayouts = []string{"15:04", "15:04:05", "3:04pm", "3:04 pm", "3pm", "3 pm"}

func (t timeOfDay) MarshalText() ([]byte, error) {
	return time.Time{}.Add(time.Duration(t)*time.Minute).AppendFormat(nil, "15:04"), nil
}

func (t *timeOfDay) UnmarshalText(text []byte) error {
	for _, layout := range clockLayouts {
		if read, err := time.Parse(layout, strings.ToLower(strings.TrimSpace(string(text)))); err == nil {
			*t = minuteOf(read)
			return nil
		}
	}
	return words.Refuse("%.40q is no time of day. Write one such as 20:00 or 8:00pm.", text)
}

// A moment is a date and time as a scenario writes it.
type moment struct{ at time.Time }

// read takes a date and time that may leave out the year, or the whole date.
// It is then the first such time from the start of a turn on.
func (c calendar) read(typed string, turn int) (time.Time, bool) {
	var m moment
	var clock timeOfDay
	now := c.time(turn)
	if m.UnmarshalText([]byte(typed)) == nil {
		return m.at, true
	}
	if clock.UnmarshalText([]byte(typed)) == nil {
		const day = 24 * 60
		return now.Add(time.Duration((clock-minuteOf(now)+day)%day) * time.Minute), true
	}
	// The date is two words, or three with its year, before or after the time.
	fields := strings.Fields(strings.ReplaceAll(typed, ",", " "))
	year := []string{strconv.Itoa(now.Year())}
	if n := len(fields); n >= 3 {
		for _, spelt := range [][]string{
			slices.Concat(fields[:2], year, fields[2:]), slices.Concat(fields[n-2:], year, fields[:n-2]), slices.Concat(fields[n-3:], fields[:n-3]),
		} {
			if m.UnmarshalText([]byte(strings.Join(spelt, " "))) == nil {
				return m.at, true
			}
		}
	}
	return time.Time{}, false
}

func (m *moment) UnmarshalText(text []byte) error {
	typed := strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(string(text), ",", " ")), " "))
	for _, day := range []string{"2006-1-2 ", "2006-1-2t", "2006/1/2 ", "2 January 2006 ", "2 Jan 2006 ", "January 2 2006 ", "Jan 2 2006 "} {
		for _, clock := range clockLayouts {
			if read, err := time.Parse(day+clock, strings.TrimSuffix(typed, "z")); err == nil {
				m.at = read
				return nil
			}
		}
	}
	return words.Refuse("%.40q is no date and time. Write the year first, as in 1863-07-01 07:00.", text)
}
