package fullthrust

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// Salvo missiles (FB1 p.9).
const (
	salvoSize     = 6
	salvoRange    = gunnery.SalvoRange * space.TU
	extendedRange = gunnery.ExtendedRange * space.TU
)

// salvoRadius is that of 2.15 or, in cinematic movement, the Fleet Book's.
func (s setup) salvoRadius() space.Length {
	if s.Movement == helm.Cinematic {
		return 6 * space.TU
	}
	return 3 * space.TU
}

func salvoClauses() []clause {
	return []clause{{
		pattern: "SALVO [ER] AT <target...>", units: forShips,
		help: "Fire a salvo where a ship will drift to, or at x,y, within 24 tu (ER: 36). Next turn it attacks the nearest ship there.",
		read: readSalvo, admit: admitBy(salvoFault), receipt: salvoReceipt,
		hint: func(v *view, u unitID) hint {
			if s := v.ship(u); s.salvosLeft(false)+s.salvosLeft(true) > 0 {
				return hint{"fire a SALVO AT a ship or a point", v.atNearestFoe("SALVO AT", s.At)}
			}
			return hint{}
		},
	}}
}

// readAim returns the point that is typed or, for a ship, where it will drift to.
func readAim(v *view, typed string) (at space.Point, ship bool, err error) {
	if !strings.ContainsFunc(typed, unicode.IsLetter) {
		at, err = readPoint(typed)
		return at, false, err
	}
	target, err := v.findQuarry(forShips, typed)
	if err != nil {
		return at, true, err
	}
	return v.next(v.ship(target)), true, nil
}

func readSalvo(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	at, ship, err := readAim(v, l.Get("target"))
	if err != nil {
		return nil, err
	}
	s := v.ship(u)
	gap, reach := s.At.Distance(at), salvoRange
	extended := l.Has("ER") || s.salvosLeft(true) > 0 && (gap > salvoRange || s.salvosLeft(false) == 0)
	if extended {
		reach = extendedRange
	}
	switch {
	case len(s.sound(yard.SalvoLauncher, yard.SalvoRack)) == 0:
		return nil, words.Refuse("%s has 0 working salvo launchers and racks.", u.name())
	case gap > reach:
		short := shortOf(s.At, at, reach)
		if !ship || short.Distance(at) > v.salvoRadius() {
			return nil, words.Refuse("%s is %s tu from %s, and its salvos reach %s. The nearest point in reach is %s.", at, gap, u.name(), reach, short)
		}
		at = short // the salvo's own radius makes up the rest
	}
	return just(salvoOrder{to{u}, at, extended})
}

func salvoFault(v *view, s *ship, list orders) error {
	salvos := every[salvoOrder](list, s.ID)
	if len(salvos) == 0 {
		return nil
	}
	if err := guidanceFault(s, list); err != nil {
		return err
	}
	i := slices.Index(s.loadTubes(salvos, list), -1)
	if i < 0 {
		return nil
	}
	o, kind := salvos[i], "standard salvo"
	if o.Extended {
		kind = "ER salvo"
	}
	arc, _ := s.Facing.ArcTo(s.At, o.At)
	tubes := slices.DeleteFunc(s.sound(yard.SalvoLauncher, yard.SalvoRack), func(t int) bool { return !s.tubeBears(t, o.At, list) })
	if move, _ := one[moveOrder](list, s.ID); arc == space.Aft && move.burns() {
		return words.Refuse("%s is in arc A of %s, which cannot fire astern in a turn with %s.", o.At, s.ID.name(), v.burnWord())
	}
	return words.Refuse("%s cannot fire salvo %d. %s is in arc %s, where it has %s; each fires once a turn, and the ship has %s left.",
		s.ID.name(), i+1, o.At, arc, words.Count(len(tubes), "working launcher"), words.Count(s.salvosLeft(o.Extended), kind))
}

func salvoReceipt(v *view, u unitID) []string {
	var lines []string
	s := v.ship(u)
	for _, o := range every[salvoOrder](v.ordersOf(u), u) {
		arc, _ := s.Facing.ArcTo(s.At, o.At)
		lines = append(lines, fmt.Sprintf("Salvo at %s: range %s, arc %s. Next turn it attacks the nearest ship of any other fleet within %s tu of there.",
			o.At, s.At.Distance(o.At).Round(space.TU/10), arc, v.salvoRadius()))
		for _, other := range v.Ships {
			owner := other.ID.seat()
			if owner == u.seat() || !other.inArena() || v.next(other).Distance(o.At) > v.salvoRadius() {
				continue
			}
			if v.mayAttack(u.seat(), owner) {
				lines = append(lines, v.label(other.ID)+" will be that near if it drifts.")
			} else {
				lines = append(lines, "Warning: "+v.label(other.ID)+" will be that near if it drifts, and harming it costs a Black Flag.")
			}
		}
	}
	return lines
}

// salvoStore returns the place of the working magazine or rack that feeds a
// tube, or -1.
func (s *ship) salvoStore(tube int) int {
	if s.Design.Systems[tube].Kind == yard.SalvoRack {
		return tube
	}
	n := max(s.Design.Systems[tube].Magazine, 1)
	for i, system := range s.Design.Systems {
		if system.Kind == yard.SalvoMagazine {
			if n--; n == 0 && s.Systems[i].Hits == 0 {
				return i
			}
		}
	}
	return -1
}

func (s *ship) salvosIn(store int, extended bool) int {
	switch {
	case store < 0:
		return 0
	case extended:
		return s.Design.Systems[store].Extended - s.Systems[store].SpentER
	}
	return s.Design.Systems[store].Loads - s.Systems[store].Spent
}

func (s *ship) salvosLeft(extended bool) int {
	left := 0
	for _, store := range s.sound(yard.SalvoMagazine, yard.SalvoRack) {
		left += s.salvosIn(store, extended)
	}
	return left
}

// tubeBears reports whether a launcher or rack can be aimed at a point. One on
// the line between two arcs is in both, as the player could have nudged it.
func (s *ship) tubeBears(tube int, at space.Point, list orders) bool {
	arcs := s.Design.Systems[tube].Arcs
	if s.Rolled {
		arcs = arcs.Rolled()
	}
	if move, _ := one[moveOrder](list, s.ID); move.burns() {
		arcs &^= yard.A
	}
	arc, boundary := s.Facing.ArcTo(s.At, at)
	return arcs.Has(yard.F<<arc) || boundary && arcs.Has(yard.F<<arc.Previous())
}

// loadTubes returns the launcher or rack for each salvo, or -1. An earlier
// salvo moves to another tube if a later one can use no other.
func (s *ship) loadTubes(salvos []salvoOrder, list orders) []int {
	tubes := slices.Concat(s.sound(yard.SalvoLauncher), s.sound(yard.SalvoRack))
	chosen := slices.Repeat([]int{-1}, len(salvos))
	stocked := func(store int, extended bool) bool {
		left := s.salvosIn(store, extended)
		for i, tube := range chosen {
			if tube >= 0 && s.salvoStore(tube) == store && salvos[i].Extended == extended {
				left--
			}
		}
		return left > 0
	}
	var place func(i int, tried map[int]bool) bool
	place = func(i int, tried map[int]bool) bool {
		for _, tube := range tubes {
			if tried[tube] || !s.tubeBears(tube, salvos[i].At, list) {
				continue
			}
			holder := slices.Index(chosen, tube)
			if holder >= 0 {
				chosen[holder] = -1
			}
			if stocked(s.salvoStore(tube), salvos[i].Extended) {
				if tried[tube], chosen[i] = true, tube; holder < 0 || place(holder, tried) {
					return true
				}
				chosen[i] = -1
			}
			if holder >= 0 {
				chosen[holder] = tube
			}
		}
		return false
	}
	for i := range salvos {
		place(i, map[int]bool{})
	}
	return chosen
}

func (g *game) launchSalvos(s *ship) {
	list := g.ordersOf(s.ID)
	salvos := every[salvoOrder](list, s.ID)
	if len(salvos) == 0 || g.lapses(s.ID, guidanceFault(s, list)) {
		return
	}
	for i, tube := range s.loadTubes(salvos, list) {
		if tube < 0 {
			g.lapse(s.ID, "No working launcher with a load was left for the salvo at "+salvos[i].At.String()+".")
			continue
		}
		if store := &s.Systems[s.salvoStore(tube)]; salvos[i].Extended {
			store.SpentER++
		} else {
			store.Spent++
		}
		marker := &salvo{ID: g.serial(s.ID.seat(), "Salvo"), At: salvos[i].At, From: s.ID}
		g.Salvos = append(g.Salvos, marker)
		g.recordLaunch(s, marker.ID, "salvo")
	}
}

// salvoPrey returns the nearest ship or decoy of any other seat within a
// salvo's radius, or nil. A die settles a tie, which must not favour real ships.
func (g *game) salvoPrey(m *salvo) *ship {
	var nearest []*ship
	least := g.salvoRadius()
	for _, s := range g.Ships {
		switch gap := m.At.Distance(s.At); {
		case !s.inArena() || s.ID.seat() == m.ID.seat() || gap > least:
		case gap < least:
			nearest, least = []*ship{s}, gap
		default:
			nearest = append(nearest, s)
		}
	}
	switch len(nearest) {
	case 0:
		return nil
	case 1:
		return nearest[0]
	}
	return nearest[g.cup("salvo's choice", m.ID).Die(len(nearest))-1]
}

// burstSalvo has 1d6 missiles lock on, less those shot down, for 1d6 each.
func (g *game) burstSalvo(m *salvo, s *ship, downed int) {
	tray := &gunnery.Tray{From: g.cup("salvo", m.ID)}
	locked := tray.Die(6)
	harm := gunnery.Half(gunnery.Sum(tray, max(locked-downed, 0)))
	g.record(event{
		Kind: evFired, Actor: m.ID, Target: s.ID, What: "salvo", Amount: harm.Total(), At: s.At, Public: true,
		Dice: tray.Faces, Note: fmt.Sprintf("%d locked on, less %d shot down", locked, downed),
	})
	g.damage(s, hit{from: m.ID, what: "salvo"}.with(harm))
}
