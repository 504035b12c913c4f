package demo

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

const (
	gameID   = "g1"
	glance   = 20 * time.Millisecond
	patience = time.Minute
)

// A game is a demo under way. It asks the referee only who is awaited, to know
// when to go on; every order travels by mail.
type game struct {
	Demo
	post    Post
	dir     string
	store   *store.Store
	referee *referee.Referee
	players map[rules.Seat]*player
	guest   *guest // nil if all are scripted
}

// show plays the whole script.
func (g *game) show(ctx context.Context) error {
	umpire := g.post.Client(umpireAddress)
	g.Screen.say("Umpire is serving %s, by IMAP at %s and SMTP at %s. The players are scripted, but every mail is really sent and fetched.",
		umpire.Address, umpire.IMAP, umpire.SMTP)
	if err := g.start(ctx); err != nil {
		return err
	}
	g.afterStep()
	for i, s := range g.Script.Steps {
		if err := g.play(ctx, s, g.Screen); err != nil {
			return fmt.Errorf("step %d of the script: %w", i+1, err)
		}
		g.afterStep()
	}
	g.Screen.fromUmpire(ctx, g.Script.Guest, g.players[g.Script.Guest].last())
	if err := g.verify(ctx); err != nil {
		return err
	}
	g.Screen.say(`To take a seat yourself, add --play. To run games of your own, start with "umpire init".`)
	return nil
}

func (g *game) afterStep() {
	if g.AfterStep != nil {
		g.AfterStep(g.dir)
	}
}

// start seats the players, and waits until each has a first mail.
func (g *game) start(ctx context.Context) error {
	request := g.Scenario
	request.ID, request.Moderator = gameID, addressOf(rules.Moderator)
	g.players = map[rules.Seat]*player{}
	seats := append([]rules.Seat{rules.Moderator}, g.Script.Seats...)
	if request.Practice {
		seats = []rules.Seat{g.Script.Guest}
	}
	for _, seat := range seats {
		g.players[seat] = &player{seat: seat, program: g.post.Client(addressOf(seat))}
		if seat != rules.Moderator {
			request.Players = append(request.Players, string(seat)+"="+addressOf(seat))
		}
	}
	created, err := g.referee.NewGame(ctx, request, g.Script.Seed)
	if err != nil {
		return err
	}
	if len(created.Open) > 0 {
		return fmt.Errorf("the script has no player for %s", words.And(created.Open))
	}
	return g.collect(ctx)
}

// play takes the game through one step, until all have their reports.
func (g *game) play(ctx context.Context, s step, screen Screen) error {
	opened, err := g.summary(ctx)
	if err != nil || opened.Finished {
		return err
	}
	screen.say("%s", s.Say)
	for _, seat := range s.Read {
		screen.fromUmpire(ctx, seat, g.players[seat].last().until(s.Until))
	}
	for _, w := range s.Mails {
		if !g.guest.holds(w.From) {
			if err := g.write(ctx, w, screen); err != nil {
				return err
			}
		}
	}
	if err := g.passTheRest(ctx, s, opened); err != nil {
		return err
	}
	closed := func() (bool, error) {
		now, err := g.summary(ctx)
		return !sameStep(opened, now), err
	}
	if g.guest != nil {
		err = g.attend(ctx, closed)
	} else {
		err = await(ctx, "the step to close", closed)
	}
	if err != nil {
		return err
	}
	return g.collect(ctx)
}

// write sends a scripted mail and waits for its answer.
func (g *game) write(ctx context.Context, w writing, screen Screen) error {
	p := g.players[w.From]
	screen.say("%s", w.Say)
	screen.fromPlayer(ctx, w.From, w.Text)
	id, err := p.reply(ctx, w.Text)
	if err != nil {
		return err
	}
	var answer received
	err = await(ctx, "an answer to "+string(w.From), func() (found bool, err error) {
		err = p.fetch(ctx)
		answer, found = p.answerTo(id)
		return found, err
	})
	if err == nil && w.Receipt {
		screen.fromUmpire(ctx, w.From, answer.until(w.Until))
	}
	return err
}

func (g *game) passTheRest(ctx context.Context, s step, opened referee.Summary) error {
	now, err := g.summary(ctx)
	if err != nil || !sameStep(opened, now) {
		return err
	}
	for _, seat := range now.Awaiting {
		p := g.players[seat]
		switch {
		case p == nil, g.guest.holds(seat):
		case slices.ContainsFunc(s.Mails, func(w writing) bool { return w.From == seat }):
			return fmt.Errorf("%s has written and is still awaited; its last answer was:\n\n%s", seat, p.last().text)
		default:
			if _, err := p.reply(ctx, "PASS"); err != nil {
				return err
			}
		}
	}
	return nil
}

// collect waits for the outbox to empty, and has everyone fetch their mail.
func (g *game) collect(ctx context.Context) error {
	err := await(ctx, "the outbox to empty", func() (bool, error) {
		mails, err := g.store.Outbox(ctx)
		return len(mails) == 0, err
	})
	if err != nil {
		return err
	}
	g.post.Settle()
	for _, p := range g.players {
		if err := p.fetch(ctx); err != nil {
			return err
		}
		if len(p.inbox) == 0 {
			return fmt.Errorf("%s got no first mail", p.seat)
		}
	}
	return nil
}

func (g *game) verify(ctx context.Context) error {
	now, err := g.summary(ctx)
	if err != nil {
		return err
	}
	if !now.Finished {
		return fmt.Errorf("the script has ended, but the game is at %s", now.Step)
	}
	data, err := g.referee.Export(ctx, gameID)
	if err != nil {
		return err
	}
	finding, err := record.Verify(data, g.Systems)
	if err != nil {
		return err
	}
	sent, fetched := 0, 0
	for _, p := range g.players {
		sent, fetched = sent+p.sent, fetched+len(p.inbox)
	}
	g.Screen.say("The game is over. The players sent %s, and Umpire %d. Anyone can check the record with \"umpire game verify\":", words.Count(sent, "mail"), fetched)
	fmt.Fprintf(g.Screen.Out, "\n%s\n", strings.TrimSpace(finding))
	return nil
}

func (g *game) summary(ctx context.Context) (referee.Summary, error) {
	shown, err := g.referee.Show(ctx, gameID, "", false)
	return shown.Summary, err
}

// sameStep takes the moderator's half of a step for a step of its own.
func sameStep(a, b referee.Summary) bool {
	return a.Step == b.Step && a.Finished == b.Finished &&
		slices.Contains(a.Awaiting, rules.Moderator) == slices.Contains(b.Awaiting, rules.Moderator)
}

func await(ctx context.Context, what string, done func() (bool, error)) error {
	for limit := time.Now().Add(patience); time.Now().Before(limit); {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(glance):
		}
	}
	return fmt.Errorf("waited in vain for %s", what)
}
