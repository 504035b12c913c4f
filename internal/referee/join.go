package referee

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// signUpForms are the commands by which people find games, join them and start them.
func (v *visit) signUpForms() []rules.Form {
	return append([]rules.Form{
		{Pattern: "GAME [:] <id>", Read: v.readGameLine},
		{Pattern: "LIST GAMES", Read: always(listGames{})},
		{Pattern: "GAMES", Help: "List the games that want players, and my own.", Read: always(listGames{})},
		{Pattern: "JOIN [AS <seats>]", Read: v.readJoin},
		{Pattern: "JOIN [:] <game> [AS <seats>]", Help: "Take a seat, or wait for one. Name seats or sides in the order that I like them. It needs CONFIRM.", Read: v.readJoin},
		{Pattern: "LEAVE [:] <game>", Help: "Come off a waiting list, or give up my seat in a game that has not begun.", Read: v.readLeave},
		{Pattern: "WITHDRAW [FROM] <game>", Read: v.readLeave},
	}, v.newGameForms()...)
}

// A join asks for a seat.
type join struct {
	repeatable
	game, seats string // as typed
}

var gameNoise = regexp.MustCompile(`(?i)^(the )?game |,? please$`)

// gameWord returns the id in "game #g12, please".
func gameWord(typed string) string {
	return strings.Trim(gameNoise.ReplaceAllString(trimStop(typed), ""), `#"“”[],: `)
}

// meansGame tells a game's id from the next word of a sentence, as in "Join Longstreet".
func (v *visit) meansGame(l *rules.Line, id string) bool {
	if !gameID.MatchString(id) {
		return false
	}
	known, err := v.store.HasGame(v.ctx, id)
	v.fail(err)
	shouted := inCapitals(l, "JOIN") || inCapitals(l, "LEAVE")
	return known || strings.ContainsAny(id, "0123456789") && (shouted || !v.amongOrders) || shouted && (l.Has("AS") || !v.amongOrders)
}

func (v *visit) readJoin(l *rules.Line) ([]rules.Order, error) {
	j := join{game: gameWord(l.Get("game")), seats: gameNoise.ReplaceAllString(trimStop(l.Get("seats")), "")}
	if j.game == "" {
		j.game = v.gameImplied()
	}
	first, rest, _ := strings.Cut(j.game, " ")
	if id := gameWord(first); j.seats == "" && rest != "" && v.namesSeats(id, rest) {
		j.game, j.seats = id, strings.TrimSpace(rest)
	}
	switch {
	case v.meansGame(l, j.game):
		if strings.HasSuffix(l.Text, ",") { // a long list, wrapped
			j.seats += ", " + strings.Join(l.Paragraph(), " ")
		}
		return one(j)
	case inCapitals(l, "JOIN") && (!v.amongOrders || j.game == "" || v.meansGame(l, first)):
		return one(misfit{err: words.Refuse("Write the game's id, then AS and any seats, such as: JOIN g12 AS Red, Blue. GAMES lists the games.")})
	}
	return nil, rules.ErrOther
}

// namesSeats tells "join g12 Klingon", which lacks only AS, from "join g12 if you dare".
func (v *visit) namesSeats(id, typed string) bool {
	if v.scout == nil {
		v.scout = &visit{sitting: v.aside()}
	}
	t, err := v.scout.tableNamed(id)
	if err != nil || t.Charter.ByInvitation { // whose seats are not to be guessed at
		return false
	}
	w, _ := t.readWishes(typed)
	return len(w) > 0
}

// readGameLine passes a line that says which game is meant, and is no slip for GAMES.
func (v *visit) readGameLine(*rules.Line) ([]rules.Order, error) {
	if v.amongOrders {
		return nil, rules.ErrOther
	}
	return nil, nil
}

// gameImplied returns the game in the mail's plus tag, or else in its GAME line or subject.
func (v *visit) gameImplied() string {
	if v.mail == nil || v.mail.ref.Seat != "" {
		return ""
	}
	if tagged := v.gamesNamed(v.mail, nil); len(tagged) == 1 {
		return tagged[0]
	}
	var named []string
	words := subjectWord.FindAllString(v.mail.Subject, 20)
	if line := gameLine.FindStringSubmatch(v.mail.Text); line != nil {
		words = line[1:]
	}
	for _, word := range words {
		if known, err := v.store.HasGame(v.ctx, word); !v.fail(err) && known {
			named = append(named, word)
		}
	}
	if len(named) == 1 {
		return named[0]
	}
	return ""
}

func (j join) String() string {
	if j.seats == "" {
		return "JOIN " + j.game
	}
	return "JOIN " + j.game + " AS " + j.seats
}

// Until it is confirmed, a join only asks a question of its own address.
func (join) harmless(*visit) bool { return true }

func (j join) grant(v *visit) (string, error) {
	t, err := v.tableNamed(j.game)
	switch {
	case err != nil:
		return "", err
	case t.Status == store.Finished:
		return "", words.Refuse("Game %s is over. GAMES lists those that want players.", t.ID)
	case t.Charter.ByInvitation:
		return "", words.Refuse("Game %s is by invitation only. GAMES lists those that anyone can join.", t.ID)
	}
	w, err := t.readWishes(j.seats)
	if err != nil {
		return "", err
	}
	person := v.personAt(t)
	seat, err := t.seatFor(person, w)
	switch {
	case err != nil:
		return "", err
	case !v.released:
		v.applications = append(v.applications, application{line: t.joinLine(w), prospect: t.prospect(seat, w, person)})
		return "", nil
	case seat == "":
		return t.queue(person, w), nil
	case t.underWay():
		return t.askForSeat(seat, person), nil
	}
	if err := t.succeed(seat, person); err != nil {
		return "", err
	}
	seats := words.And(seatsOf(slices.DeleteFunc(t.playedBy(person), func(c *chair) bool { return c.Follows != "" })))
	t.tellModerators(fmt.Sprintf("%s has a player", seat), "%s has signed up, and plays %s.", person, seats)
	v.seatedNow = true
	return fmt.Sprintf("You play %s in game %s. Its first mail follows this one: reply to that.", seats, t.ID), nil
}

// askForSeat leaves a seat in a running game to the moderator. It comes with
// secrets, and Umpire cannot tell that two mailboxes are one person's.
func (t *table) askForSeat(seat rules.Seat, person scenario.Person) string {
	t.noteAccepted(person.Address)
	if t.ration(fmt.Sprintf("applying %s %s %s", t.ID, seat, mailboxOf(person.Address)), 1, 24*time.Hour) {
		doc := rules.Document{Subject: person.Address + " asks for " + string(seat)}
		doc.Quote(fmt.Sprintf("This person asks to play %s in game %s:", seat, t.ID), person.String())
		doc.Text("Its player is sent all that the seat has been told, so make sure that this is no opponent under another address. " +
			"To refuse, do nothing. To give the seat, reply with this line:")
		doc.Code(replace{seat: seat, person: scenario.Person{Address: person.Address}}.String())
		for _, c := range t.moderators() {
			t.send(c, doc, postmark{})
		}
		if t.moderators()[0].Address == "" {
			t.tellStaff(t.ID+": "+doc.Subject, "Game %s has no moderator. To give the seat, enter REPLACE %s WITH %s with: umpire game orders %[1]s moderator", t.ID, seat, person.Address)
		}
	}
	return fmt.Sprintf("Game %s is under way, so its moderator has been asked to give you %s. If the answer is yes, you will get its first mail.", t.ID, seat)
}

// tableNamed opens the game that a visitor names.
func (v *visit) tableNamed(id string) (*table, error) {
	const most = 10 // each costs the loading of a game
	if i := slices.IndexFunc(v.tables, func(t *table) bool { return strings.EqualFold(t.ID, id) }); i >= 0 {
		return v.tables[i], nil
	}
	if len(v.tables) >= most {
		return nil, words.Refuse("A mail can be about at most %d games. Send this line in another.", most)
	}
	if known, err := v.store.HasGame(v.ctx, id); v.fail(err) || !known {
		return nil, words.Refuse("There is no game called %s. GAMES lists those that want players.", id)
	}
	return v.open(id, byMail), v.err
}

// personAt returns the visitor as a game knows them, or else under the name on their mail.
func (v *visit) personAt(t *table) scenario.Person {
	if c := t.chairWhere(func(c *chair) bool { return c.Address == v.person.Address }); c != nil {
		return c.Person
	}
	if v.mail != nil && !strings.Contains(v.mail.From.Name, "@") {
		if named, err := scenario.ParsePerson(secret.Scrub(v.mail.From.Name) + " <" + v.person.Address + ">"); err == nil {
			return named
		}
	}
	return scenario.Person{Address: v.person.Address}
}

// An application is a JOIN that waits for CONFIRM.
type application struct {
	line     string // with the names in full
	prospect string
}

// prospect says what confirming would do.
func (t *table) prospect(seat rules.Seat, w wishes, person scenario.Person) string {
	asked := fmt.Sprintf("You ask for %s in game %s, %s (%s).", w, t.ID, t.Title, t.Charter.Pace())
	if seat == "" {
		place := cmp.Or(t.placeInLine(person.Address)+1, len(t.Waiting)+1)
		return fmt.Sprintf("%s No seat is free, so you would be number %d on its waiting list.", asked, place)
	}
	if t.underWay() {
		return fmt.Sprintf("%s It is under way, so its moderator would be asked to give you %s.", asked, seat)
	}
	return fmt.Sprintf("%s As things stand you would play %s, but no seat is kept until you confirm.", asked, seat)
}

// forJoining starts the purpose of a mail that asks for CONFIRM. The rest is
// the JOIN lines, so that nothing else in the mail that held them is done twice.
const forJoining = "joining\n"

func joiningMark(lines []string, answers *incoming) postmark {
	return postmark{Ref: store.Ref{Purpose: forJoining + strings.Join(lines, "\n")}, answers: answers}
}

// joinLines returns what the mail replied to would have confirmed, if it asked that.
func (m *incoming) joinLines() (string, bool) { return strings.CutPrefix(m.ref.Purpose, forJoining) }

// applicationNotice asks for the visit's applications to be confirmed.
func (v *visit) applicationNotice() (doc rules.Document, mark postmark) {
	var lines []string
	doc.Alert("You are not signed up yet. To sign up, reply with the one word CONFIRM.")
	for _, a := range v.applications {
		doc.Text("%s", a.prospect)
		lines = append(lines, a.line)
	}
	doc.Text("If you did not ask for this, do nothing.")
	return doc, joiningMark(lines, v.mail)
}

// sendApplications follows a seat's receipt with the notice, as a mail of its own.
func (v *visit) sendApplications() {
	if len(v.applications) == 0 || v.mail != nil && !v.mayAnswer(v.person.Address, v.mail, true) {
		return
	}
	doc, mark := v.applicationNotice()
	doc.Subject = "Confirm your sign-up"
	v.post(v.person, doc, mark)
}
