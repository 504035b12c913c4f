package web

import (
	"bytes"
	"database/sql"
	"fmt"
	"html"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A seatSite is a site with games in it, and a clock to turn. Its people go by
// the part of their address before "@example.org".
type seatSite struct {
	*Site
	t       testing.TB
	handler http.Handler
	dir     string
	now     time.Time
	written int
	links   map[string]string    // the path in the last mail that each has read
	last    map[string]store.Ref // that mail
}

const parlourURL = "https://games.example.org"

func openParlour(t testing.TB, systems ...rules.System) *seatSite {
	p := &seatSite{t: t, dir: t.TempDir(), now: time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC), links: map[string]string{}, last: map[string]store.Ref{}}
	st, err := store.Open(t.Context(), p.dir)
	p.must(err)
	t.Cleanup(func() { p.must(st.Close()) })
	cfg := &config.Config{Address: "games@example.org", Web: config.Web{Listen: "127.0.0.1:0", URL: parlourURL}, Limits: config.DefaultLimits()}
	log := slog.New(slog.DiscardHandler)
	p.Site = New(cfg, st, referee.New(cfg, st, systems, func() time.Time { return p.now }, log), log)
	p.handler = p.Handler()
	return p
}

// openSale seats ann as North and bob as South, under gm.
func openSale(t testing.TB, moreKeys string) *seatSite {
	p := openParlour(t, standin.System{})
	p.begin(scenario.Request{ID: "g1", Data: []byte(standin.Scenario + moreKeys)})
	return p
}

func (p *seatSite) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *seatSite) begin(request scenario.Request) {
	p.t.Helper()
	_, err := p.referee.NewGame(p.t.Context(), request, "seed")
	p.must(err)
	p.collect()
}

var mailedLink = regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(parlourURL) + `(/seat/\w+(?:\?draft=\w+)?)$`)

// collect empties the outbox, and returns the text that each person got, unwrapped.
func (p *seatSite) collect() map[string]string {
	p.t.Helper()
	mails, err := p.store.Outbox(p.t.Context())
	p.must(err)
	got, ids := map[string]string{}, []int64{}
	for _, m := range mails {
		ref, err := p.store.Ref(p.t.Context(), m.Token)
		p.must(err)
		who, _, _ := strings.Cut(m.To, "@")
		got[who] += m.Subject + " " + strings.Join(strings.Fields(ref.Plain), " ") + "\n"
		p.last[who], ids = ref, append(ids, m.ID)
		if link := mailedLink.FindStringSubmatch(ref.Plain); link != nil {
			p.links[who] = link[1]
		}
	}
	p.must(p.store.MarkSent(p.t.Context(), ids...))
	return got
}

// write returns a mail that is dated now, with some more header fields.
func (p *seatSite) write(who, fields, text string) []byte {
	p.written++
	return fmt.Appendf(nil, "From: %s@example.org\nTo: games@example.org\nSubject: orders\nDate: %s\nMessage-ID: <%d@example.org>\n%s\n%s\n",
		who, p.now.Format(time.RFC1123Z), p.written, fields, text)
}

func (p *seatSite) answering(who string) string {
	return "In-Reply-To: <" + p.last[who].Token + "@example.org>\n"
}

func (p *seatSite) deliver(raw []byte) map[string]string {
	p.t.Helper()
	p.must(p.referee.Deliver(p.t.Context(), raw))
	return p.collect()
}

func (p *seatSite) reply(who, text string) map[string]string {
	p.t.Helper()
	return p.deliver(p.write(who, p.answering(who), text))
}

// A tab is what a browser was sent, after any redirect.
type tab struct {
	*seatSite
	path   string
	status int
	header http.Header
	body   string
}

func (p *seatSite) ask(r *http.Request) tab {
	w := httptest.NewRecorder()
	p.handler.ServeHTTP(w, r)
	l := tab{p, r.URL.Path, w.Code, w.Header(), w.Body.String()}
	if w.Code == http.StatusSeeOther {
		return p.get(l.resolve(w.Header().Get("Location")))
	}
	return l
}

func (p *seatSite) get(path string) tab { return p.ask(httptest.NewRequest(http.MethodGet, path, nil)) }

func (p *seatSite) post(path string, fields url.Values, files ...rules.File) tab {
	var body bytes.Buffer
	w := multipart.NewWriter(&body)
	for name := range fields {
		for _, value := range fields[name] {
			_ = w.WriteField(name, strings.ReplaceAll(value, "\n", "\r\n")) // a buffer takes everything
		}
	}
	for _, f := range files {
		part, _ := w.CreateFormFile("file", f.Name)
		_, _ = part.Write(f.Data)
	}
	_ = w.Close()
	r := httptest.NewRequest(http.MethodPost, path, &body)
	r.Header.Set("Content-Type", w.FormDataContentType())
	return p.ask(r)
}

func (p *seatSite) preview(link, text string, files ...rules.File) tab {
	return p.post(link, url.Values{"orders": {text}, "do": {"preview"}}, files...)
}

func (l tab) resolve(address string) string {
	return (&url.URL{Path: l.path}).ResolveReference(must(url.Parse(html.UnescapeString(address)))).String()
}

var (
	textareaText = regexp.MustCompile(`(?s)<textarea[^>]*>\n(.*?)</textarea>`)
	sentField    = regexp.MustCompile(`<input type="hidden" name="([\w-]+)" value="([^"]*)">|name="([\w-]+)" value="([^"]*)" checked`)
	formAction   = regexp.MustCompile(`id="order-form" method="post" action="([^"]*)"`)
)

func (l tab) typed() string {
	l.t.Helper()
	found := textareaText.FindStringSubmatch(l.body)
	if found == nil {
		l.t.Fatalf("no form in:\n%s", l.body)
	}
	return html.UnescapeString(found[1])
}

// file presses "File these orders", after setting some fields by name and value.
func (l tab) file(changes ...string) tab {
	l.t.Helper()
	fields := url.Values{"orders": {l.typed()}, "do": {"file"}}
	for _, field := range sentField.FindAllStringSubmatch(l.body, -1) {
		fields.Add(field[1]+field[3], html.UnescapeString(field[2]+field[4]))
	}
	for i := 0; i < len(changes); i += 2 {
		fields.Set(changes[i], changes[i+1])
	}
	return l.post(l.resolve(formAction.FindStringSubmatch(l.body)[1]), fields)
}

// link is the private link that the tab lies under.
func (l tab) link() string { return strings.Join(strings.Split(l.path, "/")[:3], "/") }

func (l tab) shows(status int, phrases ...string) tab {
	l.t.Helper()
	if l.status != status {
		l.t.Fatalf("status %d, want %d:\n%.3000s", l.status, status, l.body)
	}
	l.says(html.UnescapeString(l.body), phrases...)
	return l
}

func (l tab) hides(phrases ...string) tab {
	l.t.Helper()
	l.omits(l.body, phrases...)
	return l
}

func (p *seatSite) says(text string, phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			p.t.Fatalf("no %q in:\n%.6000s", phrase, text)
		}
	}
}

func (p *seatSite) omits(text string, phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			p.t.Fatalf("%q is in:\n%.6000s", phrase, text)
		}
	}
}

func (p *seatSite) journal() string {
	p.t.Helper()
	data, err := p.referee.Export(p.t.Context(), "g1")
	p.must(err)
	return string(data)
}

// unchanged fails the test if anything is committed during some work.
func (p *seatSite) unchanged(work func()) {
	p.t.Helper()
	db, err := sql.Open("sqlite3", "file:"+filepath.Join(p.dir, store.FileName)+"?_query_only=on")
	p.must(err)
	defer db.Close()
	db.SetMaxOpenConns(1) // the version is that of one connection
	var before, after int
	p.must(db.QueryRowContext(p.t.Context(), "PRAGMA data_version").Scan(&before))
	work()
	p.must(db.QueryRowContext(p.t.Context(), "PRAGMA data_version").Scan(&after))
	if after != before {
		p.t.Fatal("the database was written to")
	}
}
