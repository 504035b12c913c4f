package orders

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A resolve closes the open step or, given a number, has the rules play so many turns.
type resolve struct {
	Repeatable
	turns int
}

func resolveForms(terms rules.Terms) []rules.Form {
	forms := []rules.Form{{Pattern: "RESOLVE", Help: "Close the step that this mail answers, after all its other lines.", Read: Always(resolve{})}}
	if terms.MostTurns == 0 {
		return forms
	}
	return append(forms, rules.Form{
		Pattern: "RESOLVE <number> [TURNS|TURN]",
		Help:    "Play so many turns, this one first, with everyone passing. It stops early once you or a player have something to see to.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			if strings.Trim(l.Get("number"), "-0123456789") != "" {
				return nil, rules.ErrOther // "Resolve turn 3"
			}
			turns, err := strconv.Atoi(l.Get("number"))
			if err != nil || turns < 1 || turns > terms.MostTurns {
				return nil, words.Refuse("RESOLVE takes a number of turns from 1 to %d.", terms.MostTurns)
			}
			return One(resolve{turns: turns})
		},
	})
}

func (r resolve) String() string {
	if r.turns == 0 {
		return "RESOLVE"
	}
	return fmt.Sprint("RESOLVE ", r.turns)
}

func (r resolve) obey(run *Run) (string, error) {
	if err := cmp.Or(run.Game.NeedsPlay(), run.Game.NeedsOpponent()); err != nil {
		return "", err
	}
	if run.stale {
		return "", words.Refuse("The step that your mail answers has already closed. To close %s, reply to this mail with %s.", run.Game.Step, r)
	}
	if run.trial {
		return "", nil
	}
	step, turn := run.Game.Step, run.Game.Current.Turn
	if closed, err := game.Close(run.Game, run.Input.Arrived, r.turns); !closed || err != nil {
		return "The step has not closed yet.", err
	}
	run.stale = true
	switch {
	case r.turns == 0:
		return step + " is closed.", nil
	case run.Game.Current.Turn < turn+r.turns:
		return fmt.Sprintf("%s is closed. Play has stopped early, at %s, where you or a player have something to see to.", step, run.Game.Step), nil
	}
	return fmt.Sprintf("%s is closed, and play has run on to %s.", step, run.Game.Step), nil
}
