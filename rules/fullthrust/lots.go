package fullthrust

import "example.org/umpire/rules"

var _ rules.LotNamer = (*game)(nil)

func (*game) Lot(r rules.Roll) string {
	switch r.Purpose {
	case "firing order":
		return "the order in which the ships fire"
	case "order of entry":
		return "the order in which the ships enter"
	case "entry point":
		return "where " + r.Actor + " enters"
	case "salvo's choice":
		return "which of the nearest ships " + r.Actor + " attacks"
	case "decoy label":
		return "which label goes to " + r.Actor + ", and which to its decoy"
	}
	return ""
}
