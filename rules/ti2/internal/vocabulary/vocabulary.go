package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A speaker reads one seat's own words.
type speaker struct {
	*state.View
	// departures, by order text, spare each of a mail's moves the work for those above it.
	departures map[string]departure
}

// everydayUnitNames are what players call units, beyond what the forms take.
func everydayUnitNames() map[box.UnitType][]string {
	return map[box.UnitType][]string{
		box.Dreadnought: {"dread", "dred", "dreadnaut"},
		box.Carrier:     {"CV"},
		box.Cruiser:     {"CA", "CR"},
		box.Fighter:     {"ftr", "FF"},
		box.GroundForce: {"troops", "trooper", "infantry", "ground troops", "ground unit", "armies", "marines", "soldiers"},
		box.SpaceDock:   {"SD", "shipyard", "yard"},
	}
}

// Of returns how players talk about their empires. Its phrases serve every
// phase, so that an order out of its time is told so, and may be sent ahead.
func Of(known *state.View) phrase.Vocabulary {
	v := &speaker{View: known, departures: map[string]departure{}}
	words := phrase.Vocabulary{
		Names: v.names(),
		Terms: map[string]string{
			"place": "{[planet|system|<owner:race>] <planet> [system|fleet] [hex <number>|( <number> )]|{hex|system} <hex:number> [<planet>]|[back] home [system|world|planet] [{on|at} <planet>]}",
			"lot": "{[all|every] [of] [<other>|same] [<count>] [x] [more|new|extra|additional|second|empty] <kind> [( empty )] [unit] [aboard|on board|included]|<kind> {x|:|-} <count>|<kind> ( <count> )|" +
				"{all [of] [ship]|[whole|entire] [<from:place>] fleet|everything [have|got|have got]}}",
			"count": "{<number> [of]|<one>|<two>}", "one": "1 = {a|an|another|[a] single}", "two": "2 = {both [of]|[a] {pair|couple} [of]}",
			"carrier": "{it|them}", "others": "{{everything|everyone|everybody} [else]|rest [of {fleet|them}]|[all] other [ship|unit]}",
			"ordinal": "{first|second|third}",
			"dock":    "{[space] dock|spacedock|shipyard|yard}",
			"other":   "{other|remaining|last|third|rest of}",
			"price":   "{[~] [for|=|at|cost|costing] <number> {credit|cr|c|mc}}",
		},
		Verbs:    "vote abstain build buy purchase invade bombard retreat research trade annex interdict losses stays behind loaded laden",
		Everyday: "ballot agenda aye nay credit tech technology play use move send load land fire shoot attack hold give pay sell offer accept decline allow discard place put take produce withdraw stay leave keep remain",
		Titles: "political politics economy economic movement move battle combat invasion technology tech research " +
			"build purchase production vote ballot agenda trade card action shopping",
	}
	if !v.Playing() {
		return words
	}
	words.Self = append([]string{v.Me.String(), string(v.Seat)}, state.OtherNames(v.View.Game, v.Me)...)
	words.Terms["good"] = "{<credits:number> {credit|cr|c|mc}|[a|an|one] [action] [card] <card> [action] [card]}"
	words.Terms["payment"] = "<credits:number> {credit|cr|c|mc}"
	words.Terms["motion"] = "{<agenda>|it|this [one]|that|[this] {motion|agenda|proposal|law|measure|bill}}"
	words.Phrases = slices.Concat(v.setupPhrases(), v.votePhrases(), v.agreementPhrases(), v.tradePhrases(), v.cardPhrases(), v.buildPhrases(), v.movePhrases(), v.wholeBattlePhrases(), v.battlePhrases(), v.invasionPhrases())
	words.Vague = uncounted
	words.Reconcile = func(orders []*phrase.Order) {
		v.boardTroops(orders)
		v.checkLandings(orders)
		joinBuilds(orders)
	}
	return words
}

// names holds only what is on the board, in the box or among the reader's own tiles.
func (v *speaker) names() map[string]*phrase.Names {
	names := map[string]*phrase.Names{"kind": {}, "planet": {}, "race": {}, "card": {}, "technology": {}, "agenda": {}, "tile": v.tileNames()}
	for _, k := range state.Kinds {
		names["kind"].Add(state.KindName(k), slices.Concat(state.UnitNames(k), everydayUnitNames()[k])...)
	}
	for _, p := range v.Planets() {
		names["planet"].Add(p.Name, shortForms(p.Name)...)
	}
	for _, r := range v.Races {
		if r != v.Me {
			names["race"].Add(r.String(), append(state.OtherNames(v.View.Game, r), string(r.Seat))...)
		}
	}
	for _, card := range v.Box.Actions {
		names["card"].Add(card.Name)
	}
	for _, t := range v.Box.Technologies {
		words := strings.Fields(t.Name)
		last := words[len(words)-1]
		names["technology"].Add(t.Name, words[0]+" "+last, strings.Join(words[:min(len(words), 2)], " ")+" "+last, strings.Replace(strings.Join(words[:min(len(words), 2)], " "), " V", " 5", 1))
	}
	if words := strings.Fields(v.Agenda); len(words) > 0 {
		names["agenda"].Add(v.Agenda, words[len(words)-1])
	}
	return names
}

// shortForms returns "Rex" and "MR" for Mecatol Rex.
func shortForms(name string) []string {
	words := strings.Fields(name)
	if len(words) != 2 || len(words[1]) < len("Rex") {
		return nil
	}
	return []string{words[1], words[0][:1] + words[1][:1]}
}

var barePlural = lazy.Regexp(`(?i)(?:^|[^\d\s>]|[a-z]\s)\s*\b(?:cruisers|carriers|dreadn[ao]ughts|fighters|ground forces|gfs|dns)\b`)

// uncounted reports whether a line has "Cruisers" with no number, which the forms would take for one.
func uncounted(line string) bool {
	return barePlural().MatchString(strings.ReplaceAll(strings.ToLower(line), "x ", " ")) && !strings.Contains(strings.ToLower(line), "losses")
}

// during limits a phrase to the phase in which it can mean nothing else.
func (v *speaker) during(p state.Phase, means func(*phrase.Match, *phrase.Reading) error) func(*phrase.Match, *phrase.Reading) error {
	return func(m *phrase.Match, r *phrase.Reading) error {
		if v.Phase != p {
			return rules.ErrOther
		}
		return means(m, r)
	}
}

// takenFor is during, for a phrase that is as clear in a step which takes that phase's orders.
func (v *speaker) takenFor(p state.Phase, means func(*phrase.Match, *phrase.Reading) error) func(*phrase.Match, *phrase.Reading) error {
	if v.takes(p) {
		return means
	}
	return v.during(p, means)
}

func (v *speaker) takes(p state.Phase) bool { return state.TakesOrdersOf(v.View.Game, p) }

// nothingIn is the Means of "no builds": a pass in its own phase, and a remark
// in any other, unless it asks for a later one to be skipped.
func (v *speaker) nothingIn(p state.Phase) func(*phrase.Match, *phrase.Reading) error {
	return func(m *phrase.Match, r *phrase.Reading) error {
		r.Idle, r.Remark = r.Idle || v.Phase == p, true
		if slices.Contains(state.PhasesAhead(v.View.Game), p) && m.Says("skip", "pass", "later") {
			r.Say("LATER %s", state.PassOrder{Phase: p})
		}
		return nil
	}
}

const forMe = " [{for|from} {me|us|<self>}]"

// placeOf returns the name of the <place> that was matched under a name, or "".
func (v *speaker) placeOf(m *phrase.Match, name string) string { return cmp.Or(v.placesOf(m, name)...) }

func (v *speaker) placesOf(m *phrase.Match, name string) (places []string) {
	for _, place := range m.All(name) {
		home := find.First(v.Systems, func(s *state.System) bool { return s.Home == v.Seat })
		switch {
		case place.Has("planet"):
			places = append(places, place.Get("planet"))
		case place.Get("hex") != "":
			places = append(places, "hex "+place.Get("hex"))
		case home != nil:
			places = append(places, v.Place(home.Hex))
		}
	}
	return places
}

// forceIn counts the units of a match's lots. A plural with no number is all of
// its kind that are at hand, and "everything" is all the kinds in whole.
func forceIn(m *phrase.Match, r *phrase.Reading, atHand state.Force, whole func(box.UnitType) bool) (state.Force, error) {
	var f state.Force
	for _, item := range m.All("lot") {
		if !item.Has("kind") {
			for _, l := range atHand {
				// In "the fleet (2 cruisers)" and "everything, with 2 GF", a count beats the whole.
				if whole(l.Kind) && !slices.Contains(m.Values("kind"), state.KindName(l.Kind)) {
					f = f.Plus(l.Kind, l.Count)
				}
			}
			continue
		}
		k, _ := state.FindKind(item.Get("kind"))
		n, counted := item.Number("count")
		typed := words.Fold(item.All("kind")[0].Text)
		plural := item.Says("all", "every") || typed == "infantry" || strings.HasSuffix(typed, "s") && k != box.PDS
		switch {
		case counted && item.Says("all") && atHand.Count(k) > n:
			r.Doubt = "You have more than that many there."
		case counted:
		case plural && atHand.Count(k) == 0:
			return nil, words.Refuse("Say how many %s, as in %s.", state.UnitNames(k)[1], state.Lot{Kind: k, Count: 2})
		case plural:
			n = atHand.Count(k)
		default:
			if n = 1; k == box.GroundForce && atHand.Count(k) > 1 {
				r.Doubt = "This does not say how many Ground Forces."
			}
		}
		f = f.Plus(k, n)
	}
	if len(f) == 0 {
		return nil, rules.ErrOther
	}
	return f, nil
}
