package web

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/store"
)

func TestHealthNamesItsCause(t *testing.T) {
	s := newBareSite(t, "")
	var scanStatus store.ScanStatus
	monitor := s.monitorHandler(func() store.ScanStatus { return scanStatus })
	expect := func(status int, text string) {
		t.Helper()
		if w := ask(monitor, "GET", "/healthz", nil); w.Code != status || !strings.Contains(w.Body.String(), text) {
			t.Errorf("with %+v: %d %s", scanStatus, w.Code, w.Body)
		}
	}
	expect(http.StatusServiceUnavailable, "not been read yet")
	scanStatus.Failing = true
	expect(http.StatusServiceUnavailable, "mailbox cannot be read")
	scanStatus.Scanned = s.now
	expect(http.StatusServiceUnavailable, "since 2030-01-01T12:00:00Z")
	scanStatus.Failing = false
	expect(http.StatusOK, "ok")
	s.now = s.now.Add(time.Hour)
	expect(http.StatusServiceUnavailable, "since 2030-01-01T12:00:00Z")
	s.cfg.IMAP.Poll = time.Hour
	expect(http.StatusOK, "ok")
	s.store.Close()
	expect(http.StatusServiceUnavailable, "database cannot be read")
	if text := ask(monitor, "GET", "/metrics", nil).Body.String(); !strings.Contains(text, "umpire_healthy 0") || strings.Contains(text, "umpire_games") {
		t.Errorf("with no database:\n%s", text)
	}
}

func TestMetricsCountWhatWaits(t *testing.T) {
	s := newBareSite(t, "")
	var change store.Change
	for id, status := range map[string]store.Status{"alpha": store.Playing, "beta": store.Playing, "gamma": store.Paused} {
		listing, empty := store.Listing{ID: id, Status: status, Due: s.now.Add(-time.Minute)}, []byte("{}")
		game := store.Game{Listing: listing, Position: store.Position{Meta: empty, State: empty}, Setup: empty}
		change.CreateGame(game, empty)
		change.SaveGame(game)
	}
	for _, age := range []time.Duration{time.Hour, 2 * time.Minute, time.Second} {
		change.Queue(store.Mail{To: "ann@example.org", Queued: s.now.Add(-age)}, []byte("mail"))
	}
	if err := s.store.Commit(t.Context(), &change); err != nil {
		t.Fatal(err)
	}
	if err := s.store.GiveUp(t.Context(), 1, "no such user"); err != nil {
		t.Fatal(err)
	}
	if _, err := s.store.Receive(t.Context(), store.Arrival{Raw: []byte("letter"), Arrived: s.now}); err != nil {
		t.Fatal(err)
	}
	ask(s, "GET", "/style.css", nil)
	ask(s, "GET", "/alpha", nil)

	text := ask(s.monitorHandler(func() store.ScanStatus { return store.ScanStatus{Scanned: s.now} }), "GET", "/metrics", nil).Body.String()
	for _, want := range []string{
		`umpire_games{status="playing"} 2`, `umpire_games{status="paused"} 1`, `umpire_games{status="finished"} 0`,
		`umpire_letters{status="waiting"} 1`, `umpire_letters{status="set_aside"} 0`,
		`umpire_outbox_mails{status="waiting"} 2`, `umpire_outbox_mails{status="failed"} 1`,
		`umpire_outbox_oldest_seconds 120`, `umpire_clock_overdue_seconds 60`, `umpire_healthy 1`,
		`umpire_mailbox_last_scan_timestamp_seconds 1.8934992e+09`,
		`umpire_http_request_duration_seconds_count{code="200",route="GET /style.css"} 1`,
		`umpire_http_request_duration_seconds_count{code="404",route="/"} 1`,
	} {
		if !strings.Contains(text, "\n"+want+"\n") {
			t.Errorf("%s is missing", want)
		}
	}
	if strings.Contains(text, "alpha") || strings.Contains(text, "example.org") {
		t.Errorf("a game or an address is named:\n%s", text)
	}
}
