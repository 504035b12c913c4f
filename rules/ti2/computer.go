package ti2

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/computer"
	"example.org/umpire/rules/ti2/internal/lessons"
)

var (
	_ rules.Computer = System{}
	_ rules.Teacher  = (*view)(nil)
)

// Play writes a seat's orders.
func (System) Play(seen rules.View) string {
	v, ok := seen.(*view)
	if !ok {
		return ""
	}
	return strings.Join(computer.Play(v.View, v), "\n")
}

// Lesson teaches the open step, with examples from what the computer would write in the reader's place.
func (v *view) Lesson(n int) rules.Document {
	return lessons.Write(v.View, n, append(computer.Play(v.View, v), v.Guide().Examples...))
}
