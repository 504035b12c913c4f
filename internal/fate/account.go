package fate

import (
	"cmp"
	"slices"
	"strings"
)

// A Span is some of the text: whole lines, or a sentence of one. The lines
// count from 1. Words from outside the text, such as a signature, have none.
type Span struct {
	First, Last int
	Text        string
}

// An Entry is a span or a file, and its fate.
type Entry struct {
	Span
	File string // the name, if it is a file
	Fate
}

// An Account holds the fates of one mail, form or file of orders. The zero
// Account is that of an empty one.
type Account struct {
	lines, files []string
	entries      []Entry
	places       map[subject]int // in entries
}

// A subject is what an entry is about.
type subject struct {
	Span
	file string
}

// Open begins the account of a text and of the files, by name, that came with it.
func Open(text string, files ...string) Account {
	return Account{lines: strings.Split(text, "\n"), files: files}
}

// Settle gives a span its fate. A span has one only, so of two the graver
// stands, and two refusals are joined.
func (a *Account) Settle(s Span, f Fate) { a.Enter(Entry{Span: s, Fate: f}) }

// SettleFile is Settle for a file.
func (a *Account) SettleFile(name string, f Fate) { a.Enter(Entry{File: name, Fate: f}) }

// Enter is Settle or SettleFile for an entry of another account.
func (a *Account) Enter(e Entry) {
	about := subject{e.Span, e.File}
	at, known := a.places[about]
	if !known {
		if a.places == nil {
			a.places = map[subject]int{}
		}
		a.places[about], a.entries = len(a.entries), append(a.entries, e)
		return
	}
	const mostReasons = 4000 // bytes
	switch old := &a.entries[at]; {
	case e.kind < old.kind:
		old.Fate = e.Fate
	case e.kind != old.kind:
	case e.kind == PassedOn:
		old.readers = slices.Compact(slices.Sorted(slices.Values(slices.Concat(old.readers, e.readers))))
	case e.kind == Refused && len(old.reason) < mostReasons && !strings.Contains(old.reason, e.reason):
		old.reason += "\n" + e.reason
	}
}

// Settled returns the entries of one kind that have been made so far.
func (a *Account) Settled(kind Kind) []Entry {
	return slices.DeleteFunc(slices.Clone(a.entries), func(e Entry) bool { return e.kind != kind })
}

// Has reports whether any of the entries made so far fits.
func (a *Account) Has(fits func(Entry) bool) bool { return slices.ContainsFunc(a.entries, fits) }

// Unsettled returns the lines and files that nothing has claimed, each with the zero Fate.
func (a *Account) Unsettled() (left []Entry) {
	claimed := make([]bool, len(a.lines)+1)
	for _, e := range a.entries {
		for n := e.First; n <= min(e.Last, len(a.lines)); n++ {
			claimed[n] = true
		}
	}
	for i, line := range a.lines {
		if line = strings.TrimSpace(line); line != "" && !claimed[i+1] {
			left = append(left, Entry{Span: Span{i + 1, i + 1, line}})
		}
	}
	for _, name := range a.files {
		if _, known := a.places[subject{file: name}]; !known {
			left = append(left, Entry{File: name})
		}
	}
	return left
}

// Entries returns the whole account: the lines in order, then all else.
func (a *Account) Entries() []Entry {
	all := slices.Concat(a.entries, a.Unsettled())
	place := func(e Entry) int { return cmp.Or(e.First, len(a.lines)+1) }
	slices.SortStableFunc(all, func(x, y Entry) int { return cmp.Compare(place(x), place(y)) })
	return all
}

// Clone returns an account that can be added to apart from this one.
func (a *Account) Clone() Account {
	c := Account{lines: a.lines, files: a.files}
	for _, e := range a.entries {
		c.Enter(e)
	}
	return c
}
