package demo

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// A guest is the person who has taken a seat.
type guest struct {
	*player
	typed <-chan string // replies from the keyboard
	shown int           // mails of the inbox
}

func (u *guest) holds(seat rules.Seat) bool { return u != nil && u.seat == seat }

// host seats a guest, who sees only their own mail, among the computer's players or
// else the script's. It runs until it is stopped, so that a mail program can fetch the last report.
func (g *game) host(ctx context.Context) error {
	sc, err := scenario.Read(g.Scenario, g.Systems, config.DefaultLimits())
	if err != nil {
		return err
	}
	g.Scenario.Practice = scenario.NeedsComputer(sc.System) == nil
	if err := g.start(ctx); err != nil {
		return err
	}
	g.guest = &guest{player: g.players[g.Script.Guest], typed: typedReplies(ctx, g.Keyboard)}
	g.invite()
	err = g.playAlong(ctx)
	if errors.Is(context.Cause(ctx), context.Canceled) {
		return nil // the guest has had enough
	}
	return err
}

func (g *game) invite() {
	program, others := g.guest.program, "script"
	if g.Scenario.Practice {
		others = "computer"
	}
	g.Screen.say("You are %s, and the %s plays all the others. Your mail is shown here. To use a mail program instead, give it this account, with no encryption:", g.guest.seat, others)
	fmt.Fprintf(g.Screen.Out, "\n  Address and user  %s\n  Password          %s\n  IMAP server       %s\n  SMTP server       %s\n",
		program.Address, program.Password, program.IMAP, program.SMTP)
}

func (g *game) playAlong(ctx context.Context) error {
	play := g.followScript
	if g.Scenario.Practice {
		play = g.practise
	}
	if err := play(ctx); err != nil {
		return err
	}
	g.showNewMail(ctx)
	if err := g.verify(ctx); err != nil {
		return err
	}
	g.Screen.say("The post office stays open until you press Ctrl-C.")
	<-ctx.Done()
	return nil
}

func (g *game) followScript(ctx context.Context) error {
	for _, s := range g.Script.Steps {
		if err := g.play(ctx, s, offstage); err != nil {
			return err
		}
	}
	return nil
}

// practise leaves the guest to the computer until the game ends.
func (g *game) practise(ctx context.Context) error {
	for {
		if now, err := g.summary(ctx); err != nil || now.Finished {
			return err
		}
		if err := g.play(ctx, step{}, offstage); err != nil {
			return err
		}
	}
}

// attend shows the guest's mail and sends what they type, until the step closes.
func (g *game) attend(ctx context.Context, closed func() (bool, error)) error {
	const leisure = 200 * time.Millisecond
	for prompt := true; ; {
		if err := g.guest.fetch(ctx); err != nil {
			return err
		}
		prompt = g.showNewMail(ctx) || prompt
		now, err := g.summary(ctx)
		if err != nil {
			return err
		}
		if done, err := closed(); done || err != nil {
			return err
		}
		if err := g.oblige(ctx, now.Awaiting); err != nil {
			return err
		}
		var typed <-chan string // nothing is sent out of turn
		if slices.Contains(now.Awaiting, g.guest.seat) {
			typed = g.guest.typed
		}
		if prompt && typed != nil {
			g.Screen.say(`Your move. Reply from your mail program, or type here and end with a line that is just a full stop. Try HELP, or PASS.`)
			prompt = false
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(leisure):
		case text := <-typed:
			if err := g.write(ctx, writing{From: g.guest.seat, Text: text}, offstage); err != nil {
				return err
			}
		}
	}
}

// oblige has the scripted players pass on whatever the guest has put to them, which no script can foresee.
func (g *game) oblige(ctx context.Context, awaited []rules.Seat) error {
	for seat, p := range g.players {
		if seat == rules.Moderator || g.guest.holds(seat) {
			continue
		}
		had := len(p.inbox)
		if err := p.fetch(ctx); err != nil {
			return err
		}
		if slices.Contains(awaited, seat) && slices.ContainsFunc(p.inbox[had:], func(m received) bool { return len(m.inReplyTo) == 0 }) {
			if _, err := p.reply(ctx, "PASS"); err != nil {
				return err
			}
		}
	}
	return nil
}

// showNewMail reports whether there was any.
func (g *game) showNewMail(ctx context.Context) bool {
	unseen := g.guest.inbox[g.guest.shown:]
	for _, m := range unseen {
		g.Screen.fromUmpire(ctx, g.guest.seat, m)
		g.savePictures(m)
	}
	g.guest.shown += len(unseen)
	return len(unseen) > 0
}

// savePictures puts a mail's maps where a guest at a terminal can open them, over those of the mail before.
func (g *game) savePictures(m received) {
	for i, picture := range m.pictures {
		path := filepath.Join(g.dir, fmt.Sprintf("picture-%d.png", i+1))
		if err := os.WriteFile(path, picture, 0o600); err != nil {
			g.Log.Warn("could not save a picture", "cause", err)
			return
		}
		fmt.Fprintf(g.Screen.Out, "Picture %d: %s\n", i+1, path)
	}
}

// typedReplies gathers lines into replies, each ended by a lone full stop.
func typedReplies(ctx context.Context, keyboard io.Reader) <-chan string {
	replies := make(chan string)
	go func() {
		var reply strings.Builder
		for lines := bufio.NewScanner(keyboard); lines.Scan(); {
			if strings.TrimSpace(lines.Text()) != "." {
				fmt.Fprintln(&reply, lines.Text())
				continue
			}
			if strings.TrimSpace(reply.String()) != "" {
				select {
				case replies <- reply.String():
				case <-ctx.Done():
					return
				}
			}
			reply.Reset()
		}
	}()
	return replies
}
