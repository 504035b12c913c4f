package vocabulary

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// agreementPhrases come before those of trades, in which the card is one of the goods.
func (v *speaker) agreementPhrases() []phrase.Phrase {
	const (
		agreement = "[trade] agreement"
		theirs    = "{[<race>] [offer] " + agreement + "|[offer] " + agreement + " {with|from} <race>}"
	)
	return []phrase.Phrase{
		{Pattern: "{{offer|propose} [to] <race> " + agreement + "|{offer|propose|make|open|sign} " + agreement + " {to|with} <race>}", Means: v.offerAgreement},
		{Pattern: "{accept|agree to} " + theirs, Means: v.during(state.PhaseMovement, v.answerAgreement("ACCEPT"))},
		{Pattern: "{decline|refuse|reject} " + theirs, Means: v.during(state.PhaseMovement, v.answerAgreement("DECLINE"))},
		{Pattern: "{break|end} " + agreement + " with <race>", Means: phrase.Spell("BREAK AGREEMENT WITH <race>")},
	}
}

func (v *speaker) offerAgreement(m *phrase.Match, r *phrase.Reading) error {
	i := slices.IndexFunc(v.Box.Actions, func(card box.ActionCard) bool { return card.Effect == state.AgreementEffect })
	if i < 0 {
		return rules.ErrOther
	}
	play := cards.PlayOrder{Card: v.Box.Actions[i].Name, Target: state.Target{Words: m.Get("race")}}
	if v.Phase == state.PhasePolitical {
		return words.Refuse("An agreement is offered in the Movement Phase, with %s. To give the card away, write TRADE WITH %s GIVE %s.", play, m.Get("race"), play.Card)
	}
	r.Say("%s", play)
	return nil
}

// isBareAgreement reports whether a trade would only give a Trade Agreement away.
func (v *speaker) isBareAgreement(m *phrase.Match) bool {
	goods := m.All("give")
	if len(goods) != 1 || m.Has("get") || m.Says("card") {
		return false
	}
	card, _ := v.Box.ActionCard(goods[0].Get("card"))
	return card.Effect == state.AgreementEffect
}

// answerAgreement answers the race that is named, or the only one that has offered.
func (v *speaker) answerAgreement(verb string) func(*phrase.Match, *phrase.Reading) error {
	return func(m *phrase.Match, r *phrase.Reading) error {
		race := m.Get("race")
		if offers := cards.OffersTo(v.View.Game, v.Me); len(offers) == 1 {
			race = cmp.Or(race, v.NameOf(offers[0].By))
		}
		if race == "" {
			return words.Refuse("Say whose offer, as in %s <race>.", verb)
		}
		r.Say("%s %s", verb, race)
		return nil
	}
}
