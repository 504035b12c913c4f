package mailserver

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
)

// An Entry is a mail in the listing of a folder.
type Entry struct {
	UID     uint32
	Size    int64     // the server's word, which on some servers is an estimate
	Arrived time.Time // INTERNALDATE
}

// List returns the mails whose UID is above after, in order. It takes in at
// least all that the folder held when it was opened.
func (m *IMAP) List(ctx context.Context, after uint32) (entries []Entry, err error) {
	uids, err := m.newer(ctx, imap.UID(after))
	if err != nil {
		return nil, fmt.Errorf("looking for new mail: %w", m.explain(err))
	}
	for some := range slices.Chunk(uids, m.allowed(len(uids))) {
		described, err := m.describe(ctx, some)
		if err != nil {
			return nil, fmt.Errorf("asking for the sizes of new mail: %w", m.explain(err))
		}
		entries = append(entries, described...)
	}
	return entries, nil
}

// allowed is how many of n mails one command may cover, and at least one. Asked
// for more, a server passes over the lowest and still says OK (RFC 9738, 3.1).
func (m *IMAP) allowed(n int) int {
	if m.limit > 0 {
		n = min(n, m.limit)
	}
	return max(n, 1)
}

// newer returns the UIDs above after, in order.
func (m *IMAP) newer(ctx context.Context, after imap.UID) (uids []imap.UID, err error) {
	switch {
	case m.count == 0: // Proton Bridge would answer a search with NO
	case m.limit > 0:
		uids, err = m.searchBackTo(ctx, after)
	default:
		uids, err = m.search(ctx, imap.SearchCriteria{UID: []imap.UIDSet{{{Start: after + 1, Stop: 0}}}}) // 0 is "*"
	}
	// Even "n:*" takes in the newest mail if that is below n (RFC 3501, 6.4.8).
	uids = slices.DeleteFunc(uids, func(uid imap.UID) bool { return uid <= after })
	slices.Sort(uids)
	return slices.Compact(uids), err
}

// searchBackTo gathers UIDs, within the server's limit, until it has all above
// after. It goes by sequence number, since UIDs may lie millions apart. It goes
// from the end, since a mail expunged meanwhile moves the others down: that way
// one may be found twice, but none is skipped.
func (m *IMAP) searchBackTo(ctx context.Context, after imap.UID) (uids []imap.UID, err error) {
	const enough = 1000 // so that a high limit does not make every scan list the whole folder
	step := uint32(m.allowed(enough))
	for last := m.count; last > 0; {
		first := last - min(step, last) + 1
		found, err := m.search(ctx, imap.SearchCriteria{SeqNum: []imap.SeqSet{{{Start: first, Stop: last}}}})
		if err != nil {
			return nil, err
		}
		if uids = append(uids, found...); len(found) > 0 && slices.Min(found) <= after {
			break
		}
		last = first - 1
	}
	return uids, nil
}

func (m *IMAP) search(ctx context.Context, criteria imap.SearchCriteria) (uids []imap.UID, err error) {
	err = m.do(ctx, func() error {
		found, err := m.client.UIDSearch(&criteria, nil).Wait()
		if err == nil {
			uids = found.AllUIDs()
		}
		return err
	})
	return uids, err
}

// describe returns an entry for each of a run of UIDs, even one that the server passes over.
func (m *IMAP) describe(ctx context.Context, uids []imap.UID) ([]Entry, error) {
	described := make(map[imap.UID]Entry, len(uids))
	const replySize = 128
	err := m.carry(ctx, int64(len(uids))*replySize, func() error {
		span := imap.UIDSet{{Start: uids[0], Stop: uids[len(uids)-1]}}
		replies, err := m.client.Fetch(span, &imap.FetchOptions{RFC822Size: true, InternalDate: true}).Collect()
		for _, reply := range replies {
			described[reply.UID] = Entry{Size: reply.RFC822Size, Arrived: reply.InternalDate}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(uids))
	for i, uid := range uids {
		entries[i] = described[uid]
		entries[i].UID = uint32(uid)
	}
	return entries, nil
}
