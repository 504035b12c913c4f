package demo

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"example.org/umpire/internal/report"
	"example.org/umpire/rules"
)

// A Screen is where a demo is shown.
type Screen struct {
	Out    io.Writer
	Colour bool
	// Pace is the pause after each line of a mail, for people to keep up.
	Pace time.Duration
}

// offstage is for mail that is sent but not shown.
var offstage = Screen{Out: io.Discard}

// A colour is a parameter of the terminal's SGR sequence (ECMA-48, 8.3.117).
type colour string

const (
	bold   colour = "1"
	cyan   colour = "36"
	yellow colour = "33"
)

func (s Screen) paint(c colour, text string) string {
	if !s.Colour {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

// say tells the story between mails.
func (s Screen) say(format string, args ...any) {
	var doc rules.Document
	if doc.Text(format, args...); doc.Blocks[0].Text == "" {
		return
	}
	fmt.Fprintln(s.Out)
	for line := range strings.Lines(report.Plain(doc)) {
		fmt.Fprintln(s.Out, s.paint(bold, strings.TrimSuffix(line, "\n")))
	}
}

func (s Screen) fromUmpire(ctx context.Context, to rules.Seat, m received) {
	s.mail(ctx, cyan, fmt.Sprintf("Umpire to %s: %s", to, m.subject), m.text)
}

func (s Screen) fromPlayer(ctx context.Context, from rules.Seat, text string) {
	s.mail(ctx, yellow, fmt.Sprintf("From %s to Umpire", from), text)
}

// mail shows a mail in a frame, and waits while it is read.
func (s Screen) mail(ctx context.Context, c colour, title, text string) {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	fmt.Fprintf(s.Out, "\n%s\n", s.paint(c, "┌─ "+title))
	for _, line := range lines {
		fmt.Fprintln(s.Out, strings.TrimRight(s.paint(c, "│")+" "+line, " "))
	}
	fmt.Fprintln(s.Out, s.paint(c, "└─"))
	select {
	case <-ctx.Done():
	case <-time.After(s.Pace * time.Duration(len(lines))):
	}
}
