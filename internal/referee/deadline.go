package referee

import (
	"strings"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

type setDeadline struct {
	repeatable
	at time.Time // on the game's clock
}

func (e *errand) readDeadline(l *rules.Line) ([]rules.Order, error) {
	now, typed := e.Charter.Local(e.now), l.Get("time")
	if length, err := calendar.ParseLength(strings.TrimPrefix(strings.ToLower(typed), "in ")); err == nil && length.Nominal() > 0 {
		return one(setDeadline{at: length.After(now)})
	}
	at, err := calendar.ParseTime(typed, now)
	switch {
	case err != nil:
		return nil, err
	case !at.After(now):
		return nil, words.Refuse("%s has passed. To close the step now, write RESOLVE.", e.spell(at))
	case at.After(now.AddDate(1, 0, 0)):
		return nil, words.Refuse("%s is over a year away. To stop the clock, write PAUSE.", e.spell(at))
	}
	return one(setDeadline{at: e.Charter.Local(at)})
}

func (d setDeadline) String() string { return "DEADLINE " + calendar.Spell(d.at) }

func (d setDeadline) obey(e *errand) (string, error) {
	if err := e.needsClock(); err != nil {
		return "", err
	}
	e.Clock.Deadline, e.Clock.ToldLate = d.at.UTC().Truncate(time.Millisecond), false
	e.Clock.Reminded = e.Clock.Reminded && !e.reminderTime().After(e.now)
	e.overruleAbsences()
	e.announceDeadline("The moderator has moved the deadline.")
	return "", nil
}

// needsClock refuses to move a deadline that is not running.
func (t *table) needsClock() error {
	if t.Status == store.Paused {
		return words.Refuse("The game is paused. Write RESUME on a line above this one.")
	}
	return t.needsPlay()
}

type extend struct {
	repeatable
	by calendar.Length
}

func readExtend(l *rules.Line) ([]rules.Order, error) {
	by, err := readLength(l)
	if err != nil {
		return nil, err
	}
	return one(extend{by: by})
}

func readLength(l *rules.Line) (by calendar.Length, err error) {
	if by, err = calendar.ParseLength(l.Get("length")); err == nil && by.Nominal() <= 0 {
		err = words.Refuse("Say by how long, such as EXTEND 2d.")
	}
	return by, err
}

func (x extend) String() string { return "EXTEND " + x.by.String() }

func (x extend) obey(e *errand) (string, error) {
	if err := e.needsClock(); err != nil {
		return "", err
	}
	e.extendBy(x.by)
	e.announceDeadline("The moderator has extended the deadline by " + x.by.String() + ".")
	return "", nil
}

// extendBy counts from now if the deadline has passed, or the time might all be gone already.
func (t *table) extendBy(length calendar.Length) {
	t.giveTime(length.After(t.Charter.Local(later(t.Clock.Deadline, t.now))))
}

type pause struct{ repeatable }

func (pause) String() string { return "PAUSE" }

func (pause) obey(e *errand) (string, error) {
	if err := e.needsPlay(); err != nil || e.Status == store.Paused {
		return "It was paused already.", err
	}
	e.Status = store.Paused
	e.note("The moderator paused the game.")
	e.announce("paused", "The moderator has paused the game.")
	return "", nil
}

type resume struct{ repeatable }

func (resume) String() string { return "RESUME" }

func (resume) obey(e *errand) (string, error) {
	if err := e.needsPlay(); err != nil || e.Status == store.Playing {
		return "It was not paused.", err
	}
	if err := e.needsOpponent(); err != nil {
		return "", err
	}
	e.resume("The moderator has resumed the game.")
	return "", nil
}

// trimStop takes off the full stop that a phone puts at the end of a line.
func trimStop(text string) string { return strings.TrimRight(text, ". ") }
