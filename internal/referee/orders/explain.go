package orders

import (
	"errors"
	"slices"

	"example.org/umpire/internal/guide"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// An Explanation is the answer to one RULES line.
type Explanation struct {
	Repeatable
	guide.Answer
}

func (e Explanation) String() string { return e.Question }

// RulesForm returns the form of RULES, for some way to read it.
func RulesForm(read func(*rules.Line) ([]rules.Order, error)) rules.Form {
	return rules.Form{Pattern: guide.Pattern, Free: true, Help: "Send how a game is played, or what its rules say of one thing.", Read: read}
}

// NewLookup answers RULES for the writer of a game or, if both are nil, for anybody.
// Every other game is seen as an onlooker sees it. A failure of the store goes to failed.
func NewLookup(games *game.Set, own *game.Game, writer *game.Participant, failed func(error)) *guide.Lookup {
	tx, others := games.Tx, games.Scratch()
	lookup := &guide.Lookup{Systems: tx.Systems, Site: tx.Config.Web.URL}
	if own != nil {
		lookup.Own = &guide.Source{Name: own.ID, System: own.System, View: func() rules.View {
			if own.Status == store.Forming {
				return own.Rules.View(rules.Public)
			}
			return own.View(writer)
		}}
	}
	lookup.Game = func(id string) *guide.Source {
		if !game.IsID(id) {
			return nil
		}
		listed, err := tx.Store.Listing(tx.Ctx, id)
		if err != nil {
			if !errors.Is(err, store.ErrNotFound) {
				failed(err)
			}
			return nil
		}
		return &guide.Source{Name: listed.ID, System: listed.System, View: func() rules.View {
			g, err := others.Open(id, game.ByMail)
			if err != nil { // a damaged game still has its guide
				return nil
			}
			return g.Shown().View(rules.Public)
		}}
	}
	return lookup
}

func (run *Run) readRules(l *rules.Line) ([]rules.Order, error) {
	if run.lookup == nil {
		run.lookup = NewLookup(run.Game.Set, run.Game, run.Writer, func(err error) { run.lookupErr = err })
	}
	answer, err := run.lookup.Read(l.Text)
	if err != nil {
		return nil, err
	}
	return []rules.Order{Rules, Explanation{Answer: answer}}, nil
}

// Explanations are those that one mail has asked for.
type Explanations []Explanation

// Add takes one more, unless it is there already or there are too many.
func (all *Explanations) Add(e Explanation) error {
	switch {
	case slices.ContainsFunc(*all, func(had Explanation) bool { return words.Fold(had.Question) == words.Fold(e.Question) }):
	case len(*all) == guide.MostAnswers:
		return guide.ErrTooMany
	default:
		*all = append(*all, e)
	}
	return nil
}

// Document sets them out in turn.
func (all *Explanations) Document() (doc rules.Document) {
	for _, e := range *all {
		doc.Append(e.Document)
	}
	return doc
}

func addExplanation(run *Run, e Explanation, p reader.Passage) {
	if err := run.explained.Add(e); err != nil {
		run.Receipt.Refuse(p, err)
	}
}
