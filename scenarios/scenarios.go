// Package scenarios holds the playable scenarios that are built into the
// program. Nothing here can fail at run time: tests read every file.
package scenarios

import "embed"

// Files holds one NAME.yaml for each scenario.
//
//go:embed *.yaml
var Files embed.FS
