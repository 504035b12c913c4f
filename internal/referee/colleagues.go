package referee

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// mayModerate refuses an address that must not have a moderator's chair.
func (t *table) mayModerate(address string) error {
	plays := len(t.seatedAt(address)) > 0
	switch {
	case t.isOurs(address):
		return words.Refuse("%s is Umpire's own address.", address)
	case t.moderatorAt(address) != nil:
		return words.Refuse("%s already moderates this game.", address)
	case plays && t.game.Terms().Review:
		return words.Refuse("%s plays in this game, and its moderator is shown everyone's orders. Name someone else.", address)
	case plays && t.Charter.Ranked:
		return words.Refuse("%s cannot both moderate and play in a ranked game.", address)
	}
	return nil
}

func (b *books) moderatorAt(address string) *chair {
	return b.chairWhere(func(c *chair) bool { return c.moderates() && c.Address == address })
}

// A staffing adds a moderator, or removes one.
type staffing struct {
	repeatable
	person scenario.Person
	adds   bool
}

func readStaffing(l *rules.Line) ([]rules.Order, error) {
	person, err := scenario.ParsePerson(trimStop(l.Get("address")))
	if err != nil {
		return nil, err
	}
	return one(staffing{person: person, adds: l.Has("ADD")})
}

func (s staffing) String() string {
	if s.adds {
		return "ADD MODERATOR " + s.person.String()
	}
	return "REMOVE MODERATOR " + s.person.String()
}

func (s staffing) obey(e *errand) (string, error) {
	switch {
	case e.Status == store.Finished:
		return "", e.needsPlay()
	case s.adds:
		return "The new moderator has been mailed.", e.addModerator(s.person)
	}
	c := e.moderatorAt(s.person.Address)
	switch {
	case c == nil:
		return "", words.Refuse("%s does not moderate this game.", s.person.Address)
	case len(e.moderators()) == 1:
		return "", words.Refuse("A game needs a moderator. To hand it on, write REPLACE moderator WITH an address.")
	}
	if err := e.removeModerator(c); err != nil {
		return "", err
	}
	if c != e.chair {
		doc := rules.Document{Subject: e.ID + ": you no longer moderate"}
		doc.Text("%s has removed you as a moderator of game %s. Your replies to its mails no longer count.", e.chair.Person, e.ID)
		e.post(c.Person, doc, postmark{})
	}
	return c.Address + " no longer moderates this game.", nil
}

func (e *errand) addModerator(person scenario.Person) error {
	switch {
	case e.leaverOf(rules.Moderator) >= 0:
		return words.Refuse("The game needs a successor first. Write REPLACE moderator WITH %s", person.Address)
	case e.blind(e.chair) && e.by != byOperator:
		return words.Refuse("As you also play, you cannot choose who is shown the whole game. Whoever runs the server can.")
	}
	if err := e.mayModerate(person.Address); err != nil {
		return err
	}
	if err := e.mayBeRanked(person); err != nil {
		return err
	}
	c := e.newChair(rules.Moderator, person)
	e.Chairs = append(e.Chairs, c)
	e.note("The game has another moderator.")
	if e.Status == store.Forming {
		e.tellForming([]*chair{c})
		return nil
	}
	e.announce("another moderator", fmt.Sprintf("The game has another moderator, %s.", person))
	e.welcomeSuccessor(c)
	return nil
}

// removeModerator unseats one of several. The ledger knows only the first, whose place passes to the next.
func (t *table) removeModerator(c *chair) error {
	if all := t.moderators(); t.Ranked != nil && c == all[0] {
		if _, err := t.recordSuccessor(rules.Moderator, c, all[1].Person); err != nil {
			return err
		}
	}
	t.unseat(c)
	t.note("One of the moderators has left the game.")
	return nil
}

// tellColleagues shows what a moderator has done to those who were in office before it.
func (e *errand) tellColleagues(before []*chair) {
	for _, c := range before {
		if c == e.chair || !slices.Contains(e.Chairs, c) || e.receipt.preview {
			continue
		}
		shown := receipt{done: slices.Clone(e.receipt.done)}
		if e.blind(c) {
			shown.done = slices.DeleteFunc(shown.done, func(d deed) bool {
				return !slices.ContainsFunc(e.commands, func(c typed) bool { return c.String() == d.order && isOpen(c.command) })
			})
		}
		if len(shown.done) == 0 {
			continue
		}
		for i := range shown.done {
			shown.done[i].result = "" // it speaks to the writer
		}
		who := "Your fellow moderator " + e.chair.String()
		if e.by == byOperator {
			who = "The operator"
		}
		doc := rules.Document{Subject: "another moderator's orders"}
		doc.Text("%s has given these orders. You need not give them again.", who)
		shown.writeDeeds(&doc)
		doc.Append(e.standing(c))
		e.send(c, doc, postmark{})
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
