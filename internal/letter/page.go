package letter

import (
	"bufio"
	"bytes"
	"io"
	"strings"
)

const (
	maxLine      = 4 << 20 // bytes in one line or flowed paragraph
	maxHistory   = 4 << 20 // weight of quoted lines worth keeping
	maxBlanks    = 4       // blank lines kept in a row
	lineOverhead = 32      // what a line weighs beyond its text
)

// An origin says who wrote a line.
type origin uint8

const (
	written origin = iota // the sender, just now
	signed                // the sender's program, as a signature
	quoted                // the author of the mail that is answered
	heading               // the sender's program, to introduce a quote
	older                 // somebody earlier in the thread
	seam                  // nobody: the end of a part
)

type line struct {
	text string
	kind origin

	escaped bool // it began ">From ", which may be an mbox file's doing
	opens   bool // markup says that an unprefixed quote starts here
}

func (ln line) visible() bool { return ln.text != "" }
func (ln line) weight() int   { return len(ln.text) + lineOverhead }

// A page collects the lines of one text part in bounded memory.
type page struct {
	lines   []line
	room    int // weight allowed to lines not marked as quotes; 0 for any
	used    int
	history int  // weight of the marked quotes
	full    bool // lines were left unread
	blanks  int  // blank lines just added
	opens   bool // for the next visible line
}

// skips reports whether a line at this depth of quotation would not be kept.
func (pg *page) skips(depth int) bool {
	return depth > 0 && pg.history > maxHistory && len(pg.lines) > 0 && pg.lines[len(pg.lines)-1].kind >= quoted
}

// add appends a line that stands inside depth quotes.
func (pg *page) add(text string, depth int, kind origin) {
	if pg.skips(depth) {
		return
	}
	if text = clean(text); text != "-- " {
		text = strings.TrimRight(text, " \t")
	}
	ln := line{text: text, kind: kind}
	if depth == 0 {
		pg.used += ln.weight()
	} else {
		ln.kind = quoted
		if depth > 1 {
			ln.kind = older
		}
		pg.history += ln.weight()
	}
	pg.full = pg.full || pg.room > 0 && pg.used > pg.room
	if pg.blanks++; ln.visible() {
		ln.opens, pg.opens, pg.blanks = pg.opens, false, 0
	}
	if pg.blanks <= maxBlanks {
		pg.lines = append(pg.lines, ln)
	}
}

// readPlain reads text/plain, joining its lines if it is flowed (RFC 3676 4.1).
func (pg *page) readPlain(r io.Reader, flowed, deleteSpace bool) {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, maxLine)
	scanner.Split(new(lineSplitter).split)
	var paragraph []byte
	var level int
	flush := func() {
		pg.add(string(paragraph), level, written)
		paragraph = paragraph[:0]
	}
	for !pg.full && scanner.Scan() {
		text, depth := cutQuoteMarks(scanner.Bytes(), flowed)
		delimiter := string(text) == "-- "
		if len(paragraph) > 0 && (depth != level || delimiter || len(text) == 0) {
			flush()
		}
		if pg.skips(depth) {
			continue
		}
		paragraph, level = append(paragraph, text...), depth
		if !flowed || delimiter || !bytes.HasSuffix(text, []byte(" ")) {
			flush()
			pg.lines[len(pg.lines)-1].escaped = bytes.HasPrefix(scanner.Bytes(), []byte(">From "))
		} else if deleteSpace {
			paragraph = paragraph[:len(paragraph)-1]
		}
		pg.full = pg.full || len(paragraph) > maxLine
	}
	if len(paragraph) > 0 {
		flush()
	}
	pg.full = pg.full || scanner.Err() != nil
}

// A lineSplitter splits at CRLF, LF, CR, and Unicode's line and paragraph
// separators. It remembers how far it has looked, or a long line arriving in
// small reads would take quadratic time.
type lineSplitter struct{ searched int }

// breaks starts with CRLF converted twice.
var breaks = [][]byte{[]byte("\r\r\n"), []byte("\r\n"), []byte("\n"), []byte("\r"), []byte("\u2028"), []byte("\u2029")}

func (s *lineSplitter) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	end := len(data)
	if !atEOF {
		end -= len(breaks[0]) - 1
	}
	for i := s.searched; i < end; i++ {
		if b := data[i]; b != '\n' && b != '\r' && b != "\u2028"[0] {
			continue
		}
		for _, lineBreak := range breaks {
			if data[i] == lineBreak[0] && bytes.HasPrefix(data[i:], lineBreak) {
				s.searched = 0
				return i + len(lineBreak), data[:i], nil
			}
		}
	}
	if atEOF && len(data) > 0 {
		s.searched = 0
		return len(data), data, nil
	}
	s.searched = max(end, 0)
	return 0, nil, nil
}

// cutQuoteMarks removes and counts the leading ">" of a line. In flowed text,
// a space before one says that the sender typed it.
func cutQuoteMarks(text []byte, flowed bool) (rest []byte, depth int) {
	text = bytes.TrimPrefix(text, []byte(bom))
	if flowed && bytes.HasPrefix(text, []byte(" ")) {
		return text[1:], 0
	}
	for {
		rest, ok := bytes.CutPrefix(bytes.TrimPrefix(text, []byte(" ")), []byte(">"))
		if !ok {
			break
		}
		text, depth = rest, depth+1
	}
	if depth > 0 {
		text = bytes.TrimPrefix(text, []byte(" "))
	}
	return text, depth
}

// compose writes out Text, Signature and Quoted from the sorted lines.
func (l *Letter) compose() {
	l.Text = join(l.lines, func(k origin) bool { return k == written })
	l.Signature = join(l.lines, func(k origin) bool { return k == signed })
	l.Quoted = join(l.lines, func(k origin) bool { return k >= quoted && k != seam })
}

// join strings the wanted lines together, with one blank line wherever others
// were left out.
func join(lines []line, want func(origin) bool) string {
	var b strings.Builder
	blanks, cut := 0, false
	for _, ln := range lines {
		switch {
		case !want(ln.kind):
			cut = true
		case !ln.visible():
			blanks++
		default:
			if cut {
				blanks = 1
			}
			for ; b.Len() > 0 && blanks >= 0; blanks-- {
				b.WriteByte('\n')
			}
			b.WriteString(strings.TrimRight(ln.text, " "))
			blanks, cut = 0, false
		}
	}
	return b.String()
}
