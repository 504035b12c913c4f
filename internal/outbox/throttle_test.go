package outbox_test

import (
	"bufio"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/outbox"
)

func TestAThrottleAtAnyCommandPausesAcrossRuns(t *testing.T) {
	for n := 251; n <= 255; n++ {
		for _, command := range []string{"MAIL", "RCPT", "DATA"} {
			server := newFakeServer(t)
			r := newRig(t, server.account)
			r.queue("ann 1", "bob 1")
			server.refuses(command, reply(550, fmt.Sprintf("5.2.%d Sender throttled", n)))
			r.pauses(0, time.Minute)
			r.now = r.now.Add(time.Minute)
			r.restart()
			r.pauses(0, 2*time.Minute)
			server.answers(nil)
			r.restart()
			r.pauses(0, 2*time.Minute)
			r.left("ann 1", "bob 1")
			r.now = r.now.Add(2 * time.Minute)
			r.flush(2)

			r.queue("ann 2")
			server.refuses(command, reply(550, "5.2.251 Sender throttled"))
			r.pauses(0, time.Minute)
		}
	}
}

// recites starts a server that gives each caller some replies, whatever is asked.
// Each but the greeting waits for a command: a client drops what comes along with the greeting.
func recites(t *testing.T, replies ...string) config.Server {
	door, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { door.Close() })
	go func() {
		for conn, err := door.Accept(); err == nil; conn, err = door.Accept() {
			commands := bufio.NewScanner(conn)
			for _, reply := range replies {
				if _, err := fmt.Fprint(conn, reply, "\r\n"); err != nil || !commands.Scan() {
					break
				}
			}
			conn.Close()
		}
	}()
	return config.Server{Addr: door.Addr().String(), Security: config.None, User: "games", Password: "hunter2"}
}

func TestAThrottleBeforeAnyMailPausesAndIsExplained(t *testing.T) {
	for _, before := range [][]string{nil, {"220 Hello"}, {"220 Hello", "250-mx\r\n250 AUTH PLAIN"}} {
		server := recites(t, append(before, "550 5.2.251 Sender throttled", "501 Cancelled")...) // a client cancels a login that fails
		r := newRig(t, server)
		r.queue("ann 1")
		r.pauses(0, time.Minute)
		_, err := mailserver.DialSMTP(t.Context(), server, "games@example.org")
		if m := outbox.Explain(err); !strings.Contains(m.Cause, "barred") || m.Cure == "" {
			t.Errorf("%v is explained as %q, %q", err, m.Cause, m.Cure)
		}
	}
}
