package web

import (
	"net/http"
	"testing"
	"time"

	"example.org/umpire/rules/fullthrust"
)

const closesWhenReady = "resolve: when-ready\nsettle: 0m\n"

func TestTheFormThatClosesAStepLeadsOnToTheNext(t *testing.T) {
	p := openSale(t, closesWhenReady)
	early := p.preview(p.links["bob"], "BID tin").file()
	old := p.links["ann"]
	first := p.preview(old, "WAIT\nBID lead").file()
	preview := p.preview(old, "NO WAIT\nBID gold")
	receipt := preview.file().shows(served, "Lot 1 is closed.", "Go on to Lot 2")
	onward := receipt.link()
	if again := preview.file(); onward == old || again.path != receipt.path {
		t.Fatalf("%s led to %s, and then to %s", old, receipt.path, again.path)
	}
	p.preview(onward, "BID lead").file().shows(served, "your orders are on file")

	// The old link is no stronger for it, and nor is that of a player who was not last.
	token := onward[len(privatePath):]
	p.get(old).shows(served, "Bids: 2.", "Mail me a fresh link").hides("<textarea", token)
	p.get(old+receipt.path[len(onward):]).shows(served, "See how it stands").hides(token)
	p.get(first.path).shows(served, "Lot 1 is closed.", "as it was written then").hides(token)
	p.preview(old, "PASS").shows(rebuffed, "a step that has closed")
	p.get(early.path).shows(served, "See how it stands").hides("Go on")

	p.collect()
	p.reply("ann", "NEW KEY")
	p.get(onward).shows(http.StatusNotFound)
}

func TestAFormThatDidNotCloseTheStepLeadsNowhereWhenSentAgain(t *testing.T) {
	p := openSale(t, closesWhenReady)
	old := p.links["ann"]
	preview := p.preview(old, "BID gold")
	preview.file()
	p.reply("bob", "BID tin")
	if led := preview.file().shows(served, "Lot 1 is closed.").link(); led != old {
		t.Errorf("it led to %s", led)
	}
}

func TestAFormLeadsOnOnlyIfItsStepClosesAtOnce(t *testing.T) {
	p := openSale(t, closesWhenReady)
	p.reply("bob", "BID tin")
	release, err := p.store.Claim(t.Context()) // as a daemon that is stuck
	p.must(err)
	old := p.links["ann"]
	preview := p.preview(old, "BID gold")
	preview.file()
	p.must(release())
	p.now = p.now.Add(time.Minute)
	p.must(p.referee.RunClocks(t.Context(), p.now))
	if led := preview.file().shows(served, "Lot 1 is closed.").link(); led != old {
		t.Errorf("it led to %s", led)
	}
}

func TestAnOldReceiptSaysWhatIsOnFileNow(t *testing.T) {
	p := openSale(t, "")
	receipt := p.preview(p.links["ann"], "BID gold").file().shows(served, "Mon 1 Mar 2027, 12:00 UTC").hides("out of date")
	p.now = p.now.Add(time.Hour)
	p.collect()
	p.reply("ann", "NOTE\nHello.\nEND")
	p.get(receipt.path).shows(served).hides("out of date")
	p.reply("ann", "BID silver")
	p.get(receipt.path).shows(served, "12:00 UTC", "out of date", "Your bid: silver", "as it was written then")
}

func TestAPracticeGameIsPlayedOnFromPageToPage(t *testing.T) {
	p := openParlour(t, fullthrust.System{})
	p.deliver(p.write("ann", "", "PRACTICE duel"))
	p.reply("ann", "CONFIRM")
	link := p.links["ann"]
	for _, next := range []string{"Turn 2", "Turn 3"} {
		link = p.preview(link, "PASS").file().shows(served, "Go on to "+next).link()
	}
	p.preview(link, "CONCEDE").file("confirm", "yes").shows(served, "The game is over.")
	p.get(link).shows(served).hides("<textarea", "to the moderator")
}
