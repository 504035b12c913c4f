//go:build servers

package main

import (
	"bytes"
	"crypto/rand"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.org/umpire/rules"
)

func TestThePagesBehindNginxAsTheManualSetsItUp(t *testing.T) {
	proxy := newNginx(t)
	e := openEveningBehind(t, "ti2", proxy.origin+"/club", proxy.start)
	c := &crawler{t: t, site: e.site, client: proxy.client}

	e.open(e.site) // as people type it, without the last slash
	e.sees("Play the computer")
	e.press(e.summary().Title)
	e.playStep(0, "Sol") // by a mail's link, a preview, a filing and its redirect

	save := make([]byte, 24<<20) // nearly all that a mail may hold
	_, _ = rand.Read(save)       // it never fails
	path := filepath.Join(t.TempDir(), "table.bin")
	e.check(os.WriteFile(path, save, 0o644))
	e.visitAfresh(rules.Moderator)
	e.write("FILE table.bin FOR Sol")
	e.do(chromedp.SetUploadFiles("#file", []string{path}))
	e.press("Preview the receipt")
	e.sees("Every line is understood", "With the file table.bin")
	e.press("File these orders")
	e.sees("Receipt", "It goes with their next report.")
	receipt := ask[string](e.browser, "location.href")
	e.file(rules.Moderator, "FINISH DRAW")
	e.visit("Sol")
	if got := c.get(ask[string](e.browser, `document.querySelector("a[href*='/files/']").href`)).body; !bytes.Equal(got, save) {
		t.Errorf("the file came back as %d other bytes", len(got))
	}

	roster := filepath.Join(t.TempDir(), "roster.csv")
	e.check(os.WriteFile(roster, []byte("name,email,points,wins\nAnn,ann@example.org,42,9\n"), 0o600))
	e.operate("ledger", "import", roster)
	e.operate("game", "new", "duel", "--id", "g2", "--moderator", "gm@example.org")
	c.crawl(e.site+"/", e.site+"/games/g1/", e.site+"/rules/ti2/", e.links["Sol"], e.links[rules.Moderator], receipt)
	c.reached("/style.css", "/rules/sfb", "/games/g2", "/players/1", "/record.json", "/steps/1/seats/1/pictures/", "/reports/1/pictures/0")

	for _, path := range []string{"/metrics", "/healthz", "/club/metrics", "/club/healthz", "/games/g1", "/club" + wrongLink} {
		if answer := c.get(proxy.origin + path); answer.status != http.StatusNotFound {
			t.Errorf("%s answers %d", path, answer.status)
		}
	}
	e.open(e.site + wrongLink) // it too must find its style sheet
	if answer := c.get(e.links["Sol"]); answer.header.Get("Cache-Control") != "no-store" || !strings.HasPrefix(answer.header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("a private page comes with %v", answer.header)
	}

	// With Umpire stopped, nginx has errors to log.
	logs := e.stop()
	for _, address := range []string{e.links["Sol"], e.site + "/standings"} {
		if answer := c.get(address); answer.status != http.StatusBadGateway {
			t.Errorf("with Umpire stopped, %s answers %d", address, answer.status)
		}
	}
	logs += proxy.stop()
	if !strings.Contains(logs, `"GET /club/games/g1 HTTP`) || !strings.Contains(logs, `request: "GET /club/standings`) {
		t.Errorf("nginx logs no public requests, or no errors:\n%s", logs)
	}
	for line := range strings.Lines(logs) {
		if strings.Contains(line, "/seat/um") {
			t.Errorf("a private link is logged: %s", line)
		}
	}
}
