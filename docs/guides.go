// Package docs holds the pages of the manual that are built into the program.
package docs

import "embed"

// Guides has the players' guide of each rule system, under the system's name,
// and the pictures in them.
//
//go:embed sfb.md civilwar.md fullthrust.md ti2.md twilight.png
var Guides embed.FS
