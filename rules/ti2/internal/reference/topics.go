package reference

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/report"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func (b book) prices() string {
	if b.buyer.Seat == rules.Moderator {
		return "Prices are before any race's discounts."
	}
	return "Prices are what " + b.buyer.String() + " would pay now."
}

func (b book) units() topic {
	t := topic{names: []string{"Units", "Ships", "Prices"}, intro: b.prices() + " A unit hits on its number or more, on a ten-sided die."}
	e := b.Effects(b.buyer)
	for _, k := range state.Kinds {
		u := b.Box.Unit(k)
		facts := []string{words.Count(economy.UnitPrice(b.Game, b.buyer, k), "credit")}
		if u.HitsOn > 0 {
			facts = append(facts, "hits on "+modified(u.HitsOn, -e.Hit-e.UnitHit[k]))
		}
		if state.IsShip(k) {
			facts = append(facts, "moves "+modified(u.Move, e.Move[k]))
		}
		if k == box.SpaceDock {
			facts = append(facts, "supports "+words.Count(u.Capacity, "Fighter"), "builds as many units a turn as its planet has resources")
		} else if u.Capacity > 0 {
			facts = append(facts, fmt.Sprintf("carries %d", u.Capacity))
		}
		if u.Limit > 0 {
			facts = append(facts, fmt.Sprintf("at most %d to a race", u.Limit))
		}
		facts = append(facts, fmt.Sprintf("fetches %d in a debt", u.Sale))
		t.entries = append(t.entries, entry{state.UnitNames(k), ": " + strings.Join(facts, ", ") + "."})
	}
	return t
}

// modified gives a printed figure, and the reader's own if that differs.
func modified(printed, change int) string {
	if change == 0 {
		return fmt.Sprint(printed)
	}
	return fmt.Sprintf("%d (yours %d)", printed, printed+change)
}

func (b book) technologies() topic {
	t := topic{
		names: []string{"Technologies", "Technology", "Techs", "Tech", "Research"},
		intro: b.prices() + " A planet with a specialty takes its resources off that colour. A race buys one technology a turn.",
	}
	for _, tech := range b.Box.Technologies {
		if tech.OutOfPlay {
			continue
		}
		price := words.Count(economy.ResearchPrice(b.Game, b.buyer, tech), "credit")
		if b.buyer.Has(tech.Name) {
			price = "you have it"
		}
		needs := slices.Clone(tech.Needs)
		if len(tech.NeedsAny) > 0 {
			needs = append(needs, words.Or(tech.NeedsAny))
		}
		text := fmt.Sprintf(" (%s; %s): %s", tech.Colour, price, tech.Text)
		if len(needs) > 0 {
			text += " It needs " + words.And(needs) + "."
		}
		t.entries = append(t.entries, entry{append([]string{tech.Name}, tech.Spellings...), text})
	}
	return t
}

func (b book) races() topic {
	t := topic{names: []string{"Races", "Race"}, intro: "In a new game a race also starts with a Space Dock, and a Ground Force on each home planet."}
	for _, r := range b.Box.Races {
		var planets []string
		for _, p := range r.Planets {
			planets = append(planets, fmt.Sprintf("%s %d/%d", p.Name, p.Resources, p.Influence))
		}
		start := []string{words.Count(r.Credits, "credit")}
		for _, k := range state.Kinds {
			if r.Units[k] > 0 {
				start = append(start, state.Lot{Kind: k, Count: r.Units[k]}.String())
			}
		}
		text := fmt.Sprintf(" (%s): %s Its home is %s. It starts with %s.", r.Title, r.Text, words.And(planets), words.And(slices.Concat(start, r.Technologies, r.Cards)))
		t.entries = append(t.entries, entry{append([]string{r.Name, r.Title}, r.Spellings...), text})
	}
	return t
}

func (b book) cards() topic {
	t := topic{names: []string{"Action cards", "Cards", "Card", "Actions"}, intro: "A card is announced at once, and the others have 24 hours to answer it."}
	for _, c := range state.ActionCards(b.Game) {
		text := fmt.Sprintf(" (%s; %d in the deck): %s%s Write %s.", report.TimingWords(c.Timing), c.Copies, c.Text, byRuling(c.Result), cards.Usage(b.Game, c.Name))
		t.entries = append(t.entries, entry{append([]string{c.Name}, c.Spellings...), text})
	}
	return t
}

func (b book) agendas() topic {
	t := topic{names: []string{"Agendas", "Agenda", "Political cards", "Laws"}, intro: "A race casts its influence as one block. With two races there is no council."}
	for _, c := range b.Box.Political {
		note := report.BallotNote(c)
		if state.InForce(b.Game, c.Name) {
			note += "; in force"
		}
		if c.Copies > 0 {
			t.entries = append(t.entries, entry{[]string{c.Name}, fmt.Sprintf(" (%s): %s%s", note, c.Text, byRuling(c.Result))})
		}
	}
	return t
}

func byRuling(r box.Result) string {
	if r.Automated() {
		return ""
	}
	return " The moderator rules on it."
}

func (b book) progression() topic {
	t := topic{names: []string{"Progression", "Ranks", "Rank", "Victory"}, intro: b.victory()}
	if b.buyer.Seat != rules.Moderator && !b.buyer.Out {
		t.intro += fmt.Sprintf(" %s %s", b.buyer, report.NextRank(b.Game, b.buyer))
	}
	for _, r := range b.Box.Progression {
		text := fmt.Sprintf(": %s outside the home system, %d technologies, %d resources and %d influence.", words.Count(r.Planets, "planet"), r.Technologies, r.Resources, r.Influence)
		t.entries = append(t.entries, entry{[]string{r.Name}, text})
	}
	return t
}

func (b book) victory() string {
	rivals := words.Count(state.HomesToWin(b.Game), "rival")
	if !b.Started {
		rivals = words.Count(b.Box.Figures.HomesToConquer, "rival") + " (all, in a smaller game)"
	}
	text := fmt.Sprintf("A race rises one rank a turn at most, and wins by reaching %s, or by holding the home systems of %s.",
		b.Box.Progression[len(b.Box.Progression)-1].Name, rivals)
	if b.TurnLimit > 0 {
		text += fmt.Sprintf(" After turn %d the highest rank wins.", b.TurnLimit)
	}
	return text
}

func effects() topic {
	var keys []string
	for _, key := range box.EffectKeys() {
		keys = append(keys, key.Usage())
	}
	return topic{names: []string{"Effects"}, intro: "A box can give these to a card, and the moderator to a race: " + strings.Join(keys, ", ") + "."}
}
