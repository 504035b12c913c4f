package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-message/mail"
	"github.com/emersion/go-smtp"

	"example.org/umpire/internal/config"
)

const fixedAnswer = "Thank you. Your mail has arrived."

// A bareLoop is the baseline: it answers each mail, and stores nothing.
type bareLoop struct {
	address string
	imap    *imapclient.Client
	smtp    *smtp.Client
	next    imap.UID
	news    chan struct{}
}

// runBareLoop answers the mail from a UID on, until the context ends.
func runBareLoop(ctx context.Context, cfg *config.Config, first imap.UID) (err error) {
	b := &bareLoop{address: cfg.Address, next: first, news: make(chan struct{}, 1)}
	b.imap, err = imapclient.DialInsecure(cfg.IMAP.Addr, &imapclient.Options{
		UnilateralDataHandler: &imapclient.UnilateralDataHandler{Mailbox: b.announce},
	})
	if err != nil {
		return err
	}
	defer b.imap.Close()
	if b.smtp, err = smtp.Dial(cfg.SMTP.Addr); err != nil {
		return err
	}
	defer b.smtp.Close()
	if err := b.imap.Login(cfg.Address, password).Wait(); err != nil {
		return err
	}
	_, err = b.imap.Select("INBOX", &imap.SelectOptions{ReadOnly: true}).Wait()
	for err == nil && ctx.Err() == nil {
		if err = b.answerNew(); err == nil {
			err = b.idle(ctx)
		}
	}
	return err
}

func (b *bareLoop) announce(update *imapclient.UnilateralDataMailbox) {
	if update.NumMessages != nil {
		select {
		case b.news <- struct{}{}:
		default:
		}
	}
}

// answerNew fetches all new mail with one command.
func (b *bareLoop) answerNew() error {
	whole := &imap.FetchItemBodySection{Peek: true}
	mails, err := b.imap.Fetch(imap.UIDSet{{Start: b.next}}, &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{whole}}).Collect()
	if err != nil {
		return err
	}
	for _, m := range mails {
		if m.UID < b.next {
			continue // "n:*" takes in the newest mail even if that is below n
		}
		if err := b.answer(m.FindBodySection(whole)); err != nil {
			return err
		}
		b.next = m.UID + 1
	}
	return nil
}

func (b *bareLoop) answer(raw []byte) error {
	m, err := openMail(raw)
	if err != nil {
		return err
	}
	var answer bytes.Buffer
	header := m.replyHeader(b.address, m.from, rand.Text()+"@example.org")
	header.SetContentType("text/plain", utf8)
	body, err := mail.CreateSingleInlineWriter(&answer, header)
	if err != nil {
		return err
	}
	_, err = io.WriteString(body, fixedAnswer)
	if err := errors.Join(err, body.Close()); err != nil {
		return err
	}
	return b.smtp.SendMail(b.address, []string{m.from}, &answer)
}

func (b *bareLoop) idle(ctx context.Context) error {
	if len(b.news) > 0 {
		<-b.news
		return nil
	}
	idle, err := b.imap.Idle()
	if err != nil {
		return err
	}
	select {
	case <-b.news:
	case <-ctx.Done():
	}
	if err := idle.Close(); err != nil {
		return err
	}
	return idle.Wait()
}
