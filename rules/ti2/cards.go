package ti2

import (
	"time"

	"example.org/umpire/rules"
)

// playsState is the action cards that have been played.
type playsState struct{}

// knownTo returns a copy without what the reader may not know.
func (s playsState) knownTo(rules.Seat) playsState { return s }

// cardsPart has the orders for action cards, in every phase.
func cardsPart() part { return part{} }

// cardTimers returns the step's NotBefore and WakeAt.
func (g *game) cardTimers() (notBefore, wakeAt time.Time) { return notBefore, wakeAt }

// wakeCards is called when wakeAt has come.
func (g *game) wakeCards() {}

// cardsHeard is called when a race has filed orders or passed.
func (g *game) cardsHeard(*race) {}

// settleCards is called before each round is resolved: waiting cards act now.
func (g *game) settleCards() {}
