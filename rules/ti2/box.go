package ti2

import "example.org/umpire/rules/ti2/internal/box"

// Box returns the components as the commented YAML that a scenario's "box" key
// overrides.
func (System) Box() string { return box.Text }
