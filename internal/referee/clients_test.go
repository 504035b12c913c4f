package referee

import (
	"html"
	"strings"
	"testing"

	"example.org/umpire/internal/letter"
)

func (c *club) opened(raw []byte) *letter.Letter {
	c.t.Helper()
	l, err := letter.Read(raw, letter.Limits{})
	c.must(err)
	return l
}

const (
	attribution  = "On Mon, Mar 1, 2027 at 12:00 PM Umpire <games@example.org> wrote:"
	outlookBlock = "From: Umpire <games@example.org>\nSent: Monday, March 1, 2027 12:00 PM\nTo: ann@example.org\nSubject: g1\n\n"
)

// A client is how a mail program quotes: what stands before the quote, and
// around each stretch of it.
type client struct {
	name, intro, open, prefix, shut string
	html                            bool
}

func markup(text string) string { return strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") }

var clients = []client{
	{name: "Gmail", intro: strings.Replace(attribution, "<", "<\n", 1) + "\n\n", prefix: "> "},
	{name: "Outlook desktop", intro: "-----Original Message-----\n" + outlookBlock},
	{name: "Outlook web", intro: "________________________________\n" + outlookBlock},
	{name: "Apple Mail", intro: "> On Mar 1, 2027, at 12:00, Umpire <games@example.org> wrote:\n> \n", prefix: "> "},
	{name: "Thunderbird", intro: "Am 01.03.27 um 12:00 schrieb Umpire:\n", prefix: "> "},
	{name: "Yahoo", intro: "    " + attribution + "\n\n"},
	{name: "Proton", intro: "------- Original Message -------\n" + attribution + "\n\n", prefix: "> "},
	{name: "mutt", intro: "On Mon, Mar 01, 2027 at 12:00:00PM +0000, Umpire wrote:\n", prefix: "> "},
	{name: "Gmail", html: true, intro: `<div class="gmail_quote"><div class="gmail_attr">` + markup(attribution) + "</div></div>", open: `<blockquote class="gmail_quote">`, shut: "</blockquote>"},
	{name: "Outlook desktop", html: true, intro: `<div style="border:none;border-top:solid #E1E1E1 1.0pt">` + markup(outlookBlock) + "</div>", open: "<div>", shut: "</div>"},
	{name: "Outlook web", html: true, intro: `<div id="appendonsend"></div><hr><div id="divRplyFwdMsg">` + markup(outlookBlock) + "</div>", open: "<div>", shut: "</div>"},
	{name: "Apple Mail", html: true, intro: `<blockquote type="cite">` + markup(attribution) + "</blockquote>", open: `<blockquote type="cite">`, shut: "</blockquote>"},
	{name: "Thunderbird", html: true, intro: `<div class="moz-cite-prefix">` + markup(attribution) + "</div>", open: `<blockquote type="cite">`, shut: "</blockquote>"},
	{name: "Yahoo", html: true, open: `<div class="ydp1yahoo_quoted">`, shut: "</div>"},
	{name: "Proton", html: true, intro: `<div class="protonmail_quote">` + markup(attribution) + "</div>", open: `<blockquote class="protonmail_quote" type="cite">`, shut: "</blockquote>"},
}

func (cl client) quote(text string) string {
	if cl.html {
		return cl.open + markup(text) + cl.shut
	}
	return cl.prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+cl.prefix) + "\n"
}

func TestEveryClient(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.Config.Limits.ProvenPerHour = 1000
	for _, cl := range clients {
		kind, own := "text/plain; charset=utf-8", "\nBID pear\n\n"
		if cl.html {
			kind, own = "text/html; charset=utf-8", "<div>BID&nbsp;<b>pear</b></div>"
		}
		for _, place := range []string{"above", "below", "between", "inside"} {
			c.reply("ann", "BID stale\nSTATUS")
			sent, err := c.Club.Store.Ref(t.Context(), c.last["ann"])
			c.must(err)
			top, rest, _ := strings.Cut(sent.Plain, "BID <word>")
			body := map[string]string{
				"above":   own + cl.intro + cl.quote(sent.Plain),
				"below":   cl.intro + cl.quote(sent.Plain) + own,
				"between": cl.intro + cl.quote(top) + own + cl.quote("BID <word>"+rest),
				"inside":  cl.intro + cl.quote(top+"BID pear"+rest),
			}[place]
			want := "Your bid: pear"
			// With no mark on the quote, nothing sets an order apart from it.
			if place == "inside" || place == "between" && cl.prefix == "" && (!cl.html || cl.open == "<div>") {
				want = "| BID pear You wrote this inside the quoted mail"
			}
			if got := c.hand(c.shaped("ann", kind, body))["ann"]; !strings.Contains(got, want) || strings.Contains(got, "Taken as chat") {
				t.Errorf("%s, %s, %s: want %q and no chat in: %s", cl.name, kind, place, want, got)
			}
		}
	}
}

func TestAttachedOrders(t *testing.T) {
	c, _ := beginSale(t)
	got := c.hand(c.withFile("ann", "", "text/plain", "orders.txt", "PRESS TO South\r\nhello\r\nEND\r\nSTATUS\r\n"))
	if strings.Count(got["bob"], "| hello") != 1 {
		t.Errorf("the press should come once: %s", got["bob"])
	}
	c.omits(got["ann"], "with orders.txt")
	got = c.hand(c.withFile("ann", "PRESS TO South\nmy tale\nEND", "text/plain", "tale.txt", "Once upon a time."))
	c.says(got["ann"], "Sent to South, with tale.txt")
	got = c.hand(c.withFile("ann", "BID ten", "message/rfc822", "old.eml", "From: ann@example.org\n\nCANCEL\n"))
	c.says(got["ann"], "Your bid: ten", "old.eml is itself a mail")
}

func TestLimitsAreToldToSenderAndModerator(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.Config.Limits.Mail = 2 << 20
	nest := "--b0\n"
	for i := range 20 {
		boundary := "b" + strings.Repeat("1", i+1)
		nest += "Content-Type: multipart/mixed; boundary=" + boundary + "\n\n--" + boundary + "\n"
	}
	for want, raw := range map[string]string{
		"the limit is 2 MB":        c.withFile("ann", "PASS", "image/png", "a.png", strings.Repeat("x", 2<<20)),
		"256 KB of new text":       string(c.write("ann", strings.Repeat("PASS\n", 53_000))),
		"nested more than 20 deep": c.shaped("ann", "multipart/mixed; boundary=b0", nest+"\nPASS"),
	} {
		got := c.hand(raw)
		c.says(got["ann"], "none of it was carried out", want)
		c.says(got["gm"], "It is kept", want)
	}
	c.stands("g1", "playing Lot 1 [North South]")
}
