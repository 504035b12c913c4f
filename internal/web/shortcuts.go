package web

import (
	"slices"
	"strings"

	"example.org/umpire/internal/store"
)

// The orders that have a button on the moderator's form.
const (
	orderStart   = "START"
	orderResolve = "RESOLVE"
	orderExtend  = "EXTEND 1d"
	orderPause   = "PAUSE"
	orderResume  = "RESUME"
)

var shortcuts = []string{orderStart, orderResolve, orderExtend, orderPause, orderResume}

// Shortcuts lists the buttons that make sense now.
func (v *seatView) Shortcuts() []string {
	if !v.Moderates() || !v.Current {
		return nil
	}
	switch v.Status {
	case store.Forming:
		return []string{orderStart}
	case store.Playing:
		return []string{orderResolve, orderExtend, orderPause}
	case store.Paused:
		return []string{orderResolve, orderResume}
	default:
		return nil
	}
}

// withShortcut adds a button's order to what was typed. It goes on top, the one
// place that is never inside a block; RESOLVE and START run last even so.
func withShortcut(text, order string) string {
	switch {
	case strings.TrimSpace(text) == "":
		return order
	case hasShortcut(text, order):
		return text
	}
	return order + "\n\n" + text
}

// hasShortcut reports whether a button has put the order on top already, or the
// text ends with it. Anywhere else it may be a word in someone's story.
func hasShortcut(text, order string) bool {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	isOrder := func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), order) }
	for _, line := range lines {
		if isOrder(line) {
			return true
		}
		if line != "" && !slices.Contains(shortcuts, line) {
			break
		}
	}
	return isOrder(lines[len(lines)-1])
}
