package lobby

import (
	"slices"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

var wishBreak = lazy.Regexp(`(?i)\s*(?:[,;]\s*(?:(?:or|and|then|else)\s+)*|[&/]|\s(?:or|and|then)\s)\s*`)

// readWishes spells typed seats and sides as the game does.
func readWishes(g *game.Game, typed string) (w game.Wishes, err error) {
	var all, public words.Names[string]
	known := slices.Concat(g.OpenSeats(), g.Rules.View(rules.Public).Company().Known)
	for _, seat := range g.SeatsKnownTo(rules.Public) {
		names := append([]string{string(seat.Name)}, seat.Aliases...)
		if all.Add(string(seat.Name), names...); slices.Contains(known, seat.Name) {
			public.Add(string(seat.Name), names...)
		}
		if seat.Side != "" {
			all.Add(seat.Side, seat.Side)
			public.Add(seat.Side, seat.Side)
		}
	}
	const most = 200
	parts := slices.DeleteFunc(wishBreak().Split(typed, most), func(part string) bool { return part == "" })
	for len(parts) > 0 {
		name, n := longestName(all, parts)
		if n == 0 {
			// A seat may be a secret, so none is suggested, nor completed once play has begun.
			n = 1
			if name, err = all.Find("seat or side", parts[0]); err != nil || g.Status != store.Forming {
				name, err = public.Find("seat or side", parts[0])
			}
			if err != nil {
				return nil, words.Refuse("%v %s", err, whatIsFree(g))
			}
		}
		if parts = parts[n:]; !slices.Contains(w, name) {
			w = append(w, name)
		}
	}
	return w, nil
}

// longestName returns the name that the first n parts spell in full, as a
// name may itself hold a comma or an "and".
func longestName(names words.Names[string], parts []string) (name string, n int) {
	for n = min(len(parts), 3); n > 0; n-- {
		for _, joint := range []string{", ", " and ", " & ", "/"} {
			if name, ok := names.Exact(strings.Join(parts[:n], joint)); ok {
				return name, n
			}
		}
	}
	return "", 0
}

func whatIsFree(g *game.Game) string {
	if free := game.FreeSeats(g, ""); len(free) > 0 {
		return "Open in game " + g.ID + ": " + someSeats(free) + "."
	}
	return "No seat is open in game " + g.ID + ". To wait for any, write: " + game.JoinLine(g.ID, nil)
}

// seatFor returns the seat that someone would get now, or none if they would
// have to wait. It changes nothing.
func seatFor(g *game.Game, person scenario.Person, w game.Wishes) (rules.Seat, error) {
	const mostWaiting = 50
	terms := g.Rules.Terms()
	if own := w.Among(game.Seats(g.PlayedBy(person)), terms); len(own) > 0 {
		return "", words.Refuse("You already play %s in game %s. For a second seat, name that one alone.", words.And(own), g.ID)
	}
	free := game.FreeSeats(g, person.Address)
	if wanted := w.Among(free, terms); len(wanted) > 0 {
		return game.FirstAllowed(g, wanted, person)
	}
	if other, err := game.FirstAllowed(g, free, person); txn.Failed(err) {
		return "", err
	} else if other != "" {
		return "", words.Refuse("No seat that you named is free, so you have not been given one. %s To take one, write: %s",
			whatIsFree(g), game.JoinLine(g.ID, game.Wishes{string(other)}))
	}
	if len(g.PlayedBy(person)) > 0 {
		return "", words.Refuse("You already play in game %s, and no other seat is free for you.", g.ID)
	}
	var every []rules.Seat
	for _, seat := range terms.Seats {
		every = append(every, seat.Name)
	}
	if _, err := game.FirstAllowed(g, w.Among(every, terms), person); err != nil {
		return "", err
	}
	if len(g.Waiting) >= mostWaiting && g.Waiting.Place(person.Address) < 0 {
		return "", words.Refuse("Game %s is full, and so is its waiting list. GAMES lists others.", g.ID)
	}
	return "", nil
}
