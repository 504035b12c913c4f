package moderator

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

type holdOrder struct{}

func (holdOrder) Slot() rules.Slot { return rules.Setting() }
func (holdOrder) String() string   { return "HOLD" }

func (holdOrder) Do(g *state.Game, _ *state.Race) (string, error) {
	if g.Held {
		return "The step is on hold already.", nil
	}
	g.Held = true
	return announce(g, "the step is on hold", "The moderator puts the step on hold.")
}

// A ruledOrder comes last, so that play cannot go on from half a ruling.
type ruledOrder struct{}

func (ruledOrder) Slot() rules.Slot { return rules.Setting().Last() }
func (ruledOrder) String() string   { return "RULED" }

func (ruledOrder) Do(g *state.Game, _ *state.Race) (string, error) {
	if !g.Held {
		return "The step was not on hold.", nil
	}
	g.Held = false
	g.Out.Add(rules.Outcome{Deadline: g.Env.Now.Add(state.AnswerTime)})
	return announce(g, "the hold is over", "The moderator has ruled, and the hold is over.")
}

func announce(g *state.Game, subject, news string) (string, error) {
	g.Announce(subject, "%s", news)
	return news, nil
}

// A cancelOrder returns a waiting card to its hand.
type cancelOrder struct{ state.Target }

func readCancel(v *state.View, l *rules.Line) ([]rules.Order, error) {
	t, err := cards.AimAtPlay(v.Game, l.Get("card"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return state.One(cancelOrder{t})
}

// A card that is played again can be cancelled again.
func (cancelOrder) Slot() rules.Slot { return rules.Setting() }
func (cancelOrder) StepBound()       {}

func (o cancelOrder) String() string {
	if o.Number > 0 {
		return fmt.Sprintf("CANCEL CARD %d", o.Number)
	}
	return "CANCEL CARD " + o.Words
}

func (o cancelOrder) Do(g *state.Game, _ *state.Race) (string, error) {
	meant := cards.PlaysMeant(g, o.Target, state.PlayWaiting, state.PlayOffered)
	if len(meant) == 0 {
		return "", words.Refuse("No %s is waiting. If it has acted, undo that with corrections, and GIVE the card back.", o.Words)
	}
	if len(meant) > 1 {
		var choices []string
		for _, p := range meant {
			choices = append(choices, fmt.Sprintf("CANCEL CARD %d (%s's %s)", p.Number, g.NameOf(p.By), cards.DescribePlay(p)))
		}
		return "", words.Refuse("More than one %s is waiting. Write %s.", o.Name, words.Or(choices))
	}
	p := meant[0]
	said, err := logCorrection(g, "cancels %s's %s, which goes back to its hand. %[1]s is awaited again", g.NameOf(p.By), cards.DescribePlay(p))
	cards.GiveBack(g, p, correctionCause)
	return said, err
}
