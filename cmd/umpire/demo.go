package main

import (
	"errors"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/demo"
	"example.org/umpire/scenarios/demos"
)

func demoCommand() *cobra.Command {
	var play, fast bool
	cmd := &cobra.Command{
		Use:   "demo [SYSTEM]",
		Short: "Watch or join a game by mail, with no set-up",
		Long: `Play a short game through a post office inside this program, and show the mail.
No mail leaves this machine, and no file is left behind.`,
		Example:   "  umpire demo\n  umpire demo sfb --play    take a seat, here or in your own mail program",
		Args:      takes("[SYSTEM]"),
		ValidArgs: yamlNames(demos.Files),
		RunE: func(cmd *cobra.Command, args []string) error {
			d, err := loadDemo(append(args, systems.All[0].Edition().Name)[0])
			if err != nil {
				return err
			}
			d.Log, d.Screen.Out = newLog(cmd, slog.LevelWarn), cmd.OutOrStdout()
			if isTerminal(d.Screen.Out) {
				d.Screen.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
				if !fast && !play {
					d.Screen.Pace = 120 * time.Millisecond
				}
			}
			if play {
				d.Keyboard = cmd.InOrStdin()
			}
			ctx, stop := untilSignalled(cmd.Context())
			defer stop()
			if err = d.Run(ctx); err != nil && ctx.Err() != nil {
				return errors.New("the demo was stopped")
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&play, "play", false, "take one seat yourself")
	cmd.Flags().BoolVar(&fast, "fast", false, "do not pause after each mail")
	return cmd
}

func loadDemo(system string) (demo.Demo, error) {
	data, err := readYAML(demos.Files, "demo", system)
	if err != nil {
		return demo.Demo{}, err
	}
	script, err := demo.ReadScript(data)
	if err != nil {
		return demo.Demo{}, inFile("the demo's script", err)
	}
	request, err := builtIn(script.Scenario)
	return demo.Demo{Script: script, Scenario: request, Systems: systems.All}, err
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
