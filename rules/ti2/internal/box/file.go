package box

import (
	_ "embed" // for the standard box
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

// Text is the standard box as it is written, comments and all.
//
//go:embed box.yaml
var Text string

// Standard returns the box that no scenario has changed.
var Standard = sync.OnceValue(func() *Box {
	var b Box
	d := yaml.NewDecoder(strings.NewReader(Text))
	d.KnownFields(true)
	if err := d.Decode(&b); err != nil {
		panic(err)
	}
	return &b
})
