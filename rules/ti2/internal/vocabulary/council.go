package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func (v *speaker) votePhrases() []phrase.Phrase {
	const (
		votes = "[all] [of] [<number>] {vote|influence}"
		vote  = "{{vote|ballot} [is|go|<self>]|count {vote|me in}|cast " + votes + "|" + votes + " [go]|{put|mark|count} {me|<self>} [down] [as|for] [a]|{that|it} [is]}"
		on    = "[{on|to|for|of} <motion>|<motion>]"
	)
	ballot := func(word, bare, verb string) string {
		return "{" + vote + " [on <motion>] ~ " + word + " " + on + "|[it] " + word + " [from {me|<self>}] {on|to|for|of} <motion>|{<agenda>|agenda|motion} ~ [vote] " + word + "|[am|are|is] " + bare + " [<motion>]|" + verb + "} [from me] [with " + votes + "]"
	}
	phrases := []phrase.Phrase{
		{Pattern: "{[vote ~] [to] abstain|abstention|sit {[this] vote out|out [this] vote}} [{on|from} {<motion>|vote}]", Means: phrase.Spell("VOTE ABSTAIN")},
		{Pattern: "{no|not {play|make} any} [action] {trade|deal|card} [{or|and|/} [action] {trade|deal|card}] [to play|played]" + forMe, Means: phrase.Remark},
		{Pattern: "{{keep|hold|save} [on to|onto] [all] [action] {card|hand}|not trade}", Means: phrase.Remark},
	}
	if v.Agenda == "" || politics.AgendaCard(v.View.Game).Ballot == box.Motion {
		return append(phrases,
			phrase.Phrase{Pattern: ballot("{for|yes|aye|yea|pro|thumb up|in {favour|favor}}", "{aye|yea|in {favour|favor} [of]}", "{support|back|approve} <motion>|[am|are|is] for <agenda>"), Means: phrase.Spell("VOTE FOR")},
			phrase.Phrase{Pattern: ballot("{against|no|nay|opposed|contra|thumb down}", "{against|nay|opposed [to]}", "no <agenda>|{oppose|reject} <motion>|vote {<motion> down|down <motion>}"), Means: phrase.Spell("VOTE AGAINST")},
		)
	}
	return append(phrases, phrase.Phrase{
		Pattern: "{" + vote + " ~ [for|to]|elect|nominate} {<choice:race>|<choice:planet>|<self>|me|myself|ourselves}",
		Means: func(m *phrase.Match, r *phrase.Reading) error {
			r.Say("VOTE %s", cmp.Or(m.Get("choice"), v.Me.String()))
			return nil
		},
	})
}

func (v *speaker) tradePhrases() []phrase.Phrase {
	const (
		// An offer binds nobody until it is accepted, so this is no condition.
		ifWilling = " [~ if {they|he|she} {agree|accept|have it|take it|want it|{are|is} {willing|interested}}]"
		give      = "{give|pay|send|offer|trade|sell|transfer|gift|swap|exchange|hand}"
		inTrade   = "~ [and] {for|[want|ask|ask for|take] in {exchange|return} [for]|get|receive|want|{they|he|she|<race>} {give|pay} [me|us]} <get:good...> [in {exchange|return}|back|from them]" + ifWilling
		with      = "[propose|offer] [a] {trade|deal|swap|offer} ~ [with|to] <race> ~"
	)
	return []phrase.Phrase{
		{Pattern: with + " {" + give + " [them|him] <give:good...> [" + inTrade + "]|<give:good...> " + inTrade + "}", Means: v.trade},
		{Pattern: "{" + give + " [to] <race> ~|[to] <race> ~ " + give + " [them|him]} <give:good...> [" + inTrade + "]", Means: v.trade},
		{Pattern: "{" + give + " ~ <give:good...>|<give:payment>} {to|->} <race> [" + inTrade + "|if {they|he|she} {pay|give} <get:good...> [for it]]", Means: func(m *phrase.Match, r *phrase.Reading) error {
			if m.Says("send") && m.All("give")[0].Has("card") && !m.Has("get") {
				return rules.ErrOther // to send the Thugs is to play them
			}
			return v.trade(m, r)
		}},
		{Pattern: "{trade|swap|exchange} ~ <give:good...> {with <race> " + inTrade + "|" + inTrade + " {with|to|from} <race>|for <race> <get:good...>}", Means: v.trade},
		{Pattern: "buy <get:good...> from <race> for <give:good...>", Means: v.trade},
		{Pattern: "accept {<race> [trade] {offer|trade|deal}|[trade] {offer|trade|deal} {from|with} <race>}", Means: phrase.Spell("ACCEPT <race>")},
		{Pattern: "{decline|refuse|reject|call off} {<race> [trade] {offer|trade|deal}|[trade] {offer|trade|deal} {from|with} <race>}", Means: v.during(state.PhasePolitical, phrase.Spell("NO TRADE WITH <race>"))},
	}
}

var theirsFirst = lazy.Regexp(`(?i)\b(?:his|her|their)\b.*\bfor\b|\bfor (?:my|our)\b`)

func (v *speaker) trade(m *phrase.Match, r *phrase.Reading) error {
	switch bare := v.isBareAgreement(m); {
	case bare && m.Says("offer", "propose"):
		return v.offerAgreement(m, r)
	case bare && v.Phase == state.PhaseMovement:
		r.Doubt = "Cards cannot change hands now, but this one can be played."
		return v.offerAgreement(m, r)
	}
	spell := func(side string) string {
		var goods []string
		for _, good := range m.All(side) {
			goods = append(goods, cmp.Or(good.Get("card"), good.Get("credits")+" credits"))
		}
		return cmp.Or(strings.Join(goods, ", "), "nothing")
	}
	races := m.Values("race")
	if len(slices.Compact(races)) > 1 {
		return rules.ErrOther
	}
	// "Hacan gives 5 credits" is no offer of mine.
	if theirsFirst().MatchString(m.Text) || strings.HasPrefix(words.Fold(m.Text), words.Fold(m.All("race")[0].Text)) && !strings.Contains(m.Text, ":") {
		r.Doubt = "It is not certain who gives what."
	}
	r.Say("TRADE WITH %s GIVE %s GET %s", races[0], spell("give"), spell("get"))
	return nil
}

func (v *speaker) cardPhrases() []phrase.Phrase {
	const (
		card   = "[action] [card|ac] ~ <card> [action] [card]"
		target = "{<race> [player]|[<owner:race> planet] <place>|<target:card>|[<number>] <kind> [{at|in|on|from} <place>]}"
		on     = "{on|at|against|to|onto|upon|vs|target|for|in|->|:}"
	)
	return []phrase.Phrase{
		{Pattern: "[ac :] {play|use|with|cast|activate|drop} ~ " + card + " [~ [" + on + " ~] " + target + "]", Means: v.playCard},
		{Pattern: "{play|use|send} " + card + " to {stop|keep|prevent} <race> [from] vote", Means: v.playCard},
		{Pattern: "{send|set} " + card + " [round|over|in] {to|on|against|after} <race>", Means: v.playCard},
		{Pattern: "{hit|target} " + target + " with " + card, Means: v.playCard},
		{Pattern: card + " ~ [" + on + " ~] " + target, Means: func(m *phrase.Match, r *phrase.Reading) error {
			// With no verb, "Thugs to Hacan" may be a gift.
			if !slices.Contains(v.Me.Hand, m.Get("card")) || !m.Opens && !m.Says("on", "against") {
				return rules.ErrOther
			}
			if m.Has("race") && !m.Says("on", "against", "vs", "target", "at", "->") {
				r.Doubt = "This may play the card, or give it away."
			}
			return v.playCard(m, r)
		}},
		{Pattern: "<card> {it|that|this|[this|that] card}", Means: func(m *phrase.Match, r *phrase.Reading) error {
			if card, _ := v.Box.ActionCard(m.Get("card")); card.Timing != box.InAnswer {
				return rules.ErrOther
			}
			return v.playCard(m, r)
		}},
		{Pattern: "{allow {it|this|that|them|[this|that] card}|let {it|them|[this|that] card} {pass|through|stand}|give up 24 hour [to answer]}", Means: phrase.Spell("ALLOW")},
		{Pattern: "{discard|throw away} " + card, Means: phrase.Spell("DISCARD <card>")},
	}
}

func (v *speaker) playCard(m *phrase.Match, r *phrase.Reading) error {
	aim := cmp.Or(m.Get("race"), v.placeOf(m, "place"), m.Get("target"))
	if k, err := state.FindKind(m.Get("kind")); aim == "" && m.Has("kind") && err == nil {
		if aim = v.onlyPlaceOf(k); aim == "" {
			return words.Refuse("Name the system, as in PLAY %s ON Jord.", m.Get("card"))
		}
	}
	// A card is announced at once, so a target that is still to come must not be missed.
	if aim == "" && !m.Closes {
		return rules.ErrOther
	}
	r.Say("%s", cards.PlayOrder{Card: m.Get("card"), Target: state.Target{Words: aim}})
	return nil
}

func (v *speaker) buildPhrases() []phrase.Phrase {
	const (
		build = "{build|buy|purchase|produce|production|order|make|get|have|want|construct|recruit|add|take|place|put [up]|lay down|turn out|shopping list}"
		at    = "[at|on|in|from|for|->|to] [<dock> {on|at|in}] <place> [<dock>]"
		lots  = "<lot...> [<price>]"
	)
	return []phrase.Phrase{
		{Pattern: "{build|buy|purchase|produce|construct|recruit} ~ [me] " + lots + " [~ [all|both] " + at + "] [<price>]", Means: v.build},
		{Pattern: "[" + build + "|want|give me] [me] " + lots + " [~ [all|both] [built|placed] " + at + "] [<price>]", Means: v.takenFor(state.PhaseEconomy, v.build)},
		{Pattern: "[" + build + "] [at|on|in|for] [<dock> {on|at}] <place> [<dock>] [->] ~ [" + build + "] ~ [" + lots + "]", Means: func(m *phrase.Match, r *phrase.Reading) error {
			if !v.takes(state.PhaseEconomy) && !m.Says("build", "buy") {
				return rules.ErrOther
			}
			// "Jord dock" names the builder, and not what is built.
			if err := v.headBuilds(m, r); !m.Has("lot") || slices.Equal(m.Values("kind"), []string{state.KindName(box.SpaceDock)}) && !m.Says("build", "new") && !m.Has("count") && !strings.ContainsAny(m.Text, ":-") {
				return err
			}
			return v.build(m, r)
		}},
		{Pattern: "{total [cost|spent]|cost|spend|that [is|come to|make|cost]|leave [me] [with]} ~ <number> [credit|cr|c] [of <number>] [total|left|remaining|in all]|<number> {credit|cr|c} [total|left|remaining|in all|in hand|spent]|( <number> )",
			Means: func(m *phrase.Match, r *phrase.Reading) error {
				if !v.takes(state.PhaseEconomy) && !v.takes(state.PhaseTechnology) {
					return rules.ErrOther
				}
				return phrase.Remark(m, r)
			}},
		{Pattern: "{no [new] {build|purchase|production|unit}|[am|are] not {build|buy} [anything]|{build|buy|purchase} ~ {nothing|none}|nothing to {build|buy}}" + forMe, Means: func(m *phrase.Match, r *phrase.Reading) error {
			r.Idle, r.Remark = r.Idle || v.Phase == state.PhaseEconomy || v.Phase == state.PhaseTechnology && !m.Says("build"), true
			return nil
		}},
		{Pattern: "{{save|bank|keep|hoard|sit on|{hang|hold} on to} [up] [all] [rest [of]] {money|credit|cash|up|rest} [for {tech|technology|later|next turn}]|rest [of {money|credit|cash}] go in bank}", Means: func(_ *phrase.Match, r *phrase.Reading) error {
			r.Idle, r.Remark = r.Idle || v.Phase == state.PhaseEconomy || v.Phase == state.PhaseTechnology, true
			return nil
		}},
		{Pattern: "{research|develop|learn|tech|technology|buy|purchase} [tech|technology] ~ <technology> [tech|technology] [<price>]", Means: phrase.Spell("RESEARCH <technology>")},
		{Pattern: "[for {tech|technology}] [take|get|pick|choose|go {for|with}|have|want|grab|spend {credit|money|cash} on] <technology> [tech|technology] [<price>]" + forMe, Means: v.during(state.PhaseTechnology, pickTechnology)},
		{Pattern: "{{no [new]|skip|pass [on]} {tech|technology|research} [later]|[am|are] not {research [anything]|buy [any] {tech|technology}}|{research|tech|technology} ~ {nothing|none|pass}}" + forMe, Means: v.nothingIn(state.PhaseTechnology)},
	}
}

var willHave = lazy.Regexp(`(?i)(?:\b(?:will|shall|ill|to|(?:can|could|may) (?:i|we)|let(?: me| us|['’]?s))|['’]ll) (?:\pL+ )?have\b`)

// onlyHas is true of "I have 1 dreadnought", which tells what the writer owns.
// "I'll have" and "have Jord build" ask for something.
func onlyHas(m *phrase.Match, r *phrase.Reading) bool {
	if !m.Says("have") || m.Says("build", "built", "produce", "make", "construct") {
		return false
	}
	before, _, _ := strings.Cut(r.Line, m.Text)
	sentences := phrase.Sentences(before + m.Text)
	return !willHave().MatchString(sentences[len(sentences)-1])
}

func pickTechnology(m *phrase.Match, r *phrase.Reading) error {
	if onlyHas(m, r) {
		return rules.ErrOther
	}
	return phrase.Spell("RESEARCH <technology>")(m, r)
}

// headBuilds notes the planet that heads a list of purchases.
func (v *speaker) headBuilds(m *phrase.Match, r *phrase.Reading) error {
	r.Subjects, r.Awaits = v.placesOf(m, "place"), true
	return nil
}

// build buys units at the planet named, the one that heads the list, or the only one with a dock.
func (v *speaker) build(m *phrase.Match, r *phrase.Reading) error {
	if onlyHas(m, r) {
		return rules.ErrOther
	}
	units, err := forceIn(m, r, nil, func(box.UnitType) bool { return false })
	if err != nil {
		return err
	}
	planet := cmp.Or(v.placeOf(m, "place"), cmp.Or(r.Subjects...))
	if docks := find.All(v.PlanetsOf(v.Me), v.Docked); planet == "" && len(docks) == 1 && units.Count(box.SpaceDock) == 0 {
		planet = docks[0].Name
	}
	if planet == "" {
		return words.Refuse("Name the planet, as in BUILD %s AT <planet>.", units) // Economy Phase 3.ii
	}
	r.Say("BUILD %s AT %s", units, planet)
	return nil
}

// joinBuilds makes one order of a list of purchases at a planet, in which a unit may stand twice.
func joinBuilds(orders []*phrase.Order) {
	first := map[string]*phrase.Order{}
	for _, o := range orders {
		typed, planet, _ := strings.Cut(strings.TrimPrefix(o.Text, "BUILD "), " AT ")
		if o.Fixed || !strings.HasPrefix(o.Text, "BUILD ") || strings.Contains(typed, state.KindName(box.SpaceDock)) {
			continue
		}
		if earlier := first[planet]; earlier != nil {
			earlier.Text, o.Text = strings.TrimSuffix(earlier.Text, " AT "+planet)+", "+typed+" AT "+planet, ""
			o.Into = earlier
		} else {
			first[planet] = o
		}
	}
}
