package main

import (
	"errors"
	"io/fs"
	"log/slog"
	"net"

	"github.com/spf13/cobra"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/store"
)

// A club is an open data folder.
type club struct {
	config  *config.Config
	store   *store.Store
	referee *referee.Referee
	log     *slog.Logger
}

// atClub makes a command that works with the data folder open.
func (o *options) atClub(work func(*cobra.Command, *club, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		cfg, err := config.Load(o.data)
		if err != nil {
			return err
		}
		st, err := store.Open(cmd.Context(), o.data)
		if err != nil {
			return err
		}
		log := newLog(cmd, o.logLevel)
		ref := referee.New(cfg, st, systems.All, o.now.clock, log)
		if o.now.at.IsZero() { // a rehearsal asks nothing of the network
			ref.Club.DNS = net.DefaultResolver
		}
		c := &club{cfg, st, ref, log}
		c.warnIfRestored(cmd.Context())
		err = work(cmd, c, args)
		if closing := st.Close(); closing != nil {
			log.Warn("the database did not close cleanly", "cause", closing) // what was committed stands
		}
		return err
	}
}

func newLog(cmd *cobra.Command, level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: level}))
}

// limits are the data folder's, for commands that also work without one.
func (o *options) limits() (config.Limits, error) {
	cfg, err := config.Load(o.data)
	if errors.Is(err, fs.ErrNotExist) {
		return config.DefaultLimits(), nil
	} else if err != nil {
		return config.Limits{}, err
	}
	return cfg.Limits, nil
}
