package ranking

// A Rank is a title and the points that earn it. The zero Rank is no rank.
type Rank struct {
	Title  string
	Points int
}

var ranks = [...]Rank{
	{"Lieutenant 5th", 1}, {"Lieutenant 4th", 4}, {"Lieutenant 3rd", 7}, {"Lieutenant 2nd", 10}, {"Lieutenant 1st", 16},
	{"Commander 5th", 22}, {"Commander 4th", 28}, {"Commander 3rd", 34}, {"Commander 2nd", 40}, {"Commander 1st", 52},
	{"Captain 5th", 64}, {"Captain 4th", 72}, {"Captain 3rd", 84}, {"Captain 2nd", 96}, {"Captain 1st", 108},
	{"Admiral 5th", 128}, {"Admiral 4th", 148}, {"Admiral 3rd", 168}, {"Admiral 2nd", 188}, {"Admiral 1st", 225},
}

// Rank returns the person's rank, which is the zero Rank at 0 points.
func (p *Person) Rank() (held Rank) {
	for _, r := range ranks {
		if r.Points <= p.Points {
			held = r
		}
	}
	return held
}

// NextRank returns the rank above the person's, unless theirs is the highest.
func (p *Person) NextRank() (next Rank, ok bool) {
	for _, r := range ranks {
		if r.Points > p.Points {
			return r, true
		}
	}
	return Rank{}, false
}
