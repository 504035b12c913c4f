package orders

import (
	"strings"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

type setDeadline struct {
	Repeatable
	at time.Time // on the game's clock
}

func readDeadline(g *game.Game, l *rules.Line) ([]rules.Order, error) {
	now, typed := g.Settings.Local(g.Tx.Now), l.Get("time")
	if length, err := calendar.ParseLength(strings.TrimPrefix(strings.ToLower(typed), "in ")); err == nil && length.Nominal() > 0 {
		return One(setDeadline{at: length.After(now)})
	}
	at, err := calendar.ParseTime(typed, now)
	switch {
	case err != nil:
		return nil, err
	case !at.After(now):
		return nil, words.Refuse("%s has passed. To close the step now, write RESOLVE.", g.Spell(at))
	case at.After(now.AddDate(1, 0, 0)):
		return nil, words.Refuse("%s is over a year away. To stop the clock, write PAUSE.", g.Spell(at))
	}
	return One(setDeadline{at: g.Settings.Local(at)})
}

func (d setDeadline) String() string { return "DEADLINE " + calendar.Spell(d.at) }

func (d setDeadline) obey(run *Run) (string, error) {
	if err := needsClock(run.Game); err != nil {
		return "", err
	}
	game.SetDeadline(run.Game, d.at)
	game.AnnounceDeadline(run.Game, "The moderator has moved the deadline.")
	return "", nil
}

// needsClock refuses to move a deadline that is not running.
func needsClock(g *game.Game) error {
	if g.Status == store.Paused {
		return words.Refuse("The game is paused. Write RESUME on a line above this one.")
	}
	return g.NeedsPlay()
}

type extend struct {
	Repeatable
	by calendar.Length
}

func readExtend(l *rules.Line) ([]rules.Order, error) {
	by, err := readLength(l)
	if err != nil {
		return nil, err
	}
	return One(extend{by: by})
}

func readLength(l *rules.Line) (by calendar.Length, err error) {
	if by, err = calendar.ParseLength(l.Get("length")); err == nil && by.Nominal() <= 0 {
		err = words.Refuse("Say by how long, such as EXTEND 2d.")
	}
	return by, err
}

func (x extend) String() string { return "EXTEND " + x.by.String() }

func (x extend) obey(run *Run) (string, error) {
	if err := needsClock(run.Game); err != nil {
		return "", err
	}
	game.Extend(run.Game, x.by)
	game.AnnounceDeadline(run.Game, "The moderator has extended the deadline by "+x.by.String()+".")
	return "", nil
}

type pause struct{ Repeatable }

func (pause) String() string { return "PAUSE" }

func (pause) obey(run *Run) (string, error) {
	if err := run.Game.NeedsPlay(); err != nil || run.Game.Status == store.Paused {
		return "It was paused already.", err
	}
	run.Game.Status = store.Paused
	run.Game.Note("The moderator paused the game.")
	run.Game.TellPlayers("paused", "The moderator has paused the game.")
	return "", nil
}

type resume struct{ Repeatable }

func (resume) String() string { return "RESUME" }

func (resume) obey(run *Run) (string, error) {
	if err := run.Game.NeedsPlay(); err != nil || run.Game.Status == store.Playing {
		return "It was not paused.", err
	}
	if err := run.Game.NeedsOpponent(); err != nil {
		return "", err
	}
	game.Resume(run.Game, "The moderator has resumed the game.")
	return "", nil
}
