package referee

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-message"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/ti2"
	"example.org/umpire/rules/words"
	"example.org/umpire/scenarios"
)

// A webmailClub is a club whose people reply as webmail does: above a quote of
// the whole mail, as text and as HTML, with its pictures.
type webmailClub struct {
	*club
	dir     string
	inboxes map[string][]byte // the last mail that each has read
}

func openWebmailClub(b *testing.B) *webmailClub {
	dir := b.TempDir()
	return &webmailClub{openClub(b, dir, sfb.System{}, civilwar.System{}, fullthrust.System{}, ti2.System{}), dir, map[string][]byte{}}
}

// read takes the mail out of the outbox.
func (c *webmailClub) read() {
	mails, err := c.Club.Store.Outbox(c.t.Context())
	c.must(err)
	for _, m := range mails {
		who, _, _ := strings.Cut(m.To, "@")
		c.inboxes[who], err = c.Club.Store.RawMail(c.t.Context(), m.ID)
		c.must(err)
	}
	c.collect()
}

// quoting is write with a quote of the last mail.
func (c *webmailClub) quoting(who, text string) []byte {
	sent, err := message.Read(bytes.NewReader(c.inboxes[who]))
	c.must(err)
	head, _, _ := bytes.Cut(c.write(who, ""), []byte("Content-Type"))
	raw := bytes.NewBuffer(head)
	raw.WriteString("Content-Type: multipart/related; boundary=outer\n\n--outer\nContent-Type: multipart/alternative; boundary=inner\n\n")
	const attribution = "On Mon, 1 Mar 2027 at 12:00, Umpire <games@example.org> wrote:\n"
	c.must(sent.Walk(func(_ []int, part *message.Entity, err error) error {
		kind, _, _ := part.Header.ContentType()
		if err != nil || strings.HasPrefix(kind, "multipart/") {
			return err
		}
		body, err := io.ReadAll(part.Body)
		switch kind {
		case "text/plain":
			fmt.Fprintf(raw, "--inner\nContent-Type: text/plain; charset=utf-8\n\n%s\n\n%s", text, attribution)
			for line := range strings.Lines(string(body)) {
				raw.WriteString("> " + line)
			}
		case "text/html":
			fmt.Fprintf(raw, "--inner\nContent-Type: text/html; charset=utf-8\n\n<pre>%s</pre><blockquote>%s</blockquote>\n--inner--\n", text, body)
		case "image/png":
			fmt.Fprintf(raw, "--outer\nContent-Type: image/png\nContent-ID: %s\nContent-Transfer-Encoding: base64\n\n", part.Header.Get("Content-ID"))
			for line := range slices.Chunk(body, 57) {
				fmt.Fprintln(raw, base64.StdEncoding.EncodeToString(line))
			}
		}
		return err
	}))
	raw.WriteString("--outer--\n")
	return []byte(strings.NewReplacer("\r", "", "\n", "\r\n").Replace(raw.String()))
}

// beginScenario starts one of the shipped scenarios with every seat taken.
func (c *webmailClub) beginScenario(name string) (seats int) {
	data, err := fs.ReadFile(scenarios.Files, name+".yaml")
	c.must(err)
	request := scenario.Request{ID: "g1", Data: data, Beside: scenarios.Files, Moderator: "gm@example.org"}
	read, err := scenario.Read(request, c.Club.Systems, c.Club.Config.Limits)
	c.must(err)
	for _, seat := range read.Game.Terms().Seats {
		if seat.With == "" {
			request.Players = append(request.Players, fmt.Sprintf("%s=%s@example.org", seat.Name, words.Fold(string(seat.Name))))
		}
	}
	_, err = c.NewGame(c.t.Context(), request, "seed")
	c.must(err)
	c.read()
	return len(request.Players)
}

// playStep has every awaited seat reply, and the step closed and reviewed.
func (c *webmailClub) playStep(orders string) {
	c.now = c.now.Add(time.Hour)
	before, err := c.Show(c.t.Context(), "g1", "", false)
	c.must(err)
	for _, seat := range before.Awaiting {
		if who := words.Fold(string(seat)); c.inboxes[who] != nil {
			c.must(c.Deliver(c.t.Context(), c.quoting(who, orders)))
		}
	}
	for {
		c.read()
		now, err := c.Show(c.t.Context(), "g1", "", false)
		c.must(err)
		if now.Step != before.Step && !slices.Contains(now.Awaiting, rules.Moderator) {
			return
		}
		c.must(c.Deliver(c.t.Context(), c.quoting("gm", "RESOLVE")))
	}
}

// size is that of a backup, which has no free pages.
func (c *webmailClub) size() int64 {
	path := filepath.Join(c.dir, "backup")
	c.must(c.Club.Store.Backup(c.t.Context(), path, c.now))
	info, err := os.Stat(path)
	c.must(err)
	c.must(os.Remove(path))
	return info.Size()
}

func BenchmarkGrowth(b *testing.B) {
	for _, game := range [][2]string{
		{"convoy-raid", shipsOrders}, {"gettysburg", "PASS"}, {"cygnus", "PASS"}, {"twilight", "PASS"},
	} {
		b.Run(game[0], func(b *testing.B) {
			c := openWebmailClub(b)
			seats := c.beginScenario(game[0])
			before := c.size()
			for b.Loop() {
				c.playStep(game[1])
			}
			b.ReportMetric(float64(c.size()-before)/1000/float64(b.N), "kB/step")
			b.ReportMetric(float64(seats), "players")
		})
	}
}
