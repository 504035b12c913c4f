package fullthrust

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/suite"
)

// A scriptedCaptain writes one seat's mail from what that seat can see. He
// closes on his target and fires all he has. Like a person, he sometimes asks
// for a shot that does not bear, and is refused.
type scriptedCaptain struct {
	v    *view
	r    *rand.Rand
	mail strings.Builder
}

// captainsMail is a suite.Subject's Player.
func captainsMail(r *rand.Rand, table *suite.Table, seat rules.Seat) string {
	v, ok := table.View(seat).(*view)
	if !ok || seat == rules.Moderator {
		return ""
	}
	if v.Phase == phaseFleets {
		stock := yard.Stock().Designs
		return fmt.Sprintf("ENLIST %[1]s Star AS %[2]s\nENLIST %[1]s Moon AS %[3]s", seat, stock[r.IntN(4)].Name, stock[4].Name)
	}
	c := &scriptedCaptain{v: v, r: r}
	for i, s := range v.Ships {
		switch {
		case s.ID.seat() != seat || !s.inControl():
		case !s.Entered:
			c.enter(s, i)
		case s.inArena():
			c.command(s)
		}
	}
	c.signal()
	for _, f := range v.Groups {
		if f.ID.seat() == seat && f.Flying && f.Strength > 0 {
			c.lead(f)
		}
	}
	for _, m := range v.Missiles {
		if foe := v.ship(m.Target); m.ID.seat() == seat && foe != nil && c.chance(4) {
			c.say(m.ID, "MOVE TO %s", c.ahead(foe))
		}
	}
	if c.mail.Len() == 0 {
		return "PASS"
	}
	return c.mail.String()
}

func (c *scriptedCaptain) say(u unitID, format string, args ...any) {
	fmt.Fprintf(&c.mail, "%s: %s\n", u.name(), fmt.Sprintf(format, args...))
}

func (c *scriptedCaptain) chance(oneIn int) bool { return c.r.IntN(oneIn) == 0 }

// signal now and then gives an order to several ships, or a standing one.
func (c *scriptedCaptain) signal() {
	ships := c.v.crewedShips()
	if len(ships) == 0 || !c.chance(3) {
		return
	}
	fmt.Fprintf(&c.mail, "SQUADRON Van IS %s\n%s\n", strings.Join(namesOf(ships[:(len(ships)+1)/2]), ", "),
		[]string{"ALL: ALWAYS FIRE ALL AT NEAREST", "Van: ALWAYS FACE NEAREST", "Van: BELAY", "ALL: ALWAYS REPAIR bridge"}[c.r.IntN(4)])
}

// enter puts the fleets on a ring, each in rows of three and heading inward.
func (c *scriptedCaptain) enter(s *ship, place int) {
	if s.CarriedBy != "" {
		return
	}
	out := space.Circle * space.Angle(c.v.seat(c.v.me).Flag) / space.Angle(len(c.v.Seats))
	at := space.At(c.v.Arena/2, c.v.Arena/2).Move(out, space.Length(max(c.v.Arena/6, 26))*space.TU)
	at = at.Add(space.At(place%3*14-14, place/3%4*14-21)).Round(space.TU)
	in := (out + space.Circle/2).Facing()
	c.say(s.ID, "ENTER %s %s COURSE %s VELOCITY %d FACING %d", []string{"AT", "AT", "AROUND"}[c.r.IntN(3)], at, in.Angle(), c.r.IntN(s.Design.Thrust+1), in)
}

// nearest is the closest ship in the arena that fits, or nil.
func (c *scriptedCaptain) nearest(from space.Point, fits func(*ship) bool) (best *ship) {
	for _, s := range c.v.Ships {
		if s.inArena() && !s.Core.Hulk && fits(s) && (best == nil || from.Distance(s.At) < from.Distance(best.At)) {
			best = s
		}
	}
	return best
}

// quarry is the target's nearest ship, unless the hunter is closer still and upon us.
func (c *scriptedCaptain) quarry(from space.Point) *ship {
	foe := c.nearest(from, func(s *ship) bool { return c.v.mayAttack(c.v.me, s.ID.seat()) })
	if foe != nil && from.Distance(foe.At) < 24*space.TU {
		return foe
	}
	return c.nearest(from, func(s *ship) bool { return s.ID.seat() == c.v.target(c.v.me) })
}

// ahead is where a ship will be if it drifts.
func (*scriptedCaptain) ahead(s *ship) space.Point {
	return s.At.Move(s.Course, space.Length(s.Velocity)*space.TU).Round(space.TU)
}

// ready finds a working system of a kind that has something left to fire.
func (*scriptedCaptain) ready(s *ship, kind yard.Kind) (yard.System, condition, bool) {
	for i, system := range s.Design.Systems {
		state, loads := s.Systems[i], system.Loads+system.Extended
		if system.Kind == kind && state.Hits == 0 && (loads == 0 || state.Spent+state.SpentER < loads) {
			return system, state, true
		}
	}
	return yard.System{}, condition{}, false
}

func (c *scriptedCaptain) fitted(s *ship, kind yard.Kind) bool {
	_, _, ok := c.ready(s, kind)
	return ok
}

func (c *scriptedCaptain) command(s *ship) {
	foe := c.quarry(s.At)
	if foe == nil {
		c.steer(s, space.At(c.v.Arena/2, c.v.Arena/2))
		return
	}
	c.mend(s)
	c.watch(s, foe)
	distance := s.At.Distance(foe.At)
	arc, _ := s.Facing.ArcTo(s.At, foe.At)
	inSights := arc == space.Fore && distance < 30*space.TU
	_, wave, hasWave := c.ready(s, yard.WaveGun)
	switch {
	case inSights && c.fitted(s, yard.NovaCannon) && c.chance(2):
		c.say(s.ID, "FIRE NOVA")
		return
	case inSights && wave.Charge >= 6:
		c.say(s.ID, "FIRE WAVE")
	case distance < 24*space.TU && c.fitted(s, yard.ReflexField) && c.chance(3):
		c.say(s.ID, "REFLEX ON")
	default:
		if hasWave && wave.Charge < 6 {
			c.say(s.ID, "CHARGE")
		}
		c.shoot(s, foe, distance)
		if c.workDeck(s, distance) {
			return
		}
	}
	friend := c.nearest(s.At, func(f *ship) bool { return f != s && f.ID.seat() == c.v.me && f.crewed() })
	if friend != nil && s.At.Distance(friend.At) <= 6*space.TU {
		if c.fitted(s, yard.ADFC) {
			c.say(s.ID, "DEFEND %s", friend.ID)
		}
		if friend.Facing == s.Facing && friend.Design.Mass > s.Design.Mass && c.chance(2) {
			c.say(s.ID, "SCREEN %s", friend.ID)
			return
		}
	}
	c.steer(s, c.ahead(foe))
}

// steer closes on a point at a speed that the ship can shed, and faces it once there.
func (c *scriptedCaptain) steer(s *ship, goal space.Point) {
	thrust := s.Design.Thrust / (1 + s.Drive.Hits)
	if s.Drive.Hits > 1 || thrust == 0 {
		return
	}
	speed := min(s.At.Distance(goal)/3, space.Length(3*thrust)*space.TU)
	if c.v.Movement != helm.Vectored || c.chance(4) {
		c.say(s.ID, "MOVE TO %s; FACE %d", s.At.Toward(goal, speed), s.At.Bearing(goal).Facing())
		return
	}
	change := s.At.Toward(goal, speed).Sub(c.ahead(s))
	burn, face := min(int(change.Length()/space.TU), thrust), change.Angle().Facing()
	if burn < 3 && burn < thrust {
		burn, face = 0, s.At.Bearing(goal).Facing()
	}
	var move []string
	if turn := s.Facing.TurnTo(face); turn > 0 {
		move = append(move, fmt.Sprint("TS", turn))
	} else if turn < 0 {
		move = append(move, fmt.Sprint("TP", -turn))
	}
	if burn > 0 {
		move = append(move, fmt.Sprint("MD", burn))
	}
	if thrust >= 4 && c.chance(8) {
		move = append(move, []string{"PP1", "PS1", "PR1", "ROLL"}[c.r.IntN(4)])
	}
	if len(move) == 0 {
		move = []string{"DRIFT"}
	}
	c.say(s.ID, "%s", strings.Join(move, " "))
}

func (c *scriptedCaptain) shoot(s, foe *ship, distance space.Length) {
	if distance > 36*space.TU || !c.fitted(s, yard.FireControl) {
		return
	}
	switch {
	case distance <= 12*space.TU && c.fitted(s, yard.NeedleBeam) && c.chance(2):
		c.say(s.ID, "FIRE needle AT %s TARGETING drive", foe.ID)
	case distance <= 18*space.TU && c.fitted(s, yard.Submunition) && c.chance(2):
		c.say(s.ID, "FIRE submunition AT %s", foe.ID)
	case distance <= 24*space.TU || c.fitted(s, yard.PulseTorpedo):
		second := c.nearest(s.At, func(o *ship) bool { return o != foe && o.ID.seat() == foe.ID.seat() })
		if second != nil && s.At.Distance(second.At) <= 24*space.TU {
			c.say(s.ID, "FIRE ALL AT %s ELSE %s", foe.ID, second.ID)
		} else {
			c.say(s.ID, "FIRE ALL AT %s", foe.ID)
		}
	}
	if aim := c.ahead(foe); c.fitted(s, yard.SalvoRack) || c.fitted(s, yard.SalvoMagazine) {
		if s.At.Distance(aim) <= 24*space.TU {
			c.say(s.ID, "SALVO AT %s", aim)
		} else if c.chance(2) {
			c.say(s.ID, "SALVO ER AT %s", aim)
		}
	}
	if missile, _, ok := c.ready(s, yard.Missile); ok && missile.Warhead == yard.NeedleWarhead {
		c.say(s.ID, "MISSILE needle AT %s TARGETING drive", foe.ID)
	} else if ok {
		c.say(s.ID, "MISSILE %s AT %s", missile.Warhead, foe.ID)
	}
	if distance <= 12*space.TU && c.fitted(s, yard.Minelayer) {
		c.say(s.ID, "LAY MINE")
	}
}

func (c *scriptedCaptain) watch(s, foe *ship) {
	switch distance := s.At.Distance(foe.At); {
	case (c.fitted(s, yard.ECM) || c.fitted(s, yard.AreaECM)) && c.chance(3):
		c.say(s.ID, "ECM ON")
	case distance <= 54*space.TU && c.fitted(s, yard.FireControl) && c.chance(4):
		c.say(s.ID, "SCAN %s", foe.ID)
	}
	if c.fitted(s, yard.Minesweeper) {
		c.say(s.ID, "SWEEP")
	}
	if !s.DecoyUsed && c.chance(25) {
		c.say(s.ID, "%s", c.v.sampleDecoy())
	}
}

func (c *scriptedCaptain) mend(s *ship) {
	switch {
	case s.Core.PowerHit && c.chance(3):
		c.say(s.ID, "%s", []string{"DUMP CORE", "ABANDON SHIP"}[c.r.IntN(2)])
	case s.Drive.Hits > s.Drive.Needled:
		c.say(s.ID, "REPAIR drive")
	}
}

// workDeck launches a group, and reports whether the ship must hold its course.
func (c *scriptedCaptain) workDeck(s *ship, distance space.Length) bool {
	for _, f := range c.v.Groups {
		switch {
		case f.Carrier != s.ID || f.Strength == 0:
		case !f.Flying && f.ReadyOn <= c.v.Turn && distance < 48*space.TU:
			c.say(s.ID, "LAUNCH %s", f.ID.name())
			return true
		case f.Flying && c.weary(f) && f.At.Distance(s.At) < 24*space.TU:
			return true
		}
	}
	return false
}

func (*scriptedCaptain) weary(f *group) bool { return f.Endurance <= 3 || f.Struck }

func (c *scriptedCaptain) lead(f *group) {
	near := func(at space.Point) bool { return f.At.Distance(at) <= 6*space.TU }
	rival := first(c.v.Groups, func(o *group) bool {
		return o.Flying && o.Strength > 0 && near(o.At) && c.v.mayAttack(c.v.me, o.ID.seat())
	})
	threat := slices.ContainsFunc(c.v.Salvos, func(s *salvo) bool { return s.ID.seat() != c.v.me && near(s.At) }) ||
		slices.ContainsFunc(c.v.Missiles, func(m *missile) bool { return m.ID.seat() != c.v.me && near(m.At) })
	home, foe := c.v.ship(f.Carrier), c.quarry(f.At)
	atHome := home != nil && home.inArena() && home.inControl()
	switch {
	case atHome && c.weary(f):
		c.say(f.ID, "RECOVER ON %s", home.ID)
	case threat && f.Type != yard.Attack && f.Type != yard.Torpedo:
		c.say(f.ID, "INTERCEPT")
	case rival != nil:
		c.say(f.ID, "ATTACK %s", rival.ID)
	case atHome && near(home.At) && (f.Type == yard.Interceptor || c.chance(6)):
		c.say(f.ID, "SCREEN %s", home.ID)
	case foe == nil:
	case f.Type == yard.Interceptor || f.Endurance == 0:
		c.say(f.ID, "MOVE TO %s", f.At.Toward(foe.At, 20*space.TU).Round(space.TU))
	default:
		c.say(f.ID, "ATTACK %s", foe.ID)
		if near(foe.At) && c.chance(2) {
			c.say(f.ID, "SHADOW %s", foe.ID)
		}
	}
}
