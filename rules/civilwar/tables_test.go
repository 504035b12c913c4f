package civilwar

import (
	"strings"
	"testing"
)

func TestEveryRowOfTheThreeTables(t *testing.T) {
	type line struct {
		words string
		late  int
		fate  fate
	}
	for _, c := range []struct {
		table                                table
		two, three, four, five, most, twelve line
	}{
		{
			courierSuccess,
			line{"lost", 0, vanishes}, line{"sender learns", 0, senderTold}, line{"2 turns late", 2, goesOn},
			line{"1 turn late", 1, goesOn}, line{"as scheduled", 0, goesOn}, line{"1 turn early", -1, goesOn},
		},
		{
			orderAcceptance,
			line{"ignored", 0, vanishes}, line{"verification", 0, senderTold}, line{"2 turns late", 2, goesOn},
			line{"1 turn late", 1, goesOn}, line{"as stipulated", 0, goesOn}, line{"anticipated", -1, goesOn},
		},
		{
			orderExecution,
			line{words: "panics and blunders"}, line{words: "panics"}, line{words: "blunders"},
			line{words: "wavers"}, line{words: "as stipulated"}, line{words: "seizes"},
		},
	} {
		rare := map[int]line{2: c.two, 3: c.three, 4: c.four, 5: c.five, 12: c.twelve}
		for dice := 2; dice <= 12; dice++ {
			for by := -9; by <= 4; by++ {
				total := min(12, max(2, dice+by))
				want, ok := rare[total]
				if !ok {
					want = c.most
				}
				r := c.table.read(dice, modifiers{{By: by - 1}, {By: 1}})
				row := c.table.row(r.Total)
				if r.Total != total || r.Modifier != by || !strings.Contains(r.Result, want.words) || row.late != want.late || row.fate != want.fate {
					t.Errorf("%s %d%+d: got %+v, %+v; want %+v", c.table.name, dice, by, r, row, want)
				}
			}
		}
	}
}

func TestEveryModifierOfTheThreeTables(t *testing.T) {
	accepting := func(c condition) modifiers { return acceptanceModifiers(&dispatch{}, c, true) }
	wordy := func(n int) modifiers {
		return acceptanceModifiers(&dispatch{letter: letter{Text: strings.Repeat("go - ", n)}}, condition{}, true)
	}
	holding := func(c condition) modifiers { return executionModifiers(c, false) }
	attacking := func(casualties, disorganized int) modifiers {
		return executionModifiers(condition{Casualties: casualties, Disorganized: disorganized}, true)
	}
	for name, c := range map[string]struct {
		got  modifiers
		want int
	}{
		"plain ride":        {errand{}.modifiers(), 0},
		"isolated ride":     {errand{isolated: true}.modifiers(), -5},
		"in sight":          {errand{inSight: true}.modifiers(), +1},
		"adjacent":          {errand{adjacent: true}.modifiers(), +1},
		"receiver moved":    {errand{moved: true}.modifiers(), -1},
		"receiver stayed":   {errand{stayed: true}.modifiers(), +1},
		"plain order":       {accepting(condition{Morale: "F", Fatigue: spent}), 0},
		"isolated leader":   {accepting(condition{Isolated: true}), -2},
		"replacement":       {accepting(condition{Replacement: true}), -1},
		"out of the chain":  {acceptanceModifiers(&dispatch{}, condition{}, false), -1},
		"in person":         {acceptanceModifiers(&dispatch{letter: letter{InPerson: true}}, condition{}, true), +2},
		"19 words":          {wordy(19), 0},
		"20 words":          {wordy(20), -1},
		"plain execution":   {holding(condition{Replacement: true, Fatigue: fresh}), 0},
		"isolated unit":     {holding(condition{Isolated: true}), -2},
		"morale A":          {holding(condition{Morale: "A"}), +1},
		"morale B":          {holding(condition{Morale: "B"}), 0},
		"morale C":          {holding(condition{Morale: "C"}), 0},
		"morale D":          {holding(condition{Morale: "D"}), -1},
		"morale E":          {holding(condition{Morale: "E"}), -1},
		"morale F":          {holding(condition{Morale: "F"}), -1},
		"yellow fatigue":    {holding(condition{Fatigue: yellow}), -2},
		"max fatigue":       {holding(condition{Fatigue: spent}), -3},
		"losses, no attack": {holding(condition{Casualties: 90, Disorganized: 90}), 0},
		"19% and 49%":       {attacking(19, 49), 0},
		"20% lost":          {attacking(20, 0), -1},
		"50% disorganized":  {attacking(0, 50), -1},
		"34% and 64%":       {attacking(34, 64), -1},
		"35% lost":          {attacking(35, 0), -2},
		"65% disorganized":  {attacking(0, 65), -2},
		"49% and 84%":       {attacking(49, 84), -2},
		"50% lost":          {attacking(50, 0), -3},
		"85% disorganized":  {attacking(0, 85), -3},
		"only the worst":    {attacking(100, 100), -3},
		"cumulative":        {executionModifiers(condition{Isolated: true, Morale: "A", Fatigue: spent, Casualties: 20}, true), -2 + 1 - 3 - 1},
	} {
		if got := orderExecution.read(7, c.got).Modifier; got != c.want {
			t.Errorf("%s: got %+d from %v, want %+d", name, got, c.got, c.want)
		}
	}
}

func TestExecutionIsReadBothWaysWhereItMatters(t *testing.T) {
	mauled := condition{Casualties: 35}
	if r := execution(7, mauled, true); r.Total != 5 || r.Otherwise == nil || r.Otherwise.Total != 7 {
		t.Errorf("7 wavers only in an attack; got %+v", r)
	}
	if r := execution(9, mauled, false); r.Otherwise != nil {
		t.Errorf("9 and 7 share a row; got %+v", r.Otherwise)
	}
}
