package web_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/umpire/internal/scenario"
)

func TestTheClubAndEachGameLinkToTheGuides(t *testing.T) {
	o := newOnlooker(t)
	o.begin("g2", "duel", "Red", "Blue")
	for path, guides := range map[string][]string{
		"/":         {"sfb", "civilwar", "fullthrust", "ti2"},
		"/rules":    {"sfb", "civilwar", "fullthrust", "ti2"},
		"/games/g2": {"fullthrust"},
	} {
		links := linksOn(path, o.read(path))
		for _, system := range guides {
			if !slices.Contains(links, "/rules/"+system) {
				t.Errorf("%s does not link to the guide of %s", path, system)
			}
		}
	}
	o.read("/rules/fullthrust", "Resolute: MOVE TO 100,86", `href="#moving"`, `id="moving"`, "subject=RULES%20fullthrust")
	o.read("/rules/ti2/", `src="../../rules/ti2/twilight.png"`)
	o.read("/rules/ti2/twilight.png", "PNG")
	o.missing("/rules/chess", "/rules/playing", "/rules/sfb/twilight.png", "/rules/ti2/ti2.md")
}

func TestAGameIsExportedWithItsGuideAndNoOther(t *testing.T) {
	o := newOnlooker(t)
	o.begin("g2", "duel", "Red", "Blue")
	_, files := o.export(t.TempDir(), "g2")
	if !strings.Contains(files["/rules/fullthrust/index.html"], "MD4") || files["/rules/sfb/index.html"] != "" {
		t.Error("the export has the wrong guides")
	}
}

func TestARankedGameShowsWhatToSendForASeat(t *testing.T) {
	o := newOnlooker(t)
	o.register("mgw Morgan")
	_, err := o.referee.NewGame(o.Context(), scenario.Request{ID: "g1", Moderator: "mgw@private.example", Data: []byte(`
system: sfb
title: Open duel
ranked: true
page: https://example.org/duel
deadline: 5d
sides:
  - {name: Federation, flagship: Kongo, ships: [{name: Kongo, class: CA, command_rating: 8}]}
  - {name: Klingon, flagship: Talon, ships: [{name: Talon, class: D7, command_rating: 8}]}
`)}, "")
	o.must(err)
	for _, path := range []string{"/", "/games/g1"} {
		o.read(path, "Open: Kongo, Talon", "5 days a step, ranked", "<div>REGISTER &lt;your name&gt;</div><div>JOIN g1</div>",
			"body=REGISTER%20%3cyour%20name%3e%0d%0aJOIN%20g1")
	}
}
