// Package demos holds the scripts that "umpire demo" plays, one SYSTEM.yaml for
// each rule system. Nothing here can fail at run time: tests play every file.
package demos

import "embed"

// Files holds the scripts.
//
//go:embed *.yaml
var Files embed.FS
