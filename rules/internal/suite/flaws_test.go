package suite

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/toy"
	"example.org/umpire/rules/words"
)

// A flawed system is the toy with one mistake that a real system might make.
type flawed struct {
	toy.System
	flaw string
}

type flawedGame struct {
	rules.Game `json:"-"`
	flaw       string
	resolved   int // is not saved
	Toy        json.RawMessage
	Scribbles  string
}

type flawedView struct {
	rules.View
	game *flawedGame
}

func (s flawed) New(scenario *rules.Scenario) (rules.Game, error) {
	game, err := s.System.New(scenario)
	return &flawedGame{Game: game, flaw: s.flaw}, err
}

func (s flawed) Load(format int, setup, state []byte) (rules.Game, error) {
	g := &flawedGame{flaw: s.flaw}
	err := json.Unmarshal(state, g)
	if err == nil {
		g.Game, err = s.System.Load(format, setup, g.Toy)
	}
	return g, err
}

func (g *flawedGame) State() (state []byte, err error) {
	if g.Toy, err = g.Game.State(); err != nil {
		return nil, err
	}
	return json.Marshal(g)
}

func (g *flawedGame) scribble(flaw string, words any) {
	if g.flaw == flaw {
		g.Scribbles += fmt.Sprint(words)
	}
}

func (g *flawedGame) Terms() rules.Terms {
	terms := g.Game.Terms()
	if g.flaw == "kind" {
		terms.StepKinds = nil
	}
	return terms
}

func (g *flawedGame) View(seat rules.Seat) rules.View { return flawedView{g.Game.View(seat), g} }

func (g *flawedGame) Heard(seat rules.Seat, _ rules.Env) rules.Outcome {
	g.scribble("arrival", seat)
	return rules.Outcome{}
}

func (g *flawedGame) Resolve(env rules.Env) rules.Outcome {
	g.resolved++
	g.scribble("unsaved", g.resolved)
	return g.Game.Resolve(env)
}

func (v flawedView) Report() rules.Document {
	v.game.scribble("view", "seen")
	d := v.View.Report()
	if v.game.flaw == "leak" {
		for _, seat := range v.game.Terms().Seats {
			d.Text("%d", len(v.game.View(seat.Name).Filed()))
		}
	}
	return d
}

func (v flawedView) Template() []string {
	extra := map[string]string{"template": "VOTE aye", "wide": "<" + strings.Repeat("x", 69) + ">", "bar": "| Be brief."}
	return append(v.View.Template(), extra[v.game.flaw])
}

func (v flawedView) Guide() rules.Guide {
	g := rules.GuideOf(v.View)
	switch v.game.flaw {
	case "no example":
		g.Examples = nil
	case "bad example":
		g.Example("TO Nobody: Hello.")
	case "far example":
		g.Example("PRESS TO Kongo: Hello.")
	case "live hint":
		g.Hint("VOTE aye.")
	case "telling hint":
		for _, seat := range v.game.Terms().Seats {
			g.Hint("%s has %d orders.", seat.Name, len(v.game.View(seat.Name).Filed()))
		}
	}
	return g
}

func (v flawedView) Forms() []rules.Form {
	return append(v.View.Forms(), rules.Form{Pattern: "DIG <depth>", Read: func(l *rules.Line) ([]rules.Order, error) {
		if v.game.flaw == "panic" {
			panic("too deep")
		}
		v.game.scribble("refusal", l.Text)
		return nil, words.Refuse("The ground is hard.")
	}})
}

func TestEachFlawIsCaught(t *testing.T) {
	for flaw, want := range map[string]string{
		"none": "", "kind": "not among", "unsaved": "played again unsaved", "arrival": "in another order",
		"view": "changed the game", "leak": "something of the sealed orders", "template": "not passed over",
		"wide": "71 characters", "panic": "panic: too deep", "refusal": "nothing was accepted",
		"bar": "behind a bar", "no example": "has no example", "bad example": "is not accepted", "far example": "out of its reach",
		"live hint": "gives orders", "telling hint": "something of the sealed orders",
	} {
		t.Run(flaw, func(t *testing.T) {
			played := subject(flawed{flaw: flaw}).play(t, "skirmish")
			var failures string
			for _, c := range checks {
				failures += failure(func(t TB) { c.check(t, played) })
			}
			if !strings.Contains(failures, want) || want == "" && failures != "" {
				t.Errorf("want a failure with %q, got:\n%s", want, failures)
			}
		})
	}
}
