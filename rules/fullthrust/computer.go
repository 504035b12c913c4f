package fullthrust

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/computer"
)

var _ rules.Computer = System{}

// Play writes the computer's orders for a seat.
func (System) Play(seen rules.View) string {
	switch v, ours := seen.(*view); {
	case ours && v.choosing():
		return strings.Join(computer.Enlist(v.Points, v.seat(v.me).Flag), "\n")
	case ours && v.commanding():
		pad := v.newOrderPad()
		computer.Command(v.battle(), pad)
		pad.countermand()
		return pad.String()
	}
	return ""
}
