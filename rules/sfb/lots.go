package sfb

import "example.org/umpire/rules"

var _ rules.LotNamer = (*game)(nil)

func (*game) Lot(r rules.Roll) string {
	if r.Purpose != forRadioTies {
		return ""
	}
	return "which messages of equal priority a ship hears, should its radios run out"
}
