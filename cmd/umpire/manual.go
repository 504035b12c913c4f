//go:build manual

package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

func init() { packagersCommands = append(packagersCommands, manualCommand) }

func manualCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "manual DIR",
		Short:  "Write a man page for each command",
		Hidden: true,
		Args:   takes("DIR"),
		RunE: func(cmd *cobra.Command, args []string) error {
			root := cmd.Root()
			root.Flag("data").DefValue = defaultData // not the packager's UMPIRE_DATA
			root.DisableAutoGenTag = true
			root.InitDefaultVersionFlag()
			for _, sub := range root.Commands() {
				sub.Hidden = sub.Hidden || sub.Name() == "completion" // they are installed with the pages
			}
			for _, flag := range describe(root) {
				flag.Hidden = true
			}
			return doc.GenManTree(root, &doc.GenManHeader{Source: "Umpire", Manual: "Umpire Manual"}, args[0])
		},
	}
}

// literal keeps help from being read as Markdown.
var literal = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "<", `\<`, "[", `\[`, "`", "\\`")

// describe adds the commands and options to every description, and returns the
// options. Cobra's own list would read --id="", with the value's name lost.
func describe(cmd *cobra.Command) (options []*pflag.Flag) {
	cmd.InitDefaultHelpFlag()
	cmd.DisableFlagsInUseLine = true
	var text strings.Builder
	text.WriteString(literal.Replace(cmp.Or(cmd.Long, cmd.Short+".")))
	if cmd.HasAvailableSubCommands() {
		text.WriteString("\n\n# COMMANDS")
	}
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			fmt.Fprintf(&text, "\n\n**%s**\n: %s", sub.Name(), literal.Replace(sub.Short))
			options = append(options, describe(sub)...)
		}
	}
	text.WriteString("\n\n# OPTIONS")
	for _, flags := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			value, usage := pflag.UnquoteUsage(flag)
			if value != "" && flag.DefValue != "" && flag.DefValue != "[]" && flag.DefValue != "0" {
				usage += " (default " + flag.DefValue + ")"
			}
			fmt.Fprintf(&text, "\n\n**--%s** %s\n: %s", flag.Name, value, literal.Replace(usage))
			options = append(options, flag)
		})
	}
	cmd.Long = text.String()
	return options
}
