package state

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
)

// An Event is one line of the log. Every credit, card and unit that comes or
// goes does so through this file, so the log accounts for them all.
type Event struct {
	Turn  int        `json:"turn"`
	Phase Phase      `json:"phase"`
	Round int        `json:"round,omitempty"`
	Kind  EventKind  `json:"kind"`
	Race  rules.Seat `json:"race,omitempty"`
	Hex   int        `json:"hex"` // or Nowhere
	// Planet is where units stood, if not in space.
	Planet string `json:"planet,omitempty"`
	// Text is a whole sentence or, in the ledger's kinds, the cause.
	Text   string       `json:"text"`
	Amount int          `json:"amount,omitempty"` // gained, or lost if negative
	Unit   box.UnitType `json:"unit,omitempty"`
	Card   string       `json:"card,omitempty"`
	Dice   []int        `json:"dice,omitempty"`
	Need   int          `json:"need,omitempty"` // the least face that hits
	// Secret is the one seat that knows of it, if it is not public.
	Secret rules.Seat `json:"secret,omitempty"`
}

// An EventKind says which of an event's fields count.
type EventKind string

// The kinds of event.
const (
	eventNews   EventKind = "news"
	EventLapsed EventKind = "lapsed" // an order that events overtook
	EventRoll   EventKind = "roll"   // Dice against Need; Amount is the hits

	// The ledger's kinds.
	EventCredits EventKind = "credits"
	EventUnits   EventKind = "units"
	EventCard    EventKind = "card" // only Race is shown Card
)

// Record dates an event and adds it to the log.
func (g *Game) Record(e Event) {
	e.Turn, e.Phase, e.Round = g.Turn, g.Phase, g.Round
	g.Log, g.Unreported = append(g.Log, e), g.Unreported+1
}

// News logs a sentence for everyone.
func (g *Game) News(format string, args ...any) { g.NewsAt(Nowhere, format, args...) }

// NewsAt logs a sentence about a hex for everyone.
func (g *Game) NewsAt(hex int, format string, args ...any) {
	g.Record(Event{Kind: eventNews, Hex: hex, Text: fmt.Sprintf(format, args...)})
}

// NewsFor logs a sentence for one race.
func (g *Game) NewsFor(r *Race, format string, args ...any) {
	g.Record(Event{Kind: eventNews, Hex: Nowhere, Race: r.Seat, Secret: r.Seat, Text: fmt.Sprintf(format, args...)})
}

// Lapse tells a race why an order of its own was not carried out.
func (g *Game) Lapse(r *Race, o fmt.Stringer, format string, args ...any) {
	text := fmt.Sprintf(`"%s" was not carried out. %s`, o, fmt.Sprintf(format, args...))
	g.Record(Event{Kind: EventLapsed, Hex: Nowhere, Race: r.Seat, Secret: r.Seat, Text: text})
}

// Announce logs a sentence and mails it to everyone at once.
func (g *Game) Announce(subject, format string, args ...any) {
	g.News(format, args...)
	g.Notify(g.Living(), subject, format, args...)
}

// Notify mails some races at once.
func (g *Game) Notify(to []*Race, subject, format string, args ...any) {
	notice := rules.Notice{To: SeatsOf(to), Document: rules.Document{Subject: subject}}
	notice.Text(format, args...)
	g.Out.Notices = append(g.Out.Notices, notice)
}

// Gain gives a race credits. The cause is a phrase, such as "income".
func (g *Game) Gain(r *Race, credits int, cause string) {
	if credits != 0 {
		r.Credits += credits
		g.Record(Event{Kind: EventCredits, Hex: Nowhere, Race: r.Seat, Amount: credits, Text: cause})
	}
}

// Pay takes credits that the caller knows the race to have.
func (g *Game) Pay(r *Race, credits int, cause string) { g.Gain(r, -credits, cause) }

// GiveCard puts an action card in a hand.
func (g *Game) GiveCard(r *Race, card, cause string) {
	r.Hand = append(r.Hand, card)
	g.Record(Event{Kind: EventCard, Hex: Nowhere, Race: r.Seat, Amount: 1, Card: card, Text: cause})
}

// TakeCard takes an action card out of a hand, if it is there.
func (g *Game) TakeCard(r *Race, card, cause string) bool {
	i := slices.Index(r.Hand, card)
	if i >= 0 {
		r.Hand = slices.Concat(r.Hand[:i], r.Hand[i+1:])
		g.Record(Event{Kind: EventCard, Hex: Nowhere, Race: r.Seat, Amount: -1, Card: card, Text: cause})
	}
	return i >= 0
}

// DiscardCard moves an action card from a hand to the discards.
func (g *Game) DiscardCard(r *Race, card, cause string) {
	if g.TakeCard(r, card, cause) {
		g.ActionDiscards = append(g.ActionDiscards, card)
	}
}

// AddUnits brings units into play on a planet or, if that is "", in space.
func (g *Game) AddUnits(r *Race, l Lot, hex int, planet, cause string) []*Unit {
	var added []*Unit
	for range l.Count {
		g.LastID++
		added = append(added, &Unit{ID: g.LastID, Owner: r.Seat, Kind: l.Kind, Hex: hex, Planet: planet})
	}
	if len(added) > 0 {
		g.Units = append(g.Units, added...)
		g.Record(Event{Kind: EventUnits, Hex: hex, Planet: planet, Race: r.Seat, Unit: l.Kind, Amount: l.Count, Text: cause})
	}
	return added
}

// Destroy takes units out of play, with the GF and PDS aboard them. Their
// Fighters are left in space, to find room or be lost later.
func (g *Game) Destroy(cause string, units ...*Unit) {
	for _, u := range slices.Clone(units) {
		if !slices.Contains(g.Units, u) {
			continue
		}
		g.Units = find.All(g.Units, func(other *Unit) bool { return other != u })
		recordLoss(g, u, cause)
		for _, carried := range g.Cargo(u) {
			if carried.Aboard = 0; carried.Kind != box.Fighter {
				g.Destroy(cause, carried)
			}
		}
	}
}

// recordLoss counts like losses in a row as one event.
func recordLoss(g *Game, u *Unit, cause string) {
	if n := len(g.Log); g.Unreported > 0 {
		last := &g.Log[n-1]
		if last.Kind == EventUnits && last.Amount < 0 && last.Race == u.Owner && last.Unit == u.Kind &&
			last.Hex == u.Hex && last.Planet == u.Planet && last.Text == cause && last.Phase == g.Phase && last.Round == g.Round {
			last.Amount--
			return
		}
	}
	g.Record(Event{Kind: EventUnits, Hex: u.Hex, Planet: u.Planet, Race: u.Owner, Unit: u.Kind, Amount: -1, Text: cause})
}
