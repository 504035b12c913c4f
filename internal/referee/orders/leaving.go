package orders

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A departure is a command by which its writer gives up. By mail it needs CONFIRM.
type departure interface {
	command
	// warning says what confirming would do.
	warning(*Run) string
}

func leavingForms(run *Run) []rules.Form {
	resigning := rules.Form{Pattern: "[I] RESIGN", Help: "I must leave the game. It needs CONFIRM.", Read: Always(resign{})}
	if run.Writer.Moderates() {
		return []rules.Form{resigning,
			{Pattern: "DROP <seat> NO NOTICE", Help: "Take out a player who has vanished.", Read: readDrop(run.Game, false)},
			{Pattern: "DROP <seat>", Help: "Take out a player who has given notice.", Read: readDrop(run.Game, true)},
		}
	}
	return []rules.Form{resigning, {Pattern: "[I] CONCEDE", Help: "I have lost. It needs CONFIRM.", Read: Always(concede{})}}
}

// LeavingWarning says what confirming the input would give up, if anything.
func (run *Run) LeavingWarning() string {
	for _, c := range run.commands {
		if d, ok := c.command.(departure); ok {
			return d.warning(run)
		}
	}
	return ""
}

// mayLeave refuses a departure that has not been held, as when CONFIRM came with it.
func mayLeave(run *Run, f departure) error {
	switch {
	case run.Game.Status == store.Finished:
		return run.Game.NeedsPlay()
	case run.Input.Mail != nil && !run.Released && !run.trial:
		return words.Refuse("Send %s by itself, and answer the notice that comes back with CONFIRM.", f)
	case !run.Game.Has(run.Writer):
		return words.Refuse("You have already left the game.")
	}
	return nil
}

type concede struct{ Repeatable }

func (concede) String() string { return "CONCEDE" }

func (concede) warning(run *Run) string {
	return fmt.Sprintf("CONCEDE gives the game up as lost for %s, and cannot be taken back.", words.And(game.Seats(run.Game.PlayedBy(run.Writer.Person))))
}

func (c concede) obey(run *Run) (string, error) {
	if err := mayLeave(run, c); err != nil {
		return "", err
	}
	if err := run.Game.NeedsPlay(); err != nil {
		return "", err
	}
	if err := run.Game.NeedsOpponent(); err != nil {
		return "", err
	}
	seats := slices.DeleteFunc(run.Game.PlayedBy(run.Writer.Person), run.Game.HasConceded)
	if len(seats) == 0 {
		return "You had already conceded.", nil
	}
	return "You have conceded, and everyone has been told.", game.Concede(run.Game, seats)
}

type resign struct{ Repeatable }

func (resign) String() string { return "RESIGN" }

func (resign) warning(run *Run) string {
	if run.Writer.Moderates() {
		return "RESIGN gives up the running of this game, and cannot be taken back." + game.Stakes(run.Game, run.Writer)
	}
	return fmt.Sprintf("RESIGN takes you out of the game, gives up %s, and cannot be taken back.%s",
		words.And(game.Seats(run.Game.PlayedBy(run.Writer.Person))), game.Stakes(run.Game, run.Writer))
}

func (r resign) obey(run *Run) (string, error) {
	if err := mayLeave(run, r); err != nil {
		return "", err
	}
	return "You have resigned. Thank you for saying so.", game.Resign(run.Game, run.Writer)
}

type drop struct {
	Repeatable
	seat   rules.Seat
	notice bool
}

func readDrop(g *game.Game, notice bool) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) {
		seat, err := seatOrModerator(g, l.Get("seat"))
		if err != nil {
			return nil, err
		}
		return One(drop{seat: seat, notice: notice})
	}
}

func seatOrModerator(g *game.Game, typed string) (rules.Seat, error) {
	if words.Fold(typed) == string(rules.Moderator) {
		return rules.Moderator, nil
	}
	return scenario.SeatNames(g.Rules.Terms()).Find("seat", typed)
}

func (d drop) String() string {
	if d.notice {
		return "DROP " + string(d.seat)
	}
	return "DROP " + string(d.seat) + " NO NOTICE"
}

func (d drop) obey(run *Run) (string, error) {
	c := run.Game.Holder(d.seat)
	switch {
	case run.Game.Status == store.Finished:
		return "", run.Game.NeedsPlay()
	case c == nil || c.Address == "":
		return "", words.Refuse("Nobody holds %s. Write REPLACE %[1]s WITH an address, or FINISH.", d.seat)
	case c.Computer:
		return "", errComputerPlays(d.seat)
	case c.Moderates() && run.Game.By != game.ByOperator:
		return "", words.Refuse("Only whoever runs the server can drop a moderator. To leave, write RESIGN.")
	}
	return c.Address + " is out of the game, and has been told.", game.Drop(run.Game, c, d.notice)
}
