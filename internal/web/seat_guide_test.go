package web

import (
	"net/http"
	"testing"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/scenarios"
)

func TestAPrivatePageLinksToItsGuideIfThereIsOne(t *testing.T) {
	p := openParlour(t, fullthrust.System{})
	p.begin(scenario.Request{
		ID: "g1", Data: must(scenarios.Files.ReadFile("duel.yaml")), Beside: scenarios.Files,
		Moderator: "gm@example.org", Players: []string{"Red=ann@example.org", "Blue=bob@example.org"},
	})
	for _, who := range []string{"ann", "gm"} {
		p.get(p.links[who]).shows(http.StatusOK, `<a href="../rules/fullthrust">How to play</a>`)
	}
	sale := openSale(t, "")
	sale.get(sale.links["ann"]).shows(http.StatusOK).hides("How to play")
}
