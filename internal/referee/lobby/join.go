package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/guide"
	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A join asks for a seat.
type join struct {
	orders.Repeatable
	game, seats string // as typed
}

func (j join) String() string {
	if j.seats == "" {
		return "JOIN " + j.game
	}
	return "JOIN " + j.game + " AS " + j.seats
}

// Until it is confirmed, a join only asks a question of its own address.
func (join) harmless(*Requests) bool { return true }

func (j join) grant(req *Requests) (string, error) {
	g, err := openNamed(req.games, j.game)
	switch {
	case err != nil:
		return "", err
	case g.Status == store.Finished:
		return "", words.Refuse("Game %s is over. GAMES lists those that want players.", g.ID)
	case g.Settings.ByInvitation:
		return "", words.Refuse("Game %s is by invitation only. GAMES lists those that anyone can join.", g.ID)
	}
	w, err := readWishes(g, j.seats)
	if err != nil {
		return "", err
	}
	person := personIn(g, req)
	seat, err := seatFor(g, person, w)
	switch {
	case err != nil:
		return "", err
	case !req.released:
		req.applications = append(req.applications, application{line: game.JoinLine(g.ID, w), prospect: prospect(g, seat, w, person), system: g.System})
		return "", nil
	case seat == "":
		return fmt.Sprintf("No seat is free, so you are number %d on the waiting list of game %s, for %s. "+
			"You will be mailed if one falls vacant. To come off the list, write: LEAVE %[2]s", game.Enqueue(g, person, w)+1, g.ID, w), nil
	case g.UnderWay():
		return askForSeat(g, seat, person)
	}
	if err := game.GiveSeat(g, seat, person); err != nil {
		return "", err
	}
	seats := words.And(game.Seats(slices.DeleteFunc(g.PlayedBy(person), func(c *game.Participant) bool { return c.Follows != "" })))
	g.TellModerators(fmt.Sprintf("%s has a player", seat), "%s has signed up, and plays %s.", person, seats)
	req.seatedNow = true
	return fmt.Sprintf("You play %s in game %s. Its first mail follows this one: reply to that.", seats, g.ID), nil
}

// askForSeat leaves a seat in a running game to the moderator. It comes with
// secrets, and Umpire cannot tell that two mailboxes are one person's.
func askForSeat(g *game.Game, seat rules.Seat, person scenario.Person) (string, error) {
	game.AcceptOffer(g, person.Address)
	allowed, err := g.Tx.Allow(txn.RateLimit{Name: fmt.Sprintf("applying %s %s %s", g.ID, seat, mailaddr.Mailbox(person.Address)), Most: 1, Window: txn.Day})
	if allowed {
		doc := rules.Document{Subject: person.Address + " asks for " + string(seat)}
		doc.Quote(fmt.Sprintf("This person asks to play %s in game %s:", seat, g.ID), person.String())
		doc.Text("Its player is sent all that the seat has been told, so make sure that this is no opponent under another address.")
		asked := store.Request{Answer: fmt.Sprintf("REPLACE %s WITH %s", seat, person.Address), Seat: seat}
		game.KeepNotice(g, doc, asked)
		doc.Text("To refuse, do nothing. To give the seat, reply with this line:")
		doc.Code(asked.Answer)
		for _, c := range g.Moderators() {
			g.Send(c, doc, txn.MailInfo{})
		}
		if g.Moderators()[0].Address == "" {
			g.Tx.TellStaff(g.ID+": "+doc.Subject, "Game %s has no moderator. To give the seat, enter REPLACE %s WITH %s with: umpire game orders %[1]s moderator", g.ID, seat, person.Address)
		}
	}
	return fmt.Sprintf("Game %s is under way, so its moderator has been asked to give you %s. If the answer is yes, you will get its first mail.", g.ID, seat), err
}

// openNamed opens the game that a request names.
func openNamed(games *game.Set, id string) (*game.Game, error) {
	const most = 10 // each costs the loading of a game
	open := games.Games()
	if i := slices.IndexFunc(open, func(g *game.Game) bool { return strings.EqualFold(g.ID, id) }); i >= 0 {
		return open[i], open[i].Load()
	}
	if len(open) >= most {
		return nil, words.Refuse("A mail can be about at most %d games. Send this line in another.", most)
	}
	if known, err := games.Tx.Store.HasGame(games.Tx.Ctx, id); err != nil || !known {
		return nil, cmp.Or(err, words.Refuse("There is no game called %s. GAMES lists those that want players.", id))
	}
	return games.Open(id, game.ByMail)
}

// personIn returns the writer as a game knows them, or else under the name on their mail.
func personIn(g *game.Game, req *Requests) scenario.Person {
	if c := g.Find(func(c *game.Participant) bool { return c.Address == req.person.Address }); c != nil {
		return c.Person
	}
	if req.mail != nil && !strings.Contains(req.mail.From.Name, "@") {
		if named, err := scenario.ParsePerson(secret.Scrub(req.mail.From.Name) + " <" + req.person.Address + ">"); err == nil {
			return named
		}
	}
	return scenario.Person{Address: req.person.Address}
}

// An application is a JOIN or PRACTICE that waits for CONFIRM.
type application struct {
	line     string // with the names in full
	prospect string
	system   string
}

// prospect says what confirming would do.
func prospect(g *game.Game, seat rules.Seat, w game.Wishes, person scenario.Person) string {
	asked := fmt.Sprintf("You ask for %s in game %s, %s (%s).", w, g.ID, g.Title, g.Settings.Pace())
	if seat == "" {
		place := cmp.Or(g.Waiting.Place(person.Address)+1, len(g.Waiting)+1)
		return fmt.Sprintf("%s No seat is free, so you would be number %d on its waiting list.", asked, place)
	}
	if g.UnderWay() {
		return fmt.Sprintf("%s It is under way, so its moderator would be asked to give you %s.", asked, seat)
	}
	return fmt.Sprintf("%s As things stand you would play %s, but no seat is kept until you confirm.", asked, seat)
}

// applicationNotice asks for the applications to be confirmed.
func (req *Requests) applicationNotice(answers *txn.Incoming) (doc rules.Document, _ txn.MailInfo) {
	var lines []string
	doc.Alert("You are not signed up yet. To sign up, reply with the one word CONFIRM.")
	for _, a := range req.applications {
		doc.Text("%s", a.prospect)
		doc.Append(guide.Pointer(a.system, req.games.Tx.Config.Web.URL))
		lines = append(lines, a.line)
	}
	doc.Text("If you did not ask for this, do nothing.")
	return doc, txn.For(txn.ForJoining+strings.Join(lines, "\n"), answers)
}
