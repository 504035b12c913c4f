package lobby

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/referee/ladder"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// An openDuel enters in the ledger a duel that is played elsewhere.
type openDuel struct {
	orders.Repeatable
	number          int // 0 for the next
	players         [2]string
	moderator, page string
}

func (o openDuel) String() string {
	line := fmt.Sprintf("%s VS %s MODERATOR %s PAGE %s", o.players[0], o.players[1], o.moderator, o.page)
	if o.number > 0 {
		return fmt.Sprintf("OPEN %d %s", o.number, line)
	}
	return "OPEN " + line
}

func (o openDuel) grant(req *Requests) (string, error) {
	if !req.isStaff() {
		return "", words.Refuse("Only the club's staff can open a ranked game. Ask them for its number.")
	}
	book, err := req.games.Ladder.Book()
	if err != nil {
		return "", err
	}
	if same := o.openAlready(book); same != nil {
		return "", words.Refuse("That duel is open already, as game %d. To open a second, give it a number or a page of its own.", same.Number)
	}
	entered, err := req.games.Ladder.Record(req.person.Address, ranking.Entry{
		Kind: ranking.Open, Game: o.number, Format: ranking.Duel, Who: o.moderator, Page: o.page,
		Players: []ranking.Seat{{Who: o.players[0]}, {Who: o.players[1]}},
	})
	if err != nil {
		return "", o.withoutAddresses(req, err)
	}
	g, err := rankedGame(req, entered.Game)
	if err != nil {
		return "", err
	}
	news := req.redact(fmt.Sprintf("Ranked game %d is open: %s against %s, moderated by %s.", g.Number, g.Players[0].Name, g.Players[1].Name, g.Moderator.Name))
	doc := rules.Document{Subject: fmt.Sprintf("Ranked game %d is open", g.Number)}
	doc.Text("%s Its page is %s", news, g.Page)
	doc.Text("When it ends, its moderator replies to this mail with RESULT %d WINNER and a name, or with RESULT %[1]d DRAW.", g.Number)
	tellThoseConcerned(req, g, doc)
	return news + " They have been told.", nil
}

// openAlready finds the game that an unnumbered line has opened before.
func (o openDuel) openAlready(book *ranking.Book) *ranking.Game {
	plays := func(g *ranking.Game, who string) bool {
		p, err := book.Find(who)
		return err == nil && slices.ContainsFunc(g.Players, func(s ranking.Player) bool { return s.Person == p })
	}
	if o.number > 0 {
		return nil
	}
	for _, g := range book.Games() {
		if g.Ended == 0 && g.Page == o.page && plays(g, o.players[0]) && plays(g, o.players[1]) {
			return g
		}
	}
	return nil
}

var bracketedAddress = lazy.Regexp(` <[^\s<>]+@[^\s<>]+>`)

// withoutAddresses takes out of the ledger's refusal every address but those that were typed.
func (o openDuel) withoutAddresses(req *Requests, refusal error) error {
	if txn.Failed(refusal) {
		return refusal
	}
	sentences := strings.Split(bracketedAddress().ReplaceAllString(refusal.Error(), ""), "\n")
	for i, sentence := range sentences {
		if first, _, _ := strings.Cut(sentence, " "); !slices.Contains(o.players[:], first) && first != o.moderator {
			sentences[i] = req.redact(sentence)
		}
	}
	return words.Refuse("%s", strings.Join(sentences, "\n"))
}

// A result ends a duel that is played elsewhere.
type result struct {
	orders.Repeatable
	game   int
	winner string // none in a draw
}

func (r result) String() string {
	if r.winner == "" {
		return fmt.Sprintf("RESULT %d DRAW", r.game)
	}
	return fmt.Sprintf("RESULT %d WINNER %s", r.game, r.winner)
}

func (r result) grant(req *Requests) (string, error) {
	g, err := rankedGame(req, r.game)
	if err != nil {
		return "", err
	}
	if err := r.check(req, g); err != nil {
		return "", err
	}
	entry := ranking.Entry{Kind: ranking.Result, Game: r.game, Draw: r.winner == ""}
	if !entry.Draw {
		if entry.Winner, err = findPlayer(req, g, r.winner); err != nil {
			return "", err
		}
	}
	if entry, err = req.games.Ladder.Record(req.person.Address, entry); txn.Failed(err) {
		return "", err
	} else if err != nil {
		return "", words.Refuse("%s", req.redact(err.Error()))
	}
	if g, err = rankedGame(req, r.game); err != nil {
		return "", err
	}
	news := req.redact(fmt.Sprintf("Ranked game %d was %s.", g.Number, g.Outcome))
	scores := ladder.Scores(g, entry)
	for i := range scores {
		scores[i] = req.redact(scores[i])
	}
	doc := rules.Document{Subject: fmt.Sprintf("The result of ranked game %d", g.Number)}
	doc.Text("%s", news)
	doc.List(scores...)
	doc.Text("If that is wrong, tell the club's staff, who can void entry %d.", entry.Number)
	tellThoseConcerned(req, g, doc)
	req.receipt.More.List(scores...)
	return news + " Its players, its moderator and the staff have been told.", nil
}

func (r result) check(req *Requests, g *ranking.Game) error {
	switch {
	case !req.isStaff() && g.Moderator.Address != req.person.Address:
		return words.Refuse("Only its moderator or the club's staff can report the result of game %d.", g.Number)
	case g.Ended != 0:
		return words.Refuse("Game %d has ended: it was %s on %s. To correct that, the staff void entry %d.",
			g.Number, req.redact(g.Outcome), ladder.SpellDay(g.Ended), g.EndedBy)
	}
	if slices.ContainsFunc(req.list, func(a asked) bool {
		other, ok := a.request.(result)
		return ok && other.game == r.game && words.Fold(other.winner) != words.Fold(r.winner)
	}) {
		return words.Refuse("Your mail gives game %d two results. Send the right one alone.", g.Number)
	}
	id, err := req.games.Ladder.RunAs(g)
	switch {
	case err != nil:
		return err
	case id != "":
		return words.Refuse("Umpire runs ranked game %d, as game %s, and records its result when its moderator sends FINISH.", g.Number, id)
	case g.Format != ranking.Duel && (r.winner != "" || g.Format == ranking.FreeForAll):
		return words.Refuse("Game %d is no duel, so the staff set its points, with AWARD.", g.Number)
	}
	return nil
}

// findPlayer returns the address of one of a game's own players, whom a part
// of a name is enough to tell apart.
func findPlayer(req *Requests, g *ranking.Game, typed string) (string, error) {
	var names words.Names[string]
	for _, p := range g.Players {
		if p.Address == typed {
			return typed, nil
		}
		names.Add(p.Address, req.redact(p.Name))
		if p.Side != "" {
			names.Add(p.Address, p.Side)
		}
	}
	address, err := names.Find(fmt.Sprintf("player of game %d", g.Number), typed)
	if err != nil {
		return "", words.Refuse("%v", err)
	}
	return address, nil
}

func rankedGame(req *Requests, number int) (*ranking.Game, error) {
	book, err := req.games.Ladder.Book()
	if err != nil {
		return nil, err
	}
	return book.Game(number)
}

// tellThoseConcerned mails a game's people and the staff, but for the writer, who has the receipt.
func tellThoseConcerned(req *Requests, g *ranking.Game, doc rules.Document) {
	people := []scenario.Person{{Name: g.Moderator.Name, Address: g.Moderator.Address}}
	for _, p := range g.Players {
		people = append(people, scenario.Person{Name: p.Name, Address: p.Address})
	}
	for _, address := range req.games.Tx.Config.Staff {
		people = append(people, scenario.Person{Address: strings.ToLower(address)})
	}
	told := map[string]bool{req.person.Address: true}
	for _, p := range people {
		if !told[p.Address] {
			req.games.Tx.Post(p, doc, txn.For(txn.ForLobby, nil))
		}
		told[p.Address] = true
	}
}
