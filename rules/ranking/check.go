package ranking

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules/words"
)

// A Refusal is why Check refused one of the new entries.
type Refusal struct {
	Index int // among the new entries, from 0
	Err   error
}

// Refusals is the error that Check returns.
type Refusals []Refusal

func (rs Refusals) Error() string {
	var u unmet
	for _, r := range rs {
		u.note(r.Err)
	}
	return strings.Join(u, "\n")
}

// Check judges new entries, which stand or fall together, against all those
// recorded. It returns them as they are to be stored: numbered, with people
// named by address, and with a number for each new game. Any error is Refusals.
// It costs two replays, however many entries are new.
func Check(recorded []Entry, fresh ...Entry) ([]Entry, error) {
	var last Day
	next := 1
	for i := range recorded {
		last, next = max(last, recorded[i].Day), max(next, recorded[i].Number+1)
	}
	before := Replay(recorded, last)
	all := slices.Concat(recorded, fresh)
	fresh = all[len(recorded):]

	var refusals Refusals
	for i := range fresh {
		e := &fresh[i]
		e.Number, last = next+i, max(last, e.Day)
		if err := before.complete(e, all[:len(recorded)+i]); err != nil {
			refusals = append(refusals, Refusal{i, err})
		}
	}
	if len(refusals) > 0 {
		return nil, refusals
	}

	var broken []Skip
	alreadyBroken := map[int]bool{}
	for _, s := range before.Skipped {
		alreadyBroken[s.Entry.Number] = true
	}
	for _, s := range Replay(all, last).Skipped {
		if n := s.Entry.Number; n >= next {
			refusals = append(refusals, Refusal{n - next, s.Err})
		} else if !alreadyBroken[n] {
			broken = append(broken, s)
		}
	}
	if len(refusals) == 0 && len(broken) > 0 {
		return nil, Refusals{{0, contradiction(broken)}}
	}
	if len(refusals) > 0 {
		slices.SortFunc(refusals, func(x, y Refusal) int { return x.Index - y.Index })
		return nil, refusals
	}
	return slices.Clone(fresh), nil
}

func contradiction(broken []Skip) error {
	const most = 10
	u := unmet{"That would make what is already recorded invalid. Check the date, or first void these entries, the latest first:"}
	for _, s := range broken[:min(len(broken), most)] {
		cause, _, _ := strings.Cut(strings.ReplaceAll(s.Err.Error(), "\n", " "), " To correct that")
		u.add("Entry %d of %s (%s): %s", s.Entry.Number, s.Entry.Day, s.Entry, cause)
	}
	if len(broken) > most {
		u.add("And %d more.", len(broken)-most)
	}
	return u.err()
}

// complete turns an entry as it was typed into the entry to store.
func (b *Book) complete(e *Entry, earlier []Entry) error {
	if e.Day <= 0 {
		return words.Refuse("The entry has no date.")
	}
	e.Name, e.Why, e.Page = strings.TrimSpace(e.Name), strings.TrimSpace(e.Why), strings.TrimSpace(e.Page)
	e.Address = plainAddress(e.Address)
	switch e.Kind {
	case Void:
		return b.void(e, earlier)
	case Register, CarryOver:
		e.Who = plainAddress(e.Who)
		return nil
	case Open:
		e.Game = cmp.Or(e.Game, b.NextGame)
		b.NextGame = max(b.NextGame, e.Game+1)
	default:
	}
	return b.address(e)
}

// address replaces each name in an entry with that person's address on the
// day, so that a namesake who registers later cannot change its meaning.
func (b *Book) address(e *Entry) error {
	var u unmet
	resolve := func(who *string) {
		if *who == "" {
			return
		}
		p, err := b.Find(*who)
		switch {
		case err == nil:
			*who = p.addressOn(e.Day)
		case strings.Contains(*who, "@"):
			*who = plainAddress(*who) // the replay names it with whatever else is unmet
		default:
			u.note(err)
		}
	}
	e.Players, e.Awards, e.Eliminated = slices.Clone(e.Players), slices.Clone(e.Awards), slices.Clone(e.Eliminated)
	resolve(&e.Who)
	resolve(&e.Replacement)
	for i := range e.Players {
		e.Players[i].Side = strings.TrimSpace(e.Players[i].Side)
		resolve(&e.Players[i].Who)
	}
	for i := range e.Awards {
		resolve(&e.Awards[i].Who)
	}
	for i := range e.Eliminated {
		resolve(&e.Eliminated[i])
	}
	if g := b.games[e.Game]; g == nil || g.side(e.Winner) == "" {
		resolve(&e.Winner)
	} else if p, err := b.Find(e.Winner); err == nil && g.seat(p) >= 0 && g.Players[g.seat(p)].Side != g.side(e.Winner) {
		u.add("%q is both a side and a player on another side. Write the address of one of the winners.", e.Winner)
	}
	return u.err()
}

func (b *Book) void(e *Entry, earlier []Entry) error {
	i := slices.IndexFunc(earlier, func(x Entry) bool { return x.Number == e.Voids })
	switch {
	case i < 0:
		return words.Refuse("There is no entry %d.", e.Voids)
	case earlier[i].Kind == Void:
		return words.Refuse("Entry %d is itself a void. To bring back entry %d, record it again with its date.", e.Voids, earlier[i].Voids)
	case b.voidedBy[e.Voids] != 0:
		return words.Refuse("Entry %d is already voided, by entry %d.", e.Voids, b.voidedBy[e.Voids])
	case e.Why == "":
		return words.Refuse("Say why entry %d is voided.", e.Voids)
	}
	b.voidedBy[e.Voids] = e.Number
	return nil
}
