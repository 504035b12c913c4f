package letter

import (
	"bufio"
	"bytes"
	"io"
	"strings"
)

const (
	maxLine      = 4 << 20 // bytes in one line or flowed paragraph
	maxHistory   = 4 << 20 // memory taken by quoted lines worth keeping
	maxBlanks    = 4       // blank lines kept in a row
	lineOverhead = 32      // bytes that a line takes beyond its text
)

// A page collects the lines of one text part in bounded memory.
type page struct {
	lines   []line
	room    int // memory allowed to lines not marked as quotes; 0 for any
	used    int
	history int  // memory taken by the marked quotes
	full    bool // lines were left unread
	blanks  int  // blank lines just added
	opens   bool // for the next visible line
}

// skips reports whether a line at this depth of quotation would not be kept.
func (pg *page) skips(depth int) bool {
	return depth > 0 && pg.history > maxHistory && len(pg.lines) > 0 && pg.lines[len(pg.lines)-1].kind >= quoted
}

// add appends a line that stands inside depth quotes.
func (pg *page) add(ln line, depth int) {
	if pg.skips(depth) {
		return
	}
	ln.text, ln.loose = clean(ln.text), ln.mark != ""
	if ln.takePictures(); ln.text != "-- " {
		ln.text = strings.TrimRight(ln.text, " \t")
	}
	if depth == 0 {
		pg.used += ln.memorySize()
	} else {
		ln.kind = quoted
		if depth > 1 {
			ln.kind = older
		}
		pg.history += ln.memorySize()
	}
	pg.full = pg.full || pg.room > 0 && pg.used > pg.room
	if ln.visible() {
		ln.opens, pg.opens, pg.blanks = pg.opens, false, 0
	} else if ln.blank() {
		pg.blanks++
	}
	if pg.blanks <= maxBlanks || !ln.blank() {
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
	var mark string
	flush := func() {
		pg.add(line{text: string(paragraph), mark: mark}, level)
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
		if len(paragraph) == 0 {
			if mark = ""; depth > 0 {
				mark = string(scanner.Bytes()[:len(scanner.Bytes())-len(text)])
			}
		}
		paragraph, level = append(paragraph, text...), depth
		if !flowed || delimiter || !bytes.HasSuffix(text, []byte(" ")) {
			flush()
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
