package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/ledger"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/sheet"
	"example.org/umpire/rules/words"
)

// atBook makes a command that reads the ledger as it stands today.
func (o *options) atBook(work func(*cobra.Command, *ranking.Book, []string) error) func(*cobra.Command, []string) error {
	return o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
		l, err := ledger.Read(cmd.Context(), c.store)
		if err != nil {
			return err
		}
		book := l.Book(ledger.Today(o.now.clock()))
		for _, s := range book.Skipped {
			c.log.Warn("a ledger entry breaks a rule and does not count", "entry", s.Entry.Number, "cause", s.Err)
		}
		return work(cmd, book, args)
	})
}

// A listFormat is the value of --format.
type listFormat string

func formatFlag(cmd *cobra.Command) *listFormat {
	format := new(listFormat("table"))
	cmd.Flags().Var(format, "format", "table, csv or json")
	return format
}

func (f *listFormat) Type() string   { return "FORMAT" }
func (f *listFormat) String() string { return string(*f) }

func (f *listFormat) Set(text string) error {
	formats := []listFormat{"table", "csv", "json"}
	if *f = listFormat(strings.ToLower(text)); !slices.Contains(formats, *f) {
		return fmt.Errorf("choose %s", words.Or(formats))
	}
	return nil
}

func printList[Row interface{ cells() []string }](cmd *cobra.Command, format listFormat, list []Row, none string, headings ...string) error {
	if format == "json" {
		return printJSON(cmd, append([]Row{}, list...)) // never null
	}
	rows := [][]string{headings}
	for _, row := range list {
		rows = append(rows, row.cells())
	}
	if format == "csv" {
		_, err := cmd.OutOrStdout().Write(sheet.Write(rows))
		return err
	}
	return printTable(cmd, strings.ToUpper(strings.Join(headings, "\t")), rows[1:], none)
}

// orBlank writes a number, or nothing for 0.
func orBlank(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

type standingRow struct {
	Name   string         `json:"name"`
	Email  string         `json:"email"`
	Points int            `json:"points"`
	Rank   string         `json:"rank"`
	Status ranking.Status `json:"status"`
	Wins   int            `json:"wins"`
	Losses int            `json:"losses"`
	Draws  int            `json:"draws"`
	Place  int            `json:"place,omitempty"`

	lastActive ranking.Day // so that the CSV can be imported elsewhere
}

func (r standingRow) cells() []string {
	return []string{r.Name, r.Email, strconv.Itoa(r.Points), r.Rank, string(r.Status),
		strconv.Itoa(r.Wins), strconv.Itoa(r.Losses), strconv.Itoa(r.Draws), r.lastActive.String(), orBlank(r.Place)}
}

func ledgerStandingsCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "standings",
		Short: "List the active players by points",
		Example: `  umpire ledger standings --all --format csv > ladder.csv
  umpire ledger standings --now 2026-12-31T12:00:00Z`,
		Args: takes(),
	}
	all := cmd.Flags().Bool("all", false, "list the inactive and the revoked too")
	format := formatFlag(cmd)
	cmd.RunE = o.atBook(func(cmd *cobra.Command, book *ranking.Book, _ []string) error {
		var list []standingRow
		people := book.Standings()
		for _, p := range people {
			if *all || p.Status == ranking.Active {
				list = append(list, standingRow{p.Name, p.Address, p.Points, p.Rank().Title, p.Status, p.Wins, p.Losses, p.Draws, p.Place, p.LastActive})
			}
		}
		none := fmt.Sprintf("Nobody is active on %s, of %d registered.", book.Day, len(people))
		return printList(cmd, *format, list, none, "name", "email", "points", "rank", "status", "wins", "losses", "draws", "last active", "place")
	})
	return cmd
}

type gameRow struct {
	Number    int            `json:"number"`
	Kind      ranking.Format `json:"kind"`
	Opened    ranking.Day    `json:"opened"`
	Ended     ranking.Day    `json:"ended"`
	Moderator string         `json:"moderator"`
	Players   []string       `json:"players"`
	State     string         `json:"state"`
	Page      string         `json:"page"`
}

func (r gameRow) cells() []string {
	return []string{strconv.Itoa(r.Number), string(r.Kind), r.Opened.String(), r.Ended.String(), r.Moderator, strings.Join(r.Players, ", "), r.State, cmp.Or(r.Page, "lost")}
}

func gameRowOf(g *ranking.Game) gameRow {
	row := gameRow{g.Number, g.Format, g.Opened, g.Ended, g.Moderator.Name, nil, cmp.Or(g.Outcome, "open"), g.Page}
	if g.Stale {
		row.State = "stale: no entry since " + g.LastEntry.String()
	}
	if g.Forfeited != 0 {
		row.State += "; points taken back"
	}
	for _, p := range g.Players {
		name := p.Name
		if p.Side != "" {
			name += " (" + p.Side + ")"
		}
		if p.Left {
			name += " (left)"
		}
		row.Players = append(row.Players, name)
	}
	return row
}

func ledgerGamesCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{Use: "games", Short: "List the ranked games", Args: takes()}
	open := cmd.Flags().Bool("open", false, "only games that have not ended")
	stale := cmd.Flags().Bool("stale", false, fmt.Sprintf("only open games with no entry for over %d days", ranking.StaleAfter))
	format := formatFlag(cmd)
	cmd.RunE = o.atBook(func(cmd *cobra.Command, book *ranking.Book, _ []string) error {
		var list []gameRow
		for _, g := range book.Games() {
			if (!*open || g.Ended == 0) && (!*stale || g.Stale) {
				list = append(list, gameRowOf(g))
			}
		}
		return printList(cmd, *format, list, "There are no ranked games to list.", "number", "kind", "opened", "ended", "moderator", "players", "state", "page")
	})
	return cmd
}

type entryRow struct {
	ranking.Entry
	Made     string `json:"made"`
	By       string `json:"by"`
	VoidedBy int    `json:"voided_by,omitzero"`
}

func (r entryRow) cells() []string {
	return []string{strconv.Itoa(r.Number), r.Day.String(), r.Made, r.By, orBlank(r.VoidedBy), r.String()}
}

func ledgerEntriesCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{Use: "entries", Short: "List every entry, with when and by whom it was made", Args: takes()}
	only := cmd.Flags().String("game", "", "only the entries about game `N`")
	format := formatFlag(cmd)
	cmd.RunE = o.atClub(func(cmd *cobra.Command, c *club, _ []string) (err error) {
		var game int
		if cmd.Flags().Changed("game") {
			if game, err = ledgerNumber("game", *only); err != nil {
				return err
			}
		}
		l, err := ledger.Read(cmd.Context(), c.store)
		if err != nil {
			return err
		}
		authorships, err := c.store.LedgerAuthorships(cmd.Context()) // read second, so it covers every entry
		if err != nil {
			return err
		}
		var list []entryRow
		entries, book := l.Entries(), l.Book(ledger.Today(o.now.clock()))
		for i, e := range entries {
			if game == 0 || e.Game == game || e.Kind == ranking.Void && entries[e.Voids-1].Game == game {
				list = append(list, entryRow{e, stamp(authorships[i].Made), authorships[i].By, book.VoidedBy(e.Number)})
			}
		}
		if game != 0 && len(list) == 0 {
			return fmt.Errorf(`there is no game %d; see "umpire ledger games"`, game)
		}
		return printList(cmd, *format, list, "There are no entries to list.", "entry", "day", "made", "by", "voided by", "what")
	})
	return cmd
}
