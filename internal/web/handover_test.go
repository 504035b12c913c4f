package web

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/internal/letter"
)

// shown is all that a person's link leads to.
func (p *seatSite) shown(who string) string {
	return strings.Join(slices.Collect(maps.Values(p.ransack(p.links[who]))), "\n")
}

// historyFor has the moderator send some lines, and returns what is attached to a newcomer's mail.
func (p *seatSite) historyFor(who, lines string) (history string) {
	p.t.Helper()
	p.must(p.referee.Deliver(p.t.Context(), p.write("gm", p.answering("gm"), lines)))
	for _, m := range must(p.store.Outbox(p.t.Context())) {
		if m.To == who+"@example.org" {
			for _, file := range must(letter.Read(must(p.store.RawMail(p.t.Context(), m.ID)), letter.Limits{})).Files {
				history += string(file.Data)
			}
		}
	}
	p.collect()
	return history
}

func (p *seatSite) whisper(seat, word string) { p.reply("gm", "ANNOUNCE TO "+seat+"\n"+word+"\nEND") }

func TestACaptorAndItsSuccessorSeeNoneOfThePrizesMail(t *testing.T) {
	p := openSale(t, "")
	p.whisper("North", "quince")
	former := p.links["ann"]
	p.reply("ann", "SWAP now")
	p.get(former).shows(http.StatusNotFound)
	p.get(p.links["bob"] + "/reports/2").shows(http.StatusNotFound)
	p.whisper("North", "medlar")
	for _, seen := range []string{p.shown("bob"), p.historyFor("cy", "REPLACE North WITH cy@example.org"), p.shown("cy")} {
		p.says(seen, "medlar")
		p.omits(seen, "quince")
	}
}

func TestAnHeirSeesTheSeatsMail(t *testing.T) {
	p := openSale(t, "")
	p.whisper("North", "quince")
	p.reply("ann", "BEQUEATH cy")
	p.says(p.shown("cy"), "quince")
}

func TestASeatHandedBackHasItsOwnMailAndNotTheCaptors(t *testing.T) {
	for _, lines := range []string{"ROLLBACK", "ROLLBACK\nREPLACE North WITH cy@example.org"} {
		p := openSale(t, "")
		p.whisper("North", "quince")
		p.reply("gm", "RESOLVE")
		p.reply("ann", "SWAP now")
		p.whisper("North", "medlar")
		history := p.historyFor("cy", lines)
		if lines == "ROLLBACK" {
			history = p.shown("ann")
			p.says(history, "quince")
			history += p.historyFor("cy", "REPLACE North WITH cy@example.org")
		}
		for _, seen := range []string{history, p.shown("cy")} {
			p.says(seen, "quince")
			p.omits(seen, "medlar")
		}
	}
}

func TestAFallenGeneralDoesNotReadHisAidesMail(t *testing.T) {
	p := openScenario(t, "crossroads", "- name: Union\n", "- name: Union\n    aides: 1\n")
	p.whisper("Union Aide 1", "quince")
	p.whisper("Reynolds", "medlar")
	p.says(p.reply("gm", "FALLEN Reynolds")["reynolds"], "You play Union Aide 1")
	p.omits(p.shown("reynolds"), "quince", "medlar")
	p.says(p.shown("unionaide1"), "medlar")
}

func TestAnAnnouncementToSomeStaysPrivateWhenASeatIsUndone(t *testing.T) {
	p := openScenario(t, "crossroads")
	var others []string
	for _, line := range must(p.private.SeatPage(t.Context(), strings.TrimPrefix(p.links["gm"], "/seat/"))).Moderator.Seats {
		if line.Seat != "Heth" {
			others = append(others, string(line.Seat))
		}
	}
	p.reply("gm", "RESOLVE")
	p.reply("gm", "PROMOTE Gamble PLAYER cy@example.org")
	p.says(p.reply("gm", "ANNOUNCE TO Gamble, "+strings.Join(others, ", ")+"\nquince\nEND")["cy"], "quince")
	p.says(p.reply("gm", "ROLLBACK")["heth"], "rolled")
	p.get("/games/g1/steps/2").shows(served).hides("quince")
}
