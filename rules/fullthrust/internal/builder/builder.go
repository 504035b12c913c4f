// Package builder turns the JSON of the Full Thrust Ship Builder into one of our
// fleet files. It prices nothing. Whatever has no counterpart here is a problem
// that names the ship and the item, and the rest is translated all the same.
package builder

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Translation is a builder's file in our terms.
type Translation struct {
	File []byte // nil if nothing could be read
	// Lone is set if the builder saved one ship, and no fleet.
	Lone bool
	// Claimed has the builder's points for each design, or 0. Partial is set for
	// those from which something had to be left out.
	Claimed  []int
	Partial  []bool
	Problems []string
	// Remarks name the keys that were passed over.
	Remarks []string
}

// savedFleet and savedShip are the builder's own.
type savedFleet struct {
	Name  string            `json:"name"`
	Ships []json.RawMessage `json:"ships"`
}

type savedShip struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Mass  whole  `json:"mass"`
	Hull  struct {
		Points       whole           `json:"points"`
		Rows         whole           `json:"rows"`
		Stealth      json.RawMessage `json:"stealth"`
		Streamlining string          `json:"streamlining"`
	} `json:"hull"`
	Armour      []json.RawMessage `json:"armour"`
	Civilian    bool              `json:"civilian"`
	Flawed      bool              `json:"flawed"`
	Orientation string            `json:"orientation"`
	Points      figure            `json:"points"`
	Systems     []item            `json:"systems"`
	Weapons     []item            `json:"weapons"`
	Ordnance    []item            `json:"ordnance"`
	Fighters    []item            `json:"fighters"`
}

var builderHull = lazy.Regexp(`"hull"\s*:\s*\{`)

// Wrote reports whether a text is the builder's, if perhaps damaged. In our own
// files a hull is a word.
func Wrote(text string) bool {
	text = strings.TrimSpace(text)
	return (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && builderHull().MatchString(text)
}

// Translate reads one ship, a fleet, or a list of ships or of one fleet.
func Translate(text string, mostShips int) (t Translation) {
	saved, lone, err := unwrap([]byte(strings.TrimSpace(text)))
	if err == nil && len(saved.Ships) > mostShips {
		err = words.Refuse("The file has %d ships, but the most is %d.", len(saved.Ships), mostShips)
	}
	if err != nil {
		return Translation{Problems: []string{err.Error()}}
	}
	ships := make([]savedShip, len(saved.Ships))
	for i, raw := range saved.Ships {
		if err := json.Unmarshal(raw, &ships[i]); err != nil {
			return Translation{Problems: []string{fmt.Sprintf("Ship %d: %s", i+1, unreadable(raw, err))}}
		}
	}
	names, classes := namesOf(ships)
	out := fleet{Name: clip(saved.Name, 2*longestName)}
	var unread []string
	for i, ship := range ships {
		c := converter{name: names[i], design: design{Name: classes[i]}}
		c.convert(ship)
		unread = append(unread, c.unreadKeys(saved.Ships[i])...)
		out.Designs = append(out.Designs, c.design)
		out.Ships = append(out.Ships, hull{Name: names[i], Design: classes[i], Fighters: c.fighters})
		t.Claimed, t.Partial = append(t.Claimed, int(ship.Points)), append(t.Partial, len(c.problems) > 0)
		t.Problems = append(t.Problems, c.problems...)
	}
	out.assignCarriers()
	t.Lone, t.Remarks = lone, remarkOn(unread)
	t.File, _ = json.Marshal(out) // it has nothing that cannot be written
	return t
}

func unwrap(data []byte) (f savedFleet, lone bool, _ error) {
	entries := []json.RawMessage{data}
	if bytes.HasPrefix(data, []byte("[")) {
		entries = nil
		if err := json.Unmarshal(data, &entries); err != nil {
			return f, false, unreadable(data, err)
		}
	}
	for _, entry := range entries {
		var inner savedFleet
		switch err := json.Unmarshal(entry, &inner); {
		case err != nil:
			return f, false, unreadable(entry, err)
		case inner.Ships != nil && len(entries) > 1:
			return f, false, words.Refuse("The file is a list of %d fleets. Save the one that you want by itself, and send that.", len(entries))
		case inner.Ships != nil:
			return inner, false, nil
		}
	}
	return savedFleet{Ships: entries}, len(entries) == 1, nil
}
