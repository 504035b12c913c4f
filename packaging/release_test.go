//go:build release && servers

// Package packaging_test proves a release as a stranger would meet it. It tries
// the last commit, not the files as they lie.
package packaging_test

import (
	"debug/elf"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"testing"
)

const (
	installed   = "/usr/bin/umpire"
	serviceData = "/var/lib/umpire"
)

func TestRelease(t *testing.T) {
	refuseIfInUse(t)
	clone := cloneSource(t)
	commit := strings.TrimSpace(run(t, "git", "-C", clone, "rev-parse", "HEAD"))

	t.Run("from a clone", func(t *testing.T) {
		stage := t.TempDir()
		run(t, "make", "-C", clone, "install", "DESTDIR="+stage, "PREFIX=/opt/a b")
		o := operator{t, []string{stage + "/opt/a b/bin/umpire"}, filepath.Join(t.TempDir(), "club")}
		expect(t, o.umpire("version"), "commit  "+commit, "umpire  v")
		expect(t, o.umpire("demo"), "replays exactly")
		o.playAGame()

		run(t, "make", "-C", clone, "uninstall", "DESTDIR="+stage, "PREFIX=/opt/a b")
		if left := run(t, "find", stage, "!", "-type", "d"); left != "" {
			t.Errorf("uninstall left\n%s", left)
		}
	})

	t.Run("from the package", func(t *testing.T) {
		run(t, "make", "-C", clone, "dist")
		run(t, "env", "-C", clone+"/dist", "sha256sum", "--check", "SHA256SUMS")
		expect(t, run(t, "tar", "-tf", only(t, clone+"/dist/*.tar.gz")), "/bin/umpire\n", "/NOTICE\n", "/umpire-game-new.1\n")
		deb := only(t, clone+"/dist/*.deb")
		install(t, deb)
		expect(t, run(t, "dpkg", "--listfiles", "umpire"), "/umpire.service\n", "/umpire.1.gz\n", "/docs/installing.md\n",
			"/completions/umpire\n", "/vendor-completions/_umpire\n", "/umpire.fish\n", "/copyright\n")
		checkStatic(t)
		if faults := run(t, "systemd-analyze", "verify", "--man=no", "--recursive-errors=no", "/lib/systemd/system/umpire.service"); strings.Contains(faults, "umpire") {
			t.Error(faults)
		}

		o := operator{t, []string{"setpriv", "--reuid=umpire", "--regid=umpire", "--init-groups", "--no-new-privs", "--reset-env", installed}, serviceData}
		expect(t, o.umpire("version"), "commit  "+commit)
		expect(t, o.umpire("demo"), "replays exactly")
		checkRootIsTurnedAway(t, "init", "--address", gameAddress)
		o.playAGame()
		checkRootIsTurnedAway(t, "game", "list")
		checkRootIsTurnedAway(t, "restore", "monday.db")

		run(t, "dpkg", "--install", deb) // as an upgrade
		run(t, "dpkg", "--purge", "umpire")
		if _, err := os.Stat(installed); err == nil {
			t.Error("the purge left the program")
		}
		run(t, "dpkg", "--install", deb)
		expect(t, o.umpire("game", "list"), "g1")
	})
}

// refuseIfInUse protects a real installation from the test's purge.
func refuseIfInUse(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Fatal("only root can install a package")
	}
	if status, _ := exec.Command("dpkg-query", "-W", "-f", "${db:Status-Status}", "umpire").Output(); len(status) > 0 && string(status) != "not-installed" {
		t.Fatal("this machine has an umpire package, which the test would replace; use another machine")
	}
	_, noUser := user.Lookup("umpire")
	_, noGroup := user.LookupGroup("umpire")
	if noUser == nil || noGroup == nil {
		t.Fatal("this machine has a user or group umpire, which the test would delete; use another machine")
	}
	for _, path := range []string{installed, serviceData, "/etc/systemd/system/umpire.service", "/lib/systemd/system/umpire.service"} {
		if _, err := os.Lstat(path); err == nil {
			t.Fatalf("this machine has %s, which the test would disturb; use another machine", path)
		}
	}
}

func cloneSource(t *testing.T) string {
	source, err := filepath.Abs("..")
	must(t, err)
	source, err = filepath.EvalSymlinks(source)
	must(t, err)
	// The checkout may be another user's. Git's serving side heeds only a file, not -c.
	settings, clone := filepath.Join(t.TempDir(), "gitconfig"), t.TempDir()
	must(t, os.WriteFile(settings, fmt.Appendf(nil, "[safe]\ndirectory = %q\ndirectory = %q\n", source, source+"/.git"), 0o600))
	run(t, "env", "GIT_CONFIG_GLOBAL="+settings, "git", "clone", "--quiet", "file://"+source, clone)
	return clone
}

// install puts the package in, until the test ends.
func install(t *testing.T, deb string) {
	t.Cleanup(func() {
		run(t, "dpkg", "--purge", "umpire")
		must(t, os.RemoveAll(serviceData))
		run(t, "userdel", "umpire")
	})
	run(t, "dpkg", "--install", deb)
	if enabled, _ := fs.Glob(os.DirFS("/etc/systemd/system"), "*/umpire.service"); len(enabled) > 0 {
		t.Errorf("the service is enabled before it has settings: %s", enabled)
	}
}

func checkStatic(t *testing.T) {
	program, err := elf.Open(installed)
	must(t, err)
	defer program.Close()
	if libraries, err := program.ImportedLibraries(); err != nil || len(libraries) > 0 {
		t.Errorf("the program needs %v: %v", libraries, err)
	}
}

func checkRootIsTurnedAway(t *testing.T, args ...string) {
	said, err := operator{t, []string{installed}, serviceData}.command(args...).CombinedOutput()
	if err == nil {
		t.Errorf("root was let in to run %s", args)
	}
	expect(t, string(said), "sudo -u umpire")
	if foreign := run(t, "find", serviceData, "!", "-user", "umpire"); foreign != "" {
		t.Errorf("root left\n%s", foreign)
	}
}

func only(t *testing.T, pattern string) string {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) != 1 {
		t.Fatalf("%s matches %v: %v", pattern, files, err)
	}
	return files[0]
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	return output(t, exec.Command(program, args...))
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	said, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, said)
	}
	return string(said)
}

func expect(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from\n%s", want, text)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
