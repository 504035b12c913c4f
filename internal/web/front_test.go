package web

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/store"
)

// A bareSite is a site with no games, whose routes are the test's own.
type bareSite struct {
	frontHandler
	logged *strings.Builder
	now    time.Time
}

func newBareSite(t *testing.T, url string) *bareSite {
	t.Helper()
	st, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { st.Close() })
	s := &bareSite{logged: new(strings.Builder), now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	cfg := &config.Config{Address: "games@example.org", Web: config.Web{URL: url}, Limits: config.DefaultLimits()}
	log := slog.New(slog.NewTextHandler(s.logged, &slog.HandlerOptions{Level: slog.LevelDebug}))
	ref := referee.New(cfg, st, nil, func() time.Time { return s.now }, log)
	s.frontHandler = New(cfg, st, ref, log).Handler().(frontHandler)
	return s
}

func ask(h http.Handler, method, target string, body io.Reader) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(method, target, body))
	return w
}

func TestEveryWrongAddressGetsTheSame404(t *testing.T) {
	s := newBareSite(t, "https://example.org/club")
	want := ask(s, "GET", "/nothing", nil)
	if want.Code != http.StatusNotFound || !strings.Contains(want.Body.String(), `href="/club/style.css"`) {
		t.Fatalf("%d\n%s", want.Code, want.Body)
	}
	for _, request := range []string{
		"GET /a/b/c/d", "GET /seat/wrong", "GET /club/seat/wrong", "GET //seat/wrong", "GET /seat/wrong/../x", "GET /seat/wrong/",
		"GET /games/none", "GET /metrics", "GET /healthz", "DELETE /style.css", "GET /%00",
	} {
		method, target, _ := strings.Cut(request, " ")
		if got := ask(s, method, target, nil); got.Code != want.Code || got.Body.String() != want.Body.String() || !reflect.DeepEqual(got.Header(), want.Header()) {
			t.Errorf("%s: %d %v", request, got.Code, got.Header())
		}
	}
}

func TestEveryAnswerIsGuardedByItsHeaders(t *testing.T) {
	s := newBareSite(t, "")
	for _, target := range []string{"/", "/style.css", "/favicon.svg", "/robots.txt", "/seat/wrong"} {
		h := ask(s, "GET", target, nil).Header()
		if !strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none';") || h.Get("Referrer-Policy") != "no-referrer" || h.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: %v", target, h)
		}
	}
}

func TestAProxyMayKeepOrStripThePrefix(t *testing.T) {
	s := newBareSite(t, "https://example.org/echo")
	s.mux.HandleFunc("GET /echo/{word}", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, r.PathValue("word"), " ", rootOf(r.URL.EscapedPath()))
	})
	for _, target := range []string{"/echo/a%2Fb", "/echo/echo/a%2Fb"} {
		if got := ask(s, "GET", target, nil).Body.String(); got != "a/b ../" {
			t.Errorf("%s: %s", target, got)
		}
	}
}

func TestAFailureShowsNoCauseAndLogsNoLink(t *testing.T) {
	s := newBareSite(t, "")
	s.mux.HandleFunc("GET /seat/{token}/panic", func(_ http.ResponseWriter, r *http.Request) { panic("bad " + r.PathValue("token")) })
	s.mux.HandleFunc("GET /seat/{token}/error", func(w http.ResponseWriter, r *http.Request) { s.failed(w, r, errors.New("bad "+r.URL.Path)) })
	for range mostAtWork + 1 { // each must give up its turn
		for _, target := range []string{"/seat/sesame/panic", "/seat/sesame/error"} {
			w := ask(s, "GET", target, nil)
			if w.Code != http.StatusInternalServerError || strings.Contains(w.Body.String(), "bad") || w.Header().Get("Cache-Control") != "no-store" {
				t.Fatalf("%s: %d %v\n%s", target, w.Code, w.Header(), w.Body)
			}
		}
	}
	fmt.Fprintln(serverLog{s.Site}, "http: trouble with /seat/sesame/file")
	metrics := ask(s.monitorHandler(func() store.ScanStatus { return store.ScanStatus{} }), "GET", "/metrics", nil).Body.String()
	if log := s.logged.String(); strings.Contains(log+metrics, "sesame") || !strings.Contains(log, "panic: bad {token}") || !strings.Contains(log, "with /seat/{token}/file") {
		t.Errorf("the log:\n%s\nthe metrics:\n%s", log, metrics)
	}
}

func TestABodyIsCutAtTheLimitAndItsPageIsTold(t *testing.T) {
	s := newBareSite(t, "")
	s.mux.HandleFunc("POST /form", func(w http.ResponseWriter, r *http.Request) {
		n, err := io.Copy(io.Discard, r.Body)
		fmt.Fprint(w, n, err != nil)
	})
	limit := int(s.bodyLimit())
	for _, size := range []int{limit, limit + 1} {
		if got := ask(s, "POST", "/form", strings.NewReader(strings.Repeat("x", size))).Body.String(); got != fmt.Sprint(limit, size > limit) {
			t.Errorf("of %d bytes: %s", size, got)
		}
	}
	if len(s.hatches) > 0 {
		t.Error("a hatch is still taken")
	}
}

func TestWorkIsBoundedAndASlowSenderTakesNoTurn(t *testing.T) {
	s := newBareSite(t, "")
	synctest.Test(t, func(t *testing.T) {
		s.turns = make(chan struct{}, mostAtWork)
		entered, release := make(chan struct{}, 2*mostAtWork), make(chan struct{})
		s.mux.HandleFunc("/work", func(http.ResponseWriter, *http.Request) { entered <- struct{}{}; <-release })
		var requests sync.WaitGroup
		body, sender := io.Pipe()
		requests.Go(func() { ask(s, "POST", "/work", body) })
		synctest.Wait()
		for range mostAtWork {
			requests.Go(func() { ask(s, "GET", "/work", nil) })
		}
		synctest.Wait()
		time.Sleep(time.Second)
		if w := ask(s, "GET", "/work", nil); w.Code != http.StatusServiceUnavailable || len(entered) != mostAtWork {
			t.Errorf("one too many got %d, with %d at work", w.Code, len(entered))
		}
		synctest.Wait()
		close(release)
		sender.Close()
		requests.Wait()
	})
}
