package main

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"
	"time"

	"github.com/emersion/go-message/mail"
)

var utf8 = map[string]string{"charset": "utf-8"}

// A message is a mail as a mail program shows it.
type message struct {
	id, from, to, subject string
	answers               string // a Message-ID
	text                  string
	rest                  *mail.Reader
}

// openMail reads a mail's header and its first part.
func openMail(raw []byte) (message, error) {
	r, err := mail.CreateReader(bytes.NewReader(raw))
	if err != nil {
		return message{}, err
	}
	m := message{rest: r}
	m.id, _ = r.Header.MessageID() // without a field, the answer fails its check
	m.subject, _ = r.Header.Subject()
	if from, _ := r.Header.AddressList("From"); len(from) > 0 {
		m.from = from[0].Address
	}
	if to, _ := r.Header.AddressList("To"); len(to) > 0 {
		m.to = to[0].Address
	}
	if ids, _ := r.Header.MsgIDList("In-Reply-To"); len(ids) > 0 {
		m.answers = ids[0]
	}
	m.text, err = m.nextPart()
	return m, err
}

func (m message) nextPart() (string, error) {
	part, err := m.rest.NextPart()
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(part.Body)
	return string(text), err
}

func (m message) replyHeader(from, to, id string) (header mail.Header) {
	header.SetAddressList("From", []*mail.Address{{Address: from}})
	header.SetAddressList("To", []*mail.Address{{Address: to}})
	header.SetSubject("Re: " + strings.TrimPrefix(m.subject, "Re: "))
	header.SetDate(time.Now())
	header.SetMessageID(id)
	header.SetMsgIDList("In-Reply-To", []string{m.id})
	header.SetMsgIDList("References", []string{m.id})
	return header
}

// A captain is a player, with the last mail that Umpire sent them.
type captain struct {
	game, ship, address string
	last                []byte
}

// An order is a captain's mail, and what became of it.
type order struct {
	by           *captain
	id, to, word string // the word is in no other order
	raw          []byte
	bare         bool // it goes to the baseline

	arrived, answered time.Time
}

func (o *order) wait() time.Duration { return o.answered.Sub(o.arrived) }

func ordersText(word string) string {
	return "Hi,\n\nSOP\n1-4: speed 16, hold course B\n5: turn to C, launch a drone at the nearest cruiser\n7: overload all torpedoes\nEND\n" +
		"TO FLEET: Their scout is crippled. The word is " + word + ".\nTO FLEET: Keep to port of the flagship.\nTO CLEAR: Turn back while you can.\n"
}

// write replies to a captain's last mail as a phone does: in plain text and in
// HTML, each above a quote of the whole.
func (t *trial) write(c *captain, to string) *order {
	last, err := openMail(c.last)
	t.must(err)
	page, err := last.nextPart()
	t.must(err)
	word := strings.ToLower(rand.Text()[:12])
	o := &order{by: c, id: word + "@phone.example.org", to: to, word: word}

	text := ordersText(word)
	wrote := fmt.Sprintf("On %s Umpire <%s> wrote:", time.Now().Format("Mon, 2 Jan 2006, 15:04"), last.from)
	var raw bytes.Buffer
	parts, err := mail.CreateInlineWriter(&raw, last.replyHeader(c.address, o.to, o.id))
	t.must(err)
	add := func(kind, format string, args ...any) {
		var header mail.InlineHeader
		header.SetContentType(kind, utf8)
		part, err := parts.CreatePart(header)
		t.must(err)
		_, err = fmt.Fprintf(part, format, args...)
		t.must(errors.Join(err, part.Close()))
	}
	add("text/plain", "%s\n%s\n\n> %s\n", text, wrote, strings.ReplaceAll(last.text, "\n", "\n> "))
	add("text/html", `<div dir="auto">%s</div><br><div class="gmail_quote"><div class="gmail_attr">%s<br></div><blockquote class="gmail_quote">%s</blockquote></div>`,
		strings.ReplaceAll(text, "\n", "<br>"), html.EscapeString(wrote), page)
	t.must(parts.Close())
	o.raw = raw.Bytes()
	return o
}

// match demands one right answer to each order, and returns the other mail.
func (t *trial) match(orders []*order, landed []delivery) (other []delivery) {
	byID := map[string]*order{}
	for _, o := range orders {
		byID[o.id] = o
	}
	for _, l := range landed {
		m, err := openMail(l.raw)
		t.must(err)
		if o := byID[m.answers]; o == nil {
			other = append(other, l)
		} else {
			t.must(o.accept(m, l))
		}
	}
	for _, o := range orders {
		if o.answered.IsZero() {
			t.Fatalf("%s of game %s got no answer", o.by.ship, o.by.game)
		}
	}
	return other
}

func (o *order) accept(m message, l delivery) error {
	if !o.answered.IsZero() {
		return fmt.Errorf("%s of game %s got two answers", o.by.ship, o.by.game)
	}
	o.answered = l.at
	if o.bare {
		return nil
	}
	o.by.last = l.raw
	if !strings.Contains(m.text, o.by.ship+": your orders are on file.") || !strings.Contains(m.text, o.word) {
		return fmt.Errorf("%s of game %s filed no orders. The answer was:\n%s", o.by.ship, o.by.game, m.text)
	}
	return nil
}
