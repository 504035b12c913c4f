package sfb

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
)

const forRadioTies = "radio ties"

// drawLots rolls one large die for each ship, which settles all its ties in
// the step. Which messages will tie is not known until the review is over.
func (g *game) drawLots(dice *rules.Dice) map[rules.Seat]int {
	const faces = 1 << 30
	lots := map[rules.Seat]int{}
	for _, s := range g.Ships {
		lots[s.Name] = dice.Cup(g.Clock.label(), forRadioTies, string(s.Name)).Die(faces)
	}
	return lots
}

// straw is a signal's draw against a hearer's lot; the shortest is heard. It
// owes nothing to the text, or to what other messages there are.
func straw(lot int, s signal) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s %d", lot, s.From, s.Place))
	return binary.BigEndian.Uint64(sum[:])
}

// hear gives a ship messages of equal priority while its radios last. If they
// run out, chance decides which are lost (PBC5.8).
func (x *exchange) hear(hearer rules.Seat, equals []int) {
	room := min(x.free[hearer], len(equals))
	if 0 < room && room < len(equals) {
		straws := map[int]uint64{}
		for _, i := range equals {
			straws[i] = straw(x.Lots[hearer], x.Traffic[i])
		}
		slices.SortStableFunc(equals, func(i, j int) int { return cmp.Compare(straws[i], straws[j]) })
		slices.Sort(equals[:room]) // shown in the order of the draw, they would betray that there was one
	}
	if room > 0 {
		x.free[hearer] -= room
		saved.Put(&x.Heard, hearer, append(x.Heard[hearer], equals[:room]...))
	}
	for _, i := range equals[room:] {
		x.Traffic[i].Missed = append(x.Traffic[i].Missed, hearer)
	}
}
