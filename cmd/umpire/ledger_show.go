package main

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/report"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

func ledgerShowCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "show ADDR",
		Short: "Explain each of someone's points, and how far their next rank is",
		Args:  takes("ADDR"),
		RunE:  o.atBook(showPerson),
	}
}

func showPerson(cmd *cobra.Command, book *ranking.Book, args []string) error {
	p, err := book.Find(args[0])
	if err != nil {
		return err
	}
	cmd.Println(report.Line(p.String()))
	cmd.Printf("%s, with %s. Won %d, lost %d, drawn %d.\n", cmp.Or(p.Rank().Title, "No rank"), words.Count(p.Points, "point"), p.Wins, p.Losses, p.Draws)
	if next, ok := p.NextRank(); ok {
		cmd.Printf("Next rank: %s at %d, %s away.\n", next.Title, next.Points, words.Count(next.Points-p.Points, "point"))
	} else {
		cmd.Println("There is no higher rank.")
	}
	cmd.Printf("%s\n\n", outlook(p))
	var rows [][]string
	for _, l := range p.History {
		rows = append(rows, []string{l.Day.String(), orBlank(l.Entry), orBlank(l.Game), fmt.Sprintf("%+d", l.Points), strconv.Itoa(l.Total), l.Rule})
	}
	return printTable(cmd, "DAY\tENTRY\tGAME\tPOINTS\tTOTAL\tRULE", rows, "No points have been won or lost.")
}

// outlook gives someone's status, and what the calendar will do to it.
func outlook(p *ranking.Person) string {
	switch {
	case p.Status == ranking.Revoked:
		return fmt.Sprintf("Revoked since %s. Registering again starts from 0.", p.Since)
	case p.OwesExplanation:
		return fmt.Sprintf("Inactive since %s. Revoked on %s, unless they send a back note with an explanation.", p.Since, p.RevokedOn)
	case p.Status == ranking.Inactive:
		return fmt.Sprintf("Inactive since %s. Revoked on %s, unless they send a back note.", p.Since, p.RevokedOn)
	case p.InactiveOn == 0:
		return "Active, with a game open."
	}
	return fmt.Sprintf("Active. Inactive from %s, unless they have a game or send a note.", p.InactiveOn)
}
