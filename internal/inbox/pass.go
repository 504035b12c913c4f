package inbox

import (
	"context"
	"fmt"
	"time"

	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/store"
)

const (
	// One fetch and one commit take this much at most, or else a single mail.
	batchMails = 256
	batchBytes = 8 << 20
	// keptStart is how much is stored of a mail past the size limit: its header
	// and, as a rule, its text. The whole of it stays on the server.
	keptStart = 1 << 20
)

// pass reads the folder from the bookmark to the end.
func (in *Inbox) pass(ctx context.Context) (stored int, err error) {
	if in.server == nil {
		if in.server, err = mailserver.DialIMAP(ctx, in.account); err != nil {
			return 0, err
		}
	}
	mark, err := in.openFolder(ctx)
	if err != nil {
		return 0, err
	}
	entries, err := in.server.List(ctx, mark.UID)
	if err != nil {
		return 0, err
	}
	for len(entries) > 0 {
		batch := in.nextBatch(entries)
		mails, err := in.fetch(ctx, batch)
		if err != nil {
			in.batch = 1 // to get at the mails in front of one that the server chokes on
			return stored, err
		}
		n, err := in.store.Receive(ctx, in.arrivals(mails, mark)...)
		if err != nil {
			return stored, fmt.Errorf("storing mail: %w", err)
		}
		stored += n
		entries = entries[len(batch):]
		in.batch = min(2*in.batch, batchMails)
	}
	return stored, nil
}

// openFolder returns the bookmark, wound back if the folder is not the one
// that it was made in. The store knows the mails that it then sees again.
func (in *Inbox) openFolder(ctx context.Context) (store.Bookmark, error) {
	name := in.account.Mailbox()
	folder, err := in.server.Open(ctx, name)
	if err != nil {
		return store.Bookmark{}, err
	}
	mark, err := in.store.Bookmark(ctx, name)
	if err != nil {
		return store.Bookmark{}, fmt.Errorf("reading the bookmark: %w", err)
	}
	// UIDs that run backwards mean another account, or one restored from a
	// backup, that happens to have the same UIDVALIDITY (RFC 3501, 2.3.1.1).
	backwards := folder.Next != 0 && folder.Next <= mark.UID
	if mark.Validity == folder.Validity && !backwards {
		return mark, nil
	}
	if mark.UID != 0 {
		in.log.Warn("the server has renumbered the mailbox; reading it from the start", "folder", name)
	}
	mark = store.Bookmark{Folder: name, Validity: folder.Validity}
	if _, err := in.store.Receive(ctx, store.Arrival{Bookmark: mark}); err != nil {
		return store.Bookmark{}, fmt.Errorf("winding back the bookmark: %w", err)
	}
	return mark, nil
}

// nextBatch returns the first few entries. One past the size limit comes alone.
func (in *Inbox) nextBatch(entries []mailserver.Entry) []mailserver.Entry {
	var bytes int64
	for i, entry := range entries {
		bytes += entry.Size
		if i == in.batch || bytes > batchBytes || entry.Size > in.limit {
			return entries[:max(i, 1)]
		}
	}
	return entries
}

// fetch returns every mail of the batch, or fails.
func (in *Inbox) fetch(ctx context.Context, batch []mailserver.Entry) (mails []mailserver.Mail, err error) {
	if batch[0].Size > in.limit {
		mails, err = in.server.Peek(ctx, batch, keptStart)
	} else {
		mails, err = in.server.Fetch(ctx, batch, max(in.limit, keptStart))
	}
	if err != nil {
		return nil, err
	}
	for i, entry := range batch {
		if i == len(mails) || mails[i].UID != entry.UID {
			return nil, fmt.Errorf("the server lists a mail (UID %d) but does not hand it over; if that lasts, move the mail out of %s",
				entry.UID, in.account.Mailbox())
		}
	}
	return mails, nil
}

func (in *Inbox) arrivals(mails []mailserver.Mail, mark store.Bookmark) []store.Arrival {
	now := in.now()
	arrivals := make([]store.Arrival, len(mails))
	for i, mail := range mails {
		arrivals[i] = store.Arrival{Raw: mail.Raw, Size: mail.Size, Arrived: arrival(mail.Arrived, now)}
	}
	mark.UID = mails[len(mails)-1].UID
	arrivals[len(arrivals)-1].Bookmark = mark
	return arrivals
}

// arrival is the time by the server's clock, unless that is ahead of ours or
// plainly unset.
func arrival(stamped, now time.Time) time.Time {
	if stamped.Unix() <= 0 || stamped.After(now) {
		return now
	}
	return stamped
}
