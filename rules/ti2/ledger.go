package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
)

// An event is one line of the log. Every credit, card and unit that comes or
// goes does so through this file, so the log accounts for them all.
type event struct {
	Turn  int        `json:"turn"`
	Phase phase      `json:"phase"`
	Round int        `json:"round,omitempty"`
	Kind  eventKind  `json:"kind"`
	Race  rules.Seat `json:"race,omitempty"`
	Hex   int        `json:"hex"` // or nowhere
	// Planet is where units stood, if not in space.
	Planet string `json:"planet,omitempty"`
	// Text is a whole sentence or, in the ledger's kinds, the cause.
	Text   string `json:"text"`
	Amount int    `json:"amount,omitempty"` // gained, or lost if negative
	Unit   kind   `json:"unit,omitempty"`
	Card   string `json:"card,omitempty"`
	Dice   []int  `json:"dice,omitempty"`
	Need   int    `json:"need,omitempty"` // the least face that hits
	// Secret is the one seat that knows of it, if it is not public.
	Secret rules.Seat `json:"secret,omitempty"`
}

type eventKind string

const (
	evNews   eventKind = "news"
	evLapsed eventKind = "lapsed" // an order that events overtook
	evRoll   eventKind = "roll"   // Dice against Need; Amount is the hits

	// The ledger's kinds.
	evCredits eventKind = "credits"
	evUnits   eventKind = "units"
	evCard    eventKind = "card" // only Race is shown Card
)

// record dates an event and adds it to the log.
func (g *game) record(e event) {
	e.Turn, e.Phase, e.Round = g.Turn, g.Phase, g.Round
	g.Log = append(g.Log, e)
}

// news logs a sentence for everyone.
func (g *game) news(format string, args ...any) { g.newsAt(nowhere, format, args...) }

func (g *game) newsAt(hex int, format string, args ...any) {
	g.record(event{Kind: evNews, Hex: hex, Text: fmt.Sprintf(format, args...)})
}

// confide logs a sentence for one race.
func (g *game) confide(r *race, format string, args ...any) {
	g.record(event{Kind: evNews, Hex: nowhere, Race: r.Seat, Secret: r.Seat, Text: fmt.Sprintf(format, args...)})
}

// lapse tells a race why an order of its own was not carried out.
func (g *game) lapse(r *race, o fmt.Stringer, format string, args ...any) {
	text := fmt.Sprintf(`"%s" was not carried out. %s`, o, fmt.Sprintf(format, args...))
	g.record(event{Kind: evLapsed, Hex: nowhere, Race: r.Seat, Secret: r.Seat, Text: text})
}

// announce logs a sentence and mails it to everyone at once.
func (g *game) announce(subject, format string, args ...any) {
	g.news(format, args...)
	g.notify(g.living(), subject, format, args...)
}

// notify mails some races at once.
func (g *game) notify(to []*race, subject, format string, args ...any) {
	notice := rules.Notice{To: seatsOf(to), Document: rules.Document{Subject: subject}}
	notice.Text(format, args...)
	g.out.Notices = append(g.out.Notices, notice)
}

func seatsOf(races []*race) []rules.Seat {
	var seats []rules.Seat
	for _, r := range races {
		seats = append(seats, r.Seat)
	}
	return seats
}

// gain gives a race credits. The cause is a phrase, such as "income".
func (g *game) gain(r *race, credits int, cause string) {
	if credits != 0 {
		r.Credits += credits
		g.record(event{Kind: evCredits, Hex: nowhere, Race: r.Seat, Amount: credits, Text: cause})
	}
}

// pay takes credits that the caller knows the race to have.
func (g *game) pay(r *race, credits int, cause string) { g.gain(r, -credits, cause) }

// giveCard puts an action card in a hand.
func (g *game) giveCard(r *race, card, cause string) {
	r.Hand = append(r.Hand, card)
	g.record(event{Kind: evCard, Hex: nowhere, Race: r.Seat, Amount: 1, Card: card, Text: cause})
}

// takeCard takes an action card out of a hand, if it is there.
func (g *game) takeCard(r *race, card, cause string) bool {
	i := slices.Index(r.Hand, card)
	if i >= 0 {
		r.Hand = slices.Concat(r.Hand[:i], r.Hand[i+1:])
		g.record(event{Kind: evCard, Hex: nowhere, Race: r.Seat, Amount: -1, Card: card, Text: cause})
	}
	return i >= 0
}

// discardCard moves an action card from a hand to the discards.
func (g *game) discardCard(r *race, card, cause string) {
	if g.takeCard(r, card, cause) {
		g.ActionDiscards = append(g.ActionDiscards, card)
	}
}

// addUnits brings units into play on a planet or, if that is "", in space.
func (g *game) addUnits(r *race, l lot, hex int, planet, cause string) []*unit {
	var added []*unit
	for range l.Count {
		g.LastID++
		added = append(added, &unit{ID: g.LastID, Owner: r.Seat, Kind: l.Kind, Hex: hex, Planet: planet})
	}
	if len(added) > 0 {
		g.Units = append(g.Units, added...)
		g.record(event{Kind: evUnits, Hex: hex, Planet: planet, Race: r.Seat, Unit: l.Kind, Amount: l.Count, Text: cause})
	}
	return added
}

// destroy takes units out of play, with the GF and PDS aboard them. Their
// Fighters are left in space, to find room or be lost later.
func (g *game) destroy(cause string, units ...*unit) {
	for _, u := range slices.Clone(units) {
		if !slices.Contains(g.Units, u) {
			continue
		}
		g.Units = filter(g.Units, func(other *unit) bool { return other != u })
		g.recordLoss(u, cause)
		for _, carried := range g.cargo(u) {
			if carried.Aboard = 0; carried.Kind != fighter {
				g.destroy(cause, carried)
			}
		}
	}
}

// recordLoss counts like losses in a row as one event.
func (g *game) recordLoss(u *unit, cause string) {
	if n := len(g.Log); n > 0 {
		last := &g.Log[n-1]
		if last.Kind == evUnits && last.Amount < 0 && last.Race == u.Owner && last.Unit == u.Kind &&
			last.Hex == u.Hex && last.Planet == u.Planet && last.Text == cause && last.Phase == g.Phase && last.Round == g.Round {
			last.Amount--
			return
		}
	}
	g.record(event{Kind: evUnits, Hex: u.Hex, Planet: u.Planet, Race: u.Owner, Unit: u.Kind, Amount: -1, Text: cause})
}

// cup returns the dice for one purpose in this step. The race may be nil.
func (g *game) cup(purpose string, r *race) *rules.Cup {
	actor := ""
	if r != nil {
		actor = string(r.Seat)
	}
	return g.env.Dice.Cup(g.label(), purpose, actor)
}

// freshCup is cup for a roll that may come up in several mails of one step.
func (g *game) freshCup(purpose string, r *race) *rules.Cup {
	g.Calls++
	return g.cup(fmt.Sprintf("%s %d", purpose, g.Calls), r)
}
