package sfb

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A block stops a message of the digest or, with no reason, lets it go again.
type block struct {
	number int
	reason string
}

func (block) Slot() rules.Slot { return rules.Setting() }
func (block) StepBound()       {}

func (k block) String() string {
	if k.reason == "" {
		return fmt.Sprintf("UNBLOCK %d", k.number)
	}
	return fmt.Sprintf("BLOCK %d: %s", k.number, k.reason)
}

func (k block) apply(g *game) (string, error) {
	s := &g.Closed.Traffic[k.number-1]
	verdict := "is blocked. Its sender gets your reason with the sitrep"
	if s.Blocked = k.reason; k.reason == "" {
		verdict = "is not blocked"
	}
	return fmt.Sprintf("Message %d, from %s %s, %s.", k.number, s.From, s.phrase(), verdict), nil
}

func (m *moderator) closedToBlocks() error {
	switch {
	case m.Duel:
		return words.Refuse("A duel has no radio messages to block.")
	case m.UnderReview:
		return nil
	case m.battle.Review:
		return words.Refuse("Messages are numbered when the step closes. Block one in your reply to that digest.")
	}
	return words.Refuse(`This game has no review, so the messages in a digest have already gone. Blocking needs "review: true".`)
}

func (m *moderator) blockForms() []rules.Form {
	closed := m.closedToBlocks()
	return []rules.Form{{
		Pattern: "BLOCK <number>: <reason...>",
		Help:    helpUnless(closed, "Stops a message of the digest. Its sender is told your reason."),
		Read: func(l *rules.Line) ([]rules.Order, error) {
			reason := strings.TrimSpace(l.Get("reason") + " " + strings.Join(l.Paragraph(), " "))
			return m.readBlock(l.Get("number"), reason, true)
		},
	}, {
		Pattern: "BLOCK <number>",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			number, _, _ := strings.Cut(l.Get("number"), " ")
			return m.readBlock(number, "", true)
		},
	}, {
		Pattern: "UNBLOCK <number>",
		Help:    helpUnless(closed, "Lets a blocked message go after all."),
		Read:    func(l *rules.Line) ([]rules.Order, error) { return m.readBlock(l.Get("number"), "", false) },
	}}
}

func (m *moderator) readBlock(typed, reason string, blocking bool) ([]rules.Order, error) {
	number, err := strconv.Atoi(strings.Trim(typed, "#,"))
	if err != nil {
		return nil, words.Doubt(`Give one message's number from the digest, as in "BLOCK 7: that is a private code".`)
	}
	if err := m.closedToBlocks(); err != nil {
		return nil, err
	}
	switch count := len(m.Digest.Traffic); {
	case number < 1 || number > count:
		return nil, words.Refuse("There is no message %d. The digest has %s.", number, words.Count(count, "message"))
	case blocking && reason == "":
		return nil, words.Refuse(`The sender is owed an explanation (PBC6.12). Write "BLOCK %d: your reason".`, number)
	}
	return []rules.Order{block{number, reason}}, nil
}
