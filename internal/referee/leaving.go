package referee

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A farewell is a command by which its writer gives up. By mail it needs CONFIRM.
type farewell interface {
	command
	// warning says what confirming would do.
	warning(*errand) string
}

func (e *errand) leavingForms() []rules.Form {
	resigning := rules.Form{Pattern: "[I] RESIGN", Help: "I must leave the game. It needs CONFIRM.",
		Read: func(*rules.Line) ([]rules.Order, error) { return one(resign{}) }}
	if e.chair.moderates() {
		return []rules.Form{resigning,
			{Pattern: "DROP <seat> NO NOTICE", Help: "Take out a player who has vanished.", Read: e.readDrop(false)},
			{Pattern: "DROP <seat>", Help: "Take out a player who has given notice.", Read: e.readDrop(true)},
		}
	}
	return []rules.Form{resigning, {Pattern: "[I] CONCEDE", Help: "I have lost. It needs CONFIRM.",
		Read: func(*rules.Line) ([]rules.Order, error) { return one(concede{}) }}}
}

// leaving returns the paper's farewell, if it has one.
func (e *errand) leaving() farewell {
	for _, c := range e.commands {
		if f, ok := c.command.(farewell); ok {
			return f
		}
	}
	return nil
}

// mayLeave refuses a farewell that has not been held, as when CONFIRM came with it.
func (e *errand) mayLeave(f farewell) error {
	switch {
	case e.Status == store.Finished:
		return e.needsPlay()
	case e.mail != nil && !e.released:
		return words.Refuse("Send %s by itself, and answer the notice that comes back with CONFIRM.", f)
	case !slices.Contains(e.Chairs, e.chair):
		return words.Refuse("You have already left the game.")
	}
	return nil
}

// playedBy returns all the seats of one player.
func (b *books) playedBy(person scenario.Person) []*chair {
	return b.chairsWhere(func(c *chair) bool { return !c.moderates() && c.Is(person) })
}

func (b *books) conceded(c *chair) bool { return slices.Contains(b.Conceded, c.Seat) }

// campOf returns what a seat wins as: its side, or else itself.
func (t *table) campOf(seat rules.Seat) string {
	for _, terms := range t.game.Terms().Seats {
		if terms.Name == seat && terms.Side != "" {
			return terms.Side
		}
	}
	return string(seat)
}

// campsLeft returns the camps that have a player who fights on, or await one.
func (t *table) campsLeft() []string {
	seats := seatsOf(t.players())
	for _, l := range t.Leavers {
		seats = append(seats, l.Seats...)
	}
	var camps []string
	for _, seat := range seats {
		if camp := t.campOf(seat); seat != rules.Moderator && !slices.Contains(t.Conceded, seat) && !slices.Contains(camps, camp) {
			camps = append(camps, camp)
		}
	}
	return camps
}

type concede struct{ repeatable }

func (concede) String() string { return "CONCEDE" }

func (concede) warning(e *errand) string {
	return fmt.Sprintf("CONCEDE gives the game up as lost for %s, and cannot be taken back.", words.And(seatsOf(e.playedBy(e.chair.Person))))
}

func (c concede) obey(e *errand) (string, error) {
	if err := e.mayLeave(c); err != nil {
		return "", err
	}
	if err := e.needsPlay(); err != nil {
		return "", err
	}
	if err := e.needsOpponent(); err != nil {
		return "", err
	}
	chairs := slices.DeleteFunc(e.playedBy(e.chair.Person), e.conceded)
	if len(chairs) == 0 {
		return "You had already conceded.", nil
	}
	e.concede(chairs)
	return "You have conceded, and everyone has been told.", nil
}

// concede takes a player's seats out of play. The player stays for the last mail.
func (t *table) concede(chairs []*chair) {
	var outcome rules.Outcome
	for _, c := range chairs {
		t.Conceded, c.Slate.Waits = append(t.Conceded, c.Seat), false
		outcome.Add(t.play(&record.Entry{Kind: record.Concede, From: c.Seat}).Outcome)
	}
	news := fmt.Sprintf("The player of %s has conceded.", words.And(seatsOf(chairs)))
	if step, camps := t.game.Step(), t.campsLeft(); step.Over {
		t.finish(result{Winner: step.Winner, Drawn: step.Winner == "", Why: news})
	} else if len(camps) == 1 {
		t.finish(result{Winner: camps[0], Why: news})
	} else {
		t.announce("a player has conceded", news, chairs...)
		t.tellModerators("a player has conceded", "%s Play goes on.", news)
	}
	t.carryOut(outcome)
}

type resign struct{ repeatable }

func (resign) String() string { return "RESIGN" }

func (resign) warning(e *errand) string {
	if e.chair.moderates() {
		return "RESIGN gives up the running of this game, and cannot be taken back." + e.stakes(true)
	}
	return fmt.Sprintf("RESIGN takes you out of the game, gives up %s, and cannot be taken back.%s",
		words.And(seatsOf(e.playedBy(e.chair.Person))), e.stakes(false))
}

func (r resign) obey(e *errand) (string, error) {
	if err := e.mayLeave(r); err != nil {
		return "", err
	}
	return "You have resigned. Thank you for saying so.", e.depart(e.chair, true, false)
}

type drop struct {
	repeatable
	seat   rules.Seat
	notice bool
}

func (e *errand) readDrop(notice bool) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) {
		seat, err := e.seatOrModerator(l.Get("seat"))
		if err != nil {
			return nil, err
		}
		return one(drop{seat: seat, notice: notice})
	}
}

func (t *table) seatOrModerator(typed string) (rules.Seat, error) {
	if words.Fold(typed) == string(rules.Moderator) {
		return rules.Moderator, nil
	}
	return scenario.SeatNames(t.game.Terms()).Find("seat", typed)
}

func (d drop) String() string {
	if d.notice {
		return "DROP " + string(d.seat)
	}
	return "DROP " + string(d.seat) + " NO NOTICE"
}

func (d drop) obey(e *errand) (string, error) {
	c := e.books.chair(d.seat)
	switch {
	case e.Status == store.Finished:
		return "", e.needsPlay()
	case c == nil || c.Address == "":
		return "", words.Refuse("Nobody holds %s. Write REPLACE %[1]s WITH an address, or FINISH.", d.seat)
	case c.moderates() && e.by != byOperator:
		return "", words.Refuse("Only whoever runs the server can drop a moderator. To leave, write RESIGN.")
	}
	return c.Address + " is out of the game, and has been told.", e.depart(c, d.notice, true)
}
