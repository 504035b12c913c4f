package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
)

func mailCommand(o *options) *cobra.Command {
	return group("mail", "See the mail that was set aside, and have it read again",
		&cobra.Command{Use: "list", Short: "List the mail that was set aside, and why", Args: takes(), RunE: o.atClub(listMail)},
		&cobra.Command{
			Use: "show NUMBER", Short: "Print a stored mail as it came, secrets and all",
			Example: "  umpire mail show 17 > 17.eml", Args: takes("NUMBER"), RunE: o.atClub(showMail),
		},
		&cobra.Command{
			Use: "retry NUMBER", Short: "Have a set-aside mail read again",
			Example: "  umpire mail retry 17", Args: takes("NUMBER"), RunE: o.atClub(retryMail),
		})
}

func listMail(cmd *cobra.Command, c *club, _ []string) error {
	letters, err := c.store.Letters(cmd.Context(), store.LetterSetAside, store.Letter{}, math.MaxInt32)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, l := range letters {
		rows = append(rows, []string{strconv.FormatInt(l.ID, 10), stamp(l.Arrived), cmp.Or(l.Sender, "-"), cmp.Or(l.Game, "-"), l.Note})
	}
	return printTable(cmd, "NUMBER\tARRIVED\tFROM\tGAME\tWHY", rows, "No mail is set aside.")
}

func findMail(cmd *cobra.Command, c *club, number string) (store.Letter, error) {
	id, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return store.Letter{}, wrongCall("%q is not a mail's number; \"umpire mail list\" shows them", number)
	}
	l, err := c.store.Letter(cmd.Context(), id)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("there is no mail %d; \"umpire mail list\" shows those set aside", id)
	}
	return l, err
}

func showMail(cmd *cobra.Command, c *club, args []string) error {
	l, err := findMail(cmd, c, args[0])
	if err != nil {
		return err
	}
	if l.Note == store.LetterDeleted {
		return fmt.Errorf("mail %d belonged to no game, and was deleted after 90 days", l.ID)
	}
	raw, err := c.store.RawLetter(cmd.Context(), l, l.Size)
	if err != nil {
		return err
	}
	if int64(len(raw)) < l.Size {
		c.log.Warn("only the start of this mail was stored, as it is past the size limit")
	}
	_, err = cmd.OutOrStdout().Write(raw)
	return err
}

func retryMail(cmd *cobra.Command, c *club, args []string) error {
	l, err := findMail(cmd, c, args[0])
	if err == nil {
		l, err = c.referee.Reread(cmd.Context(), l.ID)
	}
	switch {
	case err != nil:
		return err
	case l.Status == store.LetterSetAside:
		return fmt.Errorf("mail %d was set aside again: %s", l.ID, report.Line(l.Note))
	case l.Status == store.LetterWaiting:
		cmd.Printf("Mail %d waits for the daemon to read it.\n", l.ID)
	default:
		cmd.Printf("Mail %d was read: %s\n", l.ID, report.Line(l.Note))
	}
	return nil
}
