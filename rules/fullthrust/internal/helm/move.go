// Package helm is vector movement (FB1 pp.3-4): reading a move, checking it
// against a drive, flying it, and finding one for a ship that steers itself.
// Its errors are refusals for the player, naming the figure that was broken.
package helm

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// An action is one thing that a helmsman can do.
type action string

const (
	mainDrive     action = "MD"
	turnPort      action = "TP"
	turnStarboard action = "TS"
	pushPort      action = "PP"
	pushStarboard action = "PS"
	pushAstern    action = "PR"
	roll          action = "ROLL"
)

type step struct {
	action action
	n      int
}

func (s step) burns() bool  { return s.action == mainDrive }
func (s step) rolls() bool  { return s.action == roll }
func (s step) turns() bool  { return s.action == turnPort || s.action == turnStarboard }
func (s step) pushes() bool { return !s.burns() && !s.rolls() && !s.turns() }

func (s step) String() string {
	if s.rolls() {
		return string(roll)
	}
	return string(s.action) + strconv.Itoa(s.n)
}

// A Move is one turn's helm orders, in sequence. The zero Move is a drift.
type Move []step

// Burns reports whether the move uses the main drive.
func (m Move) Burns() bool { return slices.ContainsFunc(m, step.burns) }

// Pushes reports whether the move has a thruster push.
func (m Move) Pushes() bool { return slices.ContainsFunc(m, step.pushes) }

// Rolls reports whether the move swaps port and starboard.
func (m Move) Rolls() bool { return slices.ContainsFunc(m, step.rolls) }

// String writes the move as Parse reads it.
func (m Move) String() string {
	if len(m) == 0 {
		return "DRIFT"
	}
	words := make([]string, len(m))
	for i, s := range m {
		words[i] = s.String()
	}
	return strings.Join(words, " ")
}

// MarshalText stores a move as it is written.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = Parse(string(text))
	return err
}

var (
	firstStep = lazy.Regexp(`(?i)^(?:(MD|TP|TS|PP|PS|PR)\s*(\d{1,4})|ROLL)`)
	opening   = lazy.Regexp(`(?i)^(?:(?:MD|TP|TS|PP|PS|PR)\s*(?:[-+]?\d|$)|(?:ROLL|DRIFT)\b)`)
	drift     = lazy.Regexp(`(?i)^(?:DRIFT|[-–—])$`)
)

// Opens reports whether text starts as a move does, be the rest good or bad.
func Opens(text string) bool { return opening().MatchString(strings.TrimSpace(text)) }

// Parse reads a move such as "TP3 MD6", "md 2, ps 1", "ROLL", "DRIFT" or "-".
func Parse(text string) (Move, error) {
	const mostSteps = 12
	rest := strings.TrimSuffix(strings.TrimSpace(text), ".")
	if drift().MatchString(rest) {
		return nil, nil
	}
	var m Move
	for {
		found := firstStep().FindStringSubmatch(rest)
		if found == nil || len(m) == mostSteps {
			return nil, words.Refuse(`"%.30s" is not a move. Write whole numbers after MD (main drive), TP or TS (turn), `+
				`and PP, PS or PR (push), as in TP3 MD6; or ROLL; or DRIFT alone.`, rest)
		}
		if found[1] == "" {
			m = append(m, step{roll, 1})
		} else if n, _ := strconv.Atoi(found[2]); n > 0 {
			m = append(m, step{action(strings.ToUpper(found[1])), n})
		}
		if rest = strings.TrimLeft(rest[len(found[0]):], ", \t\u00a0"); rest == "" {
			return m, nil
		}
	}
}
