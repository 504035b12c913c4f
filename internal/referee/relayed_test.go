package referee

import (
	"strings"
	"testing"

	"example.org/umpire/internal/secret"
)

const listFields = "List-Id: <club.example.org>\r\nPrecedence: list\r\nX-Loop: club@example.org\r\n"

func TestProvenMailThroughAList(t *testing.T) {
	c, first := beginSale(t)
	c.Club.DNS = &nameServer{}
	key := secret.Key.In(first["ann"])[0]
	reply := func(text string) string { return string(c.write("ann", text)) }
	c.says(c.hand(listFields + reply("BID one"))["ann"], "Your bid: one")
	c.says(c.hand(listFields + c.fresh("ann", "KEY "+key+"\nBID two"))["ann"], "Your bid: two")
	c.says(c.hand(listFields + c.sign(c.fresh("ann", "BID three"), "example.org"))["ann"], "Your bid: three")
	c.says(c.hand(listFields + strings.Replace(reply("BID four"), "To: games@", "To: club@", 1))["ann"], "Your bid: four")
	c.says(c.hand(listFields + "Cc: club@example.org\n" + reply("BID five"))["ann"], "Your bid: five", "your new key")
}

func TestOtherListMailIsIgnored(t *testing.T) {
	c, _ := beginSale(t)
	c.Club.DNS = &nameServer{}
	unproven := c.fresh("ann", "BID one")
	for name, raw := range map[string]string{
		"unproven":        unproven,
		"a stranger's":    c.sign(c.fresh("eve", "HELP"), "example.org"),
		"another's reply": strings.Replace(string(c.write("ann", "BID one")), "From: ann@", "From: bob@", 1),
		"out of office":   "Auto-Submitted: auto-replied\n" + string(c.write("ann", "BID one")),
		"our own":         strings.Replace(string(c.write("ann", "BID one")), "From: ann@", "From: games@", 1),
	} {
		if got := c.hand(listFields + raw); len(got) > 0 {
			t.Errorf("%s: answered with %v", name, got)
		}
	}
	c.says(c.hand(unproven)["ann"], "is being held")
}
