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

func TestAPreviewAndACheckSayWhatFilingThenDoes(t *testing.T) {
	for _, c := range []struct{ before, who, orders, foreseen, done string }{
		{"", "ann", "EXTEND 20d", "the moderator would only be asked", "the moderator has been asked"},
		{"", "ann", "EXTEND 1d", "would be granted at once. The deadline would move to Friday 5 March", "Friday 5 March"},
		{"", "ann", "EXTEND 4d\nEXTEND 5d", "left: 3 days), so the moderator would only be asked", "left: 3 days), so the moderator has been asked"},
		{"PAUSE", "ann", "EXTEND 1d", "would do nothing", "did nothing"},
		{"", "ann", "AWAY 2 March TO 30 April", "the moderator would only be asked", "the moderator has been asked"},
		{"", "ann", "AWAY 4 March TO 5 March", "would move to", "has moved to"},
		{"", "ann", "NEW KEY", "would be mailed a new key", "stopped working"},
		{"", "ann", "WAIT", "would not close before its deadline", "will not close before its deadline"},
		{"FINISH", "ann", "PASS", "there would be nothing to file", "there was nothing to file"},
		{"PAUSE", "gm", "PAUSE", "nothing would change", "It was paused already."},
		{"", "gm", "EXTEND 20d", "would move to Wednesday 24 March", "Wednesday 24 March"},
		{"", "gm", "RESOLVE", "Lot 1 would close", "Lot 1 is closed."},
		{"RESOLVE", "gm", "ROLLBACK", "would reopen Lot 1", "Lot 1 is open again"},
	} {
		t.Run(c.before+" "+c.orders, func(t *testing.T) {
			p := openSale(t, "deadline: 3d\nallowance: 7d\n")
			if c.before != "" {
				p.reply("gm", c.before)
			}
			p.says(p.reply(c.who, "CHECK\n"+c.orders)[c.who], c.foreseen)
			p.preview(p.links[c.who], c.orders).shows(served, c.foreseen).hides("done at once", "has been asked").file().shows(served, c.done)
		})
	}
}

func TestACheckOfGivingUpSaysThatItWouldBeHeld(t *testing.T) {
	p := openSale(t, "")
	p.says(p.reply("ann", "CHECK\nCONCEDE")["ann"], "would be held until you answered CONFIRM")
	p.omits(p.reply("ann", "STATUS")["ann"], "game is over")
}
