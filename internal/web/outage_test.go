package web

import (
	"testing"
	"time"
)

// inOutage runs a sale under a daemon, to an hour past the deadline, with the
// mailbox unread for the last hours of that.
func inOutage(t *testing.T, hours int, before ...string) *seatSite {
	p := openSale(t, "deadline: 1d\ngrace: 0m\n")
	for _, orders := range before {
		p.reply("bob", orders)
	}
	release := must(p.store.Claim(t.Context()))
	t.Cleanup(func() { p.must(release()) })
	p.now = p.now.Add(25 * time.Hour)
	p.must(p.referee.NoteScan(t.Context(), p.now.Add(-time.Duration(hours)*time.Hour), false))
	return p
}

func TestTheModeratorGivesTimeInAnOutage(t *testing.T) {
	for _, orders := range []string{"EXTEND 1d", "DEADLINE in 2d", "PAUSE"} {
		p := inOutage(t, 2)
		p.unchanged(func() {
			p.preview(p.links["ann"], "BID gold").shows(rebuffed, "cannot read its mailbox", "BID gold")
			p.preview(p.links["gm"], orders+"\nRESOLVE").shows(rebuffed, "only orders such as EXTEND", orders)
		})
		p.preview(p.links["ann"], "NOTE\nMore time, please.\nEND").file().shows(served, "Passed on")
		p.preview(p.links["gm"], "ANNOUNCE\nThe mail is down.\nEND").file().shows(served, "Sent.")
		p.preview(p.links["ann"], "BID gold").shows(rebuffed)
		p.preview(p.links["gm"], orders).file().shows(served, "Done").hides("Refused")
		p.preview(p.links["ann"], "BID gold").file().shows(served, "your orders are on file")
	}
}

func TestAFormIsTakenIfTheOutageWillMoveTheDeadline(t *testing.T) {
	p := inOutage(t, 8)
	p.preview(p.links["ann"], "BID gold").file().shows(served, "your orders are on file", "still taken")
	p.must(p.referee.NoteScan(t.Context(), p.now, true))
	p.must(p.referee.RunClocks(t.Context(), p.now))
	p.says(p.collect()["bob"], "the deadline has moved")
	p.get(p.links["ann"]).shows(served, "Lot 1", "Your bid: gold")

	p = inOutage(t, 8, "ALARM 20")
	p.preview(p.links["ann"], "BID gold").shows(rebuffed, "timer ran out")
}
