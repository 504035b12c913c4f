package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
)

// describeMachine fails if the folder is in memory, where a sync costs nothing.
func describeMachine(ctx context.Context, dir string, anyDisk bool) (string, error) {
	out, err := exec.CommandContext(ctx, "df", "--output=fstype", dir).Output() //nolint:gosec // the folder is this run's own
	if err != nil {
		return "", fmt.Errorf("asking df about %s (this program needs Linux): %w", dir, err)
	}
	disk := strings.TrimSpace(string(out))
	disk = disk[strings.LastIndexByte(disk, '\n')+1:]
	if !anyDisk && (disk == "tmpfs" || disk == "ramfs") {
		return "", fmt.Errorf("%s is in memory (%s): set TMPDIR to a folder on a disk", os.TempDir(), disk)
	}
	load, _ := os.ReadFile("/proc/loadavg") // the description can do without
	lastMinute, _, _ := strings.Cut(string(load), " ")
	return fmt.Sprintf("%d cores of %s, %.0f GB of memory, %s, %s on %s/%s. Load before the run: %s.",
		runtime.NumCPU(), procField("/proc/cpuinfo", "model name"), megabytes("/proc/meminfo", "MemTotal")/1024,
		disk, runtime.Version(), runtime.GOOS, runtime.GOARCH, lastMinute), nil
}

// procField returns the value on a line "name: value", or "".
func procField(file, name string) string {
	text, _ := os.ReadFile(file)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// megabytes reads a field in kB. It returns 0 if there is none.
func megabytes(file, name string) float64 {
	kB, _ := strconv.ParseFloat(strings.TrimSuffix(procField(file, name), " kB"), 64)
	return kB / 1024
}
