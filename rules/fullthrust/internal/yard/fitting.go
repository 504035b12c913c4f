package yard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/words"
)

// A fitting is one line of a design's systems, being priced.
type fitting struct {
	part
	place
	asked systemEntry
	ship  *Design

	system System
	boxes  []System // set if the line is not simply one box
	notes  []string
}

var (
	parts = func() (names words.Names[*part]) {
		for _, p := range slices.Concat(catalogue, barred) {
			names.Add(&p, append([]string{string(p.kind), p.title}, p.aliases...)...)
		}
		return names
	}()
	arcsByName = func() (names words.Names[Arcs]) {
		for n, name := range arcNames {
			names.Add(F<<n, name)
		}
		names.Add(AllRound, "all", "all round")
		return names
	}()
)

// fit prices one line. It returns the boxes of one such system, and the bill's
// item for all of them.
func fit(at place, asked systemEntry, ship *Design) ([]System, Item) {
	p, known := parts.Exact(asked.Type)
	if !known {
		var kinds []Kind
		for _, p := range catalogue {
			kinds = append(kinds, p.kind)
		}
		hint := "Write type: and one of " + words.Or(kinds) + "."
		if near, err := parts.Find("system", asked.Type); err == nil {
			hint = "Did you mean " + string(near.kind) + "?"
		}
		at.fault("type", "There is no system of type %.40q. %s", asked.Type, hint)
		return nil, Item{}
	}
	f := fitting{part: *p, place: at, asked: asked, ship: ship, system: System{Kind: p.kind, Loads: p.shots}}
	count := 1
	if asked.Count != nil {
		count = f.within("count", *asked.Count, 1, mostMass)
	}
	if f.size != nil {
		f.size(&f)
	}
	f.aim()
	f.refuseOtherKeys()
	f.system.Mass = f.mass
	if f.boxes == nil {
		f.boxes = []System{f.system}
	}
	if len(f.notes) > 0 {
		f.title += " (" + strings.Join(f.notes, ", ") + ")"
	}
	return f.boxes, Item{Part: f.title, Count: count, Mass: count * f.mass, Points: count * cmp.Or(f.points, f.mass*f.perMass)}
}

// refuseOtherKeys keeps "level" on a beam from passing for its class.
func (f *fitting) refuseOtherKeys() {
	keys := append([]string{"type", "count"}, f.keys...)
	if f.arcs != nil {
		keys = append(keys, "arcs")
	}
	for _, key := range f.file.Keys(f.path) {
		_, exists := systemKeys.Exact(key)
		if _, mine := words.NamesOf(keys...).Exact(key); exists && !mine {
			f.fault(key, "Type %s takes no %q. Its keys are %s.", f.kind, key, words.And(keys))
		}
	}
}

// aim reads a weapon's arcs, and adds the mass of the extra ones.
func (f *fitting) aim() {
	if f.arcs == nil {
		return
	}
	var arcs Arcs
	for name := range strings.FieldsSeq(strings.NewReplacer(",", " ", "all round", "all").Replace(strings.Join(f.asked.Arcs, " "))) {
		arc, ok := arcsByName.Exact(name)
		if !ok || arcs.Has(arc) {
			f.fault("arcs", "Arc %.20q is unknown or given twice. Clockwise from the bow, the arcs are %s.", name, words.And(arcNames))
			return
		}
		arcs |= arc
	}
	arcs = cmp.Or(arcs, f.system.Arcs)
	switch {
	case !slices.Contains(f.arcs, arcs.Len()):
		var choices []string
		for _, n := range f.arcs {
			choices = append(choices, strconv.Itoa(n))
		}
		example := []string{1: "F", 3: "FP, F, FS", 6: "all"}[f.arcs[0]]
		f.fault("arcs", "The %s has %s, but must have %s. Write, for example, arcs: [%s].",
			f.title, words.Count(arcs.Len(), "arc"), words.Or(choices), example)
	case !arcs.adjacent():
		f.fault("arcs", "The %s's arcs, %s, must lie side by side. Clockwise from the bow, the arcs are %s.", f.title, arcs, words.And(arcNames))
	}
	f.system.Arcs = arcs
	f.mass += f.perArc * max(arcs.Len()-1, 0)
	f.notes = append([]string{arcs.String()}, f.notes...)
	if f.kind == Beam && f.system.Class == 2 && arcs == AllRound {
		f.mass++
	}
	if f.kind == Submunition && arcs == A {
		f.fault("arcs", "A submunition pack cannot face aft. Choose another arc.")
	}
}

func (f *fitting) note(format string, args ...any) {
	f.notes = append(f.notes, fmt.Sprintf(format, args...))
}

// choice reads a word from a short list, whose first is the default.
func (f *fitting) choice(key, typed string, choices ...string) string {
	word, ok := words.NamesOf(choices...).Exact(cmp.Or(typed, choices[0]))
	if !ok {
		f.fault(key, "The %s's %s must be %s, not %.40q.", f.title, key, words.Or(choices), typed)
		return choices[0]
	}
	return word
}

func (f *fitting) beam() {
	const greatestClass = 9
	class := f.within("class", f.asked.Class, 1, greatestClass)
	f.system.Class, f.title = class, fmt.Sprintf("class %d beam", class)
	f.mass = 1 << (class - 1)
	switch class {
	case 1:
		f.arcs, f.system.Arcs = []int{6}, AllRound
	case 2:
		f.arcs = []int{3, 6}
	default:
		f.arcs, f.perArc = []int{1, 2, 3, 4, 5, 6}, f.mass/4
	}
}

// spinal is for the weapons that fire dead ahead.
func (f *fitting) spinal() { f.system.Arcs = F }

func (f *fitting) launcher() {
	f.system.Magazine = f.within("magazine", cmp.Or(f.asked.Magazine, 1), 1, mostMass)
}

func (f *fitting) magazine() {
	const standardMass, extendedMass = 2, 3
	f.mass = f.within("capacity_mass", f.asked.CapacityMass, standardMass, mostMass)
	f.system.Extended = f.within("extended", f.asked.Extended, 0, f.mass/extendedMass)
	f.system.Loads = (f.mass - f.system.Extended*extendedMass) / standardMass
	f.note("%d standard", f.system.Loads)
	if f.system.Extended > 0 {
		f.note("%d extended", f.system.Extended)
	}
}

func (f *fitting) rack() {
	if f.choice("load", f.asked.Load, "standard", "extended", "ER") != "standard" {
		f.mass++
		f.system.Loads, f.system.Extended = 0, 1
		f.note("extended")
	}
}

func (f *fitting) missile() {
	f.system.Warhead = Warhead(f.choice("warhead", f.asked.Warhead, string(NormalWarhead), string(EMPWarhead), string(NeedleWarhead)))
	f.note("%s", f.system.Warhead)
}

func (f *fitting) minelayer() {
	mines := f.within("mines", f.asked.Mines, 2, mostMass)
	f.system.Loads, f.mass, f.points = mines, 2+mines, 6+2*mines
	f.note("%d mines", mines)
}

// screen gives a box to each generator: one for each level, and the spares.
func (f *fitting) screen() {
	const percent, leastMass, mostSpares = 5, 3, 10
	level := f.within("level", f.asked.Level, 1, 2)
	spares := f.within("spares", f.asked.Spares, 0, mostSpares)
	if f.ship.Count(Screen) > 0 || f.asked.Count != nil && *f.asked.Count > 1 {
		f.fault("count", "A ship has one screen. Write level: 2 for a stronger one, or spares: 1 for a spare generator.")
	}
	generator := max(share(f.ship.Mass, percent), leastMass)
	f.mass = max(share(f.ship.Mass, level*percent), level*leastMass) + spares*generator
	f.title = fmt.Sprintf("level %d screen", level)
	if spares > 0 {
		f.note("%s", words.Count(spares, "spare"))
	}
	for _, mass := range split(f.mass, level+spares) {
		f.boxes = append(f.boxes, System{Kind: Screen, Level: level, Mass: mass})
	}
}

func (f *fitting) reflexField() { f.mass = max(share(f.ship.Mass, 10), 10) }

func (f *fitting) hold() {
	const spaces = 4
	f.title = f.choice("kind", f.asked.Kind, "cargo", "passenger", "troop") + " hold"
	f.mass = f.within("mass", f.asked.Mass, 1, mostMass)
	for _, mass := range split(f.mass, min(spaces, f.mass)) {
		f.boxes = append(f.boxes, System{Kind: Hold, Capacity: mass, Mass: mass})
	}
}

// split divides a mass as evenly as it can, the larger shares first.
func split(mass, ways int) []int {
	shares := make([]int, ways)
	for i := range shares {
		shares[i] = (mass + ways - 1 - i) / ways
	}
	return shares
}

func (f *fitting) carry(percent int) {
	f.system.Capacity = f.within("carries_mass", f.asked.CarriesMass, 1, mostMass)
	f.mass = share(f.system.Capacity, percent)
	f.note("for mass %d", f.system.Capacity)
}

func (f *fitting) tenderBay() { f.carry(150) }

func (f *fitting) tugDrive() {
	f.carry(20)
	if !f.ship.FTL {
		f.fault("type", "A tug drive adds to an FTL drive. Write ftl: true.")
	}
}

func (f *fitting) streamlining() {
	kind := f.choice("kind", f.asked.Kind, "partial", "full")
	f.mass, f.boxes = share(f.ship.Mass, map[string]int{"partial": 10, "full": 20}[kind]), []System{}
	f.note("%s", kind)
}

func (f *fitting) cloak() {
	f.mass, f.boxes = max(share(f.ship.Mass, 10), 2), []System{}
	f.ban("type", "Cloaks are banned (Cygnus 2.15). Take it out, and use its %d mass for something else.", f.mass)
}

func (f *fitting) disguise() {
	f.boxes = []System{}
	f.ban("type", "A %s is not part of this game: a bogey shows no size (Cygnus 2.16), and every ship has a free decoy (2.15). Take it out.", f.title)
}
