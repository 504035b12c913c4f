package referee

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// record adds an entry to the ledger in the visitor's name.
func (v *visit) record(entry ranking.Entry) error {
	_, err := v.enterBy(v.person.Address, entry)
	return err
}

// member returns the visitor as the ledger knows them.
func (v *visit) member() (*ranking.Person, error) {
	p, known := v.ladder().ByAddress(v.person.Address)
	switch {
	case !known:
		return nil, words.Refuse("%s is not registered. To join the ranking, write REGISTER and your name.", v.person.Address)
	case p.Address != v.person.Address:
		return nil, words.Refuse("Your registration has moved to another address. Write from that one, or ask the staff.")
	}
	return p, nil
}

// inCapitals reports whether a line starts with a keyword in capitals, or has a colon after it.
func inCapitals(l *rules.Line, keyword string) bool {
	text := strings.TrimLeft(l.Text, "* ")
	return strings.HasPrefix(text, keyword) || strings.HasPrefix(strings.ToUpper(text), keyword+":")
}

type register struct {
	repeatable
	name string
}

// noName matches what follows "Register" in a sentence.
var noName = regexp.MustCompile(`(?i)^(a|an|as|at|by|for|here|his|her|in|it|me|my|now|on|our|that|the|their|this|to|today|us|with|your)( |$)|[?!]|( \S+){4}`)

func readRegister(l *rules.Line) ([]rules.Order, error) {
	name := strings.Join(strings.Fields(strings.Trim(l.Get("name"), `*"“” `)), " ")
	if name == "" || strings.EqualFold(name, "me") || strings.ContainsAny(name, "@<>") || !inCapitals(l, "REGISTER") && noName.MatchString(name) {
		return nil, words.Doubt("Write just your name after it, such as: REGISTER Ann Lee")
	}
	return one(register{name: name})
}

func (r register) String() string { return "REGISTER " + r.name }

func (r register) grant(v *visit) (string, error) {
	if _, known := v.ladder().ByAddress(v.person.Address); known {
		switch p, err := v.member(); {
		case err != nil:
			return "", err
		case p.Status == ranking.Active:
			return "", words.Refuse("You are already registered, as %s. RANK shows where you stand.", p.Name)
		case p.Status == ranking.Inactive:
			return "", words.Refuse("You are already registered, as %s, but inactive. Write BACK instead.", p.Name)
		}
	}
	err := v.record(ranking.Entry{Kind: ranking.Register, Who: v.person.Address, Name: r.name})
	return fmt.Sprintf("You are registered as %s, and may play in ranked games.", r.name), err
}

type rank struct{ repeatable }

func (rank) String() string { return "RANK" }

func (rank) grant(v *visit) (string, error) {
	p, err := v.member()
	if err != nil {
		return "", err
	}
	const mostLines = 30
	var rows [][]string
	for _, l := range p.History[max(0, len(p.History)-mostLines):] {
		game := ""
		if l.Game != 0 {
			game = strconv.Itoa(l.Game)
		}
		rows = append(rows, []string{l.Day.String(), game, fmt.Sprintf("%+d", l.Points), strconv.Itoa(l.Total), l.Rule})
	}
	if len(p.History) > mostLines {
		v.outcome.more.Heading("The last %d lines of your record", mostLines)
	} else {
		v.outcome.more.Heading("Your record")
	}
	v.outcome.more.Table([]string{"Day", "Game", "Points", "Total", "Why"}, rows)
	return fmt.Sprintf("%s Won %d, lost %d, drawn %d. Status: %s.", placeOf(p), p.Wins, p.Losses, p.Draws, p.Status), nil
}

// placeOf says where someone is on the ladder.
func placeOf(p *ranking.Person) string {
	title := p.Rank().Title
	if title == "" {
		title = "no rank"
	}
	place := fmt.Sprintf("%s: %s, with %s.", p.Name, title, words.Count(p.Points, "point"))
	if next, ok := p.NextRank(); ok {
		place += fmt.Sprintf(" %s takes %d more.", next.Title, next.Points-p.Points)
	}
	return place
}

type stillHere struct{ repeatable }

func (stillHere) String() string                 { return "STILL HERE" }
func (stillHere) grant(v *visit) (string, error) { return v.sendNote("") }

type back struct {
	repeatable
	why string
}

func (v *visit) readBack(l *rules.Line) ([]rules.Order, error) {
	why := strings.Trim(l.Get("explanation"), "* ")
	switch {
	case strings.Trim(why, ".!") == "":
		why = ""
	case !inCapitals(l, "BACK"): // "Back soon"
		return nil, rules.ErrOther
	case v.amongOrders && !v.isInactive(): // "BACK OFF"
		return nil, rules.ErrOther
	default:
		why = strings.Join(append([]string{why}, l.Paragraph()...), " ")
	}
	return one(back{why: shorten(why, 1000)})
}

func (v *visit) isInactive() bool {
	p, err := v.member()
	return err == nil && p.Status == ranking.Inactive
}

func (b back) String() string { return strings.TrimSpace("BACK " + b.why) }

func (b back) grant(v *visit) (string, error) {
	idle := !v.isInactive() // "BACK ON MONDAY", says the robot
	result, err := v.sendNote(b.why)
	if idle && err == nil {
		v.idle++
	}
	return result, err
}

// sendNote records whichever note the visitor's status calls for, as either
// wording says that they want to play.
func (v *visit) sendNote(why string) (string, error) {
	p, err := v.member()
	switch {
	case err != nil:
		return "", err
	case p.Status == ranking.Revoked:
		return "", words.Refuse("Your registration was revoked on %s. To start again, write REGISTER and your name.", spellDay(p.Since))
	case p.OwesExplanation && why == "":
		return "", words.Refuse("You left a game without notice, so say why after BACK, in capitals: BACK I was in hospital")
	case p.Status == ranking.Inactive:
		return "You are on the active list again.", v.record(ranking.Entry{Kind: ranking.Back, Who: p.Address, Why: why})
	}
	if !v.notedToday(p) {
		err = v.record(ranking.Entry{Kind: ranking.StillHere, Who: p.Address})
	}
	return fmt.Sprintf("You stay on the active list, at least until the end of %d.", v.now.Year()+1), err
}

// notedToday keeps a note that is sent over and over from swelling the ledger.
func (v *visit) notedToday(p *ranking.Person) bool {
	last := p.History[len(p.History)-1]
	return last.Day == v.ladder().Day && last.Entry != 0 && v.entries.Entries()[last.Entry-1].Kind == ranking.StillHere
}

func spellDay(day ranking.Day) string { return day.Time().Format("2 January 2006") }
