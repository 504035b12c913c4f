package referee

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"example.org/umpire/internal/referee/txn"
)

// numbered repeats a text, with each # replaced by the count so far.
func numbered(text string, times int) string {
	var b strings.Builder
	for n := range times {
		b.WriteString(strings.ReplaceAll(text, "#", strconv.Itoa(n)))
	}
	return b.String()
}

// attachment returns a part for replyWith.
func attachment(name, data string) string {
	return fmt.Sprintf("\n--part\nContent-Type: application/octet-stream\nContent-Disposition: attachment; filename=%s\n\n%s", name, data)
}

// replyWith is reply for a mail with attachments.
func (c *club) replyWith(who, text, attachments string) map[string]string {
	c.t.Helper()
	raw := c.write(who, text+attachments+"\n--part--")
	raw = bytes.Replace(raw, []byte("Content-Type: "), []byte("Content-Type: multipart/mixed; boundary=part\n\n--part\nContent-Type: "), 1)
	c.must(c.Deliver(c.t.Context(), raw))
	return c.collect()
}

// A largeMail is sent in a situation, and its reader must then be told something.
type largeMail struct {
	name, situation, from string // by default the situation's seat
	text, attachments     string
	reader, told          string
}

func (m largeMail) send(s stage) {
	from := cmp.Or(m.from, mailbox(s.seat))
	got := s.replyWith(from, m.text, m.attachments)[cmp.Or(m.reader, from)]
	if !strings.Contains(got, m.told) {
		s.t.Fatalf("no %q in:\n%s", m.told, txn.Shorten(got, 3000))
	}
}

func TestWorkPastALimitIsRefusedOrAskedAbout(t *testing.T) {
	for _, m := range []largeMail{
		{name: "changes of address", situation: "sfb", from: "gm",
			text: numbered("READDRESS Kongo TO new#@example.org\n", mostReseatings+1), told: "Line 51: | READDRESS Kongo TO new50@example.org A mail can make at most 50"},
		{name: "orders for seats", situation: "sfb", from: "gm",
			text: numbered("FOR Kongo\nPASS\nEND\n", mostForSeats+1), told: "Line 1501: | FOR Kongo | PASS | END A mail can hold at most 500 FOR blocks"},
		{name: "files for the game", situation: "civilwar", from: "gm",
			attachments: numbered(attachment("t#.csv", "name,casualties\nHood,#\n"), 11), told: "t10.csv was neither read nor passed on"},
		{name: "lines after the last order that is read", situation: "civilwar", from: "gm", text: "SET Hood casualties 5",
			attachments: numbered(attachment("t#.csv", "name,casualties\n"+strings.Repeat("Hood,1\n", 900)), 3), told: "Not carried out: line 1."},
		{name: "a huge table", situation: "civilwar", from: "gm",
			attachments: attachment("t.csv", "name,casualties\n"+numbered("Hood,#\n", 120_000)), told: "A table has at most 1 MB"},
		{name: "a text too long to check for orders", situation: "sfb", from: "gm",
			text: "ANNOUNCE\nHello.\nEND\n", attachments: attachment("log.txt", numbered("> #\n", 10_001)), told: "log.txt was sent to nobody"},
		{name: "the same from a player", situation: "ti2-political",
			text: "PRESS TO Hacan\nHello.\nEND\n", attachments: attachment("log.txt", numbered("> #\n", 10_001)), told: "Passed on to the moderator: log.txt"},
		{name: "messages in one line", situation: "ti2-political", text: numbered("Tell Hacan hi #. ", 1000), told: "Too many orders and messages share their lines"},
		{name: "an order that may run on", situation: "civilwar",
			text: numbered("Turn # orders\n", 500) + "\nI ride to (10,15)\nor Hood\n", told: "cannot tell whether this is a whole order"},
	} {
		t.Run(m.name, func(t *testing.T) { m.send(setStage(t, m.situation)) })
	}
}

func TestTheLastBlocksForASeatListItsOrders(t *testing.T) {
	s := setStage(t, "sfb")
	receipt := s.reply("gm", "ALSO\n"+numbered("FOR Kongo\nTO FLEET: plum#x\nEND\n", 20))["gm"]
	s.says(receipt, "plum0x", "plum19x")
	if n := strings.Count(receipt, "On file for Kongo"); n != 5 {
		t.Errorf("the orders are listed %d times", n)
	}
}

// BenchmarkLargeMail has the slowest mails that are known. None may take 10 seconds on a slow machine.
func BenchmarkLargeMail(b *testing.B) {
	press := numbered("PRESS TO Hacan\nplum#x\nEND\nPRESS TO Letnev\npear#x\nEND\n", 1000)
	for _, m := range []largeMail{
		{name: "press and a diary", situation: "ti2-political", text: press, attachments: attachment("diary.txt", numbered("and so it went on #\n", 7000)),
			reader: "hacan", told: "plum999x"},
		{name: "press and many files", situation: "ti2-political", text: press, attachments: numbered(attachment("f#.png", "#"), 990), reader: "hacan", told: "plum999x"},
		{name: "quoted files", situation: "ti2-political", text: "PASS", attachments: numbered(attachment("f#.txt", strings.Repeat("> and so it went on\n", 9000)), 100),
			told: "you have passed"},
		{name: "long press", situation: "ti2-political", text: "PRESS TO Hacan\n" + numbered("we saw # of Letnev\n", 9990) + "END", reader: "hacan", told: "saw 9989 of"},
		{name: "press in one line", situation: "ti2-political", text: "PRESS TO Hacan\n" + numbered("we saw # ships, ", 13000) + "\nEND", reader: "hacan", told: "saw 12999 ships"},
		{name: "announcements", situation: "sfb-review", text: numbered("ANNOUNCE\nplum#x\nEND\n", 2000), reader: "kongo", told: "plum1999x"},
		{name: "orders for a seat", situation: "sfb", from: "gm", text: "ALSO\n" + numbered("FOR Kongo\nTO FLEET: plum#x\nEND\n", 1999), reader: "kongo", told: "plum499x"},
		{name: "replacements", situation: "civilwar", from: "gm", text: numbered("REPLACE Hood WITH new#@example.org\n", 2000), reader: "new49", told: "Hood"},
		{name: "tables", situation: "civilwar", from: "gm", attachments: numbered(attachment("t#.csv", "name,casualties\n"+strings.Repeat("Hood,#\n", 900)), 990),
			told: "A table of 900 rows"},
		{name: "moves in own words", situation: "ti2-movement", text: numbered("Move a cruiser from Arnor to Mecatol Rex\n", 2000), told: "3 Cruisers: Arnor"},
		{name: "orders sent ahead", situation: "ti2-political", text: numbered("LATER\nBUILD 1 GF AT Jord\nEND\n", 2000), told: "Sent ahead for"},
		{name: "titles", situation: "civilwar", text: "PASS\n" + numbered("Turn # orders\n", 9990), told: "you have passed"},
		{name: "sign-offs", situation: "civilwar", text: "PASS\n" + numbered("Thanks\n", 9990), told: "you have passed"},
		{name: "clauses", situation: "fullthrust", text: "PASS\n" + numbered(strings.Repeat("we, go, it, ", 30)+"\n", 690), told: "you have passed"},
	} {
		b.Run(m.name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				s := setStage(b, m.situation)
				b.StartTimer()
				m.send(s)
			}
		})
	}
}
