package web

import (
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/ti2"
	"example.org/umpire/scenarios"
)

// openScenario fills every seat of a built-in scenario, and begins it. Edits are pairs of old and new text.
func openScenario(t testing.TB, name string, edits ...string) *seatSite {
	systems := []rules.System{sfb.System{}, civilwar.System{}, fullthrust.System{}, ti2.System{}}
	p := openParlour(t, systems...)
	request := scenario.Request{ID: "g1", Data: must(scenarios.Files.ReadFile(name + ".yaml")), Beside: scenarios.Files, Moderator: "gm@example.org"}
	request.Data = []byte(strings.NewReplacer(edits...).Replace(string(request.Data)))
	for _, seat := range must(scenario.Read(request, systems, p.cfg.Limits)).Game.Terms().Seats {
		request.Players = append(request.Players, fmt.Sprintf("%s=%s@example.org", seat.Name, playerOf(seat.Name)))
	}
	p.begin(request)
	return p
}

var notInAddress = regexp.MustCompile(`[^a-z0-9]`)

func playerOf(seat rules.Seat) string {
	return notInAddress.ReplaceAllString(strings.ToLower(string(seat)), "")
}

var nonceField = regexp.MustCompile(`name="nonce" value="\w+"`)

// ransack asks for everything under a link, with every small number, and
// returns what was there by path, without the link and the nonce.
func (p *seatSite) ransack(link string) map[string]string {
	paths := []string{"", "/reports", "/reports?below=2", "/receipts/0"}
	for n := -1; n < 6; n++ {
		paths = append(paths, fmt.Sprint("/reports/", n), fmt.Sprint("/waiting/", n))
		for i := -1; i < 3; i++ {
			paths = append(paths, fmt.Sprintf("/reports/%d/pictures/%d", n, i), fmt.Sprintf("/reports/%d/files/%d", n, i))
		}
	}
	found := map[string]string{}
	note := func(path string, l tab) {
		if l.status != http.StatusNotFound {
			p.says(l.shows(served).header.Get("Cache-Control"), "no-store")
			found[path] = nonceField.ReplaceAllString(strings.ReplaceAll(l.body, link, ""), "")
		}
	}
	p.unchanged(func() {
		for _, path := range paths {
			note(path, p.get(link+path))
		}
		p.ask(httptest.NewRequest(http.MethodHead, link, nil)).shows(served)
		note("preview", p.preview(link, "PASS"))
	})
	receipt := p.preview(link, "PASS\nWAIT").file() // the step must stay open
	note("receipt", receipt)
	return found
}

func TestALinkShowsOneSeatsReportsAndNoOthers(t *testing.T) {
	for _, test := range []struct {
		scenario      string
		reader, rival rules.Seat
		closed        int // steps before the rival can order
		orders        [2]string
	}{
		{"convoy-raid", "Talon", "Xerxes", 1, [2]string{"SOP\n5: speed 16\nEND", "SOP\n7: launch drone\nEND"}},
		{"crossroads", "Heth", "Buford", 0, [2]string{"To: Gamble\nHold the ridge.", "To: Devin\nFall back."}},
		{"duel", "Blue", "Red", 0, [2]string{"Resolute: MD4", "Valiant: MD2"}},
		{"twilight", "Hacan", "Sol", 0, [2]string{"VOTE FOR", "VOTE AGAINST"}},
	} {
		t.Run(test.scenario, func(t *testing.T) {
			t.Parallel()
			var worlds [2]map[string]string
			for i, orders := range test.orders {
				p := openScenario(t, test.scenario)
				for range test.closed {
					p.reply("gm", "RESOLVE")
				}
				rivals := p.preview(p.links[playerOf(test.rival)], orders).file().shows(served, "your orders are on file")
				link := p.links[playerOf(test.reader)]
				p.get(strings.Replace(rivals.path, rivals.link(), link, 1)).shows(http.StatusNotFound)
				worlds[i] = p.ransack(link)
				p.holdsJust(test.reader, maps.Clone(worlds[i]))
			}
			for path, body := range worlds[0] {
				if body != worlds[1][path] {
					t.Errorf("%q tells of the rival's orders:\n%s\n%s", path, body, worlds[1][path])
				}
			}
		})
	}
}

// holdsJust checks that the reports and pictures found are those kept for a seat.
func (p *seatSite) holdsJust(seat rules.Seat, found map[string]string) {
	p.t.Helper()
	for i, own := range must(p.store.Reports(p.t.Context(), "g1", seat)) {
		p.must(p.store.LoadFiles(p.t.Context(), &own.Document))
		path, pictures := fmt.Sprint("/reports/", i+1), 0
		p.says(found[path], "<h1>"+template.HTMLEscapeString(own.Subject)+"</h1>", string(seat))
		delete(found, path)
		for _, block := range own.Blocks {
			if path := fmt.Sprint(path, "/pictures/", pictures); block.Picture != nil && found[path] == string(block.Picture.Data) {
				delete(found, path)
				pictures++
			} else if block.Picture != nil {
				p.t.Errorf("%s is not the seat's picture", path)
			}
		}
	}
	for path := range found {
		if strings.HasPrefix(path, "/reports/") || strings.HasPrefix(path, "/waiting/") {
			p.t.Errorf("%s is not the seat's", path)
		}
	}
}

func TestAFileTravelsFromPreviewToFiling(t *testing.T) {
	p := openScenario(t, "cygnus")
	seat := must(p.referee.Show(t.Context(), "g1", "", false)).Awaiting[0]
	link := p.links[playerOf(seat)]
	p.get(link).shows(served, `type="file"`)
	fleet := rules.File{Name: "alder.yaml", Data: must(fs.ReadFile(scenarios.Files, "fleets/alder.yaml"))}
	p.preview(link, "", fleet).shows(served, "With the file alder.yaml").file().shows(served, "your orders are on file")
	p.preview(link, "PASS", rules.File{Name: "cat.png", Data: []byte("\x89PNG")}).shows(rebuffed, "does not read cat.png", "PASS")
	p.preview(link, "PASS", rules.File{Name: "big.yaml", Data: make([]byte, p.bodyLimit())}).shows(rebuffed, "too large", "PASS")
}
