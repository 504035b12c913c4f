package rules

import (
	"io/fs"

	"example.org/umpire/rules/yamlfile"
)

// A Scenario is a moderator's set-up file, less the keys that every game has.
type Scenario struct {
	*yamlfile.YAML
	ID      string
	Title   string
	Players []Seat // the seats listed under "players", in order
	Beside  fs.FS  // the scenario's folder, which is empty if it has none
	// Imports is the same folder for another program's files, which may be as large as a mail.
	Imports fs.FS
}
