package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

const (
	// mostAtWork leaves one of the store's four readers to the mail.
	mostAtWork = 3
	// Only so many bodies larger than bulky are held in memory at once.
	mostBulky, bulky = 16, 64 << 10
	// patience is for a request's wait and work together.
	patience      = 20 * time.Second
	contentPolicy = "default-src 'none'; style-src 'self'; img-src 'self' data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
	// A browser centres and zooms a bare picture by inline styles of its own.
	picturePolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; frame-ancestors 'none'"
	tooBusy       = "Umpire is too busy to answer. Reload this page in a minute; a form sent twice counts once."
	// nowhere is the pattern that takes what no other does.
	nowhere = "/"
)

// A frontHandler stands between the network and the pages. A request gets its turn
// only when it has been read whole, and gives it up before the answer is sent,
// so a slow line keeps nobody else waiting.
type frontHandler struct {
	*Site
	mux     *http.ServeMux
	turns   chan struct{}
	hatches chan struct{} // for bulky bodies
}

func (p frontHandler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began := time.Now()
	h := w.Header()
	h.Set("Content-Security-Policy", contentPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cache-Control", "no-cache")

	r, route := p.direct(r)
	if strings.Contains(r.URL.Path, privatePath) {
		keepPrivate(h) // even if the page's handler is never reached
	}
	answer := &statusWriter{ResponseWriter: w}
	if route == nowhere {
		p.notFound(answer, r)
	} else {
		p.receive(answer, r)
	}
	p.requests.WithLabelValues(route, strconv.Itoa(cmp.Or(answer.status, http.StatusOK))).Observe(time.Since(began).Seconds())
}

// direct finds a request's route. A proxy may or may not have taken off the
// path in web.url.
func (p frontHandler) direct(r *http.Request) (*http.Request, string) {
	if rest, found := strings.CutPrefix(r.URL.EscapedPath(), p.prefix()+"/"); found {
		inner := r.Clone(r.Context())
		inner.URL.RawPath = "/" + rest
		inner.URL.Path, _ = url.PathUnescape(inner.URL.RawPath) // it was escaped just now
		if route := p.route(inner); route != nowhere {
			return inner, route
		}
	}
	return r.Clone(r.Context()), p.route(r)
}

// route keeps the mux from redirecting an untidy path, as it would lose the
// prefix and put a private link into a header. For CONNECT the mux may give the
// path itself as the pattern.
func (p frontHandler) route(r *http.Request) string {
	if asked := r.URL.EscapedPath(); asked != "/" && path.Clean(asked) != strings.TrimSuffix(asked, "/") || r.Method == http.MethodConnect {
		return nowhere
	}
	_, pattern := p.mux.Handler(r)
	return cmp.Or(pattern, nowhere)
}

// bodyLimit has room for text in percent signs, and a player's file.
func (s *Site) bodyLimit() int64 { return 4*int64(s.cfg.Limits.Text) + s.cfg.Limits.Scenario }

// allowFor returns how much of a body is read. Only a moderator's link, which
// is looked up first, earns the room and the time for as much as a mail can hold.
func (s *Site) allowFor(w http.ResponseWriter, r *http.Request) int64 {
	const uploadTime = 10 * time.Minute
	link := privateLink().FindString(r.URL.Path)
	if r.ContentLength >= 0 && r.ContentLength <= bulky || !s.private.IsDesk(r.Context(), strings.TrimPrefix(link, privatePath)) {
		return s.bodyLimit()
	}
	connection, until := http.NewResponseController(w), time.Now().Add(uploadTime)
	if err := errors.Join(connection.SetReadDeadline(until), connection.SetWriteDeadline(until.Add(2*patience))); err != nil {
		s.log.Debug("an upload gets no more time", "cause", err)
	}
	return s.bodyLimit() + s.cfg.Limits.Mail
}

// receive reads a request whole, and has it answered. A body that is too long
// or breaks off still reaches its page, which gives back what was typed.
func (p frontHandler) receive(w http.ResponseWriter, r *http.Request) {
	if r.ContentLength > bulky || r.ContentLength < 0 {
		if !await(w, r, p.hatches) {
			return
		}
		defer func() { <-p.hatches }()
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, p.allowFor(w, r)))
	if err != nil {
		// A browser shows no answer until it has sent all. The read time-out ends this.
		_, _ = io.CopyN(io.Discard, r.Body, p.cfg.Limits.Mail)
	}
	r.Body = io.NopCloser(io.MultiReader(bytes.NewReader(body), ending{cmp.Or(err, io.EOF)}))
	http.TimeoutHandler(http.HandlerFunc(p.work), patience, tooBusy).ServeHTTP(w, r)
}

// An ending is how the reading of a body ended.
type ending struct{ cause error }

func (e ending) Read([]byte) (int, error) { return 0, e.cause }

// await takes one of some places, or answers that there is none.
func await(w http.ResponseWriter, r *http.Request, places chan<- struct{}) bool {
	select {
	case places <- struct{}{}:
		return true
	case <-r.Context().Done():
	case <-time.After(patience):
	}
	http.Error(w, tooBusy, http.StatusServiceUnavailable)
	return false
}

func (p frontHandler) work(w http.ResponseWriter, r *http.Request) {
	if !await(w, r, p.turns) {
		return
	}
	defer func() {
		<-p.turns
		if cause := recover(); cause != nil {
			p.failed(w, r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	p.mux.ServeHTTP(w, r)
}

// A statusWriter has the last look at an answer.
type statusWriter struct {
	http.ResponseWriter
	status int
}

// Unwrap lets an http.ResponseController reach the connection.
func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *statusWriter) WriteHeader(status int) {
	w.status = status
	if w.Header().Get("Content-Type") == "image/png" {
		w.Header().Set("Content-Security-Policy", picturePolicy)
	} else if status == http.StatusNotModified {
		w.Header().Del("Content-Security-Policy") // the cached copy keeps its own
	}
	w.ResponseWriter.WriteHeader(status)
}
