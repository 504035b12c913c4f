package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"runtime/pprof"
	"strconv"
	"time"

	"github.com/emersion/go-imap/v2"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/config"
	"example.org/umpire/internal/daemon"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/store"
	"example.org/umpire/internal/web"
)

// The program starts itself in two roles, each with a data folder and one more argument.
const (
	asBaseline = "as-baseline" // the first UID to answer
	asDaemon   = "as-daemon"   // the file for the CPU profile
)

func isChild(args []string) bool {
	return len(args) == 3 && (args[0] == asBaseline || args[0] == asDaemon)
}

func runChild(ctx context.Context, role, dir, arg string) error {
	cfg, err := config.Load(dir)
	if err != nil {
		return err
	}
	if role == asDaemon {
		return serveProfiled(ctx, cfg, dir, arg)
	}
	first, err := strconv.ParseUint(arg, 10, 32)
	if err != nil {
		return err
	}
	return runBareLoop(ctx, cfg, imap.UID(first))
}

// serveProfiled stands in for "umpire serve", which carries no profiler.
func serveProfiled(ctx context.Context, cfg *config.Config, dir, profile string) (err error) {
	file, err := os.Create(profile)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if err := pprof.StartCPUProfile(file); err != nil {
		return err
	}
	defer pprof.StopCPUProfile()
	st, err := store.Open(ctx, dir)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	ref := referee.New(cfg, st, systems.All, time.Now, log)
	d := daemon.New(cfg, st, ref, log)
	d.Pages = web.New(cfg, st, ref, log).Open
	return errors.Join(d.Serve(ctx), st.Close())
}
