package fullthrust

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// repairPriority is the order in which a crew left to itself mends systems,
// after the core and the main drive. Magazines and racks are not worth it:
// their missiles are gone for good.
var repairPriority = []yard.Kind{
	yard.FireControl, yard.Screen, yard.NovaCannon, yard.WaveGun, yard.PulseTorpedo, yard.Beam, yard.FighterBay,
	yard.SalvoLauncher, yard.Missile, yard.PDS, yard.ADFC, yard.ReflexField, yard.NeedleBeam, yard.Submunition,
	yard.Minelayer, yard.Minesweeper, yard.SuperiorSensors, yard.EnhancedSensors, yard.AreaECM, yard.ECM,
	yard.Ortillery, yard.TenderBay, yard.TugDrive, yard.Hold,
}

// A repairJob is the parties at work on one part.
type repairJob struct {
	part    part
	parties int
}

// mendable reports whether a part has damage that a repair can undo.
func (s *ship) mendable(p part) bool {
	if slices.Contains(coreParts, p) {
		return s.knockedOut(p)
	}
	c := s.conditionOf(p)
	return c.Hits > c.Needled
}

// repairJobs shares the parties out, three to a job: first to what was
// ordered, then to what is most urgent.
func (s *ship) repairJobs(list orders) []repairJob {
	var wanted []part
	o, _ := one[repairOrder](list, s.ID)
	for _, name := range o.Systems {
		wanted = append(wanted, s.partsCalled(name, slices.Concat(coreParts, s.parts()))...)
	}
	wanted = append(wanted, powerCore, lifeSupport, bridge, mainDrive)
	for _, kind := range repairPriority {
		for i, c := range s.Systems {
			if c.Hits > 0 && s.Design.Systems[i].Kind == kind {
				wanted = append(wanted, i)
			}
		}
	}
	var jobs []repairJob
	free := s.Crew
	for _, p := range append(wanted, ftlDrive) {
		if free > 0 && s.mendable(p) && !slices.ContainsFunc(jobs, func(j repairJob) bool { return j.part == p }) {
			jobs = append(jobs, repairJob{p, min(free, gunnery.MostParties)})
			free -= gunnery.MostParties
		}
	}
	return jobs
}

// controlDamage is step 6, and the core systems' rolls after it.
func (g *game) controlDamage() {
	for _, s := range g.Ships {
		if !s.inPlay() || s.Decoy != nil {
			continue
		}
		if s.crewed() {
			for _, job := range s.repairJobs(g.ordersOf(s.ID)) {
				g.repair(s, job)
			}
		}
		g.tendCore(s)
	}
}

func (g *game) repair(s *ship, job repairJob) {
	tray := gunnery.Tray{From: g.cup("repair", s.ID)}
	e := event{Kind: evRepair, Actor: s.ID, What: s.partName(job.part), Note: job.odds(), Secret: s.ID.seat()}
	if gunnery.Repair(&tray, job.parties) {
		e.Amount = 1
		s.mend(job.part)
	}
	e.Dice = tray.Faces
	g.record(e)
}

func (j repairJob) odds() string {
	return fmt.Sprintf("%s, needing %d or more", words.Count(j.parties, "party"), gunnery.RepairNeeds(j.parties))
}

func (s *ship) mend(p part) {
	switch c := &s.Core; p {
	case bridge:
		c.Bridge = 0
	case lifeSupport:
		c.LifeSupport, c.LifeSupportBy, c.LifeSupportOn = 0, "", 0
	case powerCore:
		c.PowerHit, c.PowerBy, c.PowerOn = false, "", 0
	default:
		s.conditionOf(p).Hits--
	}
}

func repairClauses() []clause {
	endangered := func(s *ship) bool { return s.Core.PowerHit }
	return []clause{{
		pattern: "REPAIR <systems>", units: forShips, belowDecks: true,
		help: "Says what damage control mends first, three parties to a system. Without it: core, drive, fire control, screens, weapons.",
		read: readRepair, always: readRepair, receipt: repairReceipt,
		hint: func(v *view, u unitID) hint {
			if s := v.ship(u); s.inPlay() {
				if jobs := s.repairJobs(nil); len(jobs) > 0 {
					return hint{"REPAIR damaged systems, the most urgent first", "REPAIR " + s.partName(jobs[0].part)}
				}
			}
			return hint{}
		},
	}, {
		pattern: "DUMP [THE] [POWER] CORE", units: forShips, belowDecks: true,
		help: "Dumps a damaged power core, unless this turn's repair mends it. The ship is then a hulk, and counts as lost.",
		read: lastResort(func(t to) order { return dumpOrder{t} }), hint: hintIf("DUMP CORE", endangered),
	}, {
		pattern: "ABANDON SHIP", units: forShips, belowDecks: true,
		help: "Leaves a ship whose power core is damaged, unless this turn's repair mends it. The ship counts as lost.",
		read: lastResort(func(t to) order { return abandonOrder{t} }),
	}}
}

func lastResort(give func(to) order) func(*view, unitID, *rules.Line) ([]rules.Order, error) {
	return func(v *view, u unitID, _ *rules.Line) ([]rules.Order, error) {
		if !v.ship(u).Core.PowerHit {
			return nil, words.Refuse("%s's power core is sound. This order is only for a ship whose core has been hit.", u.name())
		}
		return just(give(to{u}))
	}
}

// readRepair takes sound systems too, as this turn's fire comes before repairs.
func readRepair(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	s, o := v.ship(u), repairOrder{to: to{u}}
	all := slices.Concat(s.parts(), coreParts)
	for _, typed := range listed(l.Get("systems")) {
		called := s.partsCalled(typed, all)
		switch {
		case slices.Contains([]string{"hull", "armour", "armor", "crew"}, words.Fold(typed)):
			return nil, words.Refuse("Hull, armour and crew cannot be repaired. Name a system.")
		case len(called) == 0:
			return nil, words.Refuse("%s has no system called %.40q. Choose from %s.", u.name(), typed, words.Or(s.partNames(all)))
		case len(called) > 1:
			o.Systems = append(o.Systems, s.partWords(called[0])[0])
		case s.knockedOut(called[0]) && !s.mendable(called[0]):
			return nil, words.Refuse("%s's %s was cut out by a needle, and is past repair.", u.name(), s.partName(called[0]))
		default:
			o.Systems = append(o.Systems, s.partName(called[0]))
		}
	}
	if len(o.Systems) == 0 {
		return nil, words.Refuse("Name the systems to repair, as in REPAIR drive, screen.")
	}
	return just(o)
}

func repairReceipt(v *view, u unitID) []string {
	s, list := v.ship(u), v.ordersOf(u)
	if !s.crewed() {
		return nil
	}
	var lines, jobs []string
	for _, job := range s.repairJobs(list) {
		jobs = append(jobs, fmt.Sprintf("%s (%s)", s.partName(job.part), job.odds()))
	}
	if len(jobs) > 0 {
		lines = append(lines, "Repairs, as things stand: "+strings.Join(jobs, "; ")+".")
	} else if has[repairOrder](list, u) {
		lines = append(lines, "Nothing needs repair yet. The order applies to this turn's damage.")
	}
	switch {
	case has[dumpOrder](list, u), has[abandonOrder](list, u):
		lines = append(lines, "Warning: unless the power core is repaired this turn, the ship is given up and counts as lost.")
	case s.Core.PowerHit:
		lines = append(lines, fmt.Sprintf("Warning: unless it is repaired, the power core explodes on %d or more.", gunnery.CoreExplodes))
	}
	if s.Core.LifeSupport > 0 {
		lines = append(lines, "Warning: unless it is repaired, life support fails in "+words.Count(s.Core.LifeSupport, "turn")+".")
	}
	return lines
}
