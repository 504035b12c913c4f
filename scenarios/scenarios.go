// Package scenarios holds the playable scenarios that are built into the
// program. Nothing here can fail at run time: tests read every file.
package scenarios

import "embed"

// Files holds one NAME.yaml for each scenario, and under fleets/ the files
// that they name.
//
//go:embed *.yaml fleets
var Files embed.FS
