// Package demo plays a scripted game through real mail servers, against the
// real daemon, and shows the mail as it passes.
//
// The players know the game only by the mail that they fetch. If one of their
// orders is refused by surprise, an answer does not come, or the finished game
// does not replay, the demo stops with an error that says so.
package demo

import (
	"fmt"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/yamlfile"
)

// A Script is one game's story: who writes what, step by step.
type Script struct {
	Scenario string `yaml:"scenario"` // the name of an embedded one
	Seed     string `yaml:"seed"`
	// Seats are those to fill. Each gets a player and a mailbox.
	Seats []rules.Seat `yaml:"seats"`
	// Guest is the seat whose last mail ends the show, and that a person may take.
	Guest rules.Seat `yaml:"guest"`
	Steps []step     `yaml:"steps"`
}

// A step is the script for one step of the game. Awaited players with nothing
// to write pass.
type step struct {
	Say   string       `yaml:"say"`
	Read  []rules.Seat `yaml:"read"`  // whose last mail is shown first
	Until string       `yaml:"until"` // a line of those mails at which to stop showing
	Mails []writing    `yaml:"mails"`
}

// A writing is a reply to the last mail that a seat got.
type writing struct {
	Say     string     `yaml:"say"`
	From    rules.Seat `yaml:"from"`
	Text    string     `yaml:"text"`
	Receipt bool       `yaml:"receipt"` // show the answer too
	Until   string     `yaml:"until"`   // as for a step
}

// ReadScript reads a script in YAML. Its error names every fault with its line.
func ReadScript(data []byte) (*Script, error) {
	y, err := yamlfile.Parse(data)
	if err != nil {
		return nil, err
	}
	var s Script
	y.Decode(&s)
	cast := map[rules.Seat]bool{rules.Moderator: true}
	for _, seat := range s.Seats {
		cast[seat] = true
	}
	check := func(seat rules.Seat, path string, args ...any) {
		if !cast[seat] {
			y.Fault(fmt.Sprintf(path, args...), "%q is not among the seats.", seat)
		}
	}
	check(s.Guest, "guest")
	for i, step := range s.Steps {
		for _, seat := range step.Read {
			check(seat, "steps.%d.read", i)
		}
		for j, mail := range step.Mails {
			check(mail.From, "steps.%d.mails.%d.from", i, j)
		}
	}
	return &s, y.Err()
}

const umpireAddress = "games@example.org"

func addressOf(seat rules.Seat) string {
	words := strings.FieldsFunc(strings.ToLower(string(seat)), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	return strings.Join(words, ".") + "@example.org"
}
