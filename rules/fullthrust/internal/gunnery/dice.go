// Package gunnery holds Full Thrust's tables of fire, damage and repair. It
// knows dice and figures, never ships.
//
// Nothing here fails: a weapon beyond its range rolls no dice and does no harm.
package gunnery

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/space"
)

// Dice are where the tables get their rolls. A *rules.Cup will do.
type Dice interface {
	Die(sides int) int
}

// Sum rolls n six-sided dice and adds them up.
func Sum(d Dice, n int) int {
	sum := 0
	for range n {
		sum += d.Die(6)
	}
	return sum
}

// A Tray keeps the faces that are rolled through it, for the players to see.
type Tray struct {
	From  Dice
	Faces []int
}

// Die rolls one die and keeps its face.
func (t *Tray) Die(sides int) int {
	face := t.From.Die(sides)
	t.Faces = append(t.Faces, face)
	return face
}

// String lists the faces: "4 6 1".
func (t *Tray) String() string {
	faces := make([]string, len(t.Faces))
	for i, face := range t.Faces {
		faces[i] = strconv.Itoa(face)
	}
	return strings.Join(faces, " ")
}

// A Mean is average damage, in the parts of a point that make every table's
// average a whole number.
type Mean int

// Point is an average of one point of damage.
const Point Mean = 180

// String gives the mean to one decimal place.
func (m Mean) String() string {
	tenths := (10*m + Point/2) / Point
	return fmt.Sprintf("%d.%d", tenths/10, tenths%10)
}

// A row is a line of a table: what each face scores, from 1 to 6.
type row [6]int

func (r row) score(face int) int { return r[min(face, 6)-1] }

// roll scores one die on the row, and apart from that the dice that its sixes
// earn, which score on another (FB1 p.5). Only a natural 6 earns a die.
func (r row) roll(d Dice, bonus int, rerolls row) (first, extra int) {
	face := d.Die(6)
	first = r.score(face + bonus)
	for face == 6 {
		face = d.Die(6)
		extra += rerolls.score(face + bonus)
	}
	return first, extra
}

func (r row) total() int {
	sum := 0
	for _, score := range r {
		sum += score
	}
	return sum
}

// band counts the whole bands that lie short of a range. A band includes its
// upper limit.
func band(distance space.Length, width int) int {
	n := 0
	for distance > space.Length((n+1)*width)*space.TU {
		n++
	}
	return n
}

func halfUp(n int) int { return (n + 1) / 2 }
