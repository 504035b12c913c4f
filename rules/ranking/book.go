// Package ranking keeps the ladder of the Star Fleet Battles play-by-email
// ranking system (Amarillo Design Bureau, 2003). Points, rank and status are a
// pure function of a list of dated entries and a day.
//
// Entries count by day, and within a day in the order recorded. A voided entry
// counts on no day, not even those before it was voided.
//
// Check guards the list. It refuses a new entry that breaks a rule on its own
// day, and also a void or a back-dated entry that would make a recorded entry
// break one: staff are told which, and void those first. Replay never fails.
// Given a list that Check did not build, it leaves out whole each entry that
// breaks a rule and reports it in Book.Skipped.
package ranking

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/umpire/rules/words"
)

// A Book is the ledger as it stood at the end of one day. It is for reading.
type Book struct {
	Day      Day
	NextGame int // above every number ever given, voided or not
	Skipped  []Skip

	people    []*Person
	byAddress map[string]*Person // past addresses too: none passes to someone else
	games     map[int]*Game
	voidedBy  map[int]int
}

// A Skip is an entry that did not count, and why.
type Skip struct {
	Entry Entry
	Err   error
}

// Replay works out the Book for a day from all of the ledger's entries.
func Replay(entries []Entry, day Day) *Book {
	b := &Book{Day: day, NextGame: 1, byAddress: map[string]*Person{}, games: map[int]*Game{}, voidedBy: map[int]int{}}
	for i := range entries {
		if e := &entries[i]; e.Kind == Void {
			b.voidedBy[e.Voids] = e.Number
		} else if e.Kind == Open {
			b.NextGame = max(b.NextGame, e.Game+1)
		}
	}
	for _, due := range b.due(entries) {
		e := &entries[due.index]
		if err := b.apply(e); err != nil {
			b.Skipped = append(b.Skipped, Skip{*e, err})
		}
	}
	for _, p := range b.people {
		p.age(day)
		p.forecast()
		p.tally(b.games)
	}
	for _, g := range b.games {
		g.Stale = g.Ended == 0 && day-g.LastEntry > StaleAfter
	}
	return b
}

// A place is where an entry comes in a replay. Places sort much faster than
// the entries themselves.
type place struct {
	day           Day
	number, index int
}

// due puts in order the entries that count on the Book's day.
func (b *Book) due(entries []Entry) []place {
	due := make([]place, 0, len(entries))
	for i := range entries {
		if e := &entries[i]; e.Kind != Void && e.Day <= b.Day && b.voidedBy[e.Number] == 0 {
			due = append(due, place{e.Day, e.Number, i})
		}
	}
	slices.SortFunc(due, func(x, y place) int { return cmp.Or(int(x.day-y.day), x.number-y.number, x.index-y.index) })
	return due
}

// apply carries out an entry, or refuses it and changes nothing.
func (b *Book) apply(e *Entry) error {
	switch e.Kind {
	case Register, CarryOver:
		return b.register(e)
	case StillHere, Back:
		return b.note(e)
	case ChangeAddress:
		return b.changeAddress(e)
	case Open:
		return b.open(e)
	case Result:
		return b.inGame(e, b.result)
	case Drop:
		return b.inGame(e, b.drop)
	case PageLost:
		return b.inGame(e, losePage)
	case PageMoved:
		return b.inGame(e, movePage)
	case Cancel:
		return b.inGame(e, cancel)
	default:
		return words.Refuse("The ledger has no kind of entry called %.60q.", e.Kind)
	}
}

// Games lists every game by number, open or not.
func (b *Book) Games() []*Game {
	return slices.SortedFunc(maps.Values(b.games), func(x, y *Game) int { return x.Number - y.Number })
}

// Game returns the game with that number.
func (b *Book) Game(number int) (*Game, error) {
	if g := b.games[number]; g != nil {
		return g, nil
	}
	return nil, noGame(number, b.Day)
}

// VoidedBy returns the number of the entry that voids the given one, or 0.
func (b *Book) VoidedBy(entry int) int { return b.voidedBy[entry] }

// ByAddress returns whoever has or once had the address, in any letter case.
func (b *Book) ByAddress(address string) (*Person, bool) {
	p, ok := b.byAddress[address]
	if !ok {
		p, ok = b.byAddress[plainAddress(address)]
	}
	return p, ok
}

// Find returns the person with that address or whole name. Part of a name is
// only a hint: a game of the unregistered Ann must not go to Anna.
func (b *Book) Find(typed string) (*Person, error) {
	if p, ok := b.ByAddress(typed); ok {
		return p, nil
	}
	if strings.Contains(typed, "@") {
		return nil, words.Refuse("%.254s is not registered. Check the address, or register it first.", typed)
	}
	var namesakes []string
	want := words.Fold(typed)
	for _, p := range b.people {
		if p.Name == typed || want != "" && p.folded == want {
			namesakes = append(namesakes, p.Address)
		}
	}
	if len(namesakes) == 1 {
		return b.byAddress[namesakes[0]], nil
	}
	if len(namesakes) > 1 {
		return nil, words.Refuse("%.60q could be %s. Write the address.", typed, words.Or(namesakes))
	}
	var names words.Names[*Person]
	for _, p := range b.people {
		names.Add(p, p.Name)
	}
	p, err := names.Find("registered person", typed)
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	return nil, words.Refuse("No registered person is called %.60q. Did you mean %s?", typed, p.Name)
}

func plainAddress(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// unmet gathers every condition that an entry fails, a sentence to a line.
type unmet []string

func (u *unmet) add(format string, args ...any) { u.note(words.Refuse(format, args...)) }

func (u *unmet) note(err error) {
	if err != nil {
		*u = append(*u, err.Error())
	}
}

func (u unmet) err() error {
	if len(u) == 0 {
		return nil
	}
	return words.Refuse("%s", strings.Join(u, "\n"))
}
