package scenario

import (
	"sync"

	"gopkg.in/yaml.v3"

	"example.org/umpire/rules"
	"example.org/umpire/scenarios"
)

// A Header is what can be told of a built-in scenario without setting it up.
type Header struct {
	Name   string `yaml:"-"`
	System string `yaml:"system"`
	Title  string `yaml:"title"`
}

// BuiltInHeaders returns that of each, in order of name. The slice is shared.
var BuiltInHeaders = sync.OnceValue(func() (headers []Header) {
	for _, name := range BuiltInNames() {
		h := Header{Name: name}
		if data, err := scenarios.Files.ReadFile(name + ".yaml"); err == nil && yaml.Unmarshal(data, &h) == nil {
			headers = append(headers, h)
		}
	}
	return headers
})

// BuiltIn sets a built-in scenario up, with no players.
func BuiltIn(name string, systems []rules.System) (*Scenario, error) {
	return readBuiltIn(scenarios.Files, name, systems)
}
