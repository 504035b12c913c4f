package pages

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A ModeratorPage is what the moderator's page has beyond a seat's.
type ModeratorPage struct {
	Blind   bool // the moderator also plays, and is shown nothing of the game
	Seats   []SeatLine
	Held    []StuckMail
	Aside   []StuckMail
	Unsent  []StuckMail
	Waiting rules.Document // what came with the players' orders; its files have no data

	Requests          []store.Notice // that wait for an answer
	Notes, OlderNotes []store.Notice // newest first; the data of each file is its SHA-256
	WaitingList       []string
}

// A SeatLine is how one seat stands in the open step.
type SeatLine struct {
	Seat     rules.Seat
	Player   string // none if the seat is open
	State    string
	Awaited  bool
	Bouncing bool
}

// A StuckMail is one that did not get through.
type StuckMail struct {
	Whose string // a seat or an address
	At    time.Time
	Why   string
	Fate  string
}

// mostStuck is how many of each kind the page shows.
const mostStuck = 20

func (v visitor) moderatorPage() (page *ModeratorPage, err error) {
	g := v.game
	page = &ModeratorPage{Blind: g.IsBlind(v.holder)}
	awaited, seesAll := g.AwaitedAsKnownTo(v.holder), !page.Blind || g.Status == store.Forming
	var known []rules.Seat
	if !seesAll {
		known = g.View(v.holder).Company().Known
	}
	for _, terms := range g.Rules.Terms().Seats {
		if seesAll || slices.Contains(known, terms.Name) {
			page.Seats = append(page.Seats, seatLine(g, terms.Name, slices.Contains(awaited, terms.Name), page.Blind))
		}
	}
	if err := v.addNotices(page); err != nil || page.Blind {
		return page, err // who wrote or was written to, and when, may tell a player much
	}
	var errs [4]error
	page.Waiting, errs[0] = v.waitingRemarks()
	page.Unsent, errs[1] = unsentMail(g)
	page.Aside, errs[2] = mailSetAside(g)
	page.Held, errs[3] = heldMail(g)
	return page, errors.Join(errs[:]...)
}

func seatLine(g *game.Game, seat rules.Seat, awaited, blind bool) SeatLine {
	holder := g.Holder(seat)
	if left := g.Vacated[seat]; left != nil && left.Late != "" && !blind && g.UnderWay() {
		return SeatLine{Seat: seat, State: "open, and late orders await ADMIT"}
	} else if holder == nil {
		return SeatLine{Seat: seat, State: "open"}
	}
	line := SeatLine{Seat: seat, Player: holder.String(), Awaited: awaited, Bouncing: holder.IsBouncing()}
	switch status := holder.Orders; {
	case g.HasConceded(holder):
		line.State = "conceded"
	case !g.UnderWay():
		line.State = "seated"
	case blind && awaited:
		line.State = "awaited"
	case status.Late != "" && !blind:
		line.State = "late orders await ADMIT"
	case blind || !g.Expects(holder):
		line.State = "not awaited"
	case status.Ready && status.Waits:
		line.State = "ready, but asks to wait"
	case status.Ready:
		line.State = "ready"
	case status.Filed:
		line.State = "awaited, with orders on file"
	default:
		line.State = "awaited, and silent"
	}
	return line
}

func unsentMail(g *game.Game) (list []StuckMail, _ error) {
	unsent, err := g.Tx.Store.GivenUpIn(g.Tx.Ctx, g.ID, mostStuck)
	for _, m := range unsent {
		list = append(list, StuckMail{Whose: m.To, At: g.Settings.Local(m.Queued), Why: txn.Quotable(m.Trouble), Fate: m.Subject})
	}
	return list, err
}

func mailSetAside(g *game.Game) (list []StuckMail, _ error) {
	aside, err := g.Tx.Store.SetAsideIn(g.Tx.Ctx, g.ID, mostStuck)
	for _, l := range aside {
		list = append(list, StuckMail{Whose: l.Sender, At: g.Settings.Local(l.Arrived), Why: txn.Quotable(l.Note), Fate: fmt.Sprintf("Kept as mail %d", l.ID)})
	}
	return list, err
}

func heldMail(g *game.Game) (list []StuckMail, _ error) {
	held, err := g.Tx.Store.HeldIn(g.Tx.Ctx, g.ID, mostStuck)
	for _, h := range held {
		state := "Lapsed"
		if p := g.InEpoch(h.Epoch); h.Serial == g.Serial && g.Status != store.Finished && p != nil && p.Orders.Filings == h.Filings {
			state = "Awaits CONFIRM"
		}
		list = append(list, StuckMail{Whose: string(h.Seat), At: g.Settings.Local(h.At), Why: h.Why, Fate: state})
	}
	return list, err
}

// waitingRemarks returns those that will come with the moderator's next report.
func (v visitor) waitingRemarks() (rules.Document, error) {
	g := v.game
	if !v.holder.Moderates() || g.IsBlind(v.holder) {
		return rules.Document{}, nil
	}
	pending, err := g.Tx.Store.PendingWithoutFiles(g.Tx.Ctx, g.ID, v.holder.Seat, 0)
	return game.Remarks(pending), err
}

// WaitingFile returns the ith attachment, from 0, of what waits for a link's moderator.
func (p Private) WaitingFile(ctx context.Context, token string, i int) (rules.File, error) {
	return view(ctx, p.Club, token, func(v visitor) (rules.File, error) {
		remarks, err := v.waitingRemarks()
		if err != nil {
			return rules.File{}, err
		}
		return loadFile(v.game.Tx, remarks.Files, i)
	})
}

// IsDesk reports whether a link is known to be a moderator's, and live.
func (p Private) IsDesk(ctx context.Context, token string) bool {
	moderates, err := view(ctx, p.Club, token, func(v visitor) (bool, error) { return v.holder.Moderates(), nil })
	return moderates && err == nil
}
