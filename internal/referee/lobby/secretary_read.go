package lobby

import (
	"strconv"
	"strings"

	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

const (
	openExample = "OPEN 412 Ann VS Bob MODERATOR Gus PAGE https://example.org/412"
	gameNumber  = `(?:game\s+)?[#g]?(\d{1,9})[:,.]?\s+`
)

var (
	// The shapes are of lines that are meant for these commands, whole or not.
	openShape   = lazy.Regexp(`(?i)^\W*open\b.*\s(?:vs|versus)\b`)
	resultShape = lazy.Regexp(`(?i)^\W*result\W+(?:` + gameNumber + `)(?:winner|won|draw|.*\s(?:won|wins)\W*$)`)

	openTerms = lazy.Regexp(`(?i)^\W*open[*:]*\s+(?:` + gameNumber + `)?(.+?),?\s+(?:vs\.?|versus)\s+(.+?)[,;]?\s+` +
		`(?:moderator|moderated\s+by):?\s+(.+?)[,;]?\s+page:?\s+(\S.*)$`)
	resultTerms = lazy.Regexp(`(?i)^` + gameNumber + `(?:(?:a\s+)?drawn?|(?:winner|won\s+by):?\s+(.+?)|(.+?)\s+(?:won|wins))[.*]*$`)
	// pageAddress allows for the brackets, and the second copy, that mail programs give a link.
	pageAddress = lazy.Regexp(`^<?([^\s<>]+?)[.*]*>?\s*(?:<[^\s<>]+>)?[.*]*$`)
)

func (req *Requests) secretaryForms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "OPEN [<number>] <player> VS <player> MODERATOR <name> PAGE <url>", Free: true, Read: req.readOpen},
		{Pattern: "RESULT [:] <game, and WINNER name or DRAW...>", Read: readResult,
			Help: "End a ranked duel that I moderate elsewhere, such as RESULT 412 WINNER Ann."},
	}
	if req.isStaff() {
		forms[0].Help = "Open a ranked duel that is played elsewhere, under that number or the next."
		forms[1].Help = "End a ranked duel that is played elsewhere, such as RESULT 412 WINNER Ann."
	}
	return forms
}

// readOpen takes the lines below too, as the order is long enough to be wrapped.
func (req *Requests) readOpen(l *rules.Line) ([]rules.Order, error) {
	const mostLines = 4
	if !strings.HasPrefix(words.Fold(l.Text), "open") {
		return nil, rules.ErrOther
	}
	ahead, text := *l, l.Text
	for range mostLines {
		if terms := openTerms().FindStringSubmatch(text); terms != nil {
			l.Next = ahead.Next
			return openFrom(terms[1], terms[2:5], terms[5])
		}
		next, more := ahead.Peek()
		if next = strings.TrimSpace(next); !more || next == "" || strings.HasPrefix(strings.ToUpper(next), "OPEN ") {
			break
		}
		ahead.Take()
		text += " " + next
	}
	// Among a game's orders, "OPEN fire" is the game's.
	if req.amongOrders && (!req.isStaff() || !openShape().MatchString(l.Text)) || !inCapitals(l, "OPEN") && !openShape().MatchString(l.Text) {
		return nil, rules.ErrOther
	}
	return orders.One(faultyLine{err: words.Refuse("Name the two players, the moderator and the page, such as: %s. The number may be left out.", openExample)})
}

func openFrom(number string, people []string, page string) ([]rules.Order, error) {
	o := openDuel{players: [2]string{memberName(people[0]), memberName(people[1])}, moderator: memberName(people[2])}
	o.number, _ = strconv.Atoi(number) // the pattern allows only a few digits, or none
	link := pageAddress().FindStringSubmatch(page)
	switch {
	case number != "" && o.number == 0:
		return orders.One(faultyLine{err: words.Refuse("Games are numbered from 1. Leave the number out for the next free one.")})
	case link == nil || !scenario.IsPage(link[1]):
		return orders.One(faultyLine{err: words.Refuse("%.80q is no web page. End the line with one such as https://example.org/412", page)})
	}
	o.page = link[1]
	return orders.One(o)
}

func readResult(l *rules.Line) ([]rules.Order, error) {
	terms := resultTerms().FindStringSubmatch(l.Get("game, and WINNER name or DRAW"))
	if terms == nil {
		return nil, words.Doubt("Write the game's number and how it ended, such as RESULT 412 WINNER Ann or RESULT 412 DRAW.")
	}
	r := result{winner: memberName(terms[2] + terms[3])}
	r.game, _ = strconv.Atoi(terms[1]) // the pattern allows only a few digits
	return orders.One(r)
}

// memberName returns the address in what was typed for a person or, failing that, the name.
func memberName(typed string) string {
	if person, err := scenario.ParsePerson(typed); err == nil {
		return person.Address
	}
	return plainName(typed)
}

func plainName(typed string) string {
	return strings.Join(strings.Fields(strings.Trim(typed, `*"“” `)), " ")
}
