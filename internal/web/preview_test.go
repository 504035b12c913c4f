package web

import (
	"io/fs"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/scenarios"
)

func TestAPreviewTriesCommandsAndShowsNoResult(t *testing.T) {
	p := openSale(t, "")
	p.reply("ann", "PRESS TO South\nHello.\nEND")
	p.unchanged(func() {
		gm := p.links["gm"]
		p.preview(gm, "START").shows(served, "One line would be refused", "already started").hides("Would be done")
		p.preview(gm, "PAUSE\nEXTEND 1d\nRESOLVE").shows(served, "The game is paused", "RESOLVE would not be done")
		p.preview(gm, "REPLACE North WITH games@example.org").shows(served, "own address")
		p.preview(gm, "ROLL 2d6\nRESOLVE").shows(served, "Every line is understood", "ROLL 2d6").hides("for a total", "Lot 2", "Bids:")
		p.preview(gm, "FINISH DRAW").shows(served, "Every line is understood").hides("Seed", "is over")
		p.preview(p.links["ann"], "PRESS TO South\nHello.\nEND").shows(served, "Not done again")
	})
	p.says(p.reply("gm", "CHECK\nADMIT North")["gm"], "only a check", "under review")
}

func TestAReceiptOnThePageAsksForNoReply(t *testing.T) {
	p := openSale(t, "")
	page := p.preview(p.links["ann"], "BID gold\nNUDGE nothing\nSTATUS").file().shows(served, "send PASS")
	receipt, _, _ := strings.Cut(page.body, "Mend what was refused")
	p.omits(strings.ToLower(receipt), "reply")
	p.preview(p.links["ann"], "Hello there").file().shows(served, "Your form had no orders")
}

func TestPicturesAreShownAndNoFileAskedForOnceFleetsAreChosen(t *testing.T) {
	const picture = `<img src="data:image/png;base64,iVBORw0KGgo`
	p := openScenario(t, "duel")
	p.preview(p.links["red"], "Resolute: MOVE TO 100,86").shows(served, "comes to MD4", "Your moves as plotted", picture)
	p.preview(p.links["red"], "Resolute: MD4\nSTATUS").shows(served, picture).hides(`type="file"`).file().shows(served, picture)
	p.says(p.get(p.links["red"]).header.Get("Content-Security-Policy"), "img-src 'self' data:")
}

func TestAnAddressInAFleetFileStaysOutOfTheRecord(t *testing.T) {
	p := openScenario(t, "cygnus")
	who := playerOf(must(p.referee.Show(t.Context(), "g1", "", false)).Awaiting[0])
	data := append([]byte("# by "+who+"@example.org\n"), must(fs.ReadFile(scenarios.Files, "fleets/alder.yaml"))...)
	p.preview(p.links[who], "", rules.File{Name: "alder.yaml", Data: data}).file().shows(served, "your orders are on file")
	p.reply("gm", "FINISH DRAW")
	p.get("/games/g1/record.json").shows(served, "alder.yaml")
}
