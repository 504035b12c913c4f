package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

func TestALinkIsInBothPartsAndInNoHeader(t *testing.T) {
	p := openSale(t, "")
	p.must(p.referee.Deliver(t.Context(), p.write("ann", p.answering("ann"), "BID gold")))
	mails, err := p.store.Outbox(t.Context())
	p.must(err)
	raw, err := p.store.RawMail(t.Context(), mails[0].ID)
	p.must(err)
	p.collect()
	header, body, _ := strings.Cut(string(raw), "\r\n\r\n")
	p.omits(header, p.links["ann"][len("/seat/"):])
	p.says(strings.ReplaceAll(body, "=\r\n", ""), "\r\n"+parlourURL+p.links["ann"]+"\r\n", `href=3D"`+parlourURL+p.links["ann"]+`"`)
	p.get("/seat/" + p.last["ann"].Token).shows(http.StatusNotFound)

	p.cfg.Web.URL = ""
	p.omits(p.reply("ann", "BID tin")["ann"], "/seat/", "private page")
	p.cfg.Web.URL, p.cfg.Web.Listen = parlourURL, "" // a site that is only exported
	p.omits(p.reply("ann", "BID gold")["ann"], "/seat/", "private page")
}

func TestALinkDiesWithItsHolder(t *testing.T) {
	shown := func(shape func(link string) string) func(*seatSite) {
		return func(p *seatSite) {
			p.deliver(p.write("ann", "Cc: bob@example.org\n", "Look: "+shape(parlourURL+p.links["ann"])))
		}
	}
	for name, end := range map[string]func(*seatSite){
		"replaced":  func(p *seatSite) { p.reply("gm", "REPLACE North WITH cy@example.org") },
		"dropped":   func(p *seatSite) { p.reply("gm", "DROP North") },
		"new key":   func(p *seatSite) { p.reply("ann", "NEW KEY") },
		"shown":     shown(func(link string) string { return link }),
		"wrapped":   shown(func(link string) string { return "\n> " + link[:45] + "\n> " + link[45:] }),
		"rewritten": shown(func(link string) string { return "https://scan.example.org/?url=" + url.QueryEscape(link) + "&x=1" }),
	} {
		t.Run(name, func(t *testing.T) {
			p := openSale(t, "")
			link, nothing := p.links["ann"], p.get("/nothing").body
			preview := p.preview(link, "BID gold")
			end(p)
			p.unchanged(func() {
				for _, l := range []tab{
					p.get(link), p.get(link + "/reports"), p.get(link + "/reports/1"), p.get("/seat/wrong"), p.get(p.links["bob"] + "/reports/x"),
					p.preview(link, "BID gold"), p.preview("/seat/wrong", ""), preview.file(), p.post(link+"/link", nil),
				} {
					if l.shows(http.StatusNotFound); l.body != nothing {
						t.Errorf("%s has a 404 of its own", l.path)
					}
				}
			})
			p.get(p.links["bob"]).shows(served)
		})
	}
}

func TestALinkIsNeverPassedOn(t *testing.T) {
	p := openSale(t, "")
	token := p.links["ann"][len("/seat/"):]
	link := parlourURL + "/seat/" + token
	press := "PRESS TO South\n" + link + "\n" + url.QueryEscape(link) + "\n" + link[:40] + "\n" + link[40:] + "\nEND"
	seen := p.reply("ann", press)["bob"]
	p.preview(p.links["ann"], "ALSO\n"+press+"\nNOTE\n"+link+"\nEND").file()
	mail := p.collect()
	p.says(mail["gm"], "[removed]")
	p.omits(seen+mail["bob"]+mail["gm"]+p.journal()+p.get(p.links["bob"]+"/reports/2").shows(served, "[removed]").body, token[12:])
}

func TestAQuotedLinkIsNotChat(t *testing.T) {
	p := openSale(t, "")
	for _, quote := range []func(string) string{
		func(sent string) string { return sent },
		func(sent string) string {
			return sent[strings.Index(sent, "Your private page"):strings.Index(sent, "Ref:")]
		},
		func(sent string) string {
			sent = mailedLink.ReplaceAllStringFunc(sent, func(link string) string { return "https://scan.example.org/?url=" + url.QueryEscape(link) })
			return "> " + strings.ReplaceAll(sent, "\n", "\n> ")
		},
	} {
		receipt := p.reply("ann", "BID gold\n\n"+quote(p.last["ann"].Plain))["ann"]
		p.says(receipt, "your orders are on file")
		p.omits(receipt, "chat", "Refused", "[removed]")
	}
}

func TestAFreshLinkIsMailedAndRationed(t *testing.T) {
	p := openSale(t, "")
	old := p.links["ann"]
	p.reply("gm", "RESOLVE")
	for range 5 {
		page := p.post(old+"/link", nil).shows(served, "on its way")
		p.says(p.collect()["ann"], "the link to your page")
		page.hides(p.links["ann"][1:])
	}
	p.unchanged(func() { p.post(old+"/link", nil).shows(served, "No mail was sent") })
	p.preview(p.links["ann"], "BID gold").file().shows(served, "your orders are on file")
}

func TestAFreshLinkOpensWithTheDraft(t *testing.T) {
	const typed = "BID gold\n</textarea> & “more”"
	p := openSale(t, "")
	old := p.links["ann"]
	p.reply("gm", "RESOLVE")
	ask := func() tab {
		return p.post(old+"/link", url.Values{"orders": {typed}}, rules.File{Name: "fleet.txt", Data: []byte("ships")})
	}
	holdsDraft := func(l tab) {
		t.Helper()
		if got := l.shows(served, "With the file fleet.txt", fileKey(rules.File{Name: "fleet.txt", Data: []byte("ships")})).typed(); got != typed {
			t.Errorf("the form holds %q, want %q", got, typed)
		}
	}
	page := ask().shows(served, "on its way")
	holdsDraft(page)
	p.omits(p.collect()["ann"], "gold")
	fresh, query, _ := strings.Cut(p.links["ann"], "?")
	page.hides(fresh[1:], `value="file"`)
	holdsDraft(p.get(p.links["ann"]).shows(served, "What you wrote before"))
	p.get(fresh).shows(served).hides("gold")
	p.get(p.links["bob"] + "?" + query).shows(served).hides("gold")
	receipt := p.reply("ann", "BID tin\n\n"+report.LinkCaption+"\n"+parlourURL+p.links["ann"])["ann"]
	p.says(receipt, "your orders are on file")
	p.omits(receipt, "chat", "Refused")

	for range 4 {
		ask()
	}
	holdsDraft(ask().shows(served, "No mail was sent"))
}

func TestPastReportsArePaged(t *testing.T) {
	p := openSale(t, "")
	var press strings.Builder
	for i := range 54 {
		fmt.Fprintf(&press, "ANNOUNCE TO North\n<b>Word %d</b>\nEND\n", i+2)
	}
	p.reply("gm", press.String())
	link := p.links["ann"]
	p.get(link).shows(served, "The sale goes on.", `/reports/46"`, "All past reports").hides(`/reports/45"`)
	p.get(link+"/reports").shows(served, `/reports/55"`, `/reports/6"`, "?below=6").hides(`/reports/5"`)
	p.get(link+"/reports?below=6").shows(served, `/reports/5"`, `/reports/1"`).hides(`/reports/6"`, "Older")
	p.get(link+"/reports/55").shows(served, "<b>Word 55</b>").hides("<b>")
	p.get(p.links["bob"] + "/reports/2").shows(http.StatusNotFound)
}

// withFile returns a reply with a page attached.
func (p *seatSite) withFile(who, text string) []byte {
	return p.write(who, p.answering(who)+"Content-Type: multipart/mixed; boundary=b\n",
		"--b\n\n"+text+"\n--b\nContent-Type: image/svg+xml\nContent-Disposition: attachment; filename=map.svg\n\n<svg/>\n--b--")
}

func TestAttachmentsAreOnlyDownloaded(t *testing.T) {
	p := openSale(t, "")
	p.deliver(p.withFile("gm", "FILE map.svg FOR North\nRESOLVE"))
	p.deliver(p.withFile("bob", "BID tin"))
	p.get(p.links["ann"]).shows(served, "/reports/2/files/0")
	p.get(p.links["gm"]).shows(served, "South attached a file", "/waiting/0")
	for _, path := range []string{p.links["ann"] + "/reports/2/files/0", p.links["gm"] + "/waiting/0"} {
		h := p.get(path).shows(served, "<svg/>").header
		p.says(h.Get("Content-Type")+" "+h.Get("Content-Disposition")+" "+h.Get("Cache-Control"), "application/octet-stream attachment;", "map.svg", "no-store")
	}
	for _, path := range []string{p.links["bob"] + "/reports/2/files/0", p.links["ann"] + "/reports/2/files/1", p.links["ann"] + "/waiting/0"} {
		p.get(path).shows(http.StatusNotFound)
	}
}

// mishaps holds one mail of ann's, and gives up on the notice of that.
func (p *seatSite) mishaps() {
	p.must(p.referee.Deliver(p.t.Context(), p.write("ann", "", "SEAT North\nBID lead")))
	mails, err := p.store.Outbox(p.t.Context())
	p.must(err)
	p.must(p.store.GiveUp(p.t.Context(), mails[0].ID, "550 no such <user>"))
	p.must(p.referee.ReportGivenUp(p.t.Context()))
}

func TestTheModeratorsDesk(t *testing.T) {
	p := openSale(t, "")
	p.reply("bob", "BID tin\nIs it genuine?")
	p.mishaps()
	p.get(p.links["gm"]).shows(served, "awaited, and silent", ">ready<", "mail bounces", "550 no such <user>",
		"Nothing in it proves", "Awaits CONFIRM", "Is it genuine?", standin.Truth, `value="RESOLVE"`, "FINISH").hides("<user>")
	p.get(p.links["bob"]).shows(served).hides("Held mail", "ann@", standin.Truth)
	p.deliver(p.write("ann", "", "CONFIRM")) // proves nothing, and is held in its turn
	p.reply("gm", "RESOLVE")
	p.get(p.links["gm"]).shows(served, "Lapsed").hides("Awaits CONFIRM")
}

func TestConfirmedMailLeavesTheDeskAndSetAsideMailIsOnIt(t *testing.T) {
	p := openSale(t, "")
	p.deliver(p.write("ann", "", "BID lead"))
	p.reply("ann", "CONFIRM")
	p.reply("bob", strings.Repeat("BID tin\n", p.cfg.Limits.Text/8+1))
	aside, err := p.store.Letters(t.Context(), store.LetterSetAside, store.Letter{}, 1)
	p.must(err)
	p.get(p.links["gm"]).shows(served, "Mail set aside", aside[0].Note).hides("Held mail")
}

func TestAModeratorWhoPlaysSeesNothing(t *testing.T) {
	p := openSale(t, "")
	link := p.links["gm"]
	p.deliver(p.withFile("ann", "BID gold\nIs it genuine?"))
	p.reply("gm", "REPLACE South WITH gm@example.org")
	p.mishaps()
	p.get(link).shows(served, "As you also play").hides(standin.Truth, "gold", "genuine", "Held mail", "/reports/")
	p.get(link+"/reports").shows(served, "There are none.")
	p.get(link + "/reports/1").shows(http.StatusNotFound)
	p.get(link + "/waiting/0").shows(http.StatusNotFound)
	p.preview(link, "APPRAISE nothing\nSTATUS").shows(served).hides(standin.Truth, "gold")
	p.preview(link, "APPRAISE vase").file().shows(served).hides(standin.Truth, "gold")
}

func TestAModeratorRunsAWholeGameFromThePage(t *testing.T) {
	p := openParlour(t, standin.System{})
	p.begin(scenario.Request{ID: "g1", Data: []byte("system: auction\nmoderator: gm@example.org\nplayers: {North: ann@example.org}\n")})
	link := p.links["gm"]
	p.get(link).shows(served, "forming", ">open<")
	p.get(p.links["ann"]).shows(served, "The game starts when")
	for _, turn := range [][2]string{
		{"REPLACE South WITH bob@example.org", "Lot 1"}, {"PAUSE", `value="RESUME"`}, {"RESUME", `value="PAUSE"`},
		{"RESOLVE", "Lot 2"}, {"ROLLBACK", ">undone<"}, {"RESOLVE", "Lot 2"}, {"FINISH DRAW", "The game is a draw."},
	} {
		link = p.preview(link, turn[0]).file().shows(served, "Done").hides("Refused").link()
		p.get(link).shows(served, turn[1], "Preview the receipt")
	}
	p.get(p.links["ann"]).shows(served, "The game is over.")
}

func TestOnlyTheOperatorDropsAModerator(t *testing.T) {
	p := openSale(t, "")
	p.preview(p.links["gm"], "DROP moderator").file().shows(served, "Only whoever runs the server")
}
