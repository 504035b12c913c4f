package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// A shot is one weapon laid on one target.
type shot struct {
	yard.System
	weapon   part
	target   *ship
	distance space.Length
	system   string // what a needle aims at
}

func (s shot) reach() int {
	switch s.Kind {
	case yard.PulseTorpedo:
		return gunnery.TorpedoRange
	case yard.NeedleBeam:
		return gunnery.NeedleRange
	case yard.Submunition:
		return gunnery.SubmunitionRange
	default:
		return gunnery.BeamRange(s.Class)
	}
}

func (s shot) dice() int {
	switch s.Kind {
	case yard.Beam:
		return gunnery.BeamDice(s.Class, s.distance)
	case yard.Submunition:
		return gunnery.SubmunitionDice(s.distance)
	default:
		return 1
	}
}

func (s shot) mean(screen int) gunnery.Mean { return gunnery.GunMean(s.System, s.distance, screen) }

// A lock is the work of one fire control. Torpedoes need their own for each
// target, and needles for each system aimed at.
type lock struct {
	target unitID
	kind   yard.Kind
	system string
}

func (s shot) lock() lock {
	if s.Kind == yard.Submunition {
		return lock{s.target.ID, yard.Beam, ""}
	}
	return lock{s.target.ID, s.Kind, s.system}
}

// A firePlan is what a ship's FIRE orders come to. The same one checks an
// order, writes the receipt and is carried out.
type firePlan struct {
	g       *game
	ship    *ship
	burning bool // the main drive blinds the aft arc
	// bearing gives the arc in which a target lies or, before the die has
	// settled a boundary, both.
	bearing func(target *ship) yard.Arcs
	// recorded is set if the faults enter the game's state, where their wording
	// must stay as it is for a record to replay.
	recorded bool

	used   map[part]string // why a weapon is no longer free
	locks  []lock
	shots  []shot
	idle   []string // why weapons that ALL might have covered do not fire
	faults []string // why what was ordered cannot be done
}

func (g *game) newFirePlan(s *ship, list orders) *firePlan {
	move, _ := one[moveOrder](list, s.ID)
	return &firePlan{
		g: g, ship: s, used: map[part]string{}, bearing: s.arcsToward,
		burning: move.burns(),
	}
}

// arcsToward is the arc of the ship's own design in which a target lies: two
// arcs, if it is on the line between them.
func (s *ship) arcsToward(target *ship) yard.Arcs { return s.arcsFrom(s.Vector, target.At) }

// arcsFrom is arcsToward, were the ship elsewhere.
func (s *ship) arcsFrom(place helm.Vector, target space.Point) yard.Arcs {
	arc, boundary := place.Facing.ArcTo(place.At, target)
	arcs := yard.F << arc
	if boundary {
		arcs |= yard.F << arc.Previous()
	}
	if s.Rolled {
		return arcs.Rolled()
	}
	return arcs
}

// layAll lays the weapons that orders name, then gives ALL the rest.
func (p *firePlan) layAll(list orders) *firePlan {
	fire := every[fireOrder](list, p.ship.ID)
	slices.SortStableFunc(fire, func(a, b fireOrder) int { return min(len(b.Weapons), 1) - min(len(a.Weapons), 1) })
	for _, o := range fire {
		p.lay(o)
	}
	return p
}

func (p *firePlan) lay(o fireOrder) {
	target := p.firstPresent(o)
	switch {
	case target == nil:
		p.faults = append(p.faults, p.g.label(o.Target)+" is no longer there to be fired on.")
	case len(o.Weapons) == 0:
		p.layRest(target, o.System)
	default:
		for _, weapon := range o.Weapons {
			s := p.shotAt(target, weapon, o.System)
			why := p.obstacle(s)
			if why == "" {
				why = p.take(s)
			}
			if why != "" {
				p.faults = append(p.faults, why)
			}
		}
	}
}

func (p *firePlan) firstPresent(o fireOrder) *ship {
	for _, u := range o.targets() {
		if t := p.g.ship(u); t != nil && t.inArena() {
			return t
		}
	}
	weapons := o.Weapons
	if len(weapons) == 0 {
		weapons = p.ship.sound(gunnery.Guns...)
	}
	for _, u := range o.spare {
		if t := p.g.ship(u); t != nil && t.inArena() && !t.Core.Hulk &&
			slices.ContainsFunc(weapons, func(weapon part) bool { return p.obstacle(p.shotAt(t, weapon, "")) == "" }) {
			return t
		}
	}
	return nil
}

// layRest lays every free weapon that bears. If fire controls run short, they
// go where they promise the most damage.
func (p *firePlan) layRest(target *ship, system string) {
	var able, short []shot
	var others []string // why the weapons that are not short do not fire
	worth := map[lock]gunnery.Mean{}
	for _, weapon := range p.ship.sound(gunnery.Guns...) {
		s := p.shotAt(target, weapon, system)
		if why := p.obstacle(s); why == "" {
			able = append(able, s)
			worth[s.lock()] += s.mean(0)
		} else if p.used[weapon] == "" {
			if p.idle = append(p.idle, why); why == p.outOfRange(s) {
				short = append(short, s)
			} else {
				others = append(others, why)
			}
		}
	}
	slices.SortStableFunc(able, func(a, b shot) int { return cmp.Compare(worth[b.lock()], worth[a.lock()]) })
	laid := len(p.shots)
	for _, s := range able {
		if why := p.take(s); why != "" {
			p.idle, others = append(p.idle, why), append(others, why)
		}
	}
	if len(p.shots) == laid {
		if len(short) > 1 && !p.recorded {
			p.idle = append([]string{p.outOfRange(short...)}, others...)
		}
		why := fmt.Sprintf("%s has no free weapon that can fire at %s.", p.ship.ID.name(), p.g.label(target.ID))
		why = strings.Join(slices.Concat([]string{why}, p.idle[:min(len(p.idle), 4)]), " ")
		p.faults, p.idle = append(p.faults, why), nil
	}
}

func (p *firePlan) shotAt(target *ship, weapon part, system string) shot {
	s := shot{System: p.ship.Design.Systems[weapon], weapon: weapon, target: target, distance: p.ship.At.Distance(target.At)}
	if s.Kind == yard.NeedleBeam {
		s.system = cmp.Or(system, partWords[mainDrive][0])
	}
	return s
}

// obstacle says why a shot cannot be made, fire controls aside, or returns "".
func (p *firePlan) obstacle(s shot) string {
	name, target := "Its "+p.ship.partName(s.weapon), p.g.label(s.target.ID)
	switch {
	case p.ship.knockedOut(s.weapon):
		return name + " is knocked out."
	case p.ship.expended(s.weapon):
		return name + " has fired its one shot."
	case p.used[s.weapon] != "":
		return name + " " + p.used[s.weapon] + ", and a weapon fires once a turn."
	case s.distance > space.Length(s.reach())*space.TU:
		return p.outOfRange(s)
	}
	switch arcs := p.bearing(s.target); s.Arcs & arcs {
	case 0:
		return fmt.Sprintf("%s is out of arc: it covers %s, and %s is in arc %s.", name, s.Arcs, target, arcs)
	case yard.A:
		if p.burning {
			return fmt.Sprintf("%s cannot fire at %s through the aft arc in a turn with %s.", name, target, p.g.burnWord())
		}
	default:
	}
	return ""
}

// reaches reports whether any working weapon has a target in range and in arc.
func (p *firePlan) reaches(target *ship) bool {
	return slices.ContainsFunc(p.ship.sound(gunnery.Guns...), func(weapon part) bool {
		s := p.shotAt(target, weapon, "")
		return wholeTU(s.distance) <= s.reach() && s.Arcs.Has(p.bearing(target))
	})
}

// inRange is reaches, whatever the arc.
func (p *firePlan) inRange(target *ship) bool {
	return slices.ContainsFunc(p.ship.sound(gunnery.Guns...), func(weapon part) bool {
		s := p.shotAt(target, weapon, "")
		return wholeTU(s.distance) <= s.reach()
	})
}

// outOfRange gives the range once for shots that fall short of one target.
func (p *firePlan) outOfRange(short ...shot) string {
	s := slices.MaxFunc(short, func(a, b shot) int { return cmp.Compare(a.reach(), b.reach()) })
	subject := "Its " + p.ship.partName(s.weapon) + " is out of range: it"
	if len(short) > 1 {
		subject = fmt.Sprintf("%d weapons are out of range: the best of them", len(short))
	}
	return fmt.Sprintf("%s reaches %d tu, and %s is %s tu away.", subject, s.reach(), p.g.label(s.target.ID), rangeText(s.distance))
}

// take adds a shot to the plan, or says why no fire control is free for it.
func (p *firePlan) take(s shot) string {
	if !slices.Contains(p.locks, s.lock()) {
		if working := len(p.ship.sound(yard.FireControl)); len(p.locks) >= working {
			return fmt.Sprintf("Its %s would need fire control number %d, and it has %s. "+
				"Each target takes one; torpedoes and needles take their own.",
				p.ship.partName(s.weapon), len(p.locks)+1, words.Count(working, "working fire control"))
		}
		p.locks = append(p.locks, s.lock())
	}
	p.used[s.weapon] = "is already laid on " + p.g.label(s.target.ID)
	p.shots = append(p.shots, s)
	return ""
}

// volleys groups the shots by target. Each is one attack (FB1 p.5).
func (p *firePlan) volleys() [][]shot {
	var all [][]shot
	for _, s := range p.shots {
		if i := slices.IndexFunc(all, func(volley []shot) bool { return volley[0].target == s.target }); i >= 0 {
			all[i] = append(all[i], s)
		} else {
			all = append(all, []shot{s})
		}
	}
	return all
}

// rangeText rounds up to a tenth, so that a range never seems to lie in a
// nearer band than it does.
func rangeText(l space.Length) string {
	const tenth = space.TU / 10
	return ((l + tenth - 1) / tenth * tenth).String()
}
