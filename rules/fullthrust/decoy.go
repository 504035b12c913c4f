package fullthrust

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// decoyEndurance is in turns, that of the launch included (2.15).
const decoyEndurance = 6

func decoyClause() clause {
	return clause{
		pattern: "DECOY <moves...>", units: forShips,
		help: "Launch the ship's one decoy, with its six moves parted by / and a - for each drift.",
		read: readDecoy, receipt: (*view).decoyTrack,
		hint: func(v *view, u unitID) hint {
			if s := v.ship(u); s.answersHelm() && !s.DecoyUsed {
				return hint{"launch a DECOY, with its six moves parted by slashes", v.sampleDecoy()}
			}
			return hint{}
		},
	}
}

func (s setup) sampleDecoy() string {
	if s.Movement == helm.Cinematic {
		return "DECOY +1 / S1 / +1 / - / - / -"
	}
	return "DECOY MD1 / TS1 / MD1 / - / - / -"
}

func readDecoy(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	s := v.ship(u)
	if s.DecoyUsed {
		return nil, words.Refuse("%s has already launched its 1 decoy (rule 2.15).", u.name())
	}
	moves := strings.Split(l.Get("moves"), "/")
	if len(moves) != decoyEndurance || slices.ContainsFunc(moves, func(m string) bool { return strings.TrimSpace(m) == "" }) {
		return nil, words.Refuse("A decoy needs a move for each of its %d turns (rule 2.15). "+
			"Write - for a drift, as in %s", decoyEndurance, v.sampleDecoy())
	}
	plan := make([]helm.Move, len(moves))
	at := s.Vector
	for i, text := range moves {
		m, err := v.Movement.Parse(text)
		if err == nil {
			err = v.drive(s.thrust()).Advise(at, m)
		}
		if err != nil {
			return nil, words.Refuse("The decoy's move %d: %s", i+1, err)
		}
		plan[i], at = m, at.After(m)
	}
	return just(decoyOrder{to{u}, plan})
}

// launchDecoys is the helm's part of step 8.
func (g *game) launchDecoys() {
	for _, s := range g.Ships {
		o, ok := one[decoyOrder](g.ordersOf(s.ID), s.ID)
		switch {
		case !ok || !s.inPlay() || s.DecoyUsed:
		case !s.inControl():
			g.lapse(s.ID, "launched no decoy, as it is out of control")
		default:
			// A decoy moves only as its ship could, and the drive may just have been hit.
			plan, at := slices.Clone(o.Plan), s.Vector
			for i, m := range plan {
				if g.drive(s.thrust()).Check(at, m) != nil {
					plan[i] = nil
					g.lapse(s.ID, fmt.Sprintf("its decoy will drift on move %d, as thrust %d is too little for %s", i+1, s.thrust(), m))
				}
				at = at.After(plan[i])
			}
			g.twin(s, decoy{Thrust: s.thrust(), Plan: plan})
		}
	}
}

// ageDecoy uses up the move that a decoy has just made. The last is its end.
func (g *game) ageDecoy(s *ship) {
	if s.Decoy == nil {
		return
	}
	if len(s.Decoy.Plan) <= 1 {
		g.dropDecoy(s, "", "expired")
		return
	}
	s.Decoy.Plan = s.Decoy.Plan[1:]
}

// decoyTrack plots the whole flight of a decoy that is about to be launched.
func (v *view) decoyTrack(u unitID) []string {
	s := v.ship(u)
	if s.Decoy != nil {
		return []string{"This decoy has " + words.Count(len(s.Decoy.Plan), "move") + " left, and vanishes after the last."}
	}
	o, ok := one[decoyOrder](v.ordersOf(u), u)
	if !ok {
		return nil
	}
	at, leaves := s.Vector, 0
	var track []string
	for i, m := range o.Plan {
		at = at.After(m)
		track = append(track, "("+at.At.Round(space.TU/10).String()+")")
		if leaves == 0 && !v.encloses(at.At) {
			leaves = i + 1
		}
	}
	lines := []string{fmt.Sprintf("Its decoy flies to %s, and then vanishes. Ship and decoy will be called %[2]s-1 and %[2]s-2, at random.",
		words.And(track), u.name())}
	if leaves > 0 && s.Outside == 0 {
		lines = append(lines, fmt.Sprintf("The decoy leaves the arena on move %d, which costs no Black Flag.", leaves))
	}
	return lines
}
