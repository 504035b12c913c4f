package draft

import (
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// A Judge holds a draft to the rules of placement.
type Judge struct {
	*Draft
	Box   *box.Box
	Touch func(hex, other int) bool
}

// Possible refuses a placement that the builder can never make.
func (j Judge) Possible(b *Builder, p Placement) error {
	switch {
	case len(b.Hand) == 0:
		return words.Refuse("You have no tiles left to place.")
	case !slices.Contains(b.Hand, p.Tile):
		return words.Refuse("You do not hold tile %d. Choose from %s.", p.Tile, words.Or(Numerals(b.Hand)))
	case !slices.Contains(j.Open, p.Hex):
		return words.Refuse("Hex %d is not open for a tile. The next goes on %s.", p.Hex, words.Or(Numerals(j.Ring())))
	}
	return nil
}

// Check refuses a placement that the builder could not make now.
func (j Judge) Check(b *Builder, p Placement) error {
	if err := j.Possible(b, p); err != nil {
		return err
	}
	if ring := j.Ring(); !slices.Contains(ring, p.Hex) {
		return words.Refuse("Ring by ring: hex %d must wait until the ring inside it is full. The next tile goes on %s.", p.Hex, words.Or(Numerals(ring)))
	}
	if tiles := j.playable(b); !slices.Contains(tiles, p.Tile) {
		return words.Refuse("Your last tile had no planet, so this one must have one. Choose from %s.", words.Or(Numerals(tiles)))
	}
	if red, touches := j.redBeside(p); touches && !slices.Contains(j.Legal(b), p) {
		return words.Refuse("Tile %d is red, and would touch the red tile on hex %d. That is allowed only when you have no other placement.", p.Tile, red)
	}
	return nil
}

// Legal lists what the builder could place now, by hex and then by tile.
func (j Judge) Legal(b *Builder) []Placement {
	var all, apart []Placement
	tiles := j.playable(b)
	for _, hex := range j.Ring() {
		for _, tile := range tiles {
			p := Placement{tile, hex}
			all = append(all, p)
			if _, touches := j.redBeside(p); !touches {
				apart = append(apart, p)
			}
		}
	}
	if len(apart) == 0 {
		return all
	}
	return apart
}

func (j Judge) playable(b *Builder) []int {
	if b.OwesPlanet {
		if tiles := slices.DeleteFunc(slices.Clone(b.Hand), j.barren); len(tiles) > 0 {
			return tiles
		}
	}
	return b.Hand
}

func (j Judge) barren(number int) bool {
	tile, _ := j.Box.Tile(number)
	return len(tile.Planets) == 0
}

func (j Judge) red(number int) bool {
	tile, _ := j.Box.Tile(number)
	return tile.Hazard != ""
}

func (j Judge) redBeside(p Placement) (hex int, touches bool) {
	if j.red(p.Tile) {
		for _, other := range j.Placed {
			if j.red(other.Tile) && j.Touch(p.Hex, other.Hex) {
				return other.Hex, true
			}
		}
	}
	return 0, false
}

// Wish returns the first of the builder's wishes that is legal now.
func (j Judge) Wish(b *Builder) (Placement, bool) {
	legal := j.Legal(b)
	for _, p := range b.Wishes {
		if slices.Contains(legal, p) {
			return p, true
		}
	}
	return Placement{}, false
}

// Missed chooses for a silent builder: a legal tile by lot, on the lowest hex
// that will take it.
func (j Judge) Missed(b *Builder, cup *rules.Cup) Placement {
	var lowest []Placement
	for _, p := range j.Legal(b) {
		if !slices.ContainsFunc(lowest, func(l Placement) bool { return l.Tile == p.Tile }) {
			lowest = append(lowest, p)
		}
	}
	return lowest[cup.Die(len(lowest))-1]
}

// Place makes a legal placement for the builder whose turn it is.
func (j Judge) Place(p Placement) {
	b, turn := j.next()
	j.Turns = turn + 1
	b.Hand = slices.DeleteFunc(b.Hand, func(tile int) bool { return tile == p.Tile })
	b.Held, b.Begun, b.OwesPlanet = b.Held-1, true, j.barren(p.Tile)
	j.Open = slices.DeleteFunc(j.Open, func(hex int) bool { return hex == p.Hex })
	j.Placed = append(j.Placed, p)
	for i := range j.Builders {
		other := &j.Builders[i]
		other.Wishes = slices.DeleteFunc(other.Wishes, func(w Placement) bool { return w.Tile == p.Tile || w.Hex == p.Hex })
	}
}

// Random returns a whole galaxy built by lot. A deal that forces two red tiles
// together is dealt again, unless the box has too many to keep apart.
func Random(b *box.Box, layout box.Layout, touch func(hex, other int) bool, cup *rules.Cup) []Placement {
	const mostDeals = 20
	for deal := 1; ; deal++ {
		j := Judge{Deal(b, layout, make([]string, layout.Players), cup), b, touch}
		for builder := j.Next(); builder != nil; builder = j.Next() {
			legal := j.Legal(builder)
			j.Place(legal[cup.Die(len(legal))-1])
		}
		j.LayOdd()
		crowded := slices.ContainsFunc(j.Placed, func(p Placement) bool {
			_, touches := j.redBeside(p)
			return touches
		})
		if !crowded || deal == mostDeals {
			return j.Placed
		}
	}
}

// Numerals spells tile or hex numbers for a sentence.
func Numerals(numbers []int) []string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return words
}
