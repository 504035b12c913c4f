package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/store"
)

// release is set by make VERSION=..., for a source tree that has no git to ask.
var release string

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the versions of the program, its database and its rules",
		Long: `Print the version and commit of this program, the Go and SQLite in it, the
database schema that it writes, and the revision of each rule system. A revision
grows when the same orders would give another result.`,
		Args: takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			text, err := versions()
			cmd.Print(text)
			return err
		},
	}
}

// Cobra keeps its template functions in one map, with no lock.
var teachVersions = sync.OnceFunc(func() { cobra.AddTemplateFunc("versions", versions) })

// answerVersionFlag makes --version say what the version command does.
func answerVersionFlag(root *cobra.Command) {
	teachVersions()
	root.SetVersionTemplate("{{versions}}")
	root.Version, _ = origin(debug.ReadBuildInfo())
}

func versions() (string, error) {
	schema, err := store.Schema()
	if err != nil {
		return "", err
	}
	version, commit := origin(debug.ReadBuildInfo())
	var text strings.Builder
	fmt.Fprintf(&text, "umpire  %s\ncommit  %s\n", version, commit)
	fmt.Fprintf(&text, "go      %s %s/%s\n", strings.TrimPrefix(runtime.Version(), "go"), runtime.GOOS, runtime.GOARCH)
	fmt.Fprintf(&text, "sqlite  %s\nschema  %d\n", store.SQLiteVersion(), schema)
	for _, system := range systems.All {
		edition := system.Edition()
		fmt.Fprintf(&text, "rules   %s revision %d\n", edition.Name, edition.Revision)
	}
	return text.String(), nil
}

// origin reads the version that Go made from git's tags and the commit's time.
func origin(build *debug.BuildInfo, known bool) (version, commit string) {
	if known {
		version = strings.TrimPrefix(build.Main.Version, "(devel)")
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				commit = setting.Value
			}
		}
	}
	return cmp.Or(release, version, "unknown"), cmp.Or(commit, "unknown")
}
