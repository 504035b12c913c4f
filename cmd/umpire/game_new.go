package main

import (
	"github.com/spf13/cobra"

	"example.org/umpire/rules/words"
)

func gameNewCommand(o *options) *cobra.Command {
	var (
		id, moderator, seed string
		players             []string
	)
	cmd := &cobra.Command{
		Use:   "new SCENARIO --id ID",
		Short: "Set up a game from a scenario",
		Long: `Set up a game. SCENARIO is a file, or a name from "umpire scenario list".

With every seat filled the game starts at once, and each player and the
moderator get a first mail. Otherwise it waits for players to sign up.`,
		Example: `  umpire game new battle.yaml --id g1
  umpire game new convoy-raid --id g2 --moderator gm@example.org \
      --player Kongo=ann@example.org --player "Star League=Bo <bo@example.org>"`,
		Args: takes("SCENARIO"),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
			request, err := findScenario(cmd, args[0], c.config.Limits)
			if err != nil {
				return err
			}
			request.ID, request.Moderator, request.Players = id, moderator, players
			game, err := c.referee.NewGame(cmd.Context(), request, seed)
			if err != nil {
				return inFile(args[0], err)
			}
			warn(cmd, game.Warnings)
			cmd.Printf("Created %s: %s.\n", game.ID, game.Title)
			if len(game.Open) > 0 {
				cmd.Printf("It waits for players: %s.\n", words.And(game.Open))
			} else {
				printStanding(cmd, game.Summary)
			}
			return nil
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&id, "id", "", "a short `ID` for the game, such as g12")
	flags.StringVar(&moderator, "moderator", "", "the moderator's `ADDR`, in place of the scenario's")
	flags.StringArrayVar(&players, "player", nil, "fill a seat, as `SEAT=ADDR`; may be repeated")
	flags.StringVar(&seed, "seed", "", "roll the dice from `TEXT`; the players are told that it was chosen")
	cobra.CheckErr(cmd.MarkFlagRequired("id"))
	return cmd
}
