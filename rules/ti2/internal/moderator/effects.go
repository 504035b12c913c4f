package moderator

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// effectSource names the marks that EFFECT leaves.
const effectSource = "moderator's ruling"

const mostTurns = 100

// An effectOrder gives effects to a race or, with no seat, to each.
type effectOrder struct {
	correction
	effects box.Effects
	turns   int
}

var forTurns = lazy.Regexp(`(?i)\s+for\s+(\S+)\s+turns?$`)

func readEffect(v *state.View, l *rules.Line) ([]rules.Order, error) {
	o := effectOrder{correction: correction{name: "ALL"}, turns: 1}
	if words.Fold(l.Get("race")) != "all" {
		r, err := v.FindRace(l.Get("race"))
		if err != nil {
			return nil, words.Doubt("%v", err)
		}
		o.seat, o.name = r.Seat, r.String()
	}
	typed := strings.Trim(words.Straighten(l.Get("effect")), " :,.")
	if o.take = words.Fold(typed) == "none"; o.take {
		return state.One(o)
	}
	var err error
	if lasting := forTurns().FindStringSubmatch(typed); lasting != nil {
		if o.turns, err = strconv.Atoi(lasting[1]); err != nil || o.turns < 1 || o.turns > mostTurns {
			return nil, words.Refuse("An effect lasts from 1 to %d turns, as in FOR 2 TURNS.", mostTurns)
		}
		typed = strings.TrimSuffix(typed, lasting[0])
	}
	if o.effects, err = readEffects(strings.Fields(strings.ReplaceAll(typed, ":", " "))); err != nil {
		return nil, words.Refuse("%v", err)
	}
	return state.One(o)
}

// readEffects reads a key, whose words may be parted by spaces, and what it takes.
func readEffects(fields []string) (box.Effects, error) {
	var keys words.Names[int]
	for i, key := range box.EffectKeys() {
		keys.Add(i, key.Name)
	}
	for n := len(fields); n > 0; n-- {
		if i, found := keys.Exact(strings.Join(fields[:n], " ")); found && strings.ContainsFunc(fields[n-1], unicode.IsLetter) {
			return readFigure(box.EffectKeys()[i], fields[n:])
		}
	}
	advice := "RULES EFFECTS lists them."
	if near := keys.Near(cmp.Or(fields...)); len(near) > 0 {
		advice = "Did you mean " + words.Or(near) + "?"
	}
	return box.Effects{}, words.Refuse("Name one of the box's effects, as in EFFECT Sol move carrier +1. %s", advice)
}

func readFigure(key box.EffectKey, fields []string) (box.Effects, error) {
	misread := words.Refuse("Write %s, with a figure from %d to %d that is not 0.", key.Usage(), key.Least, key.Most)
	if key.Flag {
		if len(fields) > 0 && !strings.EqualFold(strings.Join(fields, " "), "true") {
			return box.Effects{}, words.Refuse("%s takes no figure. To take it back, write NONE in its place.", key.Name)
		}
		return key.With("", 0), nil
	}
	if len(fields) == 0 || (len(fields) > 1) != (key.PerUnit || key.PerColour) {
		return box.Effects{}, misread
	}
	last := len(fields) - 1
	figure, err := strconv.Atoi(fields[last])
	if err != nil || figure == 0 || figure < key.Least || figure > key.Most {
		return box.Effects{}, misread
	}
	switch of := strings.Join(fields[:last], " "); {
	case key.PerUnit:
		kind, err := state.FindKind(of)
		return key.With(string(kind), figure), err
	case key.PerColour:
		colour, err := words.NamesOf(box.Colours()...).Find("colour", of)
		return key.With(string(colour), figure), err
	}
	return key.With("", figure), nil
}

func (o effectOrder) Slot() rules.Slot {
	if o.take {
		return rules.Setting()
	}
	return rules.AtOnce()
}

func (o effectOrder) String() string {
	switch {
	case o.take:
		return "EFFECT " + o.name + " NONE"
	case o.turns > 1:
		return "EFFECT " + o.name + " " + o.effects.String() + " FOR " + strconv.Itoa(o.turns) + " TURNS"
	}
	return "EFFECT " + o.name + " " + o.effects.String()
}

func (o effectOrder) Do(g *state.Game, _ *state.Race) (string, error) {
	races := find.All(g.Living(), func(r *state.Race) bool { return o.seat == "" || r.Seat == o.seat })
	if !o.take {
		for _, r := range races {
			state.GiveEffects(g, effectSource, r.Seat, o.effects, o.turns)
		}
		return logCorrection(g, "gives %s the effect %s, until the end of turn %d", state.RaceList(races), o.effects, state.LastTurn(g, o.turns))
	}
	given := func(m state.Mark) bool {
		return m.Source == effectSource && slices.Contains(state.SeatsOf(races), m.Race)
	}
	if !slices.ContainsFunc(g.Marks, given) {
		return "No effect of yours was in force.", nil
	}
	g.Marks = slices.DeleteFunc(g.Marks, given)
	return logCorrection(g, "takes back the effects that were given to %s", state.RaceList(races))
}
