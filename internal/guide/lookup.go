package guide

import (
	"fmt"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// Pattern is the order that asks for a guide.
const Pattern = "RULES [<game>] [<topic>]"

// MostAnswers keeps one mail from asking for an answer of any size.
const MostAnswers = 10

// ErrTooMany refuses the lines beyond those.
var ErrTooMany = words.Refuse("A mail can ask for the rules of at most %d things. Send this line again in another.", MostAnswers)

// An Answer is what one RULES line gets.
type Answer struct {
	Question string // spelt alike for lines that ask the same
	Document rules.Document
}

// A Lookup answers the RULES lines of one mail.
type Lookup struct {
	Systems []rules.System
	Site    string // the address of the club's pages, if it has any
	// Own is the writer's game, which a line need not name. It may be nil.
	Own *Source
	// Game finds one of the club's games by its id, or returns nil.
	Game func(id string) *Source

	asked map[string]outcome // a line is read several times
}

type outcome struct {
	answer Answer
	err    error
}

var (
	// rulesLine stands in for a keyword, which would claim every line that begins with the word.
	rulesLine = lazy.Regexp(`(?i)^[* ]*rules(?:[*:, ]+(.*?))??(?:[, ]+please)?[*.?! ]*$`)
	// prose matches what follows "Rules" in a sentence or a heading.
	prose = lazy.Regexp(`(?i)^(and|are|aside|clarification|is|of|or|query|questions?|says?|were)\b|[,:;.?!]|( \S+){4}`)
)

// Read answers a line. It returns rules.ErrOther for one that asks for no
// rules, such as "Rules of engagement", and a Doubt for one that may not.
func (l *Lookup) Read(line string) (Answer, error) {
	const mostAsked = 10 * MostAnswers // each may cost the loading of a game
	typed := rulesLine().FindStringSubmatch(line)
	if typed == nil {
		return Answer{}, rules.ErrOther
	}
	o, known := l.asked[typed[1]]
	switch {
	case known:
		return o.answer, o.err
	case len(l.asked) == mostAsked:
		return Answer{}, words.Doubt("%v", ErrTooMany)
	case l.asked == nil:
		l.asked = map[string]outcome{}
	}
	o.answer, o.err = l.answer(typed[1])
	l.asked[typed[1]] = o
	return o.answer, o.err
}

func (l *Lookup) answer(typed string) (Answer, error) {
	if l.Own != nil {
		// A topic of the writer's game may share its name with a scenario.
		if answer, err := l.explain(l.Own, typed); err == nil {
			return answer, nil
		}
	} else if typed == "" {
		return Answer{Question: "RULES", Document: l.list()}, nil
	}
	named, topic := l.leadingGame(typed)
	var refusal error
	switch {
	case named != nil:
		answer, err := l.explain(named, topic)
		if err == nil || !prose().MatchString(topic) {
			return answer, err
		}
		return Answer{}, rules.ErrOther
	case prose().MatchString(typed):
		return Answer{}, rules.ErrOther
	case l.Own != nil:
		_, refusal = l.explain(l.Own, typed)
	default:
		refusal = fmt.Errorf(`No game is called "%s".`, words.Clip(typed))
	}
	return Answer{}, words.Doubt("%v %s", refusal, l.gameList())
}

// explain answers from a game's guide and from its figures, whichever know the topic.
func (l *Lookup) explain(s *Source, topic string) (Answer, error) {
	a := Answer{Question: strings.TrimSpace("RULES " + s.Name + " " + topic)}
	g, doc := For(s.System), &a.Document
	figures, refusal := s.figures(topic)
	switch {
	case g == nil && topic == "" && len(figures.Blocks) == 0:
		doc.Text("This game has no guide. Once it has begun, HELP lists its orders.")
		return a, nil
	case g == nil:
		doc.Append(figures)
		return a, refusal
	case topic == "" && s.General: // the figures would be one scenario's
		*doc, figures = g.Document(), rules.Document{}
	case topic == "":
		*doc = g.Document()
	default:
		*doc = g.about(topic, Section.names)
	}
	if doc.Append(figures); len(doc.Blocks) == 0 {
		*doc = g.about(topic, Section.keywords)
	}
	if len(doc.Blocks) == 0 {
		return a, words.Refuse("%v %s", refusal, g.topicList())
	}
	doc.Text("%s", g.topicList())
	if l.Site != "" {
		doc.Text("The guide is also at %s", address(l.Site, g.System))
	}
	return a, nil
}

// figures asks the game itself, whose view holds no secret from the reader.
func (s *Source) figures(topic string) (rules.Document, error) {
	if explainer, ok := s.View().(rules.Explainer); ok {
		return explainer.Explain(topic)
	}
	return rules.Document{}, words.Refuse(`No topic is called "%s".`, words.Clip(topic))
}

// list answers a plain RULES from someone with no game in hand.
func (l *Lookup) list() (doc rules.Document) {
	doc.Heading("The games played here")
	doc.Text("For the guide to one, reply with its line.")
	for _, g := range All(l.Systems) {
		doc.Subheading("%s", g.Title)
		doc.Text("%s", g.Summary())
		doc.Code("RULES " + g.System)
	}
	if l.Site != "" {
		doc.Text("The guides are also at %s/%s", l.Site, Path)
	}
	return doc
}

func (l *Lookup) gameList() string {
	var lines []string
	for _, g := range All(l.Systems) {
		lines = append(lines, fmt.Sprintf("RULES %s (%s)", g.System, g.Title))
	}
	if len(lines) == 0 {
		return ""
	}
	return "For a game's whole guide, write " + words.Or(lines) + "."
}
