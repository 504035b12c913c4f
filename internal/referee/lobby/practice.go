package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func (req *Requests) practiceForms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "PRACTICE [GAME] [:] [<scenario...>]", Read: req.readPractice},
		{Pattern: "PRACTISE [GAME] [:] [<scenario...>]", Read: req.readPractice},
	}
	if req.games.Tx.Config.Limits.PracticeGames > 0 {
		forms[0].Help = "Play a game against the computer, at my own pace. Alone, it lists the choices. It needs CONFIRM."
	}
	return forms
}

// A practice asks for a game against the computer or, with no name, what there are.
type practice struct {
	orders.Repeatable
	scenario.Practice
}

func (req *Requests) readPractice(l *rules.Line) ([]rules.Order, error) {
	typed := gameWord(l.Get("scenario"))
	if typed == "" {
		return orders.One(practice{})
	}
	list, err := req.practices()
	if err != nil {
		req.noteFailure(err)
		return nil, err
	}
	if found, ok := findPractice(list, typed); ok {
		return orders.One(practice{Practice: found})
	}
	if !inCapitals(l, "PRACTICE") && !inCapitals(l, "PRACTISE") && (req.amongOrders || len(strings.Fields(typed)) > 3) {
		return nil, rules.ErrOther // "Practice makes perfect"
	}
	names := make([]string, len(list))
	for i, p := range list {
		names[i] = p.Name
	}
	return orders.One(faultyLine{err: words.Refuse("The computer has no game called %q. Write PRACTICE and %s, or PRACTICE alone to hear what they are.", words.Clip(typed), words.Or(names))})
}

// practices reads the scenarios once, however many lines ask.
func (req *Requests) practices() (_ []scenario.Practice, err error) {
	if req.offered == nil {
		req.offered, err = scenario.Practices(req.games.Tx.Systems)
	}
	return req.offered, req.games.Tx.Fault(err)
}

// findPractice takes a scenario's name or title or, for its smallest, a rule system's.
func findPractice(list []scenario.Practice, typed string) (scenario.Practice, bool) {
	var names words.Names[int]
	for i, p := range list {
		names.Add(i, p.Name, p.Title)
		if i == 0 || list[i-1].Edition != p.Edition {
			names.Add(i, p.Edition.Name, p.Edition.Title)
		}
	}
	i, err := names.Find("scenario", typed)
	if err != nil {
		return scenario.Practice{}, false
	}
	return list[i], true
}

func (p practice) String() string { return strings.TrimSpace("PRACTICE " + p.Name) }

// Until it is confirmed, it only asks a question of its own address.
func (practice) harmless(*Requests) bool { return true }

func (p practice) grant(req *Requests) (string, error) {
	if err := mayPractise(req); err != nil {
		return "", err
	}
	switch {
	case p.Name == "":
		return "", listPractices(req)
	case slices.ContainsFunc(req.list, func(a asked) bool {
		other, ok := a.request.(practice)
		return ok && other.Name != "" && other.Name != p.Name
	}):
		return "", words.Refuse("You can have one practice game at a time. Choose one, and send that line alone.")
	case !req.released:
		req.applications = append(req.applications, application{line: p.String(), system: p.Edition.Name, prospect: fmt.Sprintf(
			"You ask for a practice game, %s (%s). You would play %s, against the computer. It counts for no ranking, and you can stop at any time.",
			p.Title, p.Edition.Title, p.Seats[0])})
		return "", nil
	}
	id, err := freeID(req.games)
	if err != nil {
		return "", err
	}
	g, _, err := req.create(p.Request(id, req.person.Address))
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("You play %s in game %s. Its first report follows this mail: reply to that.", p.Seats[0], g.ID), nil
}

func mayPractise(req *Requests) error {
	tx := req.games.Tx
	held, err := tx.Store.PracticeGames(tx.Ctx)
	own := slices.IndexFunc(held, func(h store.Holding) bool { return mailaddr.Mailbox(h.Address) == mailaddr.Mailbox(req.person.Address) })
	switch most := tx.Config.Limits.PracticeGames; {
	case err != nil:
		return err
	case most == 0:
		return words.Refuse("This club has no practice games. GAMES lists those that you can join.")
	case own >= 0:
		return words.Refuse("You can have one practice game at a time, and %s is still going. To end it, reply CONCEDE to its last mail.", held[own].Game)
	case len(held) >= most:
		return words.Refuse("The club has as many practice games as it can take. Try again in a few days.")
	}
	return nil
}

func listPractices(req *Requests) error {
	list, err := req.practices()
	if err != nil {
		return err
	}
	rows := make([][]string, len(list))
	for i, p := range list {
		rows[i] = []string{practice{Practice: p}.String(), p.Edition.Title, p.Title, strconv.Itoa(len(p.Seats))}
	}
	doc := &req.receipt.More
	doc.Heading("Games against the computer")
	doc.Text("Reply with one of these lines. The first of each game is the easiest to learn from.")
	doc.Table([]string{"Line", "Game", "Scenario", "Seats"}, rows)
	req.told++
	return nil
}
