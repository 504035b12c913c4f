package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/referee/ladder"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// Anybody may ask for these, so they show no address and no explanation.

type standings struct{ orders.Repeatable }

func (standings) String() string { return "STANDINGS" }

func (standings) grant(req *Requests) (string, error) {
	const mostRows = 300 // what a mail program shows without clipping
	book, err := req.games.Ladder.Book()
	if err != nil {
		return "", err
	}
	var rows [][]string
	active := slices.DeleteFunc(book.Standings(), func(s ranking.Standing) bool { return s.Place == 0 })
	for i, s := range active {
		if i < mostRows || s.Address == req.person.Address {
			rows = append(rows, []string{strconv.Itoa(s.Place), req.redact(s.Name), s.Rank().Title, strconv.Itoa(s.Points)})
		}
	}
	doc := &req.receipt.More
	doc.Heading("Standings on %s", ladder.SpellDay(book.Day))
	doc.Table([]string{"Place", "Name", "Rank", "Points"}, rows)
	switch {
	case len(active) == 0:
		doc.Text("Nobody is on the active list. To join it, write REGISTER and your name.")
	case len(active) > len(rows):
		doc.Text("That is the top of %d active players. For any other, write RANK and their name.", len(active))
	default:
		doc.Text("For anyone's record, write RANK and their name.")
	}
	if url := req.games.Tx.Config.Web.URL; url != "" {
		doc.Text("The standings are also at %s/standings", url)
	}
	req.told++
	return "", nil
}

// A rank asks for the record of someone or, with no name, for the writer's own.
type rank struct {
	orders.Repeatable
	name string
}

func (req *Requests) readRank(l *rules.Line) ([]rules.Order, error) {
	r := rank{name: plainName(strings.TrimRight(l.Get("name"), ".?* "))}
	if strings.EqualFold(r.name, "me") || strings.EqualFold(r.name, req.person.Address) {
		r.name = ""
	}
	if r.name != "" && !inCapitals(l, "RANK") {
		if _, err := req.namesakes(r.name); err != nil { // "Rank amateurs!"
			req.noteFailure(err)
			return nil, rules.ErrOther
		}
	}
	return orders.One(r)
}

func (r rank) String() string { return strings.TrimSpace("RANK " + r.name) }

func (r rank) grant(req *Requests) (string, error) {
	find := req.namesakes
	if r.name == "" {
		find = func(string) ([]*ranking.Person, error) {
			p, err := req.member()
			return []*ranking.Person{p}, err
		}
	}
	people, err := find(r.name)
	if err != nil {
		return "", err
	}
	var summaries []string
	for _, p := range people {
		writeRecord(req, p)
		summaries = append(summaries, fmt.Sprintf("%s Won %d, lost %d, drawn %d. Status: %s.", ladder.PlaceOf(p), p.Wins, p.Losses, p.Draws, p.Status))
	}
	return req.redact(strings.Join(summaries, " ")), nil
}

// namesakes returns the people who have a name, since only their addresses tell them apart.
func (req *Requests) namesakes(typed string) ([]*ranking.Person, error) {
	const most = 5
	if strings.Contains(typed, "@") { // the answer would tell whose it is
		return nil, words.Refuse("Ask by name, not by address. STANDINGS lists the names.")
	}
	book, err := req.games.Ladder.Book()
	if err != nil {
		return nil, err
	}
	var names words.Names[string]
	called := map[string][]*ranking.Person{}
	for _, s := range book.Standings() {
		name := req.redact(s.Name)
		folded := words.Fold(name)
		if called[folded] == nil {
			names.Add(folded, name)
		}
		called[folded] = append(called[folded], s.Person)
	}
	name, err := names.Find("registered person", typed)
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return called[name][:min(len(called[name]), most)], nil
}

func writeRecord(req *Requests, p *ranking.Person) {
	const mostLines = 30
	history, whose := p.History, "Your record"
	if p.Address != req.person.Address {
		history, whose = p.PublicHistory(), "The record of "+req.redact(p.Name)
	}
	var lines []string
	for _, l := range history[max(0, len(history)-mostLines):] {
		when := l.Day.String()
		if l.Game != 0 {
			when += fmt.Sprintf(", game %d", l.Game)
		}
		line := when + ": " + l.Rule
		if l.Points != 0 {
			line += fmt.Sprintf(" Total: %d.", l.Total)
		}
		lines = append(lines, line)
	}
	if len(history) > mostLines {
		whose += fmt.Sprintf(": the last %d lines", mostLines)
	}
	req.receipt.More.Heading("%s", whose)
	req.receipt.More.List(lines...)
}

// redact is for the ledger's names: the staff may have registered someone under their address.
func (req *Requests) redact(text string) string { return txn.Redact(req.games.Tx.Config, text) }
