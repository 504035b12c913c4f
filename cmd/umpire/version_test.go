package main

import (
	"runtime/debug"
	"testing"
)

func TestABuildWithoutGitDoesNotGuessItsVersion(t *testing.T) {
	cloned := &debug.BuildInfo{Main: debug.Module{Version: "v1.2.0"}, Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: "abc"}}}
	if version, commit := origin(cloned, true); version != "v1.2.0" || commit != "abc" {
		t.Errorf("from a clone: %s, %s", version, commit)
	}
	unpacked := &debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}
	if version, commit := origin(unpacked, true); version != "unknown" || commit != "unknown" {
		t.Errorf("without git: %s, %s", version, commit)
	}
}
