package web

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"example.org/umpire/rules"
)

func TestARequestIsOnTheDeskUntilItIsGrantedOrLapses(t *testing.T) {
	p := openSale(t, "")
	desk := func() tab { return p.get(p.links["gm"]) }
	p.reply("ann", "EXTEND 20d")
	desk().shows(served, "The player of North asks for 20 days more", `value="EXTEND 20 days"`)
	p.get(p.links["bob"]).hides("20 days")
	p.reply("gm", "EXTEND 20d")
	desk().hides("Waiting for your answer")

	p.reply("bob", "AWAY 2 March TO 30 April")
	desk().shows(served, "is away from", "To wait would take", `value="DEADLINE `)
	p.reply("gm", "PAUSE")
	desk().hides("Waiting for your answer")

	p.reply("gm", "RESUME\nDROP South")
	p.deliver(p.write("cy", "", "JOIN g1"))
	p.reply("cy", "CONFIRM")
	desk().shows(served, "asks to play South", `value="REPLACE South WITH cy@example.org"`)
	p.reply("gm", "REPLACE South WITH cy@example.org")
	desk().hides("asks to play")

	p.deliver(p.write("di", "", "JOIN g1"))
	p.reply("di", "CONFIRM")
	desk().shows(served, "Waiting list", "di@example.org")
}

func TestLateOrdersAreOnTheDesk(t *testing.T) {
	p := openScenario(t, "crossroads")
	p.reply("gm", "RESOLVE")
	p.reply("buford", "To: Gamble\nHold the ridge.")
	p.get(p.links["gm"]).shows(served, "Hold the ridge.", `value="ADMIT Buford"`)
	p.reply("gm", "ADMIT Buford")
	p.get(p.links["gm"]).hides("Waiting for your answer")
}

func TestANoteAndItsFileAreOnlyForTheModeratorsWhoMayReadThem(t *testing.T) {
	p := openSale(t, "")
	p.deliver([]byte(strings.Replace(string(p.write("ann", p.answering("ann")+"Content-Type: multipart/mixed; boundary=b\n", "BODY")), "BODY",
		"--b\n\nNOTE\nI mean to bid gold.\nEND\n--b\nContent-Type: application/pdf\nContent-Disposition: attachment; filename=plan.pdf\n\nthe plan\n--b--", 1)))
	desk := p.get(p.links["gm"]).shows(served, "North writes:", "I mean to bid gold.", "plan.pdf")
	file := regexp.MustCompile(`/notes/\w+`).FindString(desk.body)
	p.get(p.links["gm"]+file).shows(served, "the plan")
	p.get(p.links["bob"] + file).shows(http.StatusNotFound)

	// A player who becomes the moderator reads only what is mailed to them from then on.
	p.reply("gm", "REPLACE moderator WITH bob@example.org")
	blind := p.linkOf(rules.Moderator)
	p.get(blind).shows(served, "As you also play").hides("gold")
	p.get(blind + file).shows(http.StatusNotFound)
	p.reply("ann", "NOTE\nA question.\nEND\nEXTEND 20d\nWhat lovely weather")
	p.get(blind).shows(served, "A question.", "A player asks for 20 days more").hides("gold", "player of North", "lovely")

	p.reply("ann", "CONCEDE")
	p.reply("ann", "CONFIRM")
	p.get("/games/g1").shows(served, "record is open").hides("gold", "A question.")
}

// linkOf returns a live link for a seat, whichever of its holder's mails came last.
func (p *seatSite) linkOf(seat rules.Seat) string {
	p.t.Helper()
	for _, link := range p.links {
		if must(p.store.Link(p.t.Context(), strings.TrimPrefix(link, privatePath))).Seat == seat && p.get(link).status == served {
			return link
		}
	}
	p.t.Fatalf("nobody's last mail is for %s", seat)
	return ""
}
