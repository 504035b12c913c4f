package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/postoffice"
)

// A serving is "umpire serve" at work on a data folder of its own.
type serving struct {
	data      string
	office    *postoffice.Office
	addresses map[string]string // by the setting that asked for each
	stop      func() (log string)
}

// folderWith writes the settings for a mailbox at an office.
func folderWith(t *testing.T, office *postoffice.Office, password, web string) string {
	t.Helper()
	data := t.TempDir()
	settings := fmt.Appendf(nil, `address: games@example.org
imap: {server: %q, security: none, user: games@example.org, password: %s}
smtp: {server: %q, security: none}
web: {%s}
`, office.IMAPAddr(), password, office.SMTPAddr(), web)
	if err := os.WriteFile(filepath.Join(data, config.FileName), settings, 0o600); err != nil {
		t.Fatal(err)
	}
	return data
}

var listening = regexp.MustCompile(`msg=listening setting=(\S+) address=(\S+)`)

func startServing(t *testing.T, password, web string) *serving {
	t.Helper()
	office, err := postoffice.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { office.Close() })
	s := &serving{data: folderWith(t, office, password, web), office: office, addresses: map[string]string{}}

	ctx, cancel := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	var log strings.Builder
	var work sync.WaitGroup
	work.Go(func() {
		defer writer.Close()
		if code := run(ctx, []string{"--data", s.data, "serve"}, nil, io.Discard, writer); code != 0 {
			t.Errorf("serve ended with code %d", code)
		}
	})
	s.stop = func() string { cancel(); work.Wait(); return log.String() }
	t.Cleanup(func() { s.stop() })
	for lines := bufio.NewReader(io.TeeReader(reader, &log)); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			t.Fatalf("serve did not start:\n%s", &log)
		}
		if m := listening.FindStringSubmatch(line); m != nil {
			s.addresses[m[1]] = m[2]
		}
		if strings.Contains(line, "msg=serving") {
			work.Go(func() { _, _ = io.Copy(io.Discard, lines) })
			return s
		}
	}
}

// get fetches a path from the address of a setting.
func (s *serving) get(t *testing.T, setting, path string) (status int, text string) {
	t.Helper()
	answer, err := http.Get("http://" + s.addresses[setting] + path)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer.StatusCode, string(body)
}

func waitUntil(t *testing.T, what string, done func() bool) {
	t.Helper()
	for limit := time.Now().Add(2 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

func TestPagesStayUpWhileTheMailboxIsShut(t *testing.T) {
	s := startServing(t, "wrong", `listen: "127.0.0.1:0", metrics: "127.0.0.1:0"`)
	waitUntil(t, "health blames the mailbox", func() bool {
		status, text := s.get(t, "web.metrics", "/healthz")
		return status == http.StatusServiceUnavailable && strings.Contains(text, "mailbox cannot be read")
	})
	for path, want := range map[string]int{"/": 200, "/robots.txt": 200, "/metrics": 404, "/healthz": 404, "/seat/sesame": 404} {
		if status, _ := s.get(t, "web.listen", path); status != want {
			t.Errorf("%s: %d", path, status)
		}
	}
	if log := s.stop(); strings.Contains(log, "sesame") || !strings.Contains(log, "web.url is not set") {
		t.Errorf("the log:\n%s", log)
	}
}

func TestHealthNeedsNoPages(t *testing.T) {
	s := startServing(t, postoffice.Password, `metrics: "127.0.0.1:0"`)
	waitUntil(t, "all is well", func() bool {
		status, _ := s.get(t, "web.metrics", "/healthz")
		return status == http.StatusOK
	})
	if _, text := s.get(t, "web.metrics", "/metrics"); !strings.Contains(text, "\numpire_healthy 1\n") || len(s.addresses) != 1 {
		t.Errorf("listening at %v, with\n%s", s.addresses, text)
	}
}

func TestATakenPortIsBlamedOnlyIfTheFolderIsFree(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	first := startServing(t, postoffice.Password, "")
	free := folderWith(t, first.office, postoffice.Password, fmt.Sprintf("listen: %q, url: 'https://example.org'", taken.Addr()))
	settings, err := os.ReadFile(filepath.Join(free, config.FileName))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(first.data, config.FileName), settings, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{"--data", free, "serve"}, 1, "cannot use web.listen"},
		{[]string{"--data", first.data, "serve"}, 1, "another"},
		{[]string{"--data", free, "serve", "--once"}, 0, ""},
	} {
		var said strings.Builder
		if code := run(t.Context(), c.args, nil, io.Discard, &said); code != c.code || !strings.Contains(said.String(), c.want) {
			t.Errorf("%v: code %d\n%s", c.args, code, &said)
		}
	}
}
