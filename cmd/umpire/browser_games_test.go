//go:build servers

package main

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/emersion/go-message/mail"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/config"
	"example.org/umpire/internal/demo"
	"example.org/umpire/internal/postoffice"
	"example.org/umpire/internal/referee"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// Each demo is played to its end. One seat and the moderator use a browser, and
// the operator enters the orders of the rest.
func TestAGameOfEachSystemInABrowser(t *testing.T) {
	for _, c := range []struct {
		system   string
		seat     rules.Seat
		keyboard bool
		result   string // what a report says once the orders are carried out
	}{
		{"civilwar", "Reynolds", false, "in person: Buford"},
		{"fullthrust", "Blue", true, "Minsk launched Salvo"},
		{"sfb", "Xerxes", false, "Hold fire until range 8"},
		{"ti2", "Sol", false, "Sol moves 3 Cruisers from Arnor to Mecatol Rex"},
	} {
		t.Run(c.system, func(t *testing.T) {
			e := openEvening(t, c.system)
			e.keyboard = c.keyboard
			e.visit(c.seat)
			e.sees(string(c.seat), "Your orders")
			if ask[int](e.browser, `document.querySelector("#report .document").children.length`) == 0 || strings.Contains(e.text(), c.result) {
				t.Errorf("the first page has no report, or has the result:\n%s", e.text())
			}
			var read strings.Builder
			for i := range e.script.Steps {
				e.playStep(i, c.seat)
				e.visit(c.seat)
				read.WriteString(ask[string](e.browser, `document.querySelector("#report").innerText`))
			}
			if !strings.Contains(read.String(), c.result) || !e.summary().Finished {
				t.Errorf("the game goes on, or no report says %q:\n%s", c.result, &read)
			}
			e.readTheRecord()
		})
	}
}

func TestTheClubInABrowserServedAndExported(t *testing.T) {
	e := openEvening(t, "ti2")
	roster, folder := filepath.Join(t.TempDir(), "roster.csv"), filepath.Join(t.TempDir(), "site")
	e.check(os.WriteFile(roster, []byte("name,email,points,wins\nAnn <b>,ann@example.org,42,9\nBo,bo@example.org,7,2\n"), 0o600))
	e.operate("ledger", "import", roster)
	e.operate("game", "new", "duel", "--id", "g2", "--moderator", "gm@example.org")
	e.operate("site", "export", folder)
	for _, home := range []string{e.site + "/", "file://" + folder + "/index.html"} {
		e.open(home)
		e.shoot("club")
		e.press("Duel at Albireo")
		e.sees("JOIN g2")
		e.shoot("forming")
		e.press("Standings")
		e.shoot("standings")
		e.press("Ann <b>")
		e.sees("42")
		e.shoot("player")
		e.press("Games")
		e.press(e.summary().Title)
		e.shoot("playing")
		_, err := chromedp.RunResponse(e.ctx, e.reach(`document.querySelector("a.picture")`, kb.Enter))
		e.check(err)
		if kind := ask[string](e.browser, "document.contentType"); kind != "image/png" {
			t.Errorf("the map opens as %s", kind)
		}
	}
	e.open(e.site + wrongLink)
	e.sees("There is no page")
	e.shoot("404")
}

// An evening is a demo's game at a club that serves pages through a proxy, under a path.
type evening struct {
	*browser
	*serving
	script  *demo.Script
	site    string
	store   *store.Store
	referee *referee.Referee
	links   map[rules.Seat]string // from the newest mail of each
}

const gameID = "g1"

func mailboxOf(seat rules.Seat) string {
	return strings.ReplaceAll(strings.ToLower(string(seat)), " ", ".") + "@example.org"
}

func openEvening(t *testing.T, system string) *evening {
	var behind atomic.Value
	proxy := httptest.NewServer(http.StripPrefix("/club", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = "http", behind.Load().(string)
	}}))
	t.Cleanup(proxy.Close)
	return openEveningBehind(t, system, proxy.URL+"/club", func(umpire string) { behind.Store(umpire) })
}

// openEveningBehind tells a proxy of the caller's where Umpire listens.
func openEveningBehind(t *testing.T, system, site string, passTo func(umpire string)) *evening {
	e := &evening{site: site, links: map[rules.Seat]string{}}
	e.serving = startServing(t, postoffice.Password, "listen: '127.0.0.1:0', metrics: '127.0.0.1:0', url: '"+e.site+"'")
	passTo(e.addresses["web.listen"])
	e.browser = startBrowser(t)

	d, err := loadDemo(system)
	e.check(err)
	cfg, err := config.Load(e.data)
	e.check(err)
	e.store, err = store.Open(t.Context(), e.data)
	e.check(err)
	t.Cleanup(func() { e.store.Close() })
	e.script, e.referee = d.Script, referee.New(cfg, e.store, systems.All, time.Now, slog.New(slog.NewTextHandler(t.Output(), nil)))

	request := d.Scenario
	request.ID, request.Moderator = gameID, "Moderator <"+mailboxOf(rules.Moderator)+">"
	for i, seat := range d.Script.Seats {
		request.Players = append(request.Players, string(seat)+"=Player "+string(rune('A'+i))+" <"+mailboxOf(seat)+">")
	}
	_, err = e.referee.NewGame(t.Context(), request, d.Script.Seed)
	e.check(err)
	return e
}

func (e *evening) summary() referee.Summary {
	shown, err := e.referee.Show(e.t.Context(), gameID, "", false)
	e.check(err)
	return shown.Summary
}

var privateLink = regexp.MustCompile(`https?://\S+/seat/\S+`)

// visit opens the link in a seat's newest mail.
func (e *evening) visit(seat rules.Seat) {
	e.t.Helper()
	waitUntil(e.t, "the outbox is empty", func() bool {
		mails, err := e.store.Outbox(e.t.Context())
		e.check(err)
		return len(mails) == 0
	})
	raws, err := e.office.Client(mailboxOf(seat)).Fetch(e.t.Context())
	e.check(err)
	for _, raw := range raws {
		reader, err := mail.CreateReader(bytes.NewReader(raw))
		e.check(err)
		plain, err := reader.NextPart()
		e.check(err)
		text, err := io.ReadAll(plain.Body)
		e.check(err)
		if link := privateLink.Find(text); link != nil {
			e.links[seat] = string(link)
		}
	}
	if e.links[seat] == "" {
		e.t.Fatalf("no mail to %s has a link", seat)
	}
	e.open(e.links[seat])
}

// visitAfresh is visit by a link that can file. A moderator is not written to in every step.
func (e *evening) visitAfresh(seat rules.Seat) {
	e.t.Helper()
	e.visit(seat)
	if ask[bool](e.browser, `!!document.querySelector("#old-link")`) {
		e.press("Mail me a fresh link")
		e.visit(seat)
	}
}

// operate runs a command on the club's data.
func (e *evening) operate(args ...string) {
	e.t.Helper()
	if code := run(e.t.Context(), append(args, "--data", e.data), nil, e.t.Output(), e.t.Output()); code != 0 {
		e.t.Fatalf("%v: code %d", args, code)
	}
}

// playStep gives the orders of one step of the script, and waits for its close.
func (e *evening) playStep(i int, own rules.Seat) {
	opened := e.summary()
	closed := func() bool {
		now := e.summary()
		return now.Step != opened.Step || now.Finished ||
			slices.Contains(now.Awaiting, rules.Moderator) != slices.Contains(opened.Awaiting, rules.Moderator)
	}
	order := func(seat rules.Seat, text string) {
		if seat == own || seat == rules.Moderator {
			e.file(seat, text)
			return
		}
		_, err := e.referee.Orders(e.t.Context(), gameID, string(seat), []byte(text))
		e.check(err)
	}
	for _, m := range e.script.Steps[i].Mails {
		order(m.From, m.Text)
	}
	if awaited := e.summary().Awaiting; !closed() {
		for _, seat := range awaited {
			order(seat, "PASS")
		}
	}
	waitUntil(e.t, "the step closes", closed)
}

// file takes orders through the form.
func (e *evening) file(seat rules.Seat, text string) {
	e.t.Helper()
	text, whose := strings.TrimSpace(text), "seat"
	if seat == rules.Moderator {
		whose = "desk"
	}
	e.visitAfresh(seat)
	e.shoot(whose)
	e.write(text)
	e.press("Preview the receipt")
	e.sees("Not filed yet")
	e.shoot(whose + "-preview")
	e.holds(text)
	if box := `document.querySelector("[name=confirm]")`; ask[bool](e.browser, "!!%s", box) {
		e.do(e.reach(box, " "))
	}
	e.press("File these orders")
	if heading := ask[string](e.browser, `document.querySelector("h1").innerText`); heading != "Receipt" {
		e.t.Fatalf("filing led to:\n%s", e.text())
	}
	e.shoot(whose + "-receipt")
}

// readTheRecord goes through a seat's past reports, and then the open record.
func (e *evening) readTheRecord() {
	e.arrive(e.reach(`document.querySelector("#reports li:last-child a")`, kb.Enter))
	e.shoot("seat-report")
	e.press("All past reports")
	e.shoot("seat-reports")
	e.press("Back to your page")
	e.press("Public page")
	e.sees("The game is over", e.script.Seed)
	e.shoot("game")
	e.press("Read it from the first step")
	e.shoot("step")
	e.press(string(e.script.Guest))
	e.sees("What " + string(e.script.Guest) + " was sent")
	e.shoot("papers")
}
