package ti2

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// standingOrders answer a race's prompts. Only it sees them.
type standingOrders struct {
	Fight     bool         `json:"fight,omitempty"`
	RetreatAt int          `json:"retreat_at,omitempty"` // ships left, Fighters included
	Losses    []kind       `json:"losses,omitempty"`
	Targets   []rules.Seat `json:"targets,omitempty"`
	Spared    []rules.Seat `json:"spared,omitempty"`
	Card      string       `json:"card,omitempty"` // the Skilled Retreat
}

// answer reports whether they settle when to leave a battle. Without that a
// player is still asked, lest a mere order of losses cost them a fleet.
func (s standingOrders) answer() bool { return s.Fight || s.RetreatAt > 0 }

func (s standingOrders) mayHit(r *race) bool { return !slices.Contains(s.Spared, r.Seat) }

// rank orders targets, the first choice lowest.
func (s standingOrders) rank(r *race) int {
	if i := slices.Index(s.Targets, r.Seat); i >= 0 {
		return i
	}
	return len(s.Targets)
}

// standingLines spells a race's standing orders as it would write them.
func (g *game) standingLines(r *race) []string {
	var lines []string
	add := func(given bool, text string) {
		if given {
			lines = append(lines, "STANDING "+text)
		}
	}
	s := r.Standing
	add(s.Fight, "FIGHT")
	add(s.RetreatAt > 0, retreatClause(s.RetreatAt))
	add(len(s.Losses) > 0, "LOSSES "+kindList(s.Losses))
	add(len(s.Targets) > 0, "TARGET "+g.seatList(s.Targets))
	add(len(s.Spared) > 0, "SPARE "+g.seatList(s.Spared))
	add(s.Card != "", "PLAY "+s.Card)
	return lines
}

func retreatClause(ships int) string {
	return "RETREAT IF " + strings.ToUpper(words.Count(ships, "ship")) + " LEFT"
}

func (g *game) seatList(seats []rules.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = g.nameOf(seat)
	}
	return strings.Join(names, ", ")
}

// A standingOrder changes a race's standing orders.
type standingOrder struct {
	text   string
	change func(*standingOrders)
	// answers means that it is the race's answer to the open round.
	answers bool
}

func (o standingOrder) String() string { return "STANDING " + o.text }

func (o standingOrder) Slot() rules.Slot {
	if o.answers {
		return rules.Setting()
	}
	return rules.Setting().Aside()
}

func (o standingOrder) do(g *game, r *race) (string, error) {
	o.change(&r.Standing)
	lines := g.standingLines(r)
	switch {
	case len(lines) == 0:
		return "You have no standing orders.", nil
	case r.Standing.answer():
		return "Your battles will be fought without asking you, by: " + strings.Join(lines, "; ") + ".", nil
	}
	return "In force: " + strings.Join(lines, "; ") + ". You are still asked each round, until you add STANDING FIGHT or STANDING RETREAT.", nil
}

func standingPart() part { return part{forms: (*view).standingForms} }

func (v *view) standingForms() []rules.Form {
	form := func(pattern, help string, read func(*rules.Line) (standingOrder, error)) rules.Form {
		return rules.Form{Pattern: "STANDING " + pattern, Help: help, Read: func(l *rules.Line) ([]rules.Order, error) {
			o, err := read(l)
			if err != nil {
				return nil, err
			}
			o.answers = o.answers && v.Phase == phaseBattle
			return one(o)
		}}
	}
	return []rules.Form{
		form("FIGHT", "Fights every battle to its end without asking you.", func(*rules.Line) (standingOrder, error) {
			return standingOrder{"FIGHT", func(s *standingOrders) { s.Fight, s.RetreatAt = true, 0 }, true}, nil
		}),
		form("RETREAT IF <number> {SHIPS|SHIP} LEFT", "Fights without asking you, until so few are left.", readStandingRetreat),
		form("LOSSES <kinds>", "The order in which you lose ships.", func(l *rules.Line) (standingOrder, error) {
			list, err := readLosses(l.Get("kinds"))
			return standingOrder{text: "LOSSES " + kindList(list), change: func(s *standingOrders) { s.Losses = list }}, err
		}),
		form("TARGET <races>", "Whom to fire on, first choice first.", func(l *rules.Line) (standingOrder, error) {
			seats, names, err := v.readRivals(l.Get("races"))
			return standingOrder{text: "TARGET " + names, change: func(s *standingOrders) {
				s.Targets, s.Spared = seats, seatsBut(s.Spared, seats)
			}}, err
		}),
		form("SPARE <races>", "Whom not to fire on without an order.", func(l *rules.Line) (standingOrder, error) {
			seats, names, err := v.readRivals(l.Get("races"))
			return standingOrder{text: "SPARE " + names, change: func(s *standingOrders) {
				s.Spared, s.Targets = seats, seatsBut(s.Targets, seats)
			}}, err
		}),
		form("PLAY <card>", "Plays Skilled Retreat for an outnumbered fleet, or one due to retreat.", func(l *rules.Line) (standingOrder, error) {
			return v.readStandingCard(l)
		}),
		form("{CLEAR|NONE} [FIGHT|RETREAT|LOSSES|TARGET|SPARE|PLAY]", "Ends one standing order, or all.", readStandingClear),
	}
}

func seatsBut(seats, except []rules.Seat) []rules.Seat {
	return filter(seats, func(s rules.Seat) bool { return !slices.Contains(except, s) })
}

// readRivals reads a list of races other than the reader's.
func (v *view) readRivals(typed string) (seats []rules.Seat, names string, err error) {
	for _, item := range listItems(typed) {
		r, err := v.findRace(item)
		if err != nil {
			return nil, "", err
		}
		if r == v.me {
			return nil, "", words.Refuse("%s is your own race. Name another.", r)
		}
		if !slices.Contains(seats, r.Seat) {
			seats = append(seats, r.Seat)
		}
	}
	if len(seats) == 0 {
		return nil, "", words.Refuse("Name one race or more.")
	}
	return seats, v.seatList(seats), nil
}

func readStandingRetreat(l *rules.Line) (standingOrder, error) {
	n, err := strconv.Atoi(l.Get("number"))
	if err != nil || n < 1 || n > mostInLot {
		return standingOrder{}, words.Refuse("Give a number of ships from 1 to %d. Never to retreat, write STANDING FIGHT.", mostInLot)
	}
	return standingOrder{retreatClause(n), func(s *standingOrders) { s.Fight, s.RetreatAt = false, n }, true}, nil
}

func (v *view) readStandingCard(l *rules.Line) (standingOrder, error) {
	card, err := v.findCard(l.Get("card"))
	if err == nil && card.Effect != "skilled-retreat" {
		err = words.Refuse("Only Skilled Retreat can be played by a standing order. Send %s ahead between LATER and END.", card.Name)
	}
	return standingOrder{text: "PLAY " + card.Name, change: func(s *standingOrders) { s.Card = card.Name }}, err
}

func readStandingClear(l *rules.Line) (standingOrder, error) {
	for _, o := range []standingOrder{
		{text: "FIGHT", change: func(s *standingOrders) { s.Fight = false }},
		{text: "RETREAT", change: func(s *standingOrders) { s.RetreatAt = 0 }},
		{text: "LOSSES", change: func(s *standingOrders) { s.Losses = nil }},
		{text: "TARGET", change: func(s *standingOrders) { s.Targets = nil }},
		{text: "SPARE", change: func(s *standingOrders) { s.Spared = nil }},
		{text: "PLAY", change: func(s *standingOrders) { s.Card = "" }},
	} {
		if l.Has(o.text) {
			o.text = "CLEAR " + o.text
			return o, nil
		}
	}
	return standingOrder{text: "CLEAR", change: func(s *standingOrders) { *s = standingOrders{} }}, nil
}
