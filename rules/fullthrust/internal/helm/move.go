// Package helm is movement, vector (FB1 pp.3-4) and cinematic (FT p.6): reading
// a move, checking it against a drive, flying it, and finding the best one.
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

	// Cinematic movement has these, and the roll.
	veerPort      action = "P"
	veerStarboard action = "S"
	speedUp       action = "+"
	slowDown      action = "-"
)

type step struct {
	action action
	n      int
}

func (s step) is(actions ...action) bool { return slices.Contains(actions, s.action) }

func (s step) burns() bool     { return s.is(mainDrive, speedUp, slowDown) }
func (s step) rolls() bool     { return s.is(roll) }
func (s step) turns() bool     { return s.is(turnPort, turnStarboard, veerPort, veerStarboard) }
func (s step) pushes() bool    { return s.is(pushPort, pushStarboard, pushAstern) }
func (s step) cinematic() bool { return s.is(veerPort, veerStarboard, speedUp, slowDown) }

// signed is the step's figure, negative to port or for braking.
func (s step) signed() int {
	if s.is(turnPort, veerPort, slowDown) {
		return -s.n
	}
	return s.n
}

// either is the step for a signed figure.
func either(n int, negative, positive action) step {
	if n < 0 {
		return step{negative, -n}
	}
	return step{positive, n}
}

func (s step) String() string {
	if s.rolls() {
		return string(roll)
	}
	return string(s.action) + strconv.Itoa(s.n)
}

// A Move is one turn's helm orders, in sequence. The zero Move is a drift.
type Move []step

// moveOf leaves out the steps that do nothing.
func moveOf(steps ...step) Move {
	return slices.DeleteFunc(steps, func(s step) bool { return s.n == 0 })
}

// sum adds up the signed figures of some of the steps.
func (m Move) sum(of func(step) bool) (n int) {
	for _, s := range m {
		if of(s) {
			n += s.signed()
		}
	}
	return n
}

// Turns reports whether the move changes the facing.
func (m Move) Turns() bool { return slices.ContainsFunc(m, step.turns) }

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
	*m, err = Vectored.Parse(string(text))
	return err
}

var (
	firstStep = lazy.Regexp(`(?i)^(?:(MD|TP|TS|PP|PS|PR|[-+PS])\s*(\d{1,4})|ROLL)`)
	opening   = lazy.Regexp(`(?i)^(?:(?:MD|TP|TS|PP|PS|PR)\s*(?:[-+]?\d|$)|(?:ROLL|DRIFT)\b)`)
	veering   = lazy.Regexp(`(?i)^(?:[PS]\s*|\+\s*|-)\d`)
	drift     = lazy.Regexp(`(?i)^(?:DRIFT|[-–—])$`)
)

// A Style is one of the two systems of movement.
type Style string

// The styles. Vector movement is that of Cygnus 2.6.
const (
	Vectored  Style = ""
	Cinematic Style = "cinematic"
)

// Opens reports whether text starts as a move does, be the rest good or bad.
// Vector orders count in either style, so that they can be refused as such.
func (s Style) Opens(text string) bool {
	text = strings.TrimSpace(text)
	return opening().MatchString(text) || s == Cinematic && veering().MatchString(text)
}

func (s Style) usage() string {
	if s == Cinematic {
		return "Write a turn after P (port) or S (starboard), and a change of velocity after + or -, as in P2 +4; or ROLL; or DRIFT alone."
	}
	return "Write whole numbers after MD (main drive), TP or TS (turn), and PP, PS or PR (push), as in TP3 MD6; or ROLL; or DRIFT alone."
}

// Parse reads a move such as "TP3 MD6", "md 2, ps 1", "P2+4", "ROLL", "DRIFT"
// or "-". Whether it is of this style is for Drive.Check to say.
func (s Style) Parse(text string) (Move, error) {
	const mostSteps = 12
	rest := strings.TrimSuffix(strings.TrimSpace(text), ".")
	if drift().MatchString(rest) {
		return nil, nil
	}
	var m Move
	for {
		found := firstStep().FindStringSubmatch(rest)
		if found == nil || len(m) == mostSteps {
			return nil, words.Refuse(`"%.30s" is not a move. %s`, rest, s.usage())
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
