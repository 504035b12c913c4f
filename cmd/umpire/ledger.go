package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

func ledgerCommand(o *options) *cobra.Command {
	cmd := group("ledger", "Keep the club's ranking ledger",
		ledgerRegisterCommand(o), ledgerNoteCommand(o), ledgerAddressCommand(o),
		ledgerOpenCommand(o), ledgerResultCommand(o), ledgerDropCommand(o), ledgerCancelCommand(o),
		ledgerPageMovedCommand(o), ledgerPageLostCommand(o), ledgerVoidCommand(o), ledgerImportCommand(o),
		ledgerStandingsCommand(o), ledgerShowCommand(o), ledgerGamesCommand(o), ledgerEntriesCommand(o))
	cmd.Long = `Keep the club's ranking ledger: a list of dated entries, from which points, ranks
and status are worked out. A mistake is voided, never edited. No mail server is needed.

Wherever ADDR names a registered person, their whole name does too.`
	cmd.Example = `  umpire ledger register "Ann Lee" ann@example.org
  umpire ledger open --moderator Gus --player "Ann Lee" --player Bob --page https://example.org/1
  umpire ledger result 1 --winner "Ann Lee" --on 2027-03-01
  umpire ledger standings`
	return cmd
}

// recording makes a command record an entry, once fill has completed it from
// the arguments, and gives it --on.
func (o *options) recording(cmd *cobra.Command, e *ranking.Entry, fill func(args []string) error) *cobra.Command {
	on := cmd.Flags().String("on", "today", "the `DATE` on which it happened, such as 2027-03-01")
	cmd.RunE = o.atClub(func(cmd *cobra.Command, c *club, args []string) (err error) {
		now := o.now.clock()
		if err := fill(args); err != nil {
			return err
		}
		if e.Day, err = pastDay(*on, now); err != nil {
			return err
		}
		var before, after *ranking.Book
		var made []ranking.Entry
		err = ledger.Update(cmd.Context(), c.store, func(l *ledger.Ledger, change *store.Change) (err error) {
			before = l.Book(ledger.Today(now))
			if made, err = l.Record(change, now, ledger.Operator, *e); err == nil {
				after = l.Book(before.Day)
			}
			return err
		})
		if err != nil {
			return err
		}
		if e.Kind == ranking.Open { // scripts take the output for the number
			cmd.Println(made[0].Game)
			return nil
		}
		cmd.Printf("Entry %d, %s: %s\n", made[0].Number, made[0].Day, report.Line(made[0].String()))
		printEffects(cmd, before, after)
		return nil
	})
	return cmd
}

// pastDay reads the value of --on.
func pastDay(text string, now time.Time) (ranking.Day, error) {
	day, err := calendar.ParsePast(text, now.UTC())
	return ranking.DayOf(day), err
}

// printEffects says whose standing an entry changed, which for a back-dated
// one or a void may be anybody's.
func printEffects(cmd *cobra.Command, before, after *ranking.Book) {
	for _, p := range after.Standings() {
		was, known := before.ByAddress(p.Address)
		if !known {
			was = &ranking.Person{Status: ranking.Active}
		}
		var effects []string
		if p.Points != was.Points {
			effects = append(effects, fmt.Sprintf("%s (%+d)", words.Count(p.Points, "point"), p.Points-was.Points))
		}
		if p.Rank() != was.Rank() {
			effects = append(effects, "now "+cmp.Or(p.Rank().Title, "unranked"))
		}
		if p.Status != was.Status {
			effects = append(effects, "now "+string(p.Status))
		}
		if len(effects) > 0 {
			cmd.Printf("  %s: %s\n", report.Line(p.Name), strings.Join(effects, ", "))
		}
	}
}

// ledgerNumber reads the number of a game or an entry. A club's old game 010 is ten.
func ledgerNumber(of, text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimPrefix(strings.TrimSpace(text), "#"))
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%.60q is no %s number; write one such as 12", text, of)
	}
	return n, nil
}

func ledgerVoidCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.Void}
	cmd := &cobra.Command{
		Use:   "void ENTRY --why TEXT",
		Short: "Strike out a mistaken entry",
		Long: `Strike out a mistaken entry. It stays in the list but counts on no day, and all
that follows is worked out again. "umpire ledger entries" gives the numbers.`,
		Example: `  umpire ledger void 14 --why "wrong winner"`,
		Args:    takes("ENTRY"),
	}
	cmd.Flags().StringVar(&e.Why, "why", "", "the reason, as `TEXT`")
	return o.recording(cmd, &e, func(args []string) (err error) {
		if !cmd.Flags().Changed("why") {
			return wrongCall("give the reason with --why")
		}
		e.Voids, err = ledgerNumber("entry", args[0])
		return err
	})
}
