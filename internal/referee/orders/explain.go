package orders

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

const rulesPattern = "RULES [<topic>]"

// mostTopics keeps one mail from asking for an answer of any size.
const mostTopics = 10

// An explanation is the game's answer to one RULES line.
type explanation struct {
	Repeatable
	topic  string
	answer rules.Document
}

func (e explanation) String() string { return strings.TrimSpace(string(Rules) + " " + e.topic) }

// rulesLine stands in for a keyword, which would claim every line that begins with the word.
var rulesLine = lazy.Regexp(`(?i)^[* ]*rules\b[*: ]*(.*?)[*.?! ]*$`)

// readRules asks the writer's own view, so the answer holds no secret. A game
// that cannot explain itself has its orders listed.
func (run *Run) readRules(l *rules.Line) ([]rules.Order, error) {
	typed := rulesLine().FindStringSubmatch(l.Text)
	if typed == nil {
		return nil, rules.ErrOther
	}
	edition := run.Game.Edition()
	topic := withoutLeading(typed[1], edition.Title, edition.Name, run.Game.ID)
	explainer, explains := run.Game.View(run.Writer).(rules.Explainer)
	switch {
	case !explains && topic == "":
		return One(Help)
	case !explains:
		return nil, rules.ErrOther // "Rules of engagement"
	}
	answer, err := explainer.Explain(topic)
	if err != nil {
		return nil, words.Doubt("%v", err)
	}
	return []rules.Order{Rules, explanation{topic: topic, answer: answer}}, nil
}

// withoutLeading takes the first of some names that a text begins with off it.
func withoutLeading(text string, names ...string) string {
	typed := strings.Fields(text)
	for _, name := range names {
		if n := len(strings.Fields(name)); n <= len(typed) && words.Fold(strings.Join(typed[:n], " ")) == words.Fold(name) {
			return strings.Join(typed[n:], " ")
		}
	}
	return text
}

func addExplanation(run *Run, e explanation, p reader.Passage) {
	switch {
	case slices.ContainsFunc(run.explained, func(had explanation) bool { return words.Fold(had.topic) == words.Fold(e.topic) }):
	case len(run.explained) == mostTopics:
		run.Receipt.Refuse(p, words.Refuse("A mail can ask for the rules of at most %d things. Send this line again in another.", mostTopics))
	default:
		run.explained = append(run.explained, e)
	}
}
