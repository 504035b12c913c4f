// Package scenario reads a moderator's set-up file: the keys that every game
// has, and through its rule system the rest. A faulty file gives every fault
// with its line, and no game.
package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/config"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// A Request is a scenario, and what the command line adds to it.
type Request struct {
	Data      []byte
	Beside    fs.FS // the scenario's folder
	ID        string
	Moderator string   // stands in for the file's
	Author    string   // moderates if nobody else is named
	Players   []string // each "SEAT=ADDRESS", over the file's
	// Practice has the computer take the other seats, nobody moderate, and each step close when it can.
	Practice bool
}

// A Scenario is a game that is ready to be seated.
type Scenario struct {
	Title    string
	System   rules.System
	Game     rules.Game
	Settings Settings
	Seating  Seating
	Warnings yamlfile.Faults
}

// keys are those that every scenario has.
type keys struct {
	System          string            `yaml:"system"`
	Title           string            `yaml:"title"`
	Moderator       []string          `yaml:"moderator"`
	Players         map[string]string `yaml:"players"`
	Deadline        deadlines         `yaml:"deadline"`
	Timezone        string            `yaml:"timezone"`
	Resolve         string            `yaml:"resolve"`
	Settle          words.Span        `yaml:"settle"`
	Grace           words.Span        `yaml:"grace"`
	Allowance       *words.Span       `yaml:"allowance"`
	SharedAddresses bool              `yaml:"shared_addresses"`
	ByInvitation    bool              `yaml:"by_invitation"`
	Ranked          bool              `yaml:"ranked"`
	Page            string            `yaml:"page"`
	Number          *int              `yaml:"number"`
}

// deadlines is one term under "", or one for each kind of step.
type deadlines map[string]string

func (d *deadlines) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*d = deadlines{"": node.Value}
	} else if node.Decode((*map[string]string)(d)) != nil {
		return words.Refuse(`Write one deadline, or a line such as "briefing: 7d" for each kind of step.`)
	}
	return nil
}

// Read sets up the game that a request describes. A faulty file gives yamlfile.Faults.
func Read(r Request, systems []rules.System, limits config.Limits) (*Scenario, error) {
	if int64(len(r.Data)) > limits.Scenario {
		return nil, fmt.Errorf("the scenario is over the limit of %d KB", limits.Scenario>>10)
	}
	y, err := yamlfile.Parse(r.Data)
	if err != nil {
		return nil, err
	}
	var k keys
	y.DecodeSome(&k)
	s := &Scenario{System: findSystem(y, k.System, systems), Settings: k.settings(y)}
	places := k.places(y, r.Players)
	if len(k.Moderator) == 0 && r.Author != "" {
		k.Moderator = []string{r.Author}
	}
	s.Seating.Moderators = k.moderators(y, r.Moderator)
	if r.Practice {
		s.Seating.Moderators = []Person{{}}
		s.Settings.Resolve, s.Settings.Settle, s.Settings.ByInvitation = WhenReady, 0, true
	}
	if s.System == nil {
		return nil, y.Err()
	}
	s.Title = cmp.Or(strings.Join(strings.Fields(k.Title), " "), s.System.Edition().Title)
	own := &rules.Scenario{YAML: y, ID: r.ID, Title: s.Title, Beside: bounded{r.Beside, limits.Scenario}, Imports: bounded{r.Beside, limits.Mail}}
	for _, p := range places {
		if !slices.ContainsFunc(own.Players, func(s rules.Seat) bool { return words.Fold(string(s)) == words.Fold(p.seat) }) {
			own.Players = append(own.Players, rules.Seat(p.seat))
		}
	}
	// Seats and kinds of step can be checked only against a game.
	restore := y.Withhold()
	s.Game, err = s.System.New(own)
	if restore(); err != nil {
		return nil, cmp.Or(y.Err(), err)
	}
	terms := s.Game.Terms()
	if len(terms.Seats) > limits.Seats {
		y.Fault("", "The game has %d seats, and the limit is %d.", len(terms.Seats), limits.Seats)
		return nil, y.Err()
	}
	s.Settings.checkKinds(y, terms)
	s.rank(y, k, terms)
	s.seat(y, places, terms, r.Practice)
	s.Warnings = y.Warnings()
	if err := y.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

func findSystem(y *yamlfile.YAML, name string, systems []rules.System) rules.System {
	var names []string
	for _, system := range systems {
		names = append(names, system.Edition().Name)
	}
	if name == "" {
		y.Fault("system", `The file needs a line such as "system: %s", naming %s.`, names[0], words.Or(names))
		return nil
	}
	found, err := words.NamesOf(names...).Find("rule system", name)
	if err != nil {
		y.Fault("system", "%v", err)
		return nil
	}
	return systems[slices.Index(names, found)]
}

func (k keys) settings(y *yamlfile.YAML) Settings {
	c := Settings{Terms: map[string]calendar.Term{}, Resolve: WhenReady, Settle: k.Settle, Grace: k.Grace, Allowance: k.Allowance, SharedAddresses: k.SharedAddresses}
	c.ByInvitation = k.ByInvitation
	for _, kind := range slices.Sorted(maps.Keys(k.Deadline)) {
		var term calendar.Term
		if err := term.UnmarshalText([]byte(k.Deadline[kind])); err != nil {
			y.Fault("deadline."+kind, "%v", err)
		}
		c.Terms[kind] = term
	}
	if zone, err := calendar.Zone(k.Timezone); err != nil {
		y.Fault("timezone", "%v", err)
	} else {
		c.Timezone = zone.String()
	}
	if k.Resolve != "" {
		var err error
		if c.Resolve, err = words.NamesOf(WhenReady, AtDeadline, ByModerator).Find("way to resolve", k.Resolve); err != nil {
			y.Fault("resolve", "%v", err)
		}
	}
	return c
}

// checkKinds respells the kinds of step as the game has them.
func (c *Settings) checkKinds(y *yamlfile.YAML, terms rules.Terms) {
	kinds := words.NamesOf(terms.StepKinds...)
	kinds.Add("", "default")
	checked := map[string]calendar.Term{}
	for _, typed := range slices.Sorted(maps.Keys(c.Terms)) {
		kind, err := kinds.Find("kind of step", cmp.Or(typed, "default"))
		if err != nil {
			y.Fault("deadline."+typed, "%v", err)
		}
		checked[kind] = c.Terms[typed]
	}
	c.Terms = checked
}

// bounded is a folder whose files are refused if they are too large.
type bounded struct {
	folder fs.FS
	limit  int64
}

func (b bounded) Open(name string) (fs.File, error) {
	if b.folder == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	if info, err := fs.Stat(b.folder, name); err == nil && (info.Size() > b.limit || !info.Mode().IsRegular()) {
		reason := errors.New("it is not a file")
		if info.Mode().IsRegular() {
			reason = fmt.Errorf("it is over the limit of %d KB", b.limit>>10)
		}
		return nil, &fs.PathError{Op: "open", Path: name, Err: reason}
	}
	return b.folder.Open(name)
}
