// Package tiller reads the text files of John Tiller's computer games: the
// order of battle, the scenario or save, and the map.
//
// The layouts are those of real files of the Napoleonic series. The Civil War
// series and saves are known only from the source of yiyuezhuo's JTSParser. So
// a file that departs from the layout is refused whole, with the line and the
// cause, in a sentence that follows the file's name.
package tiller

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/words"
)

// A kind is one of the game's files.
type kind struct {
	name     string
	versions []int
}

var (
	orderKind  = &kind{"an order of battle (.oob)", []int{2, 3}}
	battleKind = &kind{"a scenario or save (.scn, .btl)", []int{11}}
	mapKind    = &kind{"a map (.map)", []int{2}}
)

// A file is read line by line.
type file struct {
	lines []string
	at    int // lines taken so far, and so the number of the last
}

// open checks a file's kind and version, and stops below the latter.
func open(data []byte, want *kind) (*file, error) {
	text := words.PlainText(data)
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return nil, words.Refuse("It is a zip archive, not %s. Unpack it first.", want.name)
	case strings.Contains(text, "\x00"):
		return nil, words.Refuse("It is not text, as %s is. It may be damaged, or encrypted like a mail game's .bte.", want.name)
	}
	// Old Windows programs end a text with Ctrl-Z.
	f := &file{lines: strings.Split(strings.TrimSuffix(strings.TrimSuffix(text, "\x1a"), "\n"), "\n")}
	first, ok := f.fields()
	if !ok {
		return nil, words.Refuse("It is empty.")
	}
	version, numeric := integers(first)
	switch is := f.looksLike(); {
	case !numeric || len(version) != 1:
		return nil, words.Refuse("It is not %s: its first line should be a version number, not %.40q.", want.name, strings.Join(first, " "))
	case is != nil && is != want:
		return nil, words.Refuse("It is %s, not %s.", is.name, want.name)
	case want == mapKind && version[0] == 0:
		return nil, words.Refuse("It is version 0, a part of a larger map, which Umpire cannot place with certainty. " +
			`Leave "map" out of "tiller", and give the part's "columns" and "rows" under the scenario's own "map".`)
	case !slices.Contains(want.versions, version[0]):
		known := make([]string, len(want.versions))
		for i, v := range want.versions {
			known[i] = strconv.Itoa(v)
		}
		return nil, words.Refuse("It is version %d, and Umpire knows %s only in version %s.", version[0], want.name, words.Or(known))
	}
	return f, nil
}

// looksLike tells the kinds apart by the lines below the version, or returns nil.
func (f *file) looksLike() *kind {
	head := f.lines[f.at:min(len(f.lines), f.at+headerLines)]
	switch {
	case len(head) == 0:
		return nil
	case slices.ContainsFunc(head, namesOrderOfBattle):
		return battleKind
	case slices.ContainsFunc(head, func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), "Begin") }):
		return orderKind
	}
	if size, ok := integers(strings.Fields(head[0])); ok && len(size) == 2 {
		return mapKind
	}
	return nil
}

// line takes the next line as it is.
func (f *file) line() (string, bool) {
	if f.at == len(f.lines) {
		return "", false
	}
	f.at++
	return f.lines[f.at-1], true
}

// fields takes the next line that is not blank.
func (f *file) fields() ([]string, bool) {
	for line, ok := f.line(); ok; line, ok = f.line() {
		if fields := strings.Fields(line); len(fields) > 0 {
			return fields, true
		}
	}
	return nil, false
}

// fault refuses the file for the line last taken.
func (f *file) fault(format string, args ...any) error {
	return words.Refuse("Its line %d, %.40q, %s.", f.at, strings.TrimSpace(f.lines[f.at-1]), fmt.Sprintf(format, args...))
}

func cutShort(where string) error {
	return words.Refuse("It ends %s, so it has been cut short.", where)
}

func integers(fields []string) ([]int, bool) {
	numbers := make([]int, len(fields))
	for i, field := range fields {
		n, err := strconv.ParseInt(field, 10, 32)
		if err != nil {
			return nil, false
		}
		numbers[i] = int(n)
	}
	return numbers, true
}
