package demo

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"sync"
	"time"

	"example.org/umpire/internal/daemon"
	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Demo is a script with all that it takes to play it.
type Demo struct {
	Script   *Script
	Scenario scenario.Request // the one that the script names
	Systems  []rules.System
	Screen   Screen
	Log      *slog.Logger
	// Keyboard, if set, gives the script's guest seat to a person, who may
	// type replies here or send them from a mail program.
	Keyboard io.Reader
	// AfterStep, if set, may look into the data folder at the start of a show
	// and after each step of its script.
	AfterStep func(dir string)
}

// A Post is a mail service with a mailbox for every address at example.org.
type Post interface {
	Client(address string) *postoffice.Client
	// Settle waits until all the mail that was sent can be fetched.
	Settle()
}

// The embedded office delivers a mail before it accepts it.
type embedded struct{ *postoffice.Office }

func (embedded) Settle() {}

// Run plays the game through an embedded post office.
func (d Demo) Run(ctx context.Context) error {
	office, err := postoffice.Open()
	if err != nil {
		return err
	}
	return errors.Join(d.RunAt(ctx, embedded{office}), office.Close())
}

// RunAt plays the game through any post, and leaves no file behind.
func (d Demo) RunAt(ctx context.Context, post Post) (err error) {
	dir, err := os.MkdirTemp("", "umpire-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	st, err := store.Open(ctx, dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, st.Close()) }()

	cfg := post.Client(umpireAddress).Config()
	ref := referee.New(cfg, st, d.Systems, time.Now, d.Log)
	ctx, stop := context.WithCancelCause(ctx)
	var serving sync.WaitGroup
	serving.Go(func() { stop(daemon.New(cfg, st, ref, d.Log).Serve(ctx)) })
	defer serving.Wait()
	defer stop(nil)

	g := &game{Demo: d, post: post, dir: dir, store: st, referee: ref}
	if d.Keyboard != nil {
		return g.host(ctx)
	}
	return g.show(ctx)
}
