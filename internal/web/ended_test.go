package web

import (
	"fmt"
	"regexp"
	"testing"
	"time"
)

// asking matches the ways in which reports, mails and pages ask for orders, or say that some are awaited.
var asking = regexp.MustCompile(`(?i)write orders|your orders\b|your reply|how to order|to file orders|are awaited|(is|are) waiting for|deadline is|` +
	`playing out|at work on|(send|give|write) (a|your) SOP|reply with any|PASS —|vote on the|choices are with|order the units|order your|give the whole path|you may buy`)

func TestAGameThatEndsInAnyStepAsksForNothing(t *testing.T) {
	for _, game := range []struct {
		scenario, player string
		steps            int
	}{{"convoy-raid", "xerxes", 4}, {"crossroads", "heth", 3}, {"duel", "red", 2}, {"twilight", "sol", 5}} {
		for closed := range game.steps {
			t.Run(fmt.Sprint(game.scenario, "/", closed), func(t *testing.T) {
				t.Parallel()
				p := openScenario(t, game.scenario)
				first := p.links[game.player]
				for range closed {
					p.reply("gm", "RESOLVE")
				}
				read := p.reply("gm", "FINISH")
				for _, who := range []string{game.player, "gm"} {
					read["STATUS of "+who] = p.reply(who, "STATUS\nHELP")[who]
					read["page of "+who] = p.get(p.links[who]).shows(served, "The game is over.").body
				}
				read["first link"], read["public page"] = p.get(first).body, p.get("/games/g1").body
				for what, text := range read {
					if found := asking.FindStringIndex(text); found != nil {
						t.Errorf("%s: %q", what, text[max(found[0]-80, 0):min(found[1]+80, len(text))])
					}
					p.omits(text, "a draw")
				}
			})
		}
	}
}

func TestWhatWasWrittenBeforeTheEndSaysSo(t *testing.T) {
	p := openSale(t, "")
	p.reply("gm", "RESOLVE")
	p.get(p.links["ann"] + "/reports/1").hides("has ended")
	p.now = p.now.Add(time.Hour)
	p.reply("gm", "FINISH")
	p.get(p.links["ann"]+"/reports/1").shows(served, "The game has ended since this was sent")
	p.get(p.links["ann"]).hides("has ended since")
	// These rules write no last report, so the public one is older than the end.
	for _, path := range []string{"/games/g1", "/games/g1/steps/1"} {
		p.get(path).shows(served, "as it was written then")
	}
}
