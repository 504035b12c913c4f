package toy

import (
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

type view struct {
	Seats  []rules.Seat
	Score  map[rules.Seat]int
	Hand   []string
	Orders []order
}

func (v view) Forms() []rules.Form {
	return []rules.Form{
		{Pattern: "TO <seat>: <text...>", Help: "Send a dispatch.", Read: v.dispatch},
		{Pattern: "POST <troops> AT <place>", Help: "Post troops.", Read: troops("POST")},
		{Pattern: "SPEND <troops>", Help: "Spend troops.", Read: troops("SPEND")},
		{Pattern: "VOTE <text...>", Help: "Vote.", Read: readWords("VOTE")},
		{Pattern: "MEMO <text...>", Help: "Keep a note.", Read: readWords("MEMO")},
		{Pattern: "SAY <text...>", Help: "Speak at once.", Read: readWords("SAY")},
		{Pattern: "MOTTO <text...>", Help: "Change your motto.", Read: readWords("MOTTO")},
		{Pattern: "PLAY <card>", Help: "Play a card.", Read: v.card},
		{Pattern: "SOP", Help: "Give your plan.", Body: rules.OpenBody, Read: readWords("SOP")},
		{Pattern: "REPORT", Help: "File a report.", Body: rules.ClosedBody, Read: readWords("REPORT")},
	}
}

func (v view) dispatch(l *rules.Line) ([]rules.Order, error) {
	to, err := words.NamesOf(v.Seats...).Find("general", l.Get("seat"))
	text := strings.TrimSpace(l.Get("text") + " " + strings.Join(l.Paragraph(), " "))
	if err != nil {
		return nil, err
	}
	return []rules.Order{order{Verb: "TO", Name: string(to), Words: text}}, nil
}

func (v view) card(l *rules.Line) ([]rules.Order, error) {
	card, err := words.NamesOf(v.Hand...).Find("card", l.Get("card"))
	if err != nil {
		return nil, err
	}
	return []rules.Order{order{Verb: "PLAY", Name: card}}, nil
}

func troops(verb string) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) {
		n, err := strconv.ParseUint(l.Get("troops"), 10, 16)
		if err != nil {
			return nil, words.Doubt("Give the troops as a number.")
		}
		return []rules.Order{order{Verb: verb, Name: words.Fold(l.Get("place")), Troops: int(n)}}, nil
	}
}

func readWords(verb string) func(*rules.Line) ([]rules.Order, error) {
	return func(l *rules.Line) ([]rules.Order, error) {
		return []rules.Order{order{Verb: verb, Words: strings.ToValidUTF8(l.Get("text")+l.Body, "?")}}, nil
	}
}

func (v view) Admit(standing []rules.Order, next rules.Order) error {
	left := Troops
	for _, o := range standing {
		left -= own(o).Troops
	}
	if own(next).Troops > left {
		return words.Refuse("You have %s left.", words.Count(left, "troop"))
	}
	return nil
}

func (v view) Filed() []rules.Order {
	var orders []rules.Order
	for _, o := range v.Orders {
		orders = append(orders, o)
	}
	return orders
}

func (v view) Receipt() (d rules.Document) {
	for _, o := range v.Orders {
		d.List(o.String())
	}
	return d
}

func (v view) Report() (d rules.Document) {
	var rows [][]string
	for _, seat := range v.Seats {
		rows = append(rows, []string{string(seat), strconv.Itoa(v.Score[seat])})
	}
	d.Table([]string{"General", "Score"}, rows)
	return d
}

func (v view) Template() []string {
	return []string{"SOP", "<your plan>", "END", "TO <general>: <message>", "POST <troops> AT <place>"}
}

func (v view) Guide() (g rules.Guide) {
	g.Hint("Your plan goes between SOP and END.")
	g.Example("SOP: hold the hill")
	g.Example("TO %s: Stay close.", v.Seats[0])
	g.Example("POST 1 AT hill")
	return g
}

func (v view) Company() rules.Company { return rules.Company{Known: v.Seats} }
