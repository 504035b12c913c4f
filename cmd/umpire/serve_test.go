package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/postoffice"
)

// officeSettings is the umpire.yaml of a club that uses the office.
func officeSettings(office *postoffice.Office) []byte {
	return fmt.Appendf(nil, `address: games@example.org
imap: {server: %q, security: none, user: games@example.org, password: %s}
smtp: {server: %q, security: none}
`, office.IMAPAddr(), postoffice.Password, office.SMTPAddr())
}

func TestServeStopsCleanlyOnASignal(t *testing.T) {
	office, err := postoffice.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer office.Close()
	data := t.TempDir()
	if err := os.WriteFile(filepath.Join(data, config.FileName), officeSettings(office), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		serve := exec.CommandContext(t.Context(), "umpire", "--data", data, "serve") // TestMain has put it first on the PATH
		log, err := serve.StderrPipe()
		if err != nil {
			t.Fatal(err)
		}
		if err := serve.Start(); err != nil {
			t.Fatal(err)
		}
		var last string
		for lines := bufio.NewScanner(log); lines.Scan(); {
			if last = lines.Text(); strings.Contains(last, "msg=serving") {
				if err := serve.Process.Signal(signal); err != nil {
					t.Error(err)
				}
			}
		}
		if err := serve.Wait(); err != nil || !strings.Contains(last, "msg=stopped") {
			t.Errorf("after %v: %v; the log ends with %q", signal, err, last)
		}
	}
}
