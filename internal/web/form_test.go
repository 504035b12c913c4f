package web

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/umpire/internal/store"
)

const (
	served   = http.StatusOK
	rebuffed = http.StatusUnprocessableEntity
)

func TestAFormIsPreviewedThenFiled(t *testing.T) {
	p := openSale(t, "")
	p.get(p.links["ann"]).shows(served, "The sale goes on.", "Your orders for Lot 1 are awaited", "BID <word>", "Preview the receipt").hides("File these orders")
	var preview tab
	p.unchanged(func() {
		preview = p.preview(p.links["ann"], "bid gold\nPRESS TO South\nOne.\nTwo.\nEND").shows(served, "Would be on file", "Your bid: gold", "File these orders")
	})
	preview.file().shows(served, "North: your orders are on file.")
	mail := p.collect()
	p.says(mail["ann"], "receipt for the form", "Your bid: gold")
	p.says(mail["bob"], "| One. | Two.")
	p.says(p.journal(), `"by": "web"`, `One.\nTwo.`)
	p.get(p.links["ann"]).shows(served, "Your bid: gold", "You are ready")
}

func TestExamplesStandBesideTheForm(t *testing.T) {
	p := openSale(t, "")
	p.get(p.links["ann"]).shows(served, "BID <word>", "Example: PRESS TO South: Shall we talk?")
}

func TestAPreviewsFirstButtonFiles(t *testing.T) {
	p := openSale(t, "")
	_, buttons, _ := strings.Cut(p.preview(p.links["ann"], "BID gold").body, "<button")
	first, _, _ := strings.Cut(buttons, ">")
	p.says(first, `value="file"`)
}

func TestEditedOrdersArePreviewedAgain(t *testing.T) {
	p := openSale(t, "")
	var again tab
	p.unchanged(func() {
		again = p.preview(p.links["ann"], "BID gold").file("orders", "BID silver").shows(served, "You changed the orders", "Your bid: silver")
		p.preview(p.links["ann"], "CHECK\nBID gold").shows(served, "Take it out").hides(`value="file"`)
	})
	again.file().shows(served, "your orders are on file", "Your bid: silver")
}

func TestAFormSentTwiceCountsOnce(t *testing.T) {
	for _, test := range []struct{ who, orders, trace string }{
		{"ann", "ALSO\nBID gold", `"kind": "orders"`},
		{"ann", "ALSO\nPRESS TO South\nHello.\nEND", `"kind": "press"`},
		{"gm", "ALSO\nROLL 2d6 for rain", `"kind": "roll"`},
		{"gm", "ALSO\nEXTEND 1d", "The deadline is now"},
		{"gm", "RESOLVE", `"kind": "resolve"`},
		{"gm", "ROLLBACK", `"kind": "rollback"`},
	} {
		t.Run(test.orders, func(t *testing.T) {
			p := openSale(t, "")
			p.reply("gm", "RESOLVE")
			before := strings.Count(p.journal(), test.trace)
			preview := p.preview(p.links[test.who], test.orders)
			var receipts [3]tab
			var clicks sync.WaitGroup
			for i := range 2 {
				clicks.Go(func() { receipts[i] = preview.file() })
			}
			clicks.Wait()
			p.unchanged(func() { receipts[2] = preview.file() })
			for _, receipt := range receipts {
				if receipt.shows(served, "Receipt").hides("Refused"); receipt.body != receipts[0].body {
					t.Errorf("two receipts:\n%s\n%s", receipts[0].body, receipt.body)
				}
			}
			if n := strings.Count(p.journal(), test.trace) - before; n != 1 {
				t.Errorf("it counted %d times", n)
			}
		})
	}
}

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	const typed = "\nBID nothing\n</textarea><script>alert(1)</script> & “more”"
	p := openSale(t, "")
	keeps := func(l tab, want string) {
		t.Helper()
		if got := l.hides("<script>").typed(); got != want {
			t.Errorf("the form holds %.200q, want %.200q", got, want)
		}
	}
	link := p.links["ann"]
	preview := p.preview(link, typed).shows(served, "One line would be refused", "That is too little.")
	keeps(preview, typed)
	keeps(preview.file().shows(served, "Mend what was refused"), typed)

	long := strings.Repeat("BID gold\n", p.cfg.Limits.Text/9+1)
	keeps(p.preview(link, long).shows(rebuffed, "over the limit"), long)
	huge := "BID gold\n" + strings.Repeat("é", int(p.bodyLimit()))
	encoded := httptest.NewRequest(http.MethodPost, link, strings.NewReader(url.Values{"orders": {huge}}.Encode()))
	for _, l := range []tab{p.preview(link, huge), p.ask(encoded)} {
		p.says(l.shows(rebuffed, "too large").typed(), "BID gold\nééé")
	}

	preview = p.preview(link, typed)
	p.reply("gm", "RESOLVE")
	p.unchanged(func() {
		keeps(preview.file().shows(rebuffed, "newest mail").hides(`value="file"`, p.links["ann"][1:]), typed)
	})
}

func TestAFormOutlivesAFailingStore(t *testing.T) {
	for _, point := range []store.Point{store.BeforeRead, store.BeforeCommit, store.AfterCommit} {
		p := openSale(t, "")
		preview := p.preview(p.links["ann"], "ALSO\nPRESS TO South\nHello.\nEND")
		p.store.Trap = func(at store.Point) error {
			if at == point {
				return errors.New("the disk is full")
			}
			return nil
		}
		failed := preview.file().shows(http.StatusServiceUnavailable, "Hello.", "File these orders").hides("disk")
		p.store.Trap = nil
		failed.file().shows(served, "Sent to South.")
		if n := strings.Count(p.collect()["bob"], "Hello."); n != 1 {
			t.Errorf("after a failure %s, the press came %d times", point, n)
		}
	}
}

func TestALateFormIsALateMail(t *testing.T) {
	p := openSale(t, "deadline: 1d\ngrace: 0m\n")
	preview := p.preview(p.links["ann"], "BID gold")
	p.now = p.now.Add(24*time.Hour + time.Second)
	release, err := p.store.Claim(t.Context())
	p.must(err)
	p.unchanged(func() { preview.file().shows(rebuffed, "ran out before this form came", "BID gold") })
	p.must(release())
	preview.file().shows(rebuffed, "a step that has closed", "BID gold")
	p.get(p.links["ann"]).shows(served, "Bids: 0.")
}

func TestUnderADaemonAFormClosesNothing(t *testing.T) {
	p := openSale(t, "resolve: when-ready\nsettle: 0m\n")
	p.reply("bob", "BID tin")
	release, err := p.store.Claim(t.Context())
	p.must(err)
	defer func() { p.must(release()) }()
	p.preview(p.links["ann"], "BID gold").file().shows(served, "your orders are on file")
	p.get(p.links["ann"]).shows(served, "Lot 1").hides("Lot 2")
}

func TestAFormOutranksOlderMail(t *testing.T) {
	p := openSale(t, "")
	slow := p.write("ann", p.answering("ann"), "BID tin")
	p.says(p.deliver(p.write("ann", "", "BID lead"))["ann"], "being held")
	notice := p.answering("ann")
	p.now = p.now.Add(time.Minute)
	p.preview(p.links["ann"], "BID gold").file()
	p.says(p.deliver(p.write("ann", notice, "CONFIRM"))["ann"], "you have filed orders since")
	p.says(p.deliver(slow)["ann"], "being held", "written before")
	p.get(p.links["ann"]).shows(served, "Your bid: gold")
}

func TestGivingUpNeedsATick(t *testing.T) {
	for orders, done := range map[string]string{"CONCEDE": "You have conceded", "RESIGN": "You have resigned"} {
		p := openSale(t, "")
		var asked tab
		p.unchanged(func() {
			asked = p.preview(p.links["ann"], orders).shows(served, "cannot be taken back").file().shows(rebuffed, "tick the box", "Yes, I mean it")
		})
		asked.file("confirm", "yes").shows(served, done)
		asked.file("confirm", "yes").shows(served, done)
	}
}

func TestAFormThatEndsItsLinkStillGetsItsReceipt(t *testing.T) {
	p := openSale(t, "")
	old := p.links["ann"]
	earlier := p.preview(old, "BID gold").file()
	receipt := p.preview(old, "NEW KEY").file().shows(served, "your link has stopped working").hides("umk")
	p.collect()
	p.get(old).shows(http.StatusNotFound)
	p.get(earlier.path).shows(http.StatusNotFound)
	p.get(p.links["ann"]).shows(served)
	p.now = p.now.Add(time.Hour)
	p.get(receipt.path).shows(http.StatusNotFound)
}
