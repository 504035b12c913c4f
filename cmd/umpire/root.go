package main

import (
	"cmp"
	"errors"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.org/umpire/rules/words"
)

const defaultData = "umpire-data"

// options are the flags that every command takes.
type options struct {
	data     string
	now      moment
	logLevel slog.Level
}

// packagersCommands come with build tags, to keep their libraries out of a release.
var packagersCommands []func() *cobra.Command

func rootCommand() *cobra.Command {
	// Only serve logs its routine work: .forward and cron take any output for trouble.
	o := options{logLevel: slog.LevelWarn}
	root := group("umpire", "A referee for games played by email",
		demoCommand(), initCommand(&o), loginCommand(&o), doctorCommand(&o), scenarioCommand(&o), gameCommand(&o),
		serveCommand(&o), deliverCommand(&o), tickCommand(&o), outboxCommand(&o), mailCommand(&o),
		ledgerCommand(&o), siteCommand(&o), fleetCommand(), backupCommand(&o), restoreCommand(&o), readCommand(), versionCommand())
	for _, command := range packagersCommands {
		root.AddCommand(command())
	}
	root.Long = `Umpire is a referee for games played by email. It reads players' orders from a
mailbox, judges them by the rules and mails each player a report.

Exit codes: 0 success, 1 a refusal with its cause, 2 a wrong call.`
	root.Example = `  umpire demo                               watch a game, with no set-up
  umpire init --address games@example.org   then edit umpire.yaml
  umpire doctor                             try the mail settings
  umpire game new battle.yaml --id g1
  umpire serve`
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), "{{if .Runnable}}", "{{if not .HasSubCommands}}", 1)) // a group runs only to complain
	answerVersionFlag(root)
	flags := root.PersistentFlags()
	flags.StringVar(&o.data, "data", cmp.Or(os.Getenv("UMPIRE_DATA"), defaultData), "the `DIR` of umpire.yaml and the database; or set UMPIRE_DATA")
	flags.Var(&o.now, "now", "take the clock to say `TIME`, such as 2027-03-01T12:00:00Z")
	markRefusals(root)
	return root
}

// Help lists the commands in the order that a newcomer needs them.
func init() { cobra.EnableCommandSorting = false }

// markRefusals tells the errors of commands from those of their parsing, which
// are wrong calls.
func markRefusals(cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		markRefusals(sub)
	}
	work := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := work(cmd, args)
		if _, marked := errors.AsType[exitError](err); err == nil || marked {
			return err
		}
		return exitError{exitRefused, err}
	}
}

// group makes a command that only holds others. Left to itself, cobra would
// answer a mistyped one with help and success.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: name + " COMMAND", Short: short, Args: cobra.ArbitraryArgs, SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				cmd.PrintErrln(cmd.UsageString())
				return wrongCall("name one of these commands")
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return wrongCall("there is no command %q; did you mean %s?", args[0], words.Or(near))
			}
			return wrongCall("there is no command %q", args[0])
		},
	}
	cmd.AddCommand(commands...)
	return cmd
}

// takes checks a command's arguments by their names. Those in brackets may be
// left out.
func takes(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) > len(names):
			return wrongCall("%q is one argument too many; put quotes around a name with spaces", args[len(names)])
		case len(args) < len(names) && !strings.HasPrefix(names[len(args)], "["):
			return wrongCall("%s is missing", names[len(args)])
		}
		return nil
	}
}

// A moment is the value of --now.
type moment struct {
	at      time.Time
	started time.Time // when it began to run on, if it does
}

func (m *moment) Type() string { return "time" }

func (m *moment) String() string {
	if m.at.IsZero() {
		return ""
	}
	return m.at.Format(time.RFC3339)
}

func (m *moment) Set(text string) (err error) {
	if m.at, err = time.Parse(time.RFC3339, text); err != nil {
		return errors.New("write a date, a time and a zone, such as 2027-03-01T12:00:00Z")
	}
	return nil
}

// clock tells the time: the real one, unless --now stands in for it.
func (m *moment) clock() time.Time {
	switch {
	case m.at.IsZero():
		return time.Now()
	case m.started.IsZero():
		return m.at
	}
	return m.at.Add(time.Since(m.started))
}
