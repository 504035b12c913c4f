package pages

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// mostNotices is how many requests, and how many notes, the moderator's page shows.
const mostNotices = 30

// addNotices puts on the moderator's page what players have asked and written.
func (v visitor) addNotices(page *ModeratorPage) error {
	g := v.game
	news, requests, err := game.Notices(g, v.holder, mostNotices)
	for _, list := range [][]store.Notice{news, requests} {
		for i := range list {
			list[i].At = g.Settings.Local(list[i].At)
		}
	}
	page.Requests = slices.Concat(lateOrders(g, page.Blind), requests, wantedSuccessor(g))
	for _, n := range news {
		// What came just before a step closed may not have been seen yet.
		if n.Serial >= g.Serial-1 {
			page.Notes = append(page.Notes, n)
		} else {
			page.OlderNotes = append(page.OlderNotes, n)
		}
	}
	if g.Status != store.Finished {
		for _, w := range g.Waiting {
			page.WaitingList = append(page.WaitingList, fmt.Sprintf("%s, for %s", w.Person, w.Wishes))
		}
	}
	return err
}

// lateOrders lists those that await ADMIT.
func lateOrders(g *game.Game, blind bool) (requests []store.Notice) {
	if blind || !g.UnderWay() {
		return nil
	}
	for _, seat := range g.Rules.Terms().Seats {
		if status := g.OrdersOf(seat.Name); status != nil && status.Late != "" {
			n := store.Notice{Request: store.Request{Answer: "ADMIT " + string(seat.Name)}}
			n.Quote(string(seat.Name)+" sent these after the step had closed:", reader.AsTyped(status.Late))
			requests = append(requests, n)
		}
	}
	return requests
}

func wantedSuccessor(g *game.Game) []store.Notice {
	if g.LeaverOf(rules.Moderator) == nil || g.Status == store.Finished {
		return nil
	}
	var n store.Notice
	n.Text("The game needs a new moderator. Write REPLACE moderator WITH an address.")
	return []store.Notice{n}
}

// NoteFile returns an attachment of a note on a link's page, by its SHA-256.
func (p Private) NoteFile(ctx context.Context, token string, hash []byte) (rules.File, error) {
	return view(ctx, p.Club, token, func(v visitor) (rules.File, error) {
		if !v.holder.Moderates() {
			return rules.File{}, ErrNoPage
		}
		news, _, err := game.Notices(v.game, v.holder, mostNotices)
		if err != nil {
			return rules.File{}, err
		}
		var files []rules.File
		for _, n := range news {
			files = append(files, n.Files...)
		}
		return loadFile(v.game.Tx, files, slices.IndexFunc(files, func(f rules.File) bool { return bytes.Equal(f.Data, hash) }))
	})
}
