package fullthrust

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// fleet says where a fleet's units are, for a reader who knows it all.
func (v *view) fleet(owner rules.Seat) (d rules.Document) {
	var rows [][]string
	var lost, notes []string
	for _, s := range v.Ships {
		if s.ID.seat() == owner && s.Destroyed && s.Decoy == nil {
			lost = append(lost, s.ID.name())
		}
	}
	for _, s := range v.shipsOf(owner) {
		hull := fmt.Sprintf("%d/%d", s.Hull, s.Design.Hull)
		if s.Decoy != nil {
			hull = "decoy"
			notes = append(notes, fmt.Sprintf("%s: decoy of %s, with %s left.", s.ID.name(), s.Decoy.Parent.name(), words.Count(len(s.Decoy.Plan), "move")))
		}
		rows = append(rows, slices.Concat([]string{s.ID.name()}, v.motion(s), []string{hull}))
	}
	switch {
	case len(rows)+len(lost) == 0:
		return d
	case owner == v.me:
		d.Heading("Your fleet: %s", v.seat(owner).Fleet)
	default:
		d.Subheading("%s: %s", v.fleetAndRole(owner), v.seat(owner).Fleet)
	}
	d.Table(slices.Concat([]string{"Ship"}, motionHeadings, []string{"Hull"}), rows)
	if owner == v.me && len(rows) > 0 {
		d.Text("Course (Crs) is in degrees clockwise from up; facing is a clock point.")
	}
	d.List(append(notes, v.ownOrdnance(owner)...)...)
	if len(lost) > 0 {
		d.Text("Destroyed: %s.", words.And(lost))
	}
	printStanding(&d, v.seat(owner).Always, v.seat(owner).Squadrons)
	return d
}

func (v *view) ownOrdnance(owner rules.Seat) []string {
	var lines []string
	add := func(u unitID, format string, args ...any) {
		if u.seat() == owner {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	place := func(at space.Point) string { return "at " + gridPlace(at) + v.gapTo(at, v.foes(owner)...) }
	for _, f := range v.Groups {
		if f.Strength == 0 || f.ID.seat() != owner {
			continue
		}
		state := "aboard " + f.Carrier.name() + ", ready"
		switch {
		case f.Flying:
			state = place(f.At)
		case f.ReadyOn > v.Turn:
			state += fmt.Sprintf(" on turn %d", f.ReadyOn)
		}
		state += when(f.Shadowing != "", ", shadowing "+f.Shadowing.name()) + when(f.Screening != "", ", screening "+f.Screening.name()) + when(f.Struck, ", torpedoes gone") + when(f.broken(), ", morale broken")
		add(f.ID, "%s: %s %s; endurance %d.", f.ID.name(), words.Count(f.Strength, strings.ReplaceAll(string(f.Type), "_", "-")+" fighter"), state, f.Endurance)
	}
	for _, m := range v.Missiles {
		add(m.ID, "%s: %s missile %s, heading %s%s; %s left.", m.ID.name(), m.Warhead, place(m.At), compass(m.Heading), when(m.Target != "", ", after "+m.Target.name()), words.Count(m.Moves, "move"))
	}
	for _, s := range v.Salvos {
		add(s.ID, "%s: salvo %s.", s.ID.name(), place(s.At))
	}
	for _, m := range v.Mines {
		add(m.From, "A mine at %s.", gridPlace(m.At))
	}
	return lines
}

// when returns text, or nothing if it does not apply.
func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

// sheets has the damage sheets of the reader's ships and its allies'. Sisters
// in the same state share one.
func (v *view) sheets() (d rules.Document) {
	var sheets []rules.Document
	var ships [][]*ship
	for _, s := range v.Ships {
		if s.Design.Mass == 0 || s.Destroyed || s.Withdrawn {
			continue
		}
		var sheet rules.Document
		sheet.Code(s.boxes()...)
		sheet.Text("%s, mass %d. %s", s.Design.Name, s.Design.Mass, s.summary())
		s.printSystems(&sheet)
		if i := slices.IndexFunc(sheets, func(other rules.Document) bool { return reflect.DeepEqual(other, sheet) }); i >= 0 {
			ships[i] = append(ships[i], s)
		} else {
			sheets, ships = append(sheets, sheet), append(ships, []*ship{s})
		}
	}
	if len(sheets) > 0 {
		d.Heading("Damage sheets")
		d.Text("A box is o, or X once lost. Finishing a row of hull puts every system at risk. Systems have the names that orders use.")
	}
	for i, sheet := range sheets {
		var names []string
		for _, s := range ships[i] {
			names = append(names, cmp.Or(when(s.ID.seat() == v.me, s.ID.name()), string(s.ID)))
		}
		d.Subheading("%s", words.And(names))
		d.Append(sheet)
	}
	return d
}

// boxes draws the armour and the four rows of hull (FB1 p.4).
func (s *ship) boxes() []string {
	const widest = 50
	var lines []string
	draw := func(title string, boxes, lost int) {
		for ; boxes > 0; boxes, lost, title = boxes-widest, lost-widest, "" {
			n := min(boxes, widest)
			crossed := min(max(lost, 0), n)
			lines = append(lines, fmt.Sprintf("%-7s%s%s", title, strings.Repeat("X", crossed), strings.Repeat("o", n-crossed)))
		}
	}
	draw("Armour", s.Design.Armour, s.Design.Armour-s.Armour)
	title, lost := "Hull", s.Design.Hull-s.Hull
	for _, row := range gunnery.Rows(s.Design.Hull) {
		draw(title, row, lost)
		title, lost = "", lost-row
	}
	return lines
}

// summary gives the drives, crew and core systems.
func (s *ship) summary() string {
	thrust := s.thrust()
	return fmt.Sprintf("Thrust %d%s, thrusters %d. Repair parties %d. Decoy %s.", thrust, when(thrust < s.Design.Thrust, fmt.Sprintf(" of %d (drive hit)", s.Design.Thrust)),
		helm.Thrusters(thrust), s.Crew, cmp.Or(when(s.DecoyUsed, "used"), "ready")) +
		when(s.FTLDrive.Hits > 0, " FTL drive OUT.") +
		when(s.Rolled, " Rolled: port and starboard are swapped, as the range chart allows for.") +
		when(s.CarriedBy != "", " Carried by "+s.CarriedBy.name()+".") +
		when(s.Escorting != "", " Screening "+s.Escorting.name()+".") +
		when(s.Core.Bridge > 0, " BRIDGE HIT: out of control.") +
		when(s.Core.LifeSupport > 0, " LIFE SUPPORT HIT.") +
		when(s.Core.PowerHit, " POWER CORE HIT.") +
		when(s.Core.Abandoned > 0, " ABANDONED.") +
		when(s.Core.Hulk, " A HULK.")
}

// printSystems gives a line to each weapon and store, and a word to the rest.
func (s *ship) printSystems(d *rules.Document) {
	var rows [][]string
	var rest []string
	for i, system := range s.Design.Systems {
		c := s.Systems[i]
		state := cmp.Or(when(c.Needled > 0, "OUT for good"), when(c.Hits > 0, "OUT"))
		if detail := systemDetail(system, c); detail != "" || system.Arcs != 0 {
			arcs := cmp.Or(when(system.Arcs == yard.AllRound, "all round"), when(system.Arcs != 0, system.Arcs.String()))
			rows = append(rows, []string{s.partName(i), arcs, detail, cmp.Or(state, "ok")})
		} else {
			rest = append(rest, s.partName(i)+when(state != "", " ("+state+")"))
		}
	}
	d.Table([]string{"System", "Arcs", "Notes", "State"}, rows)
	if len(rest) > 0 {
		d.Text("Fitted: %s.", strings.Join(rest, ", "))
	}
}

func systemDetail(system yard.System, c condition) string {
	left := system.Loads - c.Spent
	switch system.Kind {
	case yard.Beam:
		return fmt.Sprintf("class %d, to %d tu", system.Class, gunnery.BeamRange(system.Class))
	case yard.PulseTorpedo:
		return fmt.Sprintf("to %d tu", gunnery.TorpedoRange)
	case yard.NeedleBeam:
		return fmt.Sprintf("to %d tu", gunnery.NeedleRange)
	case yard.Submunition:
		return cmp.Or(when(left <= 0, "spent"), fmt.Sprintf("one shot, to %d tu", gunnery.SubmunitionRange))
	case yard.Missile:
		return cmp.Or(when(left <= 0, "spent"), string(system.Warhead)+" warhead")
	case yard.SalvoLauncher:
		return fmt.Sprintf("from magazine %d", system.Magazine)
	case yard.SalvoMagazine, yard.SalvoRack:
		if system.Loads == 0 {
			return words.Count(system.Extended-c.SpentER, "ER salvo")
		}
		return words.Count(left, "salvo") + when(system.Extended > 0, fmt.Sprintf(" and %d ER", system.Extended-c.SpentER))
	case yard.Minelayer:
		return words.Count(left, "mine")
	case yard.WaveGun:
		return fmt.Sprintf("charge %d, fires at %d", c.Charge, gunnery.WaveReady)
	case yard.NovaCannon:
		return "dead ahead"
	default:
		return ""
	}
}
