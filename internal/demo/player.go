package demo

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-message/mail"

	"example.org/umpire/internal/postoffice"
	"example.org/umpire/rules"
)

// A player is a scripted person with a mail program.
type player struct {
	seat    rules.Seat
	program *postoffice.Client
	inbox   []received
	sent    int
}

// A received mail is what a mail program makes of one of Umpire's.
type received struct {
	id, subject, text string
	replyTo           string
	date              time.Time
	inReplyTo, thread []string
	pictures          [][]byte
}

func (p *player) fetch(ctx context.Context) error {
	raws, err := p.program.Fetch(ctx)
	if err != nil {
		return err
	}
	for _, raw := range raws {
		m, err := open(raw)
		if err != nil {
			return fmt.Errorf("a mail to %s is unreadable: %w", p.seat, err)
		}
		p.inbox = append(p.inbox, m)
	}
	return nil
}

func open(raw []byte) (received, error) {
	r, err := mail.CreateReader(bytes.NewReader(raw))
	if err != nil {
		return received{}, err
	}
	// Like any mail program, it does without a field that it cannot read.
	m := received{replyTo: umpireAddress}
	m.id, _ = r.Header.MessageID()
	m.subject, _ = r.Header.Subject()
	m.date, _ = r.Header.Date()
	m.inReplyTo, _ = r.Header.MsgIDList("In-Reply-To")
	m.thread, _ = r.Header.MsgIDList("References")
	if to, _ := r.Header.AddressList("Reply-To"); len(to) > 0 {
		m.replyTo = to[0].Address
	}
	plain, err := r.NextPart()
	if err != nil {
		return m, err
	}
	text, err := io.ReadAll(plain.Body)
	m.text = strings.ReplaceAll(string(text), "\r\n", "\n")
	if err != nil {
		return m, err
	}
	m.pictures, err = picturesIn(r)
	return m, err
}

func picturesIn(r *mail.Reader) (pictures [][]byte, _ error) {
	for {
		part, err := r.NextPart()
		if errors.Is(err, io.EOF) {
			return pictures, nil
		} else if err != nil {
			return nil, err
		}
		if strings.HasPrefix(part.Header.Get("Content-Type"), "image/png") {
			data, err := io.ReadAll(part.Body)
			if err != nil {
				return nil, err
			}
			pictures = append(pictures, data)
		}
	}
}

func (p *player) last() received { return p.inbox[len(p.inbox)-1] }

// until cuts a mail short at a line, if it has that line.
func (m received) until(line string) received {
	if before, _, found := strings.Cut(m.text, "\n"+line+"\n"); found && line != "" {
		m.text = before + "\n[...]"
	}
	return m
}

// answerTo finds Umpire's answer to one of the player's mails.
func (p *player) answerTo(id string) (received, bool) {
	for _, m := range p.inbox {
		if slices.Contains(m.inReplyTo, id) {
			return m, true
		}
	}
	return received{}, false
}

// reply answers the last mail as most people do, above a quote of all of it,
// and returns the Message-ID.
func (p *player) reply(ctx context.Context, text string) (string, error) {
	to, id := p.last(), strings.ToLower(rand.Text())+"@example.org"
	var header mail.Header
	header.SetAddressList("From", []*mail.Address{{Address: p.program.Address}})
	header.SetAddressList("To", []*mail.Address{{Address: to.replyTo}})
	header.SetSubject("Re: " + strings.TrimPrefix(to.subject, "Re: "))
	header.SetDate(time.Now())
	header.SetMessageID(id)
	header.SetMsgIDList("In-Reply-To", []string{to.id})
	header.SetMsgIDList("References", append(slices.Clone(to.thread), to.id))
	header.SetContentType("text/plain", map[string]string{"charset": "utf-8"})

	var raw bytes.Buffer
	body, err := mail.CreateSingleInlineWriter(&raw, header)
	if err != nil {
		return "", err
	}
	fmt.Fprintf(body, "%s\n\nOn %s, Umpire <%s> wrote:\n", strings.TrimSpace(text), to.date.Format("Mon, 2 Jan 2006 at 15:04"), umpireAddress)
	for line := range strings.Lines(to.text) {
		fmt.Fprint(body, "> ", line)
	}
	if err := body.Close(); err != nil {
		return "", err
	}
	p.sent++
	return id, p.program.Send(ctx, raw.Bytes(), to.replyTo)
}
