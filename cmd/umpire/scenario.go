package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/config"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
	"example.org/umpire/scenarios"
)

func scenarioCommand(o *options) *cobra.Command {
	return group("scenario", "List, show and check scenarios", scenarioListCommand(), scenarioShowCommand(), scenarioCheckCommand(o))
}

func scenarioListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the built-in scenarios",
		Args:  takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			rows, err := scenario.Catalogue(systems.All)
			if err != nil {
				return err
			}
			return printTable(cmd, "NAME\tSYSTEM\tSEATS\tTITLE", rows, "There are no built-in scenarios.")
		},
	}
}

func scenarioShowCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "show NAME",
		Short:     "Print a built-in scenario, to read or to start your own from",
		Example:   "  umpire scenario show convoy-raid > battle.yaml\n  umpire scenario show ti2-box",
		Args:      takes("NAME"),
		ValidArgs: scenario.BuiltInNames(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if box, ok := scenario.Box(args[0], systems.All); ok {
				_, err := cmd.OutOrStdout().Write(box.Data)
				return err
			}
			request, err := builtIn(args[0])
			if err != nil {
				return err
			}
			_, err = cmd.OutOrStdout().Write(request.Data)
			return err
		},
	}
}

func scenarioCheckCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:     "check FILE",
		Short:   "Name every fault in a scenario, with its line",
		Example: "  umpire scenario check battle.yaml",
		Args:    takes("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			limits, err := o.limits()
			if err != nil {
				return err
			}
			request, err := findScenario(cmd, args[0], limits)
			if err != nil {
				return err
			}
			s, err := scenario.Read(request, systems.All, limits)
			if err != nil {
				return inFile(args[0], err)
			}
			warn(cmd, s.Warnings)
			cmd.Printf("%s is sound: %s, with %s.\n", args[0], s.Title, words.Count(len(s.Game.Terms().Seats), "seat"))
			return nil
		},
	}
}

// findScenario reads a file or, if there is none of that name, a built-in scenario.
func findScenario(cmd *cobra.Command, name string, limits config.Limits) (scenario.Request, error) {
	data, err := readInput(cmd, []string{name}, limits.Scenario)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		return builtIn(name)
	}
	return scenario.Request{Data: data, Beside: os.DirFS(filepath.Dir(name))}, err
}

func builtIn(name string) (scenario.Request, error) {
	if _, ok := scenario.Box(name, systems.All); ok {
		return scenario.Request{}, fmt.Errorf(`%s is a game's components, not a scenario: copy what you want to change under "box:" in one`, name)
	}
	data, err := readYAML(scenarios.Files, "built-in scenario", name)
	return scenario.Request{Data: data, Beside: scenarios.Files}, err
}

// inFile says which file some faults are in.
func inFile(name string, err error) error {
	if _, ok := errors.AsType[yamlfile.Faults](err); ok {
		return fmt.Errorf("%s needs mending:\n%w", name, err)
	}
	return err
}

func warn(cmd *cobra.Command, warnings yamlfile.Faults) {
	for _, warning := range warnings {
		cmd.PrintErrln("warning:", warning)
	}
}
