package main

import (
	"github.com/spf13/cobra"

	"example.org/umpire/internal/web"
	"example.org/umpire/rules/words"
)

func siteCommand(o *options) *cobra.Command {
	var game string
	export := &cobra.Command{
		Use:   "export DIR",
		Short: "Write the public pages to a folder",
		Long: `Write the public pages to a folder, to be read from disk or put on any web host.
Run it again to bring them up to date. It removes its own pages that are no
longer public, and never changes a file that it did not write.`,
		Example: "  umpire site export /var/www/club\n  umpire site export g1-page --game g1",
		Args:    takes("DIR"),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
			done, err := web.New(c.config, c.store, c.referee, c.log).Export(cmd.Context(), args[0], game)
			if done != (web.Exported{}) {
				cmd.Printf("Wrote %s in %s; %d unchanged, %d removed.\n", words.Count(done.Written, "file"), args[0], done.Unchanged, done.Removed)
			}
			return err
		}),
	}
	export.Flags().StringVar(&game, "game", "", "write only the pages of the game with this `ID`")
	return group("site", "Publish the club's pages as files", export)
}
