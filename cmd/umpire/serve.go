package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/daemon"
	"example.org/umpire/internal/web"
)

func serveCommand(o *options) *cobra.Command {
	var once bool
	cmd := &cobra.Command{
		Use:   "serve [--once]",
		Short: "Read the mailbox, keep the deadlines and send the reports",
		Long: `Read the mailbox, keep the deadlines and send the reports, until SIGINT or
SIGTERM. Other commands work meanwhile. With --now, the clock runs on from that
time. Except with --once, it also serves what "web" in umpire.yaml asks for.`,
		Example: "  umpire serve\n  umpire serve --once    one round, as from cron",
		Args:    takes(),
		PreRun: func(*cobra.Command, []string) {
			o.now.started = time.Now()
			if !once {
				o.logLevel = slog.LevelInfo
			}
		},
		RunE: o.atClub(func(cmd *cobra.Command, c *club, _ []string) error {
			ctx, stop := untilSignalled(cmd.Context())
			defer stop()
			for _, warning := range c.config.Exposed(o.data) {
				c.log.Warn(warning)
			}
			d := daemon.New(c.config, c.store, c.referee, c.log)
			if once {
				return d.Once(ctx)
			}
			for _, warning := range c.config.Web.Warnings() {
				c.log.Warn(warning)
			}
			d.Pages = web.New(c.config, c.store, c.referee, c.log).Open
			return d.Serve(ctx)
		}),
	}
	cmd.Flags().BoolVar(&once, "once", false, "do what is due, then exit")
	return cmd
}

// untilSignalled ends a context at the first signal. A second kills the process.
func untilSignalled(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
