package web_test

import (
	"html"
	"io/fs"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/internal/web"
	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/ti2"
	"example.org/umpire/scenarios"
)

var everySystem = []rules.System{sfb.System{}, civilwar.System{}, fullthrust.System{}, ti2.System{}}

// An onlooker reads the public pages of a club, and can also run its games.
// All of its people are at private.example.
type onlooker struct {
	testing.TB
	dir     string
	now     time.Time
	store   *store.Store
	referee *referee.Referee
	site    *web.Site
	handler http.Handler
}

func newOnlooker(tb testing.TB) *onlooker {
	o := &onlooker{TB: tb, dir: tb.TempDir(), now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	var err error
	o.store, err = store.Open(tb.Context(), o.dir)
	o.must(err)
	tb.Cleanup(func() { o.must(o.store.Close()) })
	cfg := &config.Config{Address: "games@example.org", Web: config.Web{Listen: "127.0.0.1:0", URL: "https://club.example.org"}, Limits: config.DefaultLimits()}
	log := slog.New(slog.NewTextHandler(tb.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	o.referee = referee.New(cfg, o.store, everySystem, func() time.Time { return o.now }, log)
	o.site = web.New(cfg, o.store, o.referee, log)
	o.handler = o.site.Handler()
	return o
}

func (o *onlooker) must(err error) {
	o.Helper()
	if err != nil {
		o.Fatal(err)
	}
}

// begin starts a built-in scenario. Its players have no names.
func (o *onlooker) begin(id, name string, seats ...string) {
	o.Helper()
	data, err := fs.ReadFile(scenarios.Files, name+".yaml")
	o.must(err)
	request := scenario.Request{ID: id, Data: data, Beside: scenarios.Files, Moderator: "Morgan <mgw@private.example>"}
	for _, seat := range seats {
		request.Players = append(request.Players, seat+"=nameless."+strings.ToLower(strings.ReplaceAll(seat, " ", ""))+"@private.example")
	}
	_, err = o.referee.NewGame(o.Context(), request, "seed of "+name)
	o.must(err)
}

// duel starts a game between Ann's Kongo and Bob's Talon, with more keys for its scenario.
func (o *onlooker) duel(id, more string) {
	o.Helper()
	_, err := o.referee.NewGame(o.Context(), scenario.Request{
		ID: id, Moderator: "Morgan <mgw@private.example>", Players: []string{"Kongo=Ann <ann@private.example>", "Talon=Bob <bob@private.example>"},
		Data: []byte(more + "\nsystem: sfb\nreview: false\nresolve: by-moderator\nsides:\n" +
			"- {name: North, flagship: Kongo, ships: [{name: Kongo, command_rating: 8}]}\n" +
			"- {name: South, flagship: Talon, ships: [{name: Talon, command_rating: 8}]}\n"),
	}, "")
	o.must(err)
}

func (o *onlooker) order(id, seat, text string, files ...rules.File) {
	o.Helper()
	receipt, err := o.referee.Orders(o.Context(), id, seat, []byte(text), files...)
	if o.must(err); receipt.Refused {
		o.Fatalf("refused: %s\n%v", text, receipt.Document)
	}
}

func (o *onlooker) resolve(id string) {
	o.Helper()
	_, err := o.referee.Resolve(o.Context(), id)
	o.must(err)
}

func (o *onlooker) ask(path string, header ...string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, nil)
	for pair := range slices.Chunk(header, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	o.handler.ServeHTTP(w, r)
	return w
}

// read returns a page, which must have some phrases.
func (o *onlooker) read(path string, phrases ...string) string {
	o.Helper()
	w := o.ask(path)
	if w.Code != http.StatusOK {
		o.Fatalf("%s: status %d", path, w.Code)
	}
	for _, phrase := range phrases {
		if !strings.Contains(w.Body.String(), phrase) {
			o.Errorf("%s has no %q:\n%s", path, phrase, w.Body)
		}
	}
	return w.Body.String()
}

func (o *onlooker) missing(paths ...string) {
	o.Helper()
	for _, path := range paths {
		if code := o.ask(path).Code; code != http.StatusNotFound {
			o.Errorf("%s: status %d", path, code)
		}
	}
}

var linkShape = regexp.MustCompile(`(?:href|src)="([^"#]+)"`)

// linksOn returns the paths to which a page's relative links lead.
func linksOn(path, page string) (paths []string) {
	for _, match := range linkShape.FindAllStringSubmatch(page, -1) {
		if link, err := url.Parse(html.UnescapeString(match[1])); err == nil && link.Scheme == "" {
			paths = append(paths, (&url.URL{Path: path}).ResolveReference(link).Path)
		}
	}
	return paths
}

// crawl returns, by path, all that links lead to from the club's page.
func (o *onlooker) crawl() map[string]string {
	o.Helper()
	found := map[string]string{}
	for queue := []string{"/"}; len(queue) > 0; queue = queue[1:] {
		if _, seen := found[queue[0]]; !seen {
			found[queue[0]] = o.read(queue[0])
			queue = append(queue, linksOn(queue[0], found[queue[0]])...)
		}
	}
	return found
}

func (o *onlooker) nowhere(found map[string]string, secrets ...string) {
	o.Helper()
	for _, path := range slices.Sorted(maps.Keys(found)) {
		for _, secret := range secrets {
			if strings.Contains(found[path], secret) {
				o.Errorf("%s shows %q", path, secret)
			}
		}
	}
}
