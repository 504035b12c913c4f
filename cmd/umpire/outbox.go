package main

import (
	"strconv"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/outbox"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/words"
)

func outboxCommand(o *options) *cobra.Command {
	return group("outbox", "See and move the mail that waits to be sent",
		&cobra.Command{
			Use:   "list",
			Short: "List the mail that is waiting or was given up",
			Args:  takes(),
			RunE:  o.atClub(listOutbox),
		},
		&cobra.Command{
			Use:   "retry",
			Short: "Make all postponed and given-up mail due now, and end a restore's pause",
			Args:  takes(),
			RunE:  o.atClub(retryOutbox),
		},
		&cobra.Command{
			Use:   "export DIR",
			Short: "Write the waiting mail to files, and count it as sent",
			Long: `Write each waiting mail to DIR as an .eml file, and count it as sent. The names
sort in queue order. The files hold players' secrets.`,
			Example: "  umpire outbox export sent/",
			Args:    takes("DIR"),
			RunE:    o.atClub(exportOutbox),
		})
}

func listOutbox(cmd *cobra.Command, c *club, _ []string) error {
	mails, err := c.store.Outbox(cmd.Context())
	if err != nil {
		return err
	}
	var rows [][]string
	for _, m := range mails {
		rows = append(rows, []string{strconv.FormatInt(m.ID, 10), stamp(m.Queued), m.To, m.Subject, progress(m)})
	}
	if err := printTable(cmd, "ID\tQUEUED\tTO\tSUBJECT\tSTATE", rows, "The outbox is empty."); err != nil || len(rows) == 0 {
		return err
	}
	throttle, err := c.store.Throttle(cmd.Context())
	if throttle.Refusals > 0 {
		cmd.Printf("\nThe provider holds the account back, so the next try is at %s: %s\n", stamp(throttle.Until), throttle.Reply)
	}
	return err
}

func progress(m store.Mail) string {
	switch {
	case m.Failed:
		return "given up: " + m.Trouble
	case !m.NotBefore.IsZero():
		return "postponed to " + stamp(m.NotBefore) + ": " + m.Trouble
	case m.Doubts > 0:
		return "waiting: " + m.Trouble
	}
	return "waiting"
}

func retryOutbox(cmd *cobra.Command, c *club, _ []string) error {
	if released, err := c.store.ReleaseOutbox(cmd.Context()); err != nil {
		return err
	} else if released {
		cmd.Println("The outbox is no longer paused.")
	}
	n, err := c.store.Retry(cmd.Context())
	if err == nil && n == 0 {
		cmd.Println("No mail was postponed or given up.")
	} else if err == nil {
		cmd.Printf("%s will be tried again.\n", words.Count(n, "mail"))
	}
	return err
}

func exportOutbox(cmd *cobra.Command, c *club, args []string) error {
	if restored, err := c.store.Restored(cmd.Context()); err != nil {
		return err
	} else if !restored.IsZero() {
		cmd.Println(`Wrote nothing: the outbox is paused until "umpire outbox retry".`)
		return nil
	}
	n, err := outbox.Export(cmd.Context(), c.store, args[0], c.referee.Now())
	if n > 0 || err == nil {
		cmd.Printf("Wrote %s to %s.\n", words.Count(n, "mail"), args[0])
	}
	return err
}
