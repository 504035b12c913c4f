package main

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"strings"
	"testing"

	"example.org/umpire/internal/demo"
	"example.org/umpire/scenarios/demos"
)

// quietDemo loads a demo that shows its mail in a string and logs to the test.
func quietDemo(t *testing.T, system string) (demo.Demo, *strings.Builder) {
	t.Helper()
	d, err := loadDemo(system)
	if err != nil {
		t.Fatal(err)
	}
	shown := new(strings.Builder)
	d.Screen.Out, d.Log = shown, slog.New(slog.NewTextHandler(t.Output(), nil))
	return d, shown
}

func TestEveryDemoEndsInAGameThatReplays(t *testing.T) {
	for _, system := range yamlNames(demos.Files) {
		t.Run(system, func(t *testing.T) {
			var stdout, stderr strings.Builder
			code := run(t.Context(), []string{"demo", system}, nil, &stdout, &stderr)
			if code != 0 || stderr.Len() > 0 || !strings.Contains(stdout.String(), "replays exactly") {
				t.Errorf("exit code %d\n%s\n%s", code, &stdout, &stderr)
			}
		})
	}
}

// Five radios less three messages leave two, for flagship and leader (PBC5.7).
func TestTheSFBDemoTellsATrueStory(t *testing.T) {
	d, shown := quietDemo(t, "sfb")
	if err := d.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	for words, heard := range map[string]bool{"Hold fire": true, "Turn to C": true, "Six drones": false, "Drones, dead ahead": true} {
		if strings.Contains(shown.String(), "│ | "+words) != heard {
			t.Errorf("that Xerxes hears %q should be %v", words, heard)
		}
	}
}

func TestADemoStopsAtAnOrderThatStaysRefused(t *testing.T) {
	d, _ := quietDemo(t, "sfb")
	d.Script.Steps[0].Mails[0].Text = "PRESS TO Federation\nThis has no end."
	if err := d.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "Star League has written and is still awaited") {
		t.Errorf("the error is %v", err)
	}
}

func TestAGuestPlaysFromTheKeyboard(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	screen, stdout := io.Pipe()
	code := make(chan int, 1)
	go func() {
		typed := strings.NewReader("PASS\n.\nTO Kongo: Good hunting.\n.\nPASS\n.\n")
		code <- run(ctx, []string{"demo", "sfb", "--play"}, typed, stdout, t.Output())
		stdout.Close()
	}()
	var shown strings.Builder
	for lines := bufio.NewScanner(screen); lines.Scan(); {
		shown.WriteString(lines.Text() + "\n")
		if strings.Contains(lines.Text(), "Ctrl-C") {
			interrupt()
		}
	}
	// A guest who says less has a radio left for the warning.
	for _, want := range []string{"IMAP server       127.0.0.1:", "| Good hunting.", "| Six drones", "replays exactly"} {
		if !strings.Contains(shown.String(), want) {
			t.Errorf("%q is missing from\n%s", want, &shown)
		}
	}
	if got := <-code; got != 0 || strings.Contains(shown.String(), "The destroyer first") {
		t.Errorf("the exit code is %d, or the guest saw the enemy's mail", got)
	}
}
