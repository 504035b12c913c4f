package fullthrust

import (
	"cmp"
	"maps"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
)

// What the map shows of a bogey (2.16).
const (
	mapLength = space.TU
	mapAngle  = 5 * space.Degree
)

// A censor copies a game for one reader. Of other seats' things it copies the
// fields that it names, so a new field is secret until it is added here.
type censor struct {
	*game
	reader rules.Seat
}

func (c censor) owns(owner rules.Seat) bool {
	return c.reader == rules.Moderator || c.reader == owner && owner != rules.Public
}

// sees reports whether the reader knows a seat's ships in full.
func (c censor) sees(owner rules.Seat) bool { return c.owns(owner) || c.allied(c.reader, owner) }

func (c censor) redacted() *game {
	known := &game{setup: c.setup, stopped: c.stopped, state: state{
		Phase: c.Phase, Started: c.Started, Turn: c.Turn, Log: c.knownLog(),
		Seats: censored(c.Seats, c.knownSeat), Ships: censored(c.Ships, c.knownShip), Groups: censored(c.Groups, c.knownGroup),
		Missiles: censored(c.Missiles, c.knownMissile), Salvos: censored(c.Salvos, c.knownSalvo),
		Novas: censored(c.Novas, c.knownNova), Mines: censored(c.Mines, func(m mine) (mine, bool) { return m, c.owns(m.From.seat()) }),
	}}
	// A decoy joins the end of the list, so others' ships go by name.
	slices.SortStableFunc(known.Ships, func(a, b *ship) int {
		if ours, theirs := a.ID.seat(), b.ID.seat(); ours != theirs || c.sees(ours) {
			return c.seat(ours).Flag - c.seat(theirs).Flag
		}
		return cmp.Compare(a.ID, b.ID)
	})
	return known
}

// censored returns what is known of each item, of those that are known at all.
func censored[T any](items []*T, known func(T) (T, bool)) []*T {
	var copies []*T
	for _, item := range items {
		if seen, ok := known(*item); ok {
			copies = append(copies, &seen)
		}
	}
	return copies
}

// knownSeat tells nothing of a rival's damage. Even the
// reader's own share would price the ship, and show whose shots met armour or
// were wasted on a wreck, and so who fired first.
func (c censor) knownSeat(s seat) (seat, bool) {
	s.Captured = slices.Clone(s.Captured)
	if c.owns(s.Name) {
		s.Damage, s.Orders = maps.Clone(s.Damage), slices.Clone(s.Orders)
		return s, true
	}
	seen := seat{Name: s.Name, Flag: s.Flag, Fleet: s.Fleet, Captured: s.Captured, BlackFlags: s.BlackFlags, Out: s.Out}
	if c.sees(s.Name) {
		seen.Damage = maps.Clone(s.Damage)
		return seen, true
	}
	for _, sh := range c.Ships {
		if sh.Hushed > 0 && c.Phase != phaseOver && sh.ID.seat() == s.Name {
			seen.BlackFlags -= sh.Hushed
		}
	}
	return seen, true
}

func (c censor) knownShip(s ship) (ship, bool) {
	learned, scanned := s.Dossier[c.reader]
	if c.sees(s.ID.seat()) {
		s.Systems, s.Dossier = slices.Clone(s.Systems), maps.Clone(s.Dossier)
		if c.reader != rules.Moderator {
			s.Dossier = nil // how well others' scans went is their secret
			// Whose hit finished the row would tell of the firing order.
			s.Core.PowerBy, s.Core.LifeSupportBy = "", ""
		}
		if s.Decoy != nil {
			s.Decoy = new(*s.Decoy)
		}
		return s, true
	}
	seen := ship{
		ID: s.ID, Entered: true, Outside: s.Outside, Destroyed: s.Destroyed, Withdrawn: s.Withdrawn, Core: core{Hulk: s.Core.Hulk}, Seen: s.Seen,
		Vector: helm.Vector{At: s.At.Round(mapLength), Velocity: s.Velocity, Course: s.Course.Round(mapAngle), Facing: s.Facing},
	}
	if s.Identified {
		seen.Vector, seen.Identified, seen.Class, seen.Band = s.Vector, true, s.Class, s.Band
	}
	if scanned {
		seen.Dossier = map[rules.Seat]dossier{c.reader: learned}
	}
	return seen, s.Entered
}

// place is a rival's point: exact near the reader's units, and otherwise as
// the map has it, since ordnance starts from where a bogey is.
func (c censor) place(p space.Point) space.Point {
	near := func(u unitID, at space.Point) bool { return c.owns(u.seat()) && at.Distance(p) <= passiveReach }
	if slices.ContainsFunc(c.Ships, func(s *ship) bool { return s.inPlay() && near(s.ID, s.At) }) ||
		slices.ContainsFunc(c.Groups, func(f *group) bool { return f.Flying && f.Strength > 0 && near(f.ID, f.At) }) {
		return p
	}
	return p.Round(mapLength)
}

func (c censor) knownGroup(f group) (group, bool) {
	if c.sees(f.ID.seat()) {
		return f, true
	}
	if !f.Flying {
		return group{}, false
	}
	return group{ID: f.ID, At: c.place(f.At), Strength: f.Strength, Flying: true}, true
}

func (c censor) knownMissile(m missile) (missile, bool) {
	if c.owns(m.ID.seat()) {
		return m, true
	}
	return missile{ID: m.ID, At: c.place(m.At), Heading: m.Heading.Round(mapAngle)}, true
}

func (c censor) knownSalvo(s salvo) (salvo, bool) {
	if c.owns(s.ID.seat()) {
		return s, true
	}
	return salvo{ID: s.ID, At: c.place(s.At)}, true
}

// knownNova names the firer's fleet alone, as the ship may since have become two.
func (c censor) knownNova(n nova) (nova, bool) {
	if c.owns(n.From.seat()) {
		return n, true
	}
	return nova{From: idOf(n.From.seat(), "nova"), Origin: c.place(n.Origin), Heading: n.Heading, Sweeps: n.Sweeps}, true
}

// knownLog is the turn's events, in an order that owes nothing to who fired
// first (2.13) or to which of two twins is real.
func (c censor) knownLog() []event {
	if c.reader == rules.Moderator {
		return slices.Clone(c.Log)
	}
	var log []event
	for _, e := range c.Log {
		if seen, ok := c.knownEvent(e); ok {
			log = append(log, seen)
		}
	}
	slices.SortStableFunc(log, compareEvents)
	return log
}

func (c censor) knownEvent(e event) (event, bool) {
	privy := c.owns(e.Actor.seat()) || c.owns(e.Target.seat()) || c.owns(e.Seat) || c.owns(e.By)
	if e.Secret != "" {
		privy = c.owns(e.Secret)
	}
	if !privy {
		e.Dice, e.Note = nil, ""
	}
	if e.Step == stepShips && e.Kind != evFired && e.Kind != evDamaged && e.Kind != evReflected && c.sharedTarget(e.Target) {
		e.Actor, e.Range = "", 0 // who struck the last blow fired last
		if e.Kind == evDestroyed {
			e.What = ""
		}
	}
	if e.Kind == evDestroyed && e.What == coreBlast {
		e.Actor = "" // whose hit finished the row would tell of an earlier turn's firing order
	}
	if !c.owns(cmp.Or(e.Actor, e.Target).seat()) || e.Target != "" && !c.owns(e.Target.seat()) {
		e.At = e.At.Round(mapLength)
	}
	return e, privy || e.Public
}

// sharedTarget reports whether more than one ship damaged a ship in step 5.
func (c censor) sharedTarget(u unitID) bool {
	var attacker unitID
	for _, e := range c.Log {
		if e.Step == stepShips && e.Kind == evDamaged && e.Target == u {
			if attacker != "" && attacker != e.Actor {
				return true
			}
			attacker = e.Actor
		}
	}
	return false
}

// consequences are the kinds of event that are told after their causes, in
// this order.
var consequences = []eventKind{
	evReflected, evDamaged, evThreshold, evSystemOut, evCore, evHulk, evDestroyed, evDecoyGone,
	evIdentified, evBlackFlag, evDefeated, evFlagTaken, evGameOver,
}

func compareEvents(a, b event) int {
	if a.Step != b.Step {
		return cmp.Compare(a.Step, b.Step)
	}
	return cmp.Or(
		slices.Index(consequences, a.Kind)-slices.Index(consequences, b.Kind), cmp.Compare(a.Kind, b.Kind),
		cmp.Compare(a.Actor, b.Actor), cmp.Compare(a.Target, b.Target), cmp.Compare(a.Seat, b.Seat),
		cmp.Compare(a.What, b.What), cmp.Compare(a.Amount, b.Amount), slices.Compare(a.Dice, b.Dice), cmp.Compare(a.Note, b.Note),
	)
}
