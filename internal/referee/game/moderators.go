package game

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// mayModerate refuses an address that must not have the moderator's seat.
func mayModerate(g *Game, address string) error {
	if err := NotOwnAddress(g.Tx, address); err != nil {
		return err
	}
	switch plays := len(g.PlayersAt(address)) > 0; {
	case g.ModeratorAt(address) != nil:
		return words.Refuse("%s already moderates this game.", address)
	case plays && g.Rules.Terms().Review:
		return words.Refuse("%s plays in this game, and its moderator is shown everyone's orders. Name someone else.", address)
	case plays && g.Settings.Ranked:
		return words.Refuse("%s cannot both moderate and play in a ranked game.", address)
	}
	return nil
}

func mayBecomeModerator(g *Game, person scenario.Person) error {
	if err := mayModerate(g, person.Address); err != nil {
		return err
	}
	return mayBeRanked(g, person)
}

// AddModerator has someone share the running of the game.
func AddModerator(g *Game, person scenario.Person) error {
	if err := mayBecomeModerator(g, person); err != nil {
		return err
	}
	p, err := newParticipant(g, rules.Moderator, person)
	if err != nil {
		return err
	}
	g.Participants = append(g.Participants, p)
	g.Note("The game has another moderator.")
	if g.Status == store.Forming {
		tellForming(g, p)
		return nil
	}
	g.TellPlayers("another moderator", fmt.Sprintf("The game has another moderator, %s.", person))
	return welcomeSuccessors(g, p)
}

// RemoveModerator unseats one of several. The ledger knows only the first, whose place passes to the next.
func RemoveModerator(g *Game, p *Participant) error {
	if all := g.Moderators(); g.Ranked != nil && p == all[0] {
		if _, err := recordSuccessor(g, rules.Moderator, p, all[1].Person); err != nil {
			return err
		}
	}
	unseat(g, p)
	g.Note("One of the moderators has left the game.")
	return nil
}

// ReplaceModerator hands a moderator's place on to someone else.
func ReplaceModerator(g *Game, old *Participant, person scenario.Person) error {
	if !g.Has(old) {
		return words.Refuse("The game has already been handed on.")
	}
	if err := mayBecomeModerator(g, person); err != nil {
		return err
	}
	if g.Ranked != nil && old == g.Moderators()[0] {
		if _, err := recordSuccessor(g, rules.Moderator, old, person); err != nil {
			return err
		}
	}
	p, err := newParticipant(g, rules.Moderator, person)
	if err != nil {
		return err
	}
	g.Participants[slices.Index(g.Participants, old)] = p
	g.Note("The game has a new moderator.")
	if g.Status == store.Forming {
		tellForming(g, p)
		return nil
	}
	g.TellPlayers("a new moderator", fmt.Sprintf("The game has a new moderator, %s.", person))
	forgetLeavers(g, rules.Moderator)
	return welcomeSuccessors(g, p)
}
