package state

import (
	"strings"

	"example.org/umpire/rules"
)

// A LaterLine is an order that was sent ahead. It is kept as text, to be read
// and checked afresh when its phase opens.
type LaterLine struct {
	Phase Phase  `json:"phase"`
	Text  string `json:"text"`
	Fault error  `json:"-"` // why it could not be read; such a line is never filed
}

func (l LaterLine) Slot() rules.Slot { return rules.List("later " + string(l.Phase)).Aside() }
func (l LaterLine) String() string   { return "LATER " + l.Text }

// A PassOrder answers a step ahead of time with no orders.
type PassOrder struct{ Phase Phase }

func (PassOrder) Slot() rules.Slot { return rules.Single("pass") }
func (p PassOrder) String() string { return "PASS " + strings.ToUpper(string(p.Phase)) }
