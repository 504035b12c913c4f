package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/umpire/rules/words"
)

// openInput opens the file that args names or, for none or "-", standard input.
func openInput(cmd *cobra.Command, args []string) (io.ReadCloser, error) {
	if len(args) == 0 || args[0] == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return os.Open(args[0])
}

// readInput reads all of that input, unless it is over the limit.
func readInput(cmd *cobra.Command, args []string, limit int64) ([]byte, error) {
	input, err := openInput(cmd, args)
	if err != nil {
		return nil, err
	}
	defer input.Close()
	data, err := io.ReadAll(io.LimitReader(input, limit+1))
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("the input is over the limit of %d KB", limit>>10)
	}
	return data, err
}

// yamlNames lists the files in an embedded folder, without their ".yaml".
func yamlNames(folder fs.FS) []string {
	names, _ := fs.Glob(folder, "*.yaml") // only a bad pattern is an error
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".yaml")
	}
	return names
}

// readYAML reads one of those files, or says which there are.
func readYAML(folder fs.FS, kind, name string) ([]byte, error) {
	names := yamlNames(folder)
	i := slices.IndexFunc(names, func(known string) bool { return words.Fold(known) == words.Fold(name) })
	if i < 0 {
		return nil, fmt.Errorf("there is no %s %q; choose %s", kind, name, words.Or(names))
	}
	return fs.ReadFile(folder, names[i]+".yaml")
}
