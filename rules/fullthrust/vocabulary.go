package fullthrust

import (
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/vocabulary"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
)

var _ phrase.Speaker = (*view)(nil)

// Vocabulary waits for the mail, which may form squadrons and then speak of them.
func (v *view) Vocabulary() phrase.Vocabulary { return phrase.Vocabulary{For: v.vocabularyFor} }

// vocabularyFor is how commanders talk about their ships.
func (v *view) vocabularyFor(text string) phrase.Vocabulary {
	if !v.commanding() {
		return phrase.Vocabulary{Verbs: "enlist", Phrases: v.tattlePhrases()}
	}
	r := v.newOrderReader()
	r.learnSquadrons(text)
	fleet := vocabulary.Fleet{
		Seat: string(v.me), Movement: v.Movement, Foes: new(phrase.Names), Headed: r.headed,
		MovesUnbidden: v.hasUnspelt(moving), FiresUnbidden: v.hasUnspelt(firing),
	}
	for _, u := range v.live(anyUnit) {
		if u.seat() != v.me {
			fleet.Foes.Add(v.label(u), u.name(), string(u))
		}
	}
	for _, u := range v.ownUnits() {
		fleet.Units = append(fleet.Units, r.spokenOf(u))
	}
	for _, q := range r.squadrons {
		fleet.Squadrons = append(fleet.Squadrons, vocabulary.Squadron{Name: q.Name, Ships: namesOf(q.Ships)})
	}
	return vocabulary.Of(fleet)
}

func (r orderReader) spokenOf(u unitID) *vocabulary.Unit {
	unit := &vocabulary.Unit{Name: u.name(), Filed: r.spelled(u), Takes: func(clause string) bool {
		rest, always := cutAlways(clause)
		_, err := r.readFor(u, rest, always)
		return err == nil
	}}
	if s := r.ship(u); s != nil {
		unit.Ship = &vocabulary.Ship{
			Listens: r.deaf(u) == nil && (s.inPlay() || s.CarriedBy == ""), Thrust: s.thrust(), Vector: s.Vector, Systems: len(s.Systems),
			Count: func(weapon string) int { return len(s.partsCalled(weapon, s.parts())) },
		}
	}
	if f := r.group(u); f != nil {
		unit.Group = &vocabulary.Group{Carrier: f.Carrier.name(), Flying: f.Flying}
	}
	return unit
}

func (r orderReader) headed(text string) (names []string, headed bool) {
	h := headingOf(text)
	if a, err := r.audience(h); err == nil {
		names = append(namesOf(a.units), a.squadrons...)
	}
	return names, h.name != ""
}

var formingWords = lazy.Regexp(`(?i)\b(?:form|create|make) (?:an? )?(?:new )?squadron (?:called |named )?(.{1,32}?),? (?:with|of|from) ([^.;!]+)`)

// learnSquadrons takes in those that a text forms, in whatever words.
func (r *orderReader) learnSquadrons(text string) {
	tried := 0
	for line := range strings.Lines(text) {
		if found := formingWords().FindStringSubmatch(line); found != nil {
			line = "SQUADRON " + found[1] + " IS " + found[2]
		}
		if !squadronLine().MatchString(line) {
			continue
		}
		if o, forms := r.formedBy(line); forms {
			r.squadrons = append(slices.DeleteFunc(r.squadrons, func(q squadron) bool { return q.called(o.Name) }), o.squadron)
		}
		if tried++; tried == 2*mostSquadrons {
			return
		}
	}
}

// hasUnspelt reports whether the seat has a standing order of a kind, or one on
// file that is not plain.
func (v *view) hasUnspelt(kind string) bool {
	me := v.seat(v.me)
	return slices.ContainsFunc(me.Always, func(o standingOrder) bool { return kindOfOrder(o.Order[0]) == kind }) ||
		slices.ContainsFunc(me.Orders, func(o order) bool {
			r, shared := o.(request)
			return shared && r.Kind == kind || isIntent(o) && kindOfOrder(o) == kind
		})
}

func (v *view) tattlePhrases() []phrase.Phrase {
	if v.tattleForms() == nil {
		return nil
	}
	return []phrase.Phrase{{Pattern: "{no more|stop [sending] [me]|unsubscribe [me] [from]|cancel} [galactic] tattle", Means: phrase.Spell("NO TATTLE")}}
}
