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

// An Entry is a mail in the listing of a folder.
type Entry struct {
	UID     uint32
	Size    int64     // the server's word, which on some servers is an estimate
	Arrived time.Time // INTERNALDATE
}

// A Mail is a fetched mail.
type Mail struct {
	UID     uint32
	Arrived time.Time // INTERNALDATE
	Size    int64     // of the whole mail; more than len(Raw) if that is only its beginning
	Raw     []byte

	place uint32 // in the folder, from 1
}

// List returns the mails of the open folder whose UID is above after, in order.
func (m *IMAP) List(ctx context.Context, after uint32) ([]Entry, error) {
	var uids []imap.UID
	err := m.do(ctx, func() error {
		newer := imap.UIDSet{{Start: imap.UID(after + 1), Stop: 0}} // 0 is "*"
		found, err := m.client.UIDSearch(&imap.SearchCriteria{UID: []imap.UIDSet{newer}}, nil).Wait()
		if err == nil {
			uids = found.AllUIDs()
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("looking for new mail: %w", err)
	}
	// "n:*" takes in the newest mail even if that is below n (RFC 3501, 6.4.8).
	uids = slices.DeleteFunc(uids, func(uid imap.UID) bool { return uint32(uid) <= after })
	if len(uids) == 0 {
		return nil, nil
	}
	slices.Sort(uids)

	listed := make(map[imap.UID]Entry, len(uids))
	const replySize = 128
	err = m.carry(ctx, int64(len(uids))*replySize, func() error {
		span := imap.UIDSet{{Start: uids[0], Stop: uids[len(uids)-1]}}
		replies, err := m.client.Fetch(span, &imap.FetchOptions{RFC822Size: true, InternalDate: true}).Collect()
		for _, reply := range replies {
			listed[reply.UID] = Entry{Size: reply.RFC822Size, Arrived: reply.InternalDate}
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("asking for the sizes of new mail: %w", err)
	}
	entries := make([]Entry, len(uids))
	for i, uid := range uids {
		entries[i] = listed[uid]
		entries[i].UID = uint32(uid)
	}
	return entries, nil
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

func (m *IMAP) fetch(ctx context.Context, entries []Entry, limit int64, part *imap.SectionPartial) ([]Mail, error) {
	if len(entries) == 0 {
		return nil, nil // the library drops the connection over an empty set
	}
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
		return nil, fmt.Errorf("fetching mail %v: %w", uids, err)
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
