package referee

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Desk is what the moderator's page has beyond a seat's.
type Desk struct {
	Blind   bool // the moderator also plays, and is shown nothing of the game
	Seats   []SeatLine
	Held    []Mishap
	Aside   []Mishap
	Unsent  []Mishap
	Waiting rules.Document // what came with the players' orders; its files have no data
}

// A SeatLine is how one seat stands in the open step.
type SeatLine struct {
	Seat     rules.Seat
	Player   string // none if the seat is open
	State    string
	Awaited  bool
	Bouncing bool
}

// A Mishap is a mail that did not get through.
type Mishap struct {
	Whose string // a seat or an address
	At    time.Time
	Why   string
	Fate  string
}

// mostMishaps is how many of each kind the desk shows.
const mostMishaps = 20

func (c caller) desk() Desk {
	d := Desk{Blind: c.blind(c.chair), Waiting: c.waiting()}
	awaited := c.awaitedAsKnownTo(c.chair)
	var known []rules.Seat
	if d.Blind && c.Status != store.Forming {
		known = c.view(c.chair).Company().Known
	}
	for _, terms := range c.game.Terms().Seats {
		if !d.Blind || c.Status == store.Forming || slices.Contains(known, terms.Name) {
			d.Seats = append(d.Seats, c.seatLine(terms.Name, slices.Contains(awaited, terms.Name)))
		}
	}
	if d.Blind {
		return d // who wrote or was written to, and when, may tell a player much
	}
	unsent, err := c.store.GivenUpIn(c.ctx, c.ID, mostMishaps)
	c.fail(err)
	for _, m := range unsent {
		d.Unsent = append(d.Unsent, Mishap{Whose: m.To, At: c.Charter.Local(m.Queued), Why: shorten(secret.Scrub(m.Trouble), 300), Fate: m.Subject})
	}
	aside, err := c.store.SetAsideIn(c.ctx, c.ID, mostMishaps)
	c.fail(err)
	for _, l := range aside {
		d.Aside = append(d.Aside, Mishap{Whose: l.Sender, At: c.Charter.Local(l.Arrived), Why: shorten(secret.Scrub(l.Note), 300), Fate: fmt.Sprintf("Kept as mail %d", l.ID)})
	}
	d.Held = c.heldMail()
	return d
}

func (c caller) seatLine(seat rules.Seat, awaited bool) SeatLine {
	holder := c.books.chair(seat)
	if left := c.Vacated[seat]; left != nil && left.Late != "" && !c.blind(c.chair) {
		return SeatLine{Seat: seat, State: "open, and late orders await ADMIT"}
	} else if holder == nil {
		return SeatLine{Seat: seat, State: "open"}
	}
	line := SeatLine{Seat: seat, Player: holder.String(), Awaited: awaited, Bouncing: holder.bouncing()}
	switch slate := holder.Slate; {
	case c.conceded(holder):
		line.State = "conceded"
	case !c.underWay():
		line.State = "seated"
	case c.blind(c.chair) && awaited:
		line.State = "awaited"
	case slate.Late != "" && !c.blind(c.chair):
		line.State = "late orders await ADMIT"
	case c.blind(c.chair) || !slices.Contains(c.expected(), holder):
		line.State = "not awaited"
	case slate.Ready && slate.Waits:
		line.State = "ready, but asks to wait"
	case slate.Ready:
		line.State = "ready"
	case slate.Filed:
		line.State = "awaited, with orders on file"
	default:
		line.State = "awaited, and silent"
	}
	return line
}

func (c caller) heldMail() (mishaps []Mishap) {
	held, err := c.store.HeldIn(c.ctx, c.ID, mostMishaps)
	c.fail(err)
	for _, h := range held {
		fate := "Lapsed"
		if h.Serial == c.Serial && c.chairWhere(func(holder *chair) bool { return holder.Epoch == h.Epoch && holder.Slate.Filings == h.Filings }) != nil {
			fate = "Awaits CONFIRM"
		}
		mishaps = append(mishaps, Mishap{Whose: string(h.Seat), At: c.Charter.Local(h.At), Why: h.Why, Fate: fate})
	}
	return mishaps
}

// noteHeld puts a held mail on the moderator's desk.
func (e *errand) noteHeld(why string) {
	e.change.Hold(e.ID, store.Held{
		Letter: e.mail.stored.ID, Seat: e.chair.Seat, Epoch: e.chair.Epoch, Serial: e.Serial, Filings: e.chair.Slate.Filings,
		At: e.arrived, Why: shorten(secret.Scrub(why), 300),
	})
}

// waiting returns the remarks that will come with the moderator's next report.
func (c caller) waiting() rules.Document {
	if !c.chair.moderates() || c.blind(c.chair) {
		return rules.Document{}
	}
	parcels, err := c.store.PendingWithoutFiles(c.ctx, c.ID, c.chair.Seat, 0)
	c.fail(err)
	return remarks(parcels)
}

// WaitingFile returns the ith attachment, from 0, of what waits for a link's moderator.
func (r *Referee) WaitingFile(ctx context.Context, token string, i int) (rules.File, error) {
	return glance(ctx, r, token, func(c caller) rules.File { return c.fetch(c.waiting().Files, i) })
}
