package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/combat"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func (v *speaker) battlePhrases() []phrase.Phrase {
	const (
		where = " [{at|in|from} <place>]"
		fire  = "{[open|return] fire|shoot|attack|engage|target|hit|blast}"
		foe   = "<race> [ship|fleet|<their:kind>]"
	)
	at := func(order battleWords) func(*phrase.Match, *phrase.Reading) error {
		return v.during(state.PhaseBattle, v.atBattle(order))
	}
	return []phrase.Phrase{
		{Pattern: "standing [order] ~ {[always] fight [on|to {end|death|last}]|never retreat}", Means: phrase.Spell("STANDING FIGHT")},
		{Pattern: "standing [order] {:|-} <words>", Means: phrase.Spell("STANDING <words>")},
		{Pattern: "[battle|combat] [at|in|for|of] <place> [battle] [~ round <number>]", Means: v.during(state.PhaseBattle, func(m *phrase.Match, r *phrase.Reading) error {
			r.Subjects, r.Awaits = v.placesOf(m, "place"), true
			return nil
		})},
		{Pattern: "{[keep|{every|all} ship] " + fire + " ~ [with] [one {round|volley}] [<lot...>] [[on|at|against|vs|->] {" + foe + "|them}]" + where + " [with <lot...>]|<lot...>" + where + " ~ [" + fire + "] {on|at|against|vs|->} " + foe + "|<lot...> " + fire + " [" + foe + "]|let " + foe + " have it [with <lot...>]|give {" + foe + "|them} [one|full] {round [fire]|volley|broadside} [from <lot...>]}" + where,
			Means: at(v.volley)},
		{Pattern: "{hold fire|not {fire|shoot}|no {fire|shoot}|cease fire|without {fire|shoot} [a shot]}" + where, Means: at(func(*phrase.Match, *phrase.Reading, int) (string, error) { return "HOLD FIRE", nil })},
		{Pattern: "{{losses|loss|casualties|hit} [order] ~ [on|from|go on|go to|to|are]|lose ~|{take|assign|put} [any] {hit|losses|casualties} ~ [on|from|to]} <kind...> [first] [~ <kind> [last]]" + where,
			Means: at(func(m *phrase.Match, _ *phrase.Reading, _ int) (string, error) {
				return "LOSSES " + strings.Join(m.Values("kind"), ", "), nil
			})},
		{Pattern: "[announce|declare] [a] {retreat|withdraw|fall back|pull [<lot...>|ship] {back|out}|run [away]|flee|disengage|get out|leave after [this] round} [<lot...>|ship|survivor]" + where + " [[back] {to|->} <to:place>] [after {round|fire|that|this|volley}|afterward]",
			Means: at(func(m *phrase.Match, r *phrase.Reading, hex int) (string, error) {
				if units, _ := forceIn(m, r, state.ForceOf(v.Fleet(v.Me, hex)), state.FliesInSpace); m.Has("lot") && units.Total() != len(v.Fleet(v.Me, hex)) {
					return "", words.Refuse("A fleet retreats whole, or not at all.")
				}
				if to := v.placeOf(m, "to"); to != "" {
					return "RETREAT TO " + to, nil
				}
				return "RETREAT", nil
			})},
		{Pattern: "{{no|[am|are|do] not} retreat|retreat ~ no|[<lot...>|ship] {stand|stay|remain} [right] [and fight|ground|put|in|where {are|they are}|at <place>]|{fight|press} on|keep fight|hold ground}" + where, Means: v.during(state.PhaseBattle, func(m *phrase.Match, r *phrase.Reading) error {
			r.Awaits = false
			if hex, err := v.battleMeant(m, r); err == nil && combat.MayRetreatUnasked(v.Me, hex) {
				r.Say("AT %s NO RETREAT", v.Place(hex))
				return nil
			}
			return phrase.Idle(m, r)
		})},
	}
}

// battleWords spells what follows AT and a battle's system.
type battleWords func(m *phrase.Match, r *phrase.Reading, hex int) (string, error)

func (v *speaker) atBattle(order battleWords) func(*phrase.Match, *phrase.Reading) error {
	return func(m *phrase.Match, r *phrase.Reading) error {
		hex, err := v.battleMeant(m, r)
		if err != nil {
			return err
		}
		text, err := order(m, r, hex)
		if err == nil {
			r.Say("AT %s %s", v.Place(hex), text)
		}
		return err
	}
}

// wholeBattlePhrases are clear enough to be read among the moves.
func (v *speaker) wholeBattlePhrases() []phrase.Phrase {
	const (
		head    = "[{at|in} <place> ~] "
		where   = " [{at|in|from} <place>]"
		retreat = "{retreat|withdraw|fall back|pull {back|out}|disengage|leave}" + where + " [[back] to <to:place>] ~ "
		to      = where + " [~ [back] to <to:place>]"
	)
	plan := func(format string) func(*phrase.Match, *phrase.Reading) error {
		return v.takenFor(state.PhaseBattle, v.atBattle(func(m *phrase.Match, _ *phrase.Reading, _ int) (string, error) {
			text := strings.Replace(format, "<number>", m.Get("number"), 1)
			if to := v.placeOf(m, "to"); to != "" {
				text += " TO " + to
			}
			return text, nil
		}))
	}
	return []phrase.Phrase{
		{Pattern: head + "fight" + where + " [on] {to [bitter] {end|death|finish|last [ship]}|it out|whole battle}" + where, Means: plan("FIGHT")},
		{Pattern: head + retreat + "after {round <number>|<number> round}" + to, Means: plan("RETREAT AFTER ROUND <number>")},
		{Pattern: head + retreat + "{if|when|once|with} [am|are|have|is] [down to|only] <number> ship [or {fewer|less}] [are|is] [left|remain]" + to, Means: plan("RETREAT IF <number> SHIPS LEFT")},
	}
}

// battleMeant returns the hex that is named, or that heads the list, or the reader's only battle.
func (v *speaker) battleMeant(m *phrase.Match, r *phrase.Reading) (int, error) {
	if place := cmp.Or(v.placeOf(m, "place"), cmp.Or(r.Subjects...)); place != "" {
		s, err := v.FindSystem(place)
		if err != nil {
			return 0, err
		}
		return s.Hex, nil
	}
	if battles := combat.MyBattles(v.View); len(battles) == 1 {
		return battles[0].Hex, nil
	}
	return 0, words.Refuse("Say which battle this is for: start the line with AT and its system.")
}

func (v *speaker) volley(m *phrase.Match, r *phrase.Reading, hex int) (string, error) {
	target := m.Get("race")
	if enemies := state.RivalFleets(v.View.Game, v.Me, hex); target == "" && len(enemies) == 1 {
		target = enemies[0].String()
	}
	if target == "" {
		return "", words.Refuse("Say on whom, as in AT %s FIRE ON <race>.", v.Place(hex))
	}
	if !m.Has("kind") {
		return "FIRE ON " + target, nil
	}
	ships, err := forceIn(m, r, state.ForceOf(v.Fleet(v.Me, hex)), state.FliesInSpace)
	return "FIRE " + ships.String() + " ON " + target, err
}

func (v *speaker) invasionPhrases() []phrase.Phrase {
	const (
		from = " [{from|off|on|,} <ship:kind>]"
		guns = "{pds {on|at|from} <guns:planet>|<guns:planet> pds}"
	)
	return []phrase.Phrase{
		{Pattern: "{{invade|invasion [of]|land {on|at}} ~ <place> [~ [with|use] {<lot...>|<everybody:others>|[all] <troops:number>}" + from + "]|" +
			"{land|invade with} <lot...>" + from + " {on|onto|at|->} <place>|<lot...>" + from + " ~ [to] {invade|land {on|at}} <place>}", Means: v.invade},
		{Pattern: "{{attack|assault|take|storm|capture|hit|seize} <place> ~ [with|use] <lot...>" + from + "|[at|on] <place> ~ [land|{invade|attack} with|drop] <lot...> [land|invade]|" +
			"[drop|put|send|unload|deploy|move|commit|throw] [down] <lot...>" + from + " [go|drop|attack|assault] [down|in] [on|onto|at|to|to take|against|into|->] <place> [from <race>]|land <troops:number> {on|at} <place>|{land|invade with|drop} <lot...>}", Means: v.during(state.PhaseInvasion, v.invade)},
		{Pattern: "{[there is|there] no {invasion|landing}|[am|are|do] not {invade|land} [<place>]|call off {invasion|landing}}" + forMe, Means: v.during(state.PhaseInvasion, phrase.Idle)},
		{Pattern: "[keep|leave] {{last|other|fourth|third|second|rest} [one]|one} [stay|remain] {on {board|ship|<kind>}|aboard|behind|in reserve} [as reserve]", Means: v.during(state.PhaseInvasion, func(m *phrase.Match, r *phrase.Reading) error {
			r.Add(phrase.Order{Note: keptAboard + state.Lot{Kind: box.GroundForce, Count: 1}.String()})
			return phrase.Idle(m, r)
		})},
		{Pattern: "{{fire|shoot} " + guns + "|" + guns + " ~ {fire|shoot}} {on|at} <race> [fleet|ship] [{at|in} <place>]", Means: v.shootPDS},
		{Pattern: guns + " ~ {hold fire|not {fire|shoot}}", Means: v.shootPDS},
		{Pattern: "no {bombardment|bombard}", Means: phrase.Remark},
	}
}

func (v *speaker) shootPDS(m *phrase.Match, r *phrase.Reading) error {
	switch place := v.placeOf(m, "place"); {
	case !m.Has("race"):
		r.Say("PDS %s HOLD", m.Get("guns"))
	case place == "":
		r.Say("PDS %s ON %s", m.Get("guns"), m.Get("race"))
	default:
		r.Say("PDS %s ON %s AT %s", m.Get("guns"), m.Get("race"), place)
	}
	return nil
}

func (v *speaker) invade(m *phrase.Match, r *phrase.Reading) error {
	planet := v.placeOf(m, "place")
	aboard := v.troopsAboard()
	if planet == "" && len(aboard) > 0 {
		planet, r.Doubt = v.Place(aboard[0].Hex), "This does not say which planet."
	}
	s, err := v.FindSystem(planet)
	if err != nil {
		return rules.ErrOther
	}
	atHand := state.ForceOf(find.All(aboard, func(u *state.Unit) bool { return u.Hex == s.Hex }))
	units, err := forceIn(m, r, atHand, func(box.UnitType) bool { return true })
	switch n, counted := m.Number("troops"); {
	case m.Has("lot") || len(atHand) == 0:
	case counted && len(atHand) == 1:
		units, err = state.Force{{Kind: atHand[0].Kind, Count: n}}, nil
	case m.Has("everybody"):
		units, err = atHand, nil
	default:
		units, err, r.Doubt = atHand, nil, "This does not say with what."
	}
	if err == nil {
		r.Say("INVADE %s WITH %s", planet, units)
	}
	return err
}

func (v *speaker) troopsAboard() []*state.Unit {
	return find.All(v.UnitsOf(v.Me), func(u *state.Unit) bool { return u.Aboard != 0 && u.Kind != box.Fighter })
}

// keptAboard starts the Note of troops that are not to land.
const keptAboard = "KEEP "

// noteKeptAboard notes the least number of Ground Forces that a match holds back.
func noteKeptAboard(m *phrase.Match, r *phrase.Reading) {
	for _, item := range m.All("lot") {
		if item.Get("kind") == state.KindName(box.GroundForce) {
			n, _ := item.Number("count")
			r.Add(phrase.Order{Note: keptAboard + state.Lot{Kind: box.GroundForce, Count: max(n, 1)}.String()})
		}
	}
}

// checkLandings asks about landings that leave too few aboard for what the mail holds back.
func (v *speaker) checkLandings(orders []*phrase.Order) {
	var landings []*phrase.Order
	left, kept := len(state.OfKind(v.troopsAboard(), box.GroundForce)), 0
	for _, o := range orders {
		if typed, ok := strings.CutPrefix(o.Note, keptAboard); ok {
			troops, _ := state.ReadForce(typed)
			kept += troops.Count(box.GroundForce)
		} else if _, typed, ok := strings.Cut(o.Text, " WITH "); ok && strings.HasPrefix(o.Text, "INVADE ") {
			troops, _ := state.ReadForce(typed)
			landings, left = append(landings, o), left-troops.Count(box.GroundForce)
		}
	}
	if kept == 0 || kept <= left {
		return
	}
	for _, o := range slices.DeleteFunc(landings, func(o *phrase.Order) bool { return o.Fixed }) {
		o.Doubt = "This lands troops that you also keep aboard. Give the number that is to land."
	}
}
