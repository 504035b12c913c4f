package chart

import (
	"image/color"
	"strings"

	"example.org/umpire/rules/internal/draw"
)

// namedInks are the places in draw's palette of colours that seats are called.
var namedInks = map[string]int{
	"blue": 0, "red": 1, "green": 2, "pink": 3, "purple": 3, "violet": 3, "orange": 4, "gold": 4, "amber": 4,
	"cyan": 5, "teal": 5, "yellow": 6, "grey": 7, "gray": 7, "black": 7,
}

// inks colours the fleets so that Red is never drawn in blue.
func inks(sides []Side) []color.RGBA {
	chosen, taken := make([]color.RGBA, len(sides)), map[int]bool{}
	for i, side := range sides {
		if n, ok := namedInks[strings.ToLower(side.Seat)]; ok && !taken[n] {
			chosen[i], taken[n] = draw.Side(n), true
		}
	}
	next := 0
	for i := range chosen {
		for ; chosen[i].A == 0; next++ {
			if !taken[next] {
				chosen[i] = draw.Side(next)
			}
		}
	}
	return chosen
}
