package main

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"strings"
	"testing"
	"time"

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

// playAsGuest types some replies into a demo, and returns all that it showed.
func playAsGuest(t *testing.T, system, typed string) string {
	t.Helper()
	ctx, interrupt := context.WithTimeout(t.Context(), time.Minute)
	defer interrupt()
	screen, stdout := io.Pipe()
	code := make(chan int, 1)
	go func() {
		code <- run(ctx, []string{"demo", system, "--play"}, strings.NewReader(typed), stdout, t.Output())
		stdout.Close()
	}()
	var shown strings.Builder
	for lines := bufio.NewScanner(screen); lines.Scan(); {
		shown.WriteString(lines.Text() + "\n")
		if strings.Contains(lines.Text(), "Ctrl-C") {
			interrupt()
		}
	}
	if got := <-code; got != 0 {
		t.Errorf("the exit code is %d", got)
	}
	return shown.String()
}

func TestAGuestPlaysFromTheKeyboard(t *testing.T) {
	shown := playAsGuest(t, "sfb", "PASS\n.\nTO Kongo: Good hunting.\n.\nPASS\n.\n")
	// A guest who says less has a radio left for the warning.
	for _, want := range []string{"IMAP server       127.0.0.1:", "| Good hunting.", "| Six drones", "replays exactly"} {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is missing from\n%s", want, shown)
		}
	}
	if strings.Contains(shown, "The destroyer first") {
		t.Error("the guest saw the enemy's mail")
	}
}

func TestAGuestWhoOnlyPassesLosesToTheComputer(t *testing.T) {
	shown := playAsGuest(t, "fullthrust", strings.Repeat("PASS\n.\n", 30))
	for _, want := range []string{"the computer plays all the others", "Lesson 1 of 3", "picture-2.png", "The winner is Blue.", "replays exactly"} {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is missing from\n%s", want, shown)
		}
	}
}

func TestAGuestsOfferAndCardAreAnsweredAtOnce(t *testing.T) {
	shown := playAsGuest(t, "ti2", "TRADE WITH Sol GIVE 1 credit\nVOTE FOR\n.\nPASS\n.\nPLAY Trade Agreement ON Sol\nPASS\n.\nCONCEDE\n.\nCONFIRM\n.\n")
	if !strings.Contains(shown, "Hacan plays Trade Agreement") || !strings.Contains(shown, "replays exactly") {
		t.Error(shown)
	}
}
