package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/store"
)

const wayOn = `Run "umpire serve --once" to read the mail that came since, "umpire game resume --all" to restart the clocks, ` +
	`and "umpire outbox retry" to let mail go out.`

func backupCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Write a consistent copy of the database",
		Long: `Write a consistent copy of the database to a new file, even while the daemon
runs. It holds every secret of every game. It does not hold umpire.yaml.`,
		Example: "  umpire backup monday.db",
		Args:    takes("FILE"),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
			err := c.store.Backup(cmd.Context(), args[0], c.referee.Now())
			if err == nil {
				cmd.Printf("Wrote %s.\n", args[0])
			}
			return err
		}),
	}
}

func restoreCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Go back to a backup, with its games and outbox paused",
		Long: `Put a backup in place, with its games and outbox paused. Stop the daemon first.
The database that it replaces is kept beside it.`,
		Example: "  umpire restore monday.db",
		Args:    takes("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := config.CheckUser(o.data); err != nil {
				return err
			}
			kept, err := store.Restore(cmd.Context(), o.data, args[0], o.now.clock())
			if kept != "" {
				cmd.Printf("The database that was there is kept as %s.\n", kept)
			}
			if err == nil {
				cmd.Printf("Restored %s. Its games and outbox are paused.\n%s\n", args[0], wayOn)
			}
			return err
		},
	}
}

// warnIfRestored keeps a paused outbox from being forgotten.
func (c *club) warnIfRestored(ctx context.Context) {
	if made, _ := c.store.Restored(ctx); !made.IsZero() { // a broken store fails the command itself
		c.log.Warn("restored from a backup, which paused the games and the outbox; to go on, see: umpire game resume --all, umpire outbox retry",
			"made", stamp(made))
	}
}

func gameResumeCommand(o *options) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:     "resume ID|--all",
		Short:   "Start a paused game's clock again, with a fresh deadline",
		Example: "  umpire game resume g1\n  umpire game resume --all",
		Args: func(cmd *cobra.Command, args []string) error {
			if all {
				return takes()(cmd, args)
			}
			return takes("ID")(cmd, args)
		},
		RunE: o.atClub(func(cmd *cobra.Command, c *club, ids []string) (err error) {
			if all {
				if ids, err = c.store.Interrupted(cmd.Context()); err != nil {
					return err
				} else if len(ids) == 0 {
					cmd.Println("No game is paused by a restore.")
				}
			}
			for _, id := range ids {
				summary, err := c.referee.Resume(cmd.Context(), id)
				if err != nil {
					return err
				}
				printStanding(cmd, summary)
			}
			return nil
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "every game that a restore paused, but none that was paused before")
	return cmd
}
