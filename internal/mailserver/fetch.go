package mailserver

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// A Mail is a fetched mail.
type Mail struct {
	UID     uint32
	Arrived time.Time // INTERNALDATE
	Size    int64     // of the whole mail; more than len(Raw) if that is only its beginning
	Raw     []byte

	place uint32 // in the folder, from 1
}

// Fetch returns the listed mails in order of UID, keeping at most limit bytes
// of each. A mail that the server passes over, as it does one just deleted, is
// left out.
func (m *IMAP) Fetch(ctx context.Context, entries []Entry, limit int64) ([]Mail, error) {
	return m.fetch(ctx, entries, limit, nil)
}

// Peek is Fetch for when the first limit bytes will do: the rest never
// crosses the network.
func (m *IMAP) Peek(ctx context.Context, entries []Entry, limit int64) ([]Mail, error) {
	return m.fetch(ctx, entries, limit, &imap.SectionPartial{Size: limit})
}

// Following returns up to most mails whose UIDs follow after without a gap, and
// that are smaller than limit. It reports whether the server knows of no more.
func (m *IMAP) Following(ctx context.Context, after uint32, most int, limit int64) (mails []Mail, all bool, err error) {
	m.forgetNews()
	if open := m.client.Mailbox(); open == nil || open.NumMessages == 0 {
		return nil, false, nil // the news was that it has been emptied
	}
	most = m.allowed(most)
	entries := make([]Entry, most)
	for i := range entries {
		after++
		entries[i] = Entry{UID: after}
	}
	if mails, err = m.Peek(ctx, entries, limit); err != nil {
		return nil, false, err
	}
	for i, mail := range mails {
		if size := int64(len(mail.Raw)); i == most || mail.UID != entries[i].UID || size != mail.Size || size == limit {
			return mails[:i], false, nil
		}
	}
	open := m.client.Mailbox()
	return mails, open != nil && len(mails) > 0 && mails[len(mails)-1].place == open.NumMessages, nil
}

func (m *IMAP) fetch(ctx context.Context, entries []Entry, limit int64, part *imap.SectionPartial) (mails []Mail, err error) {
	for some := range slices.Chunk(entries, m.allowed(len(entries))) {
		fetched, err := m.fetchAtOnce(ctx, some, limit, part)
		if err != nil {
			return nil, err
		}
		mails = append(mails, fetched...)
	}
	return mails, nil
}

// fetchAtOnce needs an entry: the library drops the connection over an empty set.
func (m *IMAP) fetchAtOnce(ctx context.Context, entries []Entry, limit int64, part *imap.SectionPartial) ([]Mail, error) {
	var uids imap.UIDSet
	var total int64
	for _, entry := range entries {
		uids.AddNum(imap.UID(entry.UID))
		total += min(entry.Size, limit)
	}
	// Never ENVELOPE or BODYSTRUCTURE: servers garble them for odd mails, and
	// one such mail would end the connection at every attempt.
	options := &imap.FetchOptions{
		InternalDate: true,
		RFC822Size:   part != nil,
		BodySection:  []*imap.FetchItemBodySection{{Peek: true, Partial: part}},
	}
	var mails []Mail
	err := m.carry(ctx, total, func() error {
		command := m.client.Fetch(uids, options)
		for reply := command.Next(); reply != nil; reply = command.Next() {
			mail, err := readMail(reply, limit)
			if err != nil {
				// Not command.Close: that reads on, racing the library's own reader.
				m.cut()
				return err
			}
			if mail.Raw != nil {
				mails = append(mails, mail)
			}
		}
		return command.Close()
	})
	if err != nil {
		return nil, fmt.Errorf("fetching mail %v: %w", uids, m.explain(err))
	}
	slices.SortFunc(mails, func(a, b Mail) int { return cmp.Compare(a.UID, b.UID) })
	return mails, nil
}

// readMail leaves Raw nil if the reply has no text.
func readMail(reply *imapclient.FetchMessageData, limit int64) (Mail, error) {
	mail := Mail{place: reply.SeqNum}
	for item := reply.Next(); item != nil; item = reply.Next() {
		switch item := item.(type) {
		case imapclient.FetchItemDataUID:
			mail.UID = uint32(item.UID)
		case imapclient.FetchItemDataInternalDate:
			mail.Arrived = item.Time
		case imapclient.FetchItemDataRFC822Size:
			mail.Size = max(mail.Size, item.Size)
		case imapclient.FetchItemDataBodySection:
			if item.Literal == nil {
				continue
			}
			mail.Size = max(mail.Size, item.Literal.Size())
			mail.Raw = make([]byte, min(item.Literal.Size(), limit))
			if _, err := io.ReadFull(item.Literal, mail.Raw); err != nil {
				return Mail{}, err
			}
		}
	}
	return mail, nil
}
