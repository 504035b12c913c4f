package combat

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// StandingLines spells a race's standing orders as it would write them.
func StandingLines(g *state.Game, r *state.Race) []string {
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
	add(len(s.Targets) > 0, "TARGET "+seatList(g, s.Targets))
	add(len(s.Spared) > 0, "SPARE "+seatList(g, s.Spared))
	add(s.Card != "", "PLAY "+s.Card)
	return lines
}

func retreatClause(ships int) string {
	return "RETREAT IF " + strings.ToUpper(words.Count(ships, "ship")) + " LEFT"
}

func seatList(g *state.Game, seats []rules.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = g.NameOf(seat)
	}
	return strings.Join(names, ", ")
}

// A standingOrder changes a race's standing orders.
type standingOrder struct {
	text   string
	change func(*state.StandingOrders)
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

func (o standingOrder) Do(g *state.Game, r *state.Race) (string, error) {
	o.change(&r.Standing)
	lines := StandingLines(g, r)
	switch {
	case len(lines) == 0:
		return "You have no standing orders.", nil
	case r.Standing.Suffice():
		return "Your battles will be fought without asking you, by: " + strings.Join(lines, "; ") + ".", nil
	}
	return "In force: " + strings.Join(lines, "; ") + ". You are still asked each round, until you add STANDING FIGHT or STANDING RETREAT.", nil
}

// StandingPart has the standing orders, which may be given in any phase.
func StandingPart() state.Part { return state.Part{Forms: standingForms} }

func standingForms(v *state.View) []rules.Form {
	form := func(pattern, help string, read func(*rules.Line) (standingOrder, error)) rules.Form {
		return rules.Form{Pattern: "STANDING " + pattern, Help: help, Read: func(l *rules.Line) ([]rules.Order, error) {
			o, err := read(l)
			if err != nil {
				return nil, err
			}
			o.answers = o.answers && v.Phase == state.PhaseBattle
			return state.One(o)
		}}
	}
	return []rules.Form{
		form("FIGHT", "Fights every battle to its end without asking you.", func(*rules.Line) (standingOrder, error) {
			return standingOrder{"FIGHT", func(s *state.StandingOrders) { s.Fight, s.RetreatAt = true, 0 }, true}, nil
		}),
		form("RETREAT IF <number> {SHIPS|SHIP} LEFT", "Fights without asking you, until so few are left.", readStandingRetreat),
		form("LOSSES <kinds>", "The order in which you lose ships.", func(l *rules.Line) (standingOrder, error) {
			list, err := readLosses(l.Get("kinds"))
			return standingOrder{text: "LOSSES " + kindList(list), change: func(s *state.StandingOrders) { s.Losses = list }}, err
		}),
		form("TARGET <races>", "Whom to fire on, first choice first.", func(l *rules.Line) (standingOrder, error) {
			seats, names, err := readRivals(v, l.Get("races"))
			return standingOrder{text: "TARGET " + names, change: func(s *state.StandingOrders) {
				s.Targets, s.Spared = seats, seatsBut(s.Spared, seats)
			}}, err
		}),
		form("SPARE <races>", "Whom not to fire on without an order.", func(l *rules.Line) (standingOrder, error) {
			seats, names, err := readRivals(v, l.Get("races"))
			return standingOrder{text: "SPARE " + names, change: func(s *state.StandingOrders) {
				s.Spared, s.Targets = seats, seatsBut(s.Targets, seats)
			}}, err
		}),
		form("PLAY <card>", "Plays Skilled Retreat for an outnumbered fleet, or one due to retreat.", func(l *rules.Line) (standingOrder, error) {
			return readStandingCard(v, l)
		}),
		form("{CLEAR|NONE} [FIGHT|RETREAT|LOSSES|TARGET|SPARE|PLAY]", "Ends one standing order, or all.", readStandingClear),
	}
}

func seatsBut(seats, except []rules.Seat) []rules.Seat {
	return find.All(seats, func(s rules.Seat) bool { return !slices.Contains(except, s) })
}

// readRivals reads a list of races other than the reader's.
func readRivals(v *state.View, typed string) (seats []rules.Seat, names string, err error) {
	for _, item := range listItems(typed) {
		r, err := v.FindRace(item)
		if err != nil {
			return nil, "", err
		}
		if r == v.Me {
			return nil, "", words.Refuse("%s is your own race. Name another.", r)
		}
		if !slices.Contains(seats, r.Seat) {
			seats = append(seats, r.Seat)
		}
	}
	if len(seats) == 0 {
		return nil, "", words.Refuse("Name one race or more.")
	}
	return seats, seatList(v.Game, seats), nil
}

func readStandingRetreat(l *rules.Line) (standingOrder, error) {
	n, err := strconv.Atoi(l.Get("number"))
	if err != nil || n < 1 || n > state.MostInLot {
		return standingOrder{}, words.Refuse("Give a number of ships from 1 to %d. Never to retreat, write STANDING FIGHT.", state.MostInLot)
	}
	return standingOrder{retreatClause(n), func(s *state.StandingOrders) { s.Fight, s.RetreatAt = false, n }, true}, nil
}

func readStandingCard(v *state.View, l *rules.Line) (standingOrder, error) {
	card, err := v.FindCard(l.Get("card"))
	if err == nil && card.Effect != "skilled-retreat" {
		err = words.Refuse("Only Skilled Retreat can be played by a standing order. Send %s ahead between LATER and END.", card.Name)
	}
	return standingOrder{text: "PLAY " + card.Name, change: func(s *state.StandingOrders) { s.Card = card.Name }}, err
}

func readStandingClear(l *rules.Line) (standingOrder, error) {
	for _, o := range []standingOrder{
		{text: "FIGHT", change: func(s *state.StandingOrders) { s.Fight = false }},
		{text: "RETREAT", change: func(s *state.StandingOrders) { s.RetreatAt = 0 }},
		{text: "LOSSES", change: func(s *state.StandingOrders) { s.Losses = nil }},
		{text: "TARGET", change: func(s *state.StandingOrders) { s.Targets = nil }},
		{text: "SPARE", change: func(s *state.StandingOrders) { s.Spared = nil }},
		{text: "PLAY", change: func(s *state.StandingOrders) { s.Card = "" }},
	} {
		if l.Has(o.text) {
			o.text = "CLEAR " + o.text
			return o, nil
		}
	}
	return standingOrder{text: "CLEAR", change: func(s *state.StandingOrders) { *s = state.StandingOrders{} }}, nil
}
