package yard

import (
	"math/bits"
	"strings"
)

// Arcs is a set of the six 60-degree fire arcs. The arc n places clockwise
// from the bow is F << n.
type Arcs uint8

// The arcs, clockwise from the bow.
const (
	F Arcs = 1 << iota
	FS
	AS
	A
	AP
	FP

	AllRound = F | FS | AS | A | AP | FP
)

var arcNames = []string{"F", "FS", "AS", "A", "AP", "FP"}

// Has reports whether the two sets share an arc.
func (a Arcs) Has(arc Arcs) bool { return a&arc != 0 }

// Len is the number of arcs in the set.
func (a Arcs) Len() int { return bits.OnesCount8(uint8(a)) }

// Rolled swaps port and starboard, as rolling the ship does (FB1 p.5).
func (a Arcs) Rolled() Arcs {
	var rolled Arcs
	for n := range 6 {
		if a.Has(F << n) {
			rolled |= F << ((6 - n) % 6)
		}
	}
	return rolled
}

// starts keeps the arcs that begin a clockwise run.
func (a Arcs) starts() Arcs { return a &^ (a<<1 | a>>5) }

func (a Arcs) adjacent() bool { return a.starts().Len() <= 1 }

// String lists the arcs clockwise, as in "FP F FS".
func (a Arcs) String() string {
	if a == AllRound {
		return "all round"
	}
	first := bits.TrailingZeros8(uint8(a.starts()))
	var names []string
	for i := range 6 {
		if n := (first + i) % 6; a.Has(F << n) {
			names = append(names, arcNames[n])
		}
	}
	return strings.Join(names, " ")
}
