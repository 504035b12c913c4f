package tiller

import (
	"slices"
	"strings"
	"time"

	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Battle is a scenario or a save. Its hexes are in the computer game's numbers.
type Battle struct {
	Title string
	Time  time.Time
	// OrderOfBattle is the name of the file that its paths refer to.
	OrderOfBattle string
	Pieces        []Piece
	Bridges       []Bridge
}

// A Piece is a leader or unit that is on the map, or is to enter it.
type Piece struct {
	Path    Path
	Hex     hex.Hex
	Arrives time.Time // zero on the map
	fatigue int
}

// OnMap reports whether it has arrived.
func (p Piece) OnMap() bool { return p.Arrives.IsZero() }

// A Bridge crosses the Sides of a hex, which are summed as in a map's layers.
type Bridge struct {
	Hex   hex.Hex
	Sides int
}

// headerLines stand above the records, the version included.
const headerLines = 13

func namesOrderOfBattle(line string) bool {
	return strings.HasSuffix(strings.ToLower(strings.TrimSpace(line)), ".oob")
}

// ReadBattle reads a .scn or .btl file.
func ReadBattle(data []byte) (*Battle, error) {
	f, err := open(data, battleKind)
	if err != nil {
		return nil, err
	}
	r := battleReader{file: f}
	if err := r.readHeader(); err != nil {
		return nil, err
	}
	for fields, ok := f.fields(); ok; fields, ok = f.fields() {
		// An indented line belongs to a record of a kind that is not read.
		if !strings.HasPrefix(f.lines[f.at-1], fields[0]) {
			continue
		}
		if slices.Equal(fields, []string{"0"}) {
			return &r.battle, nil
		}
		if err := r.readRecord(fields); err != nil {
			return nil, err
		}
	}
	return nil, cutShort(`before the line "0" that closes its records`)
}

type battleReader struct {
	*file
	battle Battle
}

func (r *battleReader) readHeader() error {
	if len(r.lines) < r.at+headerLines {
		return cutShort("in its header")
	}
	header := r.lines[r.at : r.at+headerLines-1]
	r.battle.Title = strings.TrimSpace(header[0])
	r.at += 2
	var ok bool
	if r.battle.Time, ok = readTime(strings.Fields(header[1])); !ok {
		return r.fault("should begin with the year, month, day, hour and minute")
	}
	// The two series have it on different lines.
	named := slices.IndexFunc(header[2:], namesOrderOfBattle)
	if named < 0 {
		return words.Refuse("Its first %d lines name no .oob file, as those of %s do.", headerLines, battleKind.name)
	}
	r.battle.OrderOfBattle = strings.TrimSpace(header[2+named])
	r.at += len(header) - 2
	return nil
}

func readTime(fields []string) (time.Time, bool) {
	t, err := time.Parse("2006 1 2 15 4", strings.Join(fields[:min(5, len(fields))], " "))
	return t, err == nil
}

// pieceFields are path, facing, slot, strength, fatigue, movement used and flags.
const pieceFields = 7

func (r *battleReader) readRecord(fields []string) error {
	switch kind, rest := fields[0], fields[1:]; kind {
	case "1":
		piece, sound := readPiece(rest)
		at, placed := readNumbers(rest, pieceFields, 2)
		if !sound || !placed {
			return r.fault("should give a path, six numbers, a column and a row")
		}
		piece.Hex = hex.Hex{Col: at[0], Row: at[1]}
		r.battle.Pieces = append(r.battle.Pieces, piece)
	case "2":
		return r.readArrival(rest)
	case "11":
		n, ok := readNumbers(rest, 0, 3)
		if !ok {
			return r.fault("should give a bridge's column, row and hexside")
		}
		r.battle.Bridges = append(r.battle.Bridges, Bridge{hex.Hex{Col: n[0], Row: n[1]}, n[2]})
	default:
		if _, ok := readNumbers(fields, 0, 1); !ok {
			return r.fault("should begin with the number of a kind of record")
		}
	}
	return nil
}

// readNumbers reads so many fields from a place on.
func readNumbers(fields []string, from, count int) ([]int, bool) {
	if len(fields) < from+count {
		return nil, false
	}
	return integers(fields[from : from+count])
}

var pathShape = lazy.Regexp(`^\d{1,5}(\.\d{1,5}){0,20}$`)

func readPiece(fields []string) (Piece, bool) {
	fatigue, ok := readNumbers(fields, 4, 1)
	if !ok || len(fields) < pieceFields || !pathShape().MatchString(fields[0]) {
		return Piece{}, false
	}
	return Piece{Path: Path(fields[0]), fatigue: fatigue[0]}, true
}

// readArrival goes by the record's counts, which outlast its indentation.
func (r *battleReader) readArrival(fields []string) error {
	when, dated := readTime(fields)
	n, placed := readNumbers(fields, 7, 3)
	if !dated || !placed {
		return r.fault("should give an arrival's date and time, two numbers, a column, a row and a count")
	}
	for range n[2] {
		entry, _ := r.fields()
		piece, ok := readPiece(entry)
		if !ok {
			return r.fault("should be one of the %d entries of an arrival: a path and six numbers", n[2])
		}
		piece.Hex, piece.Arrives = hex.Hex{Col: n[0], Row: n[1]}, when
		r.battle.Pieces = append(r.battle.Pieces, piece)
	}
	last, _ := r.fields()
	more, ok := integers(last)
	if !ok || len(more) != 1 {
		return r.fault("should be the count that closes an arrival")
	}
	r.at = min(len(r.lines), r.at+max(0, more[0]))
	return nil
}
