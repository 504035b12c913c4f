package sfb

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// datalinkTopics are all that the datalink carries. It uses no radio (PBC5.10).
var datalinkTopics = []string{"seeking", "boarding", "mutiny"}

func (m *moderator) datalinkForm() rules.Form {
	return rules.Form{
		Pattern: "DATALINK <side> <topic>: <news...>",
		Help:    "Tells a whole side, with no radio, of seeking weapons, boarding or mutiny. Those are the three topics.",
		Read:    m.readDatalink,
	}
}

func (m *moderator) readDatalink(l *rules.Line) ([]rules.Order, error) {
	if strings.Contains(l.Get("side")+l.Get("topic"), ":") {
		return nil, rules.ErrOther
	}
	text := strings.TrimSpace(l.Get("news") + " " + strings.Join(l.Paragraph(), " "))
	var sides words.Names[string]
	for _, f := range m.Fleets {
		sides.Add(f.Side, f.Side)
	}
	sideName, err := sides.Find("side", l.Get("side"))
	if err != nil {
		return nil, surely(err)
	}
	topics := words.NamesOf(datalinkTopics...)
	topics.Add("seeking", "seeking weapons")
	topics.Add("boarding", "boarding party", "boarding parties")
	topic, err := topics.Find("topic", l.Get("topic"))
	switch {
	case err != nil:
		return nil, words.Refuse("The datalink carries only three kinds of news (PBC5.10): write %s before the colon. "+
			"Anything else goes in a SITREP.", words.Or(datalinkTopics))
	case text == "":
		return nil, words.Refuse("Write the news after the colon.")
	}
	return m.post(bulletin{news: news{Topic: topic, Text: text}, party: party{Sides: []string{sideName}}}), nil
}
