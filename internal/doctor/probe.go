package doctor

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"mime"
	"net/mail"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/mailserver"
)

const (
	// roundTrip is how many times the patience the test mail may take to arrive.
	roundTrip = 6
	// headerSize is room enough for any header that a relay or filter leaves.
	headerSize = 64 << 10
)

var errAbsent = errors.New("the test mail did not arrive")

// An echo is the test mail as it came back.
type echo struct {
	folder  *watchedFolder
	header  mail.Header
	stamped time.Time // by the server's clock
}

// probe sends the game address a mail, and judges what comes back.
func (v *checkRun) probe(ctx context.Context, sender *mailserver.SMTP, reader *mailserver.IMAP, watched []*watchedFolder) bool {
	token, sent := rand.Text(), time.Now()
	raw, err := testMail(v.address, token, sent)
	if err == nil {
		err = sender.Send(ctx, raw, v.address)
	}
	if err != nil {
		return v.fail(err, sendAdvice(err, v.smtp, v.address))
	}
	v.pass("Sent a test mail to %s.", v.address)
	back, err := v.awaitMail(ctx, reader, watched, token)
	if errors.Is(err, errAbsent) {
		return v.fail(err, absenceAdvice(v.imap, v.address))
	} else if err != nil {
		return v.fail(err, readAdvice(err, v.imap))
	}
	v.pass("Read it back from %s.", back.folder.name)
	if back.folder.spam {
		v.warn("The provider took it for spam. Orders there are read, but a newcomer's mail gets no answer.",
			"Add a filter that keeps mail to "+v.address+" out of "+back.folder.name+".")
	}
	v.checkFrom(back.header)
	return v.checkClock(back.stamped, sent, time.Now())
}

// awaitMail waits for a mail that has the token in its subject.
func (v *checkRun) awaitMail(ctx context.Context, reader *mailserver.IMAP, watched []*watchedFolder, token string) (*echo, error) {
	longest := roundTrip * v.imap.Patience()
	for end := time.Now().Add(longest); time.Now().Before(end); {
		for _, w := range slices.Backward(watched) { // which leaves the main folder open for Wait
			if back, err := w.look(ctx, reader, token); back != nil || err != nil {
				return back, err
			}
		}
		if err := reader.Wait(ctx, min(2*time.Second, time.Until(end))); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("%w within %v", errAbsent, longest)
}

// look returns nil if the test mail is not among those that are new since the last look.
func (w *watchedFolder) look(ctx context.Context, reader *mailserver.IMAP, token string) (*echo, error) {
	if _, err := reader.Open(ctx, w.name); err != nil {
		return nil, err
	}
	entries, err := reader.List(ctx, w.after)
	if err != nil {
		return nil, err
	}
	mails, err := reader.Peek(ctx, entries, headerSize)
	if err != nil {
		return nil, err
	}
	for _, m := range mails {
		if read, err := mail.ReadMessage(bytes.NewReader(m.Raw)); err == nil && isTestMail(read.Header, token) {
			return &echo{folder: w, header: read.Header, stamped: m.Arrived}, nil
		}
		w.after = m.UID
	}
	return nil, nil
}

// isTestMail lets a group or gateway add words to the subject, and encode it.
// A bounce may do the same, but is a report or comes from a mailer daemon.
func isTestMail(header mail.Header, token string) bool {
	subject, err := new(mime.WordDecoder).DecodeHeader(header.Get("Subject"))
	if err != nil {
		subject = header.Get("Subject")
	}
	bounce := strings.HasPrefix(strings.ToLower(header.Get("Content-Type")), "multipart/report") ||
		strings.HasPrefix(addressIn(header, "From"), "mailer-daemon@")
	return strings.Contains(subject, token) && !bounce
}
