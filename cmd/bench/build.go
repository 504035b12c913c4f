package main

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// firstRelease is the commit that deliver is measured against.
const firstRelease = "584a4bb"

// output runs a command in a folder.
func output(ctx context.Context, dir, name string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.CommandContext(ctx, name, args...) //nolint:gosec // go or git
	command.Dir, command.Stderr = dir, &complaint
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%v: %w\n%s", command, err, &complaint)
	}
	return out, nil
}

// build makes a program of the source tree that a folder is in.
func build(ctx context.Context, dir, program string) error {
	_, err := output(ctx, dir, "go", "build", "-buildvcs=false", "-o", program, "example.org/umpire/cmd/umpire")
	return err
}

// releasedProgram returns the file that -released names, or builds that commit.
func (t *trial) releasedProgram() string {
	if _, err := os.Stat(t.released); err == nil {
		program, err := filepath.Abs(t.released)
		t.must(err)
		return program
	}
	root, err := output(t.ctx, ".", "go", "list", "-m", "-f", "{{.Dir}}")
	t.must(err)
	archive, err := output(t.ctx, strings.TrimSpace(string(root)), "git", "archive", "--format=zip", t.released)
	if err != nil {
		t.Fatalf("name a program with -released, as git cannot give %s: %w", t.released, err)
	}
	source, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	t.must(err)
	dir := t.folder()
	t.must(os.CopyFS(dir, source))
	program := filepath.Join(dir, "umpire")
	t.must(build(t.ctx, dir, program))
	return program
}
