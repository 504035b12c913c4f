package orders

import (
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A staffing adds a moderator, or removes one.
type staffing struct {
	Repeatable
	person scenario.Person
	adds   bool
}

func readStaffing(l *rules.Line) ([]rules.Order, error) {
	person, err := scenario.ParsePerson(TrimStop(l.Get("address")))
	if err != nil {
		return nil, err
	}
	return One(staffing{person: person, adds: l.Has("ADD")})
}

func (s staffing) String() string {
	if s.adds {
		return "ADD MODERATOR " + s.person.String()
	}
	return "REMOVE MODERATOR " + s.person.String()
}

func (s staffing) obey(run *Run) (string, error) {
	switch {
	case run.Game.Status == store.Finished:
		return "", run.Game.NeedsPlay()
	case s.adds:
		return "The new moderator has been mailed.", addModerator(run, s.person)
	}
	c := run.Game.ModeratorAt(s.person.Address)
	switch {
	case c == nil:
		return "", words.Refuse("%s does not moderate this game.", s.person.Address)
	case len(run.Game.Moderators()) == 1:
		return "", words.Refuse("A game needs a moderator. To hand it on, write REPLACE moderator WITH an address.")
	}
	if err := game.RemoveModerator(run.Game, c); err != nil {
		return "", err
	}
	if c != run.Writer {
		doc := rules.Document{Subject: run.Game.ID + ": you no longer moderate"}
		doc.Text("%s has removed you as a moderator of game %s. Your replies to its mails no longer count.", run.Writer.Person, run.Game.ID)
		run.Game.Tx.Post(c.Person, doc, txn.MailInfo{})
	}
	return c.Address + " no longer moderates this game.", nil
}

func addModerator(run *Run, person scenario.Person) error {
	switch {
	case run.Game.LeaverOf(rules.Moderator) != nil:
		return words.Refuse("The game needs a successor first. Write REPLACE moderator WITH %s", person.Address)
	case run.Game.IsBlind(run.Writer) && run.Game.By != game.ByOperator:
		return words.Refuse("As you also play, you cannot choose who is shown the whole game. Whoever runs the server can.")
	}
	return game.AddModerator(run.Game, person)
}

// tellColleagues shows what a moderator has done to those who were in office before it.
func tellColleagues(run *Run, before []*game.Participant) {
	for _, c := range before {
		if c == run.Writer || !run.Game.Has(c) || run.Receipt.Preview {
			continue
		}
		shown := Receipt{Done: slices.Clone(run.Receipt.Done)}
		if run.Game.IsBlind(c) {
			shown.Done = slices.DeleteFunc(shown.Done, func(d Deed) bool {
				return !slices.ContainsFunc(run.commands, func(c typed) bool { return c.String() == d.Order && isOpen(c.command) })
			})
		}
		if len(shown.Done) == 0 {
			continue
		}
		for i := range shown.Done {
			shown.Done[i].Result = "" // it speaks to the writer
		}
		who := "Your fellow moderator " + run.Writer.String()
		if run.Game.By == game.ByOperator {
			who = "The operator"
		}
		doc := rules.Document{Subject: "another moderator's orders"}
		doc.Text("%s has given these orders. You need not give them again.", who)
		shown.writeDeeds(&doc)
		doc.Append(game.Standing(run.Game, c))
		run.Game.Send(c, doc, txn.MailInfo{})
	}
}

// isOpen reports whether a command may be shown to a moderator who plays.
func isOpen(c command) bool {
	switch c.(type) {
	case extend, finish, pause, replace, resolve, resume, setDeadline, staffing, start:
		return true
	}
	return false
}
