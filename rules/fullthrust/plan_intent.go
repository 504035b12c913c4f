package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// These work out the orders by intent.

// obeyWithFacing carries out FACE, and any other move that goes with it, as one move.
func (p *plan) obeyWithFacing(u unitID, wishes []wish) bool {
	at := slices.IndexFunc(wishes, func(w wish) bool { _, turns := w.order.(faceOrder); return turns })
	face := wishes[at]
	others := slices.Delete(slices.Clone(wishes), at, at+1)
	whole, other := face, slices.IndexFunc(others, func(w wish) bool { return w.order != nil })
	whole.order = p.move(u, nil)
	if other >= 0 {
		whole.order, whole.source = others[other].order, others[other].source+" with "+clauseOf(face.order)
	}
	o, _ := face.order.(faceOrder)
	facing, err := p.facingFor(o)
	if err == nil {
		err = p.turnTo(whole, facing, other >= 0 && others[other].place < face.place)
	}
	if face.fault = err; !p.tell(u, face) {
		return p.obey(u, others)
	}
	for _, w := range others {
		p.tell(u, w)
	}
	return true
}

// facingFor returns the clock point that an order asks for.
func (p *plan) facingFor(o faceOrder) (space.Facing, error) {
	if o.Target == "" {
		return o.Hour, nil
	}
	s := p.ship(o.Unit)
	target := p.markOf(s, o.Target)
	switch {
	case target == nil:
		return 0, words.Refuse("There is no such ship in space to face.")
	case s.Drifted() == p.next(target):
		return s.Facing, nil
	}
	return s.Drifted().Bearing(p.next(target)).Facing(), nil
}

// markOf returns the ship that s is to face or make for, or nil if there is none in space.
func (v *view) markOf(s *ship, target unitID) *ship {
	if target == nearest {
		return cmp.Or(v.foesByRange(func(foe *ship) space.Length { return s.Drifted().Distance(v.next(foe)) })...)
	}
	if mark := v.ship(target); mark != nil && mark.inPlay() {
		return mark
	}
	return nil
}

// turnTo makes a wish's move end on a facing.
func (p *plan) turnTo(w wish, facing space.Facing, turnLast bool) error {
	switch o := w.order.(type) {
	case steerOrder:
		return p.steer(w, o, facing)
	case moveOrder:
		s := p.ship(o.Unit)
		if o.Move.Turns() {
			return words.Refuse("%s already turns the ship, so it cannot go with FACE. Leave out one of them.", o.Move)
		}
		drive := p.drive(s.thrust())
		m := drive.Turn(s.Vector, o.Move, facing, turnLast)
		if drive.Thrust == 0 && facing != s.Facing {
			return errNoDrive(s)
		}
		if err := drive.Advise(s.Vector, m); err != nil {
			return words.Refuse("That comes to %s. %s", m, err)
		}
		if err := p.file(p.move(s.ID, m)); err != nil {
			return err
		}
		p.noteMove(w, m, shortOfFacing(s.After(m), facing))
		return nil
	}
	return words.Refuse("FACE cannot go with %s, which sets the facing itself.", clauseOf(w.order))
}

func errNoDrive(s *ship) error {
	return words.Refuse("%s has no working drive, and can only drift.", s.ID.name())
}

// steer files the best move toward a goal that the ship's other orders allow.
func (p *plan) steer(w wish, o steerOrder, facing space.Facing) error {
	s := p.ship(o.Unit)
	if s.thrust() == 0 {
		return errNoDrive(s)
	}
	goal, err := p.goalOf(o)
	if err != nil {
		return err
	}
	var m helm.Move
	var hindrance error
	for goal.Facing = facing; ; goal.Limit++ {
		m = p.drive(s.thrust()).Solve(s.Vector, goal)
		if err = p.file(p.move(s.ID, m)); err == nil {
			break
		} else if goal.Limit == helm.NoThrust {
			return err
		}
		hindrance = cmp.Or(hindrance, err)
	}
	end := s.After(m)
	var short []string
	// Thrust comes in whole tu, so a miss of less than one is no warning.
	miss := end.At.Distance(goal.At).Round(space.TU / 10)
	switch {
	case goal.Slowest && end.Velocity > 0:
		short = append(short, fmt.Sprintf("leaves it at velocity %d", end.Velocity))
	case o.Target != "": // it is to close, and is not expected to arrive
		w.source += fmt.Sprintf(", to within %s tu of %s,", miss, gridPlace(goal.At))
	case !goal.Slowest && miss >= space.TU:
		short = append(short, fmt.Sprintf("ends %s tu %s %s", miss, sideOfMiss(s.At, end.At, goal.At), gridPlace(goal.At)))
	case !goal.Slowest && miss > 0:
		w.source += fmt.Sprintf(", to within %s tu,", miss)
	}
	p.noteMove(w, m, append(short, shortOfFacing(end, facing)...))
	if facing == 0 {
		p.warnIfTurnedAway(o, end)
	}
	if hindrance != nil {
		p.note(s.ID, "Warning: a better move is barred by %s's other orders. %s", s.ID.name(), hindrance)
	}
	return nil
}

// abeam is a right angle, in clock points.
const abeam = 3

// sideOfMiss says how the end of a move lies to its goal, along the line flown.
func sideOfMiss(from, end, goal space.Point) string {
	off := from.Bearing(end).Facing().TurnTo(end.Bearing(goal).Facing())
	switch off = max(off, -off); {
	case from == end || off < abeam-1:
		return "short of"
	case off <= abeam+1:
		return "wide of"
	}
	return "beyond"
}

// warnIfTurnedAway tells of a turn that the player did not ask for, if it takes guns off the nearest foe.
func (p *plan) warnIfTurnedAway(o steerOrder, end helm.Vector) {
	s := p.ship(o.Unit)
	foe := p.markOf(s, nearest)
	if foe == nil || end.At.Distance(p.next(foe)) > chartReach {
		return
	}
	gunsOn := func(facing space.Facing) (n int) {
		arcs := s.arcsFrom(helm.Vector{At: end.At, Facing: facing}, p.next(foe))
		for _, gun := range s.sound(gunnery.Guns...) {
			if s.Design.Systems[gun].Arcs.Has(arcs) {
				n++
			}
		}
		return n
	}
	off := end.Facing.TurnTo(end.At.Bearing(p.next(foe)).Facing())
	if left := gunsOn(end.Facing); max(off, -off) >= abeam && left < gunsOn(s.Facing) {
		p.note(s.ID, "Warning: %s turns to use its drive, and ends facing away from %s, with %d of its %s in arc next turn. To keep its bow on, write %s; FACE %[2]s.",
			s.ID.name(), p.label(foe.ID), left, words.Count(len(s.sound(gunnery.Guns...)), "weapon"), o)
	}
}

func shortOfFacing(end helm.Vector, facing space.Facing) []string {
	if off := end.Facing.TurnTo(facing); facing != 0 && off != 0 {
		return []string{fmt.Sprintf("turns %s short of facing %d", words.Count(max(off, -off), "point"), facing)}
	}
	return nil
}

func (p *plan) noteMove(w wish, m helm.Move, short []string) {
	if u := w.order.unit(); len(short) == 0 {
		p.note(u, "%s comes to %s.", w.source, m)
	} else {
		p.note(u, "Warning: %s cannot fully obey %s. The nearest is %s, which %s.", u.name(), strings.TrimSuffix(w.source, ","), m, words.And(short))
	}
}

func (p *plan) goalOf(o steerOrder) (helm.Goal, error) {
	switch {
	case o.Stop:
		return helm.Goal{At: p.ship(o.Unit).At, Slowest: p.Movement == helm.Cinematic}, nil
	case o.Target != "":
		if mark := p.markOf(p.ship(o.Unit), o.Target); mark != nil {
			return helm.Goal{At: p.next(mark)}, nil
		}
		return helm.Goal{}, words.Refuse("There is no such ship in space to make for.")
	case o.Leader == "":
		return helm.Goal{At: o.At}, nil
	case p.ship(o.Leader) == nil || !p.ship(o.Leader).inPlay():
		return helm.Goal{}, words.Refuse("%s is not in space to be formed on.", o.Leader.name())
	}
	// The leader may in turn be screening another ship, and that one a third.
	for u, links := o.Leader, 0; p.ship(u) != nil && links < len(p.Ships); u, links = p.chargeOf(p.ship(u)), links+1 {
		if done, begun := p.begun[u]; begun && !done {
			return helm.Goal{}, words.Refuse("%s and %s would each be following the other. Give one of them a move of its own.", o.Unit.name(), o.Leader.name())
		}
		p.workOut(u)
	}
	return helm.Goal{At: p.plot(p.ship(o.Leader)).end.At.Add(o.At)}, nil
}

// foesByRange lists the ships that are worth firing at, the nearest first.
func (v *view) foesByRange(rangeTo func(*ship) space.Length) []*ship {
	var ships []*ship
	foes, ranges := v.foes(v.me), map[*ship]space.Length{}
	for _, s := range v.Ships {
		if s.inArena() && !s.Core.Hulk && slices.Contains(foes, s.ID.seat()) {
			ships, ranges[s] = append(ships, s), rangeTo(s)
		}
	}
	slices.SortStableFunc(ships, func(a, b *ship) int { return cmp.Compare(ranges[a], ranges[b]) })
	return ships
}

var errNothingBears = words.Refuse("No weapon bears on a foe. With ALWAYS before it, this order would wait for one.")

// fireAtNearest puts for each NEAREST the nearest foe, not yet named, that a weapon bears on.
// If the last is NEAREST, the other foes in reach stand behind it.
func (p *plan) fireAtNearest(o fireOrder) error {
	s := p.ship(o.Unit)
	foes := p.foesByRange(func(foe *ship) space.Length { return s.At.Distance(foe.At) })
	var targets []unitID
	for _, u := range o.targets() {
		if u != nearest {
			targets = append(targets, u)
		} else if foe := first(foes, func(foe *ship) bool { return !slices.Contains(targets, foe.ID) && p.bears(o, foe) }); foe != nil {
			targets = append(targets, foe.ID)
		}
	}
	if len(targets) == 0 {
		return p.whyNothingBears(o, foes)
	}
	if given := o.targets(); given[len(given)-1] == nearest {
		guns := p.newFirePlan(s, nil)
		for _, foe := range foes {
			if !slices.Contains(targets, foe.ID) && guns.reaches(foe) {
				o.spare = append(o.spare, foe.ID)
			}
		}
	}
	o.Target, o.Else = targets[0], targets[1:]
	o, err := p.layOn(o)
	if err != nil {
		return err
	}
	return p.file(o)
}

// bears reports whether an order could be given with a foe as its only target.
func (p *plan) bears(o fireOrder, foe *ship) bool {
	return p.newFirePlan(p.ship(o.Unit), nil).reaches(foe) && p.faultAgainst(o, foe) == nil
}

func (p *plan) faultAgainst(o fireOrder, foe *ship) error {
	o.Target, o.Else = foe.ID, nil
	o, err := p.layOn(o)
	if err != nil {
		return err
	}
	return p.allows(o)
}

// whyNothingBears blames the ship's other orders, or else its facing, or else the range.
func (p *plan) whyNothingBears(o fireOrder, foes []*ship) error {
	s := p.ship(o.Unit)
	guns := p.newFirePlan(s, nil)
	if foe := first(foes, guns.reaches); foe != nil {
		return p.faultAgainst(o, foe)
	}
	if foe := first(foes, guns.inRange); foe != nil {
		return words.Refuse("%s has no foe in arc: %s is in range, but in arc %s. FACE %[2]s turns to it for next turn.",
			s.ID.name(), p.label(foe.ID), spellArcs(s.arcsToward(foe)))
	}
	return errNothingBears
}

// enterAround files entry at the nearest point that is clear of all other ships.
func (p *plan) enterAround(w wish, o aroundOrder) error {
	var taken []space.Point
	for _, s := range p.Ships {
		if at, known := p.aimOf(s); known && s.ID != o.Unit {
			taken = append(taken, at)
		}
	}
	at, room := space.Pack(o.At, p.side(), entrySpacing, taken)
	if !room {
		return words.Refuse("The arena has no room left that is %s tu from every other ship.", entrySpacing)
	}
	entry, thrust := enterOrder(o), p.ship(o.Unit).thrust()
	entry.At, entry.Velocity = at, min(o.Velocity, thrust)
	if o.Velocity > thrust {
		p.note(o.Unit, `Warning: %s has thrust %d, so it enters at that velocity, short of "%s".`, o.Unit.name(), thrust, w.source)
	}
	return p.file(entry)
}
