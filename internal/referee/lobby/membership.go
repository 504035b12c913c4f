package lobby

import (
	"fmt"
	"strings"

	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/referee/ladder"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// record adds an entry to the ledger in the writer's name.
func (req *Requests) record(entry ranking.Entry) error {
	_, err := req.games.Ladder.Record(req.person.Address, entry)
	return err
}

// member returns the writer as the ledger knows them.
func (req *Requests) member() (*ranking.Person, error) {
	book, err := req.games.Ladder.Book()
	if err != nil {
		return nil, err
	}
	p, known := book.ByAddress(req.person.Address)
	switch {
	case !known:
		return nil, words.Refuse("%s is not registered. To join the ranking, write REGISTER and your name.", req.person.Address)
	case p.Address != req.person.Address:
		return nil, words.Refuse("Your registration has moved to another address. Write from that one, or ask the staff.")
	}
	return p, nil
}

type register struct {
	orders.Repeatable
	name string
}

// noName matches what follows "Register" in a sentence.
var noName = lazy.Regexp(`(?i)^(a|an|as|at|by|for|here|his|her|in|it|me|my|now|on|our|that|the|their|this|to|today|us|with|your)( |$)|[?!]|( \S+){4}`)

func readRegister(l *rules.Line) ([]rules.Order, error) {
	name := plainName(l.Get("name"))
	if name == "" || strings.EqualFold(name, "me") || strings.ContainsAny(name, "@<>") || !inCapitals(l, "REGISTER") && noName().MatchString(name) {
		return nil, words.Doubt("Write just your name after it, such as: REGISTER Ann Lee")
	}
	return orders.One(register{name: name})
}

func (r register) String() string { return "REGISTER " + r.name }

func (r register) grant(req *Requests) (string, error) {
	book, err := req.games.Ladder.Book()
	if err != nil {
		return "", err
	}
	if _, known := book.ByAddress(req.person.Address); known {
		switch p, err := req.member(); {
		case err != nil:
			return "", err
		case p.Status == ranking.Active:
			return "", words.Refuse("You are already registered, as %s. RANK shows where you stand.", p.Name)
		case p.Status == ranking.Inactive:
			return "", words.Refuse("You are already registered, as %s, but inactive. Write BACK instead.", p.Name)
		}
	}
	err = req.record(ranking.Entry{Kind: ranking.Register, Who: req.person.Address, Name: r.name})
	return fmt.Sprintf("You are registered as %s, and may play in ranked games.", r.name), err
}

type stillHere struct{ orders.Repeatable }

func (stillHere) String() string                      { return "STILL HERE" }
func (stillHere) grant(req *Requests) (string, error) { return sendNote(req, "") }

type back struct {
	orders.Repeatable
	why string
}

func (req *Requests) readBack(l *rules.Line) ([]rules.Order, error) {
	why := strings.Trim(l.Get("explanation"), "* ")
	switch {
	case strings.Trim(why, ".!") == "":
		why = ""
	case !inCapitals(l, "BACK"): // "Back soon"
		return nil, rules.ErrOther
	case req.amongOrders && !req.isInactive(): // "BACK OFF"
		return nil, rules.ErrOther
	default:
		why = strings.Join(append([]string{why}, l.Paragraph()...), " ")
	}
	return orders.One(back{why: txn.Shorten(why, 1000)})
}

func (req *Requests) isInactive() bool {
	p, err := req.member()
	req.noteFailure(err)
	return err == nil && p.Status == ranking.Inactive
}

func (b back) String() string { return strings.TrimSpace("BACK " + b.why) }

func (b back) grant(req *Requests) (string, error) {
	idle := !req.isInactive() // "BACK ON MONDAY", says the robot
	result, err := sendNote(req, b.why)
	if idle && err == nil {
		req.idle++
	}
	return result, err
}

// sendNote records whichever note the writer's status calls for, as either
// wording says that they want to play.
func sendNote(req *Requests, why string) (string, error) {
	p, err := req.member()
	switch {
	case err != nil:
		return "", err
	case p.Status == ranking.Revoked:
		return "", words.Refuse("Your registration was revoked on %s. To start again, write REGISTER and your name.", ladder.SpellDay(p.Since))
	case p.OwesExplanation && why == "":
		return "", words.Refuse("You left a game without notice, so say why after BACK, in capitals: BACK I was in hospital")
	case p.Status == ranking.Inactive:
		return "You are on the active list again.", req.record(ranking.Entry{Kind: ranking.Back, Who: p.Address, Why: why})
	}
	entries, err := req.games.Ladder.Entries()
	if err == nil && !notedOn(ledger.Today(req.games.Tx.Now), p, entries) {
		err = req.record(ranking.Entry{Kind: ranking.StillHere, Who: p.Address})
	}
	return fmt.Sprintf("You stay on the active list, at least until the end of %d.", req.games.Tx.Now.Year()+1), err
}

// notedOn keeps a note that is sent over and over from swelling the ledger.
func notedOn(day ranking.Day, p *ranking.Person, entries []ranking.Entry) bool {
	last := p.History[len(p.History)-1]
	return last.Day == day && last.Entry != 0 && entries[last.Entry-1].Kind == ranking.StillHere
}
