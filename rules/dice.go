package rules

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"math"
)

// Dice are a game's only source of chance. A roll depends on the seed, on the
// name of its cup and on how many came from that cup before it: never on
// typed text or on other cups, so nobody can fish for a better one.
type Dice struct {
	seed []byte
	cups map[[3]string]*Cup
	used []*Cup
}

// NewDice returns the dice of a seed, with every cup unused.
func NewDice(seed string) *Dice {
	return &Dice{seed: []byte(seed), cups: map[[3]string]*Cup{}}
}

// A Cup is the dice for one purpose. Each call to a game gets fresh dice, so
// rolls that must differ between calls need differently named cups.
type Cup struct {
	seed  []byte
	drawn uint64
	log   Roll
}

// A Roll is the record of one cup.
type Roll struct {
	Step    string `json:"step"`
	Purpose string `json:"purpose"`
	Actor   string `json:"actor,omitempty"`
	Faces   []int  `json:"faces"`
}

// A LotNamer is a Game that also draws lots and shuffles, whose numbers mean
// nothing to a reader. Lot says what a roll of that kind decides, as in "the
// order in which the ships fire", and is empty for ordinary dice.
type LotNamer interface {
	Lot(Roll) string
}

// Cup returns the cup that actor uses for purpose in a step of the game.
func (d *Dice) Cup(step, purpose, actor string) *Cup {
	name := [3]string{step, purpose, actor}
	if d.cups[name] == nil {
		d.cups[name] = &Cup{seed: d.seed, log: Roll{Step: step, Purpose: purpose, Actor: actor}}
		d.used = append(d.used, d.cups[name])
	}
	return d.cups[name]
}

// Rolls returns what has been rolled, by cup, in order of first use.
func (d *Dice) Rolls() []Roll {
	var rolls []Roll
	for _, cup := range d.used {
		if len(cup.log.Faces) > 0 {
			rolls = append(rolls, cup.log)
		}
	}
	return rolls
}

// Die rolls one die, numbered from 1 to sides.
func (c *Cup) Die(sides int) int {
	n := uint64(max(sides, 1))
	// Draws past the last whole multiple of n would favour the low faces.
	draw := c.draw()
	for draw >= math.MaxUint64-math.MaxUint64%n {
		draw = c.draw()
	}
	face := int(draw%n) + 1
	c.log.Faces = append(c.log.Faces, face)
	return face
}

// Dice rolls count dice and returns each.
func (c *Cup) Dice(count, sides int) []int {
	faces := make([]int, max(count, 0))
	for i := range faces {
		faces[i] = c.Die(sides)
	}
	return faces
}

// Sum rolls count dice and adds them up.
func (c *Cup) Sum(count, sides int) int {
	sum := 0
	for range count {
		sum += c.Die(sides)
	}
	return sum
}

// Shuffle puts items in random order.
func Shuffle[T any](c *Cup, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := c.Die(i+1) - 1
		items[i], items[j] = items[j], items[i]
	}
}

// draw is the first eight bytes of HMAC-SHA256(seed, step NUL purpose NUL
// actor NUL ordinal), the ordinal being eight bytes, big-endian, from 0.
func (c *Cup) draw() uint64 {
	message := []byte(c.log.Step + "\x00" + c.log.Purpose + "\x00" + c.log.Actor + "\x00")
	mac := hmac.New(sha256.New, c.seed)
	mac.Write(binary.BigEndian.AppendUint64(message, c.drawn))
	c.drawn++
	return binary.BigEndian.Uint64(mac.Sum(nil))
}
