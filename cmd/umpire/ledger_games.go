package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules/ranking"
)

func ledgerOpenCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.Open}
	cmd := &cobra.Command{
		Use:   "open --moderator ADDR --player ADDR... --page URL",
		Short: "Open a ranked game, and print its number",
		Example: `  umpire ledger open --moderator Gus --player Ann --player Bob --page https://example.org/1
  umpire ledger open --moderator Gus --side Federation=Ann,Bob --side Klingon=Cy --page https://example.org/2`,
		Args: cobra.ArbitraryArgs, // more players
	}
	flags := cmd.Flags()
	flags.StringVar(&e.Who, "moderator", "", "the moderator's `ADDR`")
	players := flags.StringArray("player", nil, "a player's `ADDR`; repeat for each")
	sides := flags.StringArray("side", nil, "a side and its players, as `NAME=ADDR,ADDR`; repeat for each")
	flags.StringVar(&e.Page, "page", "", "the `URL` of the game's web page")
	kind := flags.String("kind", "", "the `KIND` of game: duel, sides or free-for-all (default: duel for two, sides if named)")
	number := flags.String("number", "", "the number `N` that the game already has (default: the next)")
	return o.recording(cmd, &e, func(args []string) (err error) {
		e.Format = ranking.Format(strings.ToLower(*kind))
		if flags.Changed("number") {
			if e.Game, err = ledgerNumber("game", *number); err != nil {
				return err
			}
		}
		if e.Players, err = lineUp(append(*players, args...), *sides); err != nil {
			return err
		}
		return checkPage(e.Page)
	})
}

// lineUp seats the players. One who is named in a side need not be named alone too.
func lineUp(players, sides []string) ([]ranking.Seat, error) {
	var seats []ranking.Seat
	for _, who := range players {
		seats = append(seats, ranking.Seat{Who: who})
	}
	for _, text := range sides {
		side, members, _ := strings.Cut(text, "=")
		if strings.TrimSpace(side) == "" || len(commaList(members)) == 0 {
			return nil, wrongCall("%.60q is no side; write one such as Klingon=ann@example.org,bob@example.org", text)
		}
		for _, who := range commaList(members) {
			seats = slices.DeleteFunc(seats, func(s ranking.Seat) bool { return s.Side == "" && strings.EqualFold(s.Who, who) })
			seats = append(seats, ranking.Seat{Who: who, Side: side})
		}
	}
	return seats, nil
}

func commaList(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// checkPage leaves a missing page to the rules, which name it with all else that is unmet.
func checkPage(page string) error {
	if page != "" && !scenario.IsPage(page) {
		return fmt.Errorf("%.60q is no web page; write one such as https://example.org/game12", page)
	}
	return nil
}

// recordingInGame is recording for a command whose first argument is a game's
// number. Its fill gets the others.
func (o *options) recordingInGame(cmd *cobra.Command, e *ranking.Entry, fill func(rest []string) error) *cobra.Command {
	return o.recording(cmd, e, func(args []string) (err error) {
		if e.Game, err = ledgerNumber("game", args[0]); err != nil || fill == nil {
			return err
		}
		return fill(args[1:])
	})
}

func ledgerResultCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.Result}
	cmd := &cobra.Command{
		Use:   "result N --winner ADDR | --draw | --award ADDR=POINTS...",
		Short: "Record how a game ended",
		Example: `  umpire ledger result 1 --winner Ann
  umpire ledger result 2 --winner Federation --points 4
  umpire ledger result 3 --award Ann=5 --award Bob=2 --eliminated Cy,Bob`,
	}
	flags := cmd.Flags()
	flags.StringVar(&e.Winner, "winner", "", "the winner's `ADDR`, or the winning side")
	flags.BoolVar(&e.Draw, "draw", false, "the game was drawn")
	flags.IntVar(&e.Points, "points", 0, "the `POINTS` for each winner, if it is not a duel")
	awards := flags.StringArray("award", nil, "one player's points, as `ADDR=POINTS`; repeat for each")
	eliminated := flags.StringArray("eliminated", nil, "who fell in a free-for-all, first out first, as `ADDR,ADDR`")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(*awards) > 0 && len(args) > 0 { // the others are more awards
			return nil
		}
		return takes("N")(cmd, args)
	}
	return o.recordingInGame(cmd, &e, func(rest []string) error {
		if e.Winner == "" && !e.Draw && len(*awards) == 0 {
			return wrongCall("say how it ended, with --winner, --draw or --award")
		}
		e.Eliminated = commaList(strings.Join(*eliminated, ","))
		for _, text := range append(*awards, rest...) {
			at := strings.LastIndex(text, "=") // an address may hold one too
			points, err := strconv.Atoi(strings.TrimSpace(text[at+1:]))
			if at < 1 || err != nil {
				return wrongCall("%.60q is no award; write one such as ann@example.org=3", text)
			}
			e.Awards = append(e.Awards, ranking.Award{Who: strings.TrimSpace(text[:at]), Points: points})
		}
		return nil
	})
}

func ledgerDropCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.Drop}
	cmd := &cobra.Command{
		Use:   "drop N ADDR --turn T",
		Short: "Record that a player or the moderator left a game",
		Long: `Record that a player or the moderator left a game. Without --notice they vanished,
and are inactive at once.`,
		Example: "  umpire ledger drop 1 Bob --turn 2 --notice --replacement Cy",
		Args:    takes("N", "ADDR"),
	}
	flags := cmd.Flags()
	flags.IntVar(&e.Turn, "turn", 0, "the turn `T` in progress: 1 and 2 are early")
	flags.BoolVar(&e.Notice, "notice", false, "they said beforehand that they were leaving")
	flags.StringVar(&e.Replacement, "replacement", "", "the `ADDR` of who takes their place")
	return o.recordingInGame(cmd, &e, func(rest []string) error {
		if !flags.Changed("turn") {
			return wrongCall("give the turn in progress with --turn")
		}
		e.Who = rest[0]
		return nil
	})
}

func ledgerCancelCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.Cancel}
	cmd := &cobra.Command{Use: "cancel N", Short: "End a game with no result and no points", Args: takes("N")}
	cmd.Flags().StringVar(&e.Why, "why", "", "the reason, as `TEXT`")
	return o.recordingInGame(cmd, &e, nil)
}

func ledgerPageMovedCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.PageMoved}
	cmd := &cobra.Command{Use: "page-moved N URL", Short: "Record a game's new web page", Args: takes("N", "URL")}
	return o.recordingInGame(cmd, &e, func(rest []string) error {
		e.Page = rest[0]
		return checkPage(e.Page)
	})
}

func ledgerPageLostCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.PageLost}
	cmd := &cobra.Command{
		Use:   "page-lost N",
		Short: "Record that a game's web page is gone",
		Long:  "Record that a game's web page is gone. Without --notified, every point that the\ngame awarded is taken back.",
		Args:  takes("N"),
	}
	cmd.Flags().BoolVar(&e.Notice, "notified", false, "staff were told beforehand, so the points stand")
	return o.recordingInGame(cmd, &e, nil)
}
