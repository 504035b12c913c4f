package fullthrust

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

func sensorClauses() []clause {
	return []clause{
		{
			pattern: "SCAN <ship>", help: "Identify a ship within 54 tu, or expose a decoy. Each scan needs a fire control, and identifies the scanner too.",
			units: forShips, read: readScan, admit: admitScan, receipt: scanReceipt, hint: scanHint,
		},
		{
			pattern: "ECM {ON|OFF}", help: "Jam enhanced and superior sensors this turn. Its own scans lose a die meanwhile.",
			units: forShips, read: readECM, always: readECM, receipt: ecmReceipt, hint: ecmHint,
		},
	}
}

func readScan(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	target, err := v.findOther(forShips, l.Get("ship"))
	if err != nil {
		return nil, err
	}
	s := v.ship(u)
	if s.Design.Merchant {
		return nil, words.Refuse("%s is a merchant, and only warships have active sensors.", u.name())
	}
	if apart := s.At.Distance(v.ship(target).At); apart > activeReach {
		return nil, words.Refuse("%s is %s tu from %s, and a scan reaches %s.", target.name(), apart.Round(space.TU/10), u.name(), activeReach)
	}
	return just(scanOrder{to{u}, target})
}

func admitScan(v *view, standing orders, next order) error {
	if _, scans := next.(scanOrder); !scans {
		return nil
	}
	u := next.unit()
	if controls := len(v.ship(u).sound(yard.FireControl)); len(every[scanOrder](standing, u)) >= controls {
		return words.Refuse("%s has %s, and needs one for each ship that it scans.", u.name(), words.Count(controls, "working fire control"))
	}
	return nil
}

func scanReceipt(v *view, u unitID) []string {
	var lines []string
	s := v.ship(u)
	for _, o := range every[scanOrder](v.ordersOf(u), u) {
		if target := v.ship(o.Target); target != nil {
			lines = append(lines, fmt.Sprintf("Scans %s, %s tu away.", v.label(o.Target), s.At.Distance(target.At).Round(space.TU/10)))
		}
	}
	if _, better := s.sensorBonus(); better && lines != nil && v.jammed(s) {
		lines = append(lines, "Your own ECM takes a die off each scan's roll.")
	}
	switch {
	case lines == nil:
	case v.decoyOf(u) != nil:
		lines = append(lines, "Warning: a scan will show everyone that this is the real ship.")
	case !s.Identified:
		lines = append(lines, "The scan will show everyone this ship's class.")
	}
	return lines
}

func readECM(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	if ecmHint(v, u) == (hint{}) {
		return nil, words.Refuse("%s has no working ECM.", u.name())
	}
	return just(ecmOrder{to{u}, l.Has("ON")})
}

func ecmReceipt(v *view, u unitID) []string {
	switch {
	case !jams(v.ordersOf(u), u):
		return nil
	case len(v.ship(u).sound(yard.AreaECM)) > 0:
		return []string{fmt.Sprintf("ECM covers it this turn, and its friends within %s tu.", areaECMReach)}
	}
	return []string{"ECM covers it this turn."}
}

func scanHint(v *view, u unitID) hint {
	s := v.ship(u)
	near := first(v.Ships, func(other *ship) bool {
		return other.ID.seat() != v.me && other.inPlay() && s.At.Distance(other.At) <= activeReach
	})
	if s.Design.Merchant || len(s.sound(yard.FireControl)) == 0 || near == nil {
		return hint{}
	}
	return hint{"SCAN a ship", "SCAN " + v.label(near.ID)}
}

func ecmHint(v *view, u unitID) hint {
	if len(v.ship(u).sound(yard.ECM, yard.AreaECM)) == 0 {
		return hint{}
	}
	return hint{can: "switch ECM ON"}
}
