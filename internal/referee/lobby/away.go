package lobby

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// whereaboutsForms are the requests that say when and where someone can be reached.
func (req *Requests) whereaboutsForms() []rules.Form {
	return []rules.Form{
		{Pattern: "AWAY [:] <date to date...>", Read: req.readAway,
			Help: "In all my games, put off deadlines that fall on these days, such as AWAY 5 March TO 12 March."},
		{Pattern: "NOT AWAY", Help: "Forget the days that I said I would be away.", Read: orders.Always(notAway{})},
		{Pattern: "{NO LONGER|CANCEL} AWAY", Read: orders.Always(notAway{})},
		{Pattern: "NEW ADDRESS [:] <address...>", Help: "Move all my games to another address, which must CONFIRM.", Read: readNewAddress},
		{Pattern: "CHANGE [OF|MY] {ADDRESS|EMAIL} [TO] [:] <address...>", Read: readNewAddress},
		{Pattern: "NEW {ADDRESS|EMAIL} [IS] [:] <address...>", Read: readNewAddress},
	}
}

// whereaboutsLine starts a line that, if it is refused, must not pass for chat.
var whereaboutsLine = lazy.Regexp(`(?i)^(away|(new|change( of| my)?) (address|email))\b`)

type away struct {
	orders.Repeatable
	stay calendar.Stay
}

func (req *Requests) readAway(l *rules.Line) ([]rules.Order, error) {
	typed, now := strings.Trim(l.Get("date to date"), "*.! "), req.games.Tx.Now
	if open := req.games.Games(); len(open) > 0 {
		now = open[0].Settings.Local(now)
	}
	if typed == "" && inCapitals(l, "AWAY") {
		return nil, words.Refuse("Say when, such as AWAY 5 March TO 12 March.")
	}
	stay, err := calendar.ParseStay(typed, now)
	openEnded := stay.First.Equal(stay.Last) || strings.HasPrefix(strings.ToLower(typed), "until")
	switch {
	case err != nil:
		return nil, err
	case openEnded && !inCapitals(l, "AWAY"): // "Away until Monday", says the robot
		return nil, rules.ErrOther
	}
	return orders.One(away{stay: stay})
}

func (a away) String() string {
	return "AWAY " + a.stay.First.Format("2 January 2006") + " TO " + a.stay.Last.Format("2 January 2006")
}

func (a away) grant(req *Requests) (string, error) {
	const most = 12
	before, err := req.games.Absences(req.person.Address)
	if err != nil {
		return "", err
	}
	stays := append(slices.DeleteFunc(slices.Clone(before), a.stay.Overlaps), a.stay)
	if len(stays) > most {
		return "", words.Refuse("You have %d absences on file already. NOT AWAY clears them.", most)
	}
	said := fmt.Sprintf("You are away from %s, both days included.", a.stay)
	repeated := slices.Contains(before, a.stay)
	if repeated {
		req.idle++
	} else if len(stays) <= len(before) {
		said += " That replaces the dates that it overlaps."
	}
	req.games.SetAbsences(req.person.Address, stays)
	games, err := req.games.OpenAllOf(req.person.Address)
	if err != nil {
		return "", err
	}
	var lines []string
	for _, g := range games {
		game.NoteAbsences(g, req.person.Address, stays)
		if !repeated {
			tellOfAbsence(g, req.person.Address, "is away from "+a.stay.String()+".")
		}
		lines = append(lines, fmt.Sprintf("%s (%s): %s", g.ID, g.Title, outlook(req, g, a.stay)))
	}
	if len(lines) > 0 {
		req.receipt.More.Heading("Your games from %s", a.stay.First.Format("2 January"))
		req.receipt.More.List(lines...)
	}
	return said + " It also covers games that you join later. NOT AWAY takes it back.", nil
}

type notAway struct{ orders.Repeatable }

func (notAway) String() string { return "NOT AWAY" }

func (notAway) grant(req *Requests) (string, error) {
	if stays, err := req.games.Absences(req.person.Address); err != nil || len(stays) == 0 {
		req.idle++
		return "You had no absence on file.", err
	}
	req.games.SetAbsences(req.person.Address, nil)
	games, err := req.games.OpenAllOf(req.person.Address)
	if err != nil {
		return "", err
	}
	var lines []string
	for _, g := range games {
		game.NoteAbsences(g, req.person.Address, nil)
		tellOfAbsence(g, req.person.Address, "is not away after all.")
		if g.Status == store.Playing && !g.Current.Review {
			lines = append(lines, fmt.Sprintf("%s (%s): the deadline for %s %s %s.", g.ID, g.Title, g.Step, req.tense("is", "would be"), g.Spell(g.Clock.Deadline)))
		}
	}
	req.receipt.More.List(lines...)
	return "Your absences are forgotten.", nil
}

// tellOfAbsence tells those who have to plan around it.
func tellOfAbsence(g *game.Game, address, news string) {
	if seated := g.PlayersAt(address); len(seated) > 0 {
		if g.ModeratorAt(address) == nil {
			game.TellOfPlayer(g, seated[0], "a player's absence", news)
		}
		return
	}
	own := g.At(address)[0]
	if len(g.Moderators()) == 1 && g.UnderWay() {
		g.TellPlayers("the moderator's absence", "The moderator "+news)
	}
	for _, c := range g.Moderators() {
		if c != own {
			doc := rules.Document{Subject: "a moderator's absence"}
			doc.Text("Your fellow moderator %s %s", own.Person, news)
			g.Send(c, doc, txn.MailInfo{})
		}
	}
}

// outlook tells someone what a stay means in this game.
func outlook(req *Requests, g *game.Game, stay calendar.Stay) string {
	address := req.person.Address
	seated := g.PlayersAt(address)
	switch {
	case len(seated) == 0 && len(g.Moderators()) > 1:
		return "the other moderators " + req.tense("have been", "would be") + " told. Your half of a step waits for you only if they are all away too."
	case len(seated) == 0:
		return "the players' deadlines run on, and your own half of a step waits for your return. To stop the whole game, write PAUSE there."
	}
	left := fmt.Sprintf(" Allowance left: %s.", game.SpellSpan(game.AllowanceLeft(g, address)))
	own := func(l deadline.Extension) bool { return l.Address == address && stay.Covers(g.Settings.Local(l.From)) }
	switch {
	case slices.ContainsFunc(g.Clock.Absences.Granted, own):
		return fmt.Sprintf("the deadline for %s %s to %s. If you file sooner, you are charged only for the time used.",
			g.Step, req.tense("has moved", "would move"), g.Spell(g.Clock.Deadline)) + left
	case slices.ContainsFunc(g.Clock.Absences.Referred, own):
		return fmt.Sprintf("the deadline for %s is still %s. To move it is beyond your allowance, so the moderator %s asked.",
			g.Step, g.Spell(g.Clock.Deadline), req.tense("has been", "would only be")) + left
	}
	return "no deadline of yours falls on those days yet. One that does will move past your return or, beyond your allowance, the moderator will be asked." + left
}
