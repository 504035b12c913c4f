package letter

// An origin says who wrote a line.
type origin uint8

const (
	written origin = iota // the sender, just now
	signed                // the sender's program, as a signature
	quoted                // the author of the mail that is answered
	heading               // the sender's program, to introduce a quote
	older                 // somebody earlier in the thread
	partEnd               // nobody: the end of a part
)

type line struct {
	text   string
	mark   string  // the ">" that stood before the text, outside any quote markup
	extras *extras // nil on most lines
	kind   origin

	loose bool // nothing but its mark says that it is quoted
	opens bool // markup says that an unprefixed quote starts here
}

func (ln line) visible() bool { return ln.text != "" }

// blank reports whether the writer saw an empty line. One that holds only a
// picture or struck-out words is neither blank nor visible.
func (ln line) blank() bool { return ln.text == "" && ln.extras == nil }

func (ln line) memorySize() int { return len(ln.text) + ln.extras.struckSize() + lineOverhead }

// extras are what a line shows besides its text. A nil one is empty.
type extras struct {
	struck   []string
	pictures []picture
}

func (x *extras) withStruck(words string) *extras {
	if x == nil {
		x = new(extras)
	}
	x.struck = append(x.struck, words)
	return x
}

func (x *extras) withPicture(p picture) *extras {
	if x == nil {
		x = new(extras)
	}
	if len(x.pictures) < maxParts {
		x.pictures = append(x.pictures, p)
	}
	return x
}

func (x *extras) struckSize() (n int) {
	if x == nil {
		return 0
	}
	for _, words := range x.struck {
		n += len(words) + 1
	}
	return n
}
