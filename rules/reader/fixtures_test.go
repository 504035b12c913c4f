package reader_test

import (
	"fmt"
	"reflect"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/internal/toy"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// The reader's tests use the toy game, with forms like the referee's before it.

// An echo is an order that only shows how it was read.
type echo string

func (e echo) String() string { return string(e) }
func (echo) Slot() rules.Slot { return rules.List("echoes") }

func echoed(format string, args ...any) ([]rules.Order, error) {
	return []rules.Order{echo(strings.TrimSpace(fmt.Sprintf(format, args...)))}, nil
}

var common = func() []rules.Form {
	var forms []rules.Form
	for word := range strings.FieldsSeq("HELP STATUS PASS CANCEL CHECK WAIT ALSO CONFIRM CONCEDE RESIGN GAMES START RESOLVE PAUSE RESUME ROLLBACK") {
		forms = append(forms, rules.Form{Pattern: word, Read: func(*rules.Line) ([]rules.Order, error) { return echoed("%s", word) }})
	}
	named := func(verb string, names ...string) func(*rules.Line) ([]rules.Order, error) {
		return func(l *rules.Line) ([]rules.Order, error) {
			name, err := words.NamesOf(names...).Find("one", l.Get("name"))
			if err != nil {
				return nil, err
			}
			return echoed("%s %s %s", verb, name, l.Body)
		}
	}
	return append(forms,
		rules.Form{Pattern: "GAME <name>", Read: named("GAME", "g12")},
		rules.Form{Pattern: "JOIN <name>", Read: named("JOIN", "g12")},
		rules.Form{Pattern: "PRESS TO <name>", Body: rules.ClosedBody, Read: named("PRESS", "Kongo", "Xerxes")},
		rules.Form{Pattern: "NOTE", Body: rules.OpenBody, Read: func(l *rules.Line) ([]rules.Order, error) { return echoed("NOTE %s", l.Body) }},
	)
}()

var commonTemplate = []string{"PRESS TO <seat>", "| Be polite.", "<words>", "END"}

// A wider view adds headings, clauses and an order that takes its own END.
type wider struct{ rules.View }

func (w wider) Template() []string {
	return append(w.View.Template(), "Valiant: <orders>", "Resolute: <orders>")
}

func (w wider) Forms() []rules.Form {
	fire := rules.Form{Pattern: "FIRE AT <target>", Read: func(l *rules.Line) ([]rules.Order, error) {
		return echoed("%s fires at %s", l.Heading, l.Get("target"))
	}}
	return append(w.View.Forms(), fire,
		rules.Form{Pattern: "LETTER", Read: func(l *rules.Line) ([]rules.Order, error) {
			words := l.Paragraph()
			if next, _ := l.Peek(); next == "END" {
				l.Take()
			}
			return echoed("LETTER %s", words)
		}},
		rules.Form{Pattern: "<unit>: <orders...>", Read: func(l *rules.Line) (orders []rules.Order, err error) {
			unit, ok := words.NamesOf("Valiant", "Resolute").Exact(l.Get("unit"))
			if !ok {
				return nil, rules.ErrOther
			}
			if l.Heading = unit; l.Get("orders") == "" {
				return nil, nil
			}
			if orders, err = l.Clause(l.Get("orders"), []rules.Form{fire}); err != nil {
				return nil, words.Refuse("That is no order for a ship.")
			}
			return orders, nil
		}},
	)
}

func newGame() rules.Game {
	game, _, err := suite.Setup{System: toy.System{}, Scenario: toy.Scenario}.New()
	if err != nil {
		panic(err)
	}
	return game
}

var kongo = wider{newGame().View("Kongo")}

func passages(r *reader.Reader) (all []reader.Passage) {
	for p, ok := r.Next(); ok; p, ok = r.Next() {
		all = append(all, p)
	}
	return all
}

// describe gives each passage as its orders, its refusal or "chat".
func describe(all []reader.Passage) string {
	var parts []string
	for _, p := range all {
		switch {
		case p.Err != nil:
			parts = append(parts, fmt.Sprintf("%d-%d: %v", p.Line, p.Line+len(p.Lines)-1, p.Err))
		case p.Form == nil:
			parts = append(parts, "chat")
		default:
			parts = append(parts, fmt.Sprint(p.Orders))
		}
	}
	return strings.Join(parts, " ")
}

func read(text string) string {
	return describe(passages(reader.New(text, common, kongo, commonTemplate)))
}

// A checker is a testing.T or a rapid.T.
type checker interface {
	Helper()
	Errorf(format string, args ...any)
}

func equal[T any](t checker, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}
