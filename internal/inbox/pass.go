package inbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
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
	// skew is how far the server's clock may be behind ours when the first game is made.
	skew = time.Hour
	// widestSkew takes its place for mail that has come since the first look at
	// a folder. It covers a server that stamps mail in the wrong time zone.
	widestSkew = 26 * time.Hour
)

// pass reads a folder from the bookmark to the end.
func (in *Inbox) pass(ctx context.Context, f *folder) (stored int, err error) {
	if f.opened, err = in.server.Open(ctx, f.name); err != nil {
		return 0, err
	}
	mark, fresh, err := in.bookmark(ctx, f.name, f.opened)
	if err != nil {
		return 0, err
	}
	since, err := in.readSince(ctx, fresh)
	if err != nil {
		return 0, err
	}
	if stored, err = in.askAgain(ctx, f, mark); err != nil {
		return stored, err
	}
	entries, err := in.server.List(ctx, mark.UID)
	if err != nil || len(entries) == 0 {
		return stored, err
	}
	n, err := in.download(ctx, f, mark, entries, since)
	return stored + n, err
}

// readSince is the time before which mail was not meant for Umpire.
func (in *Inbox) readSince(ctx context.Context, firstLook bool) (time.Time, error) {
	// By the machine's clock, should --now be ahead of it and so of the server's.
	founded, err := in.store.Founded(ctx, earlier(in.now(), time.Now()))
	// If that lies ahead, the clock was wrong at the time.
	if founded = earlier(founded, time.Now()); firstLook {
		return founded.Add(-skew), err
	}
	return founded.Add(-widestSkew), err
}

func earlier(a, b time.Time) time.Time { return slices.MinFunc([]time.Time{a, b}, time.Time.Compare) }

// download stores those of the listed mails that are not too old, and moves the bookmark past all.
func (in *Inbox) download(ctx context.Context, f *folder, mark store.Bookmark, listed []mailserver.Entry, since time.Time) (stored int, err error) {
	now := in.now()
	last := listed[len(listed)-1].UID
	entries := slices.DeleteFunc(listed, func(e mailserver.Entry) bool { return arrival(e.Arrived, now).Before(since) })
	if old := len(listed) - len(entries); old > 0 {
		in.log.Info("leaving old mail unread", "folder", f.name, "mails", old, "before", since)
	}
	for len(entries) > 0 {
		batch := in.nextBatch(f, entries)
		mails, err := in.fetch(ctx, batch)
		if err == nil {
			err = complete(f, batch, mails)
		}
		if err != nil {
			f.batch = 1 // to get at the mails in front of one that the server chokes on
			if len(batch) > 1 || ctx.Err() != nil {
				return stored, err
			}
			n, unnoted := in.missed(ctx, f, mark, batch[0])
			return stored + n, errors.Join(err, unnoted)
		}
		mark.UID = batch[len(batch)-1].UID
		n, err := in.store.Receive(ctx, append(in.arrivals(f, mails), store.Arrival{Bookmark: mark})...)
		if err != nil {
			return stored, fmt.Errorf("storing mail: %w", err)
		}
		stored += n
		entries = entries[len(batch):]
		f.batch = min(2*f.batch, batchMails)
	}
	if mark.UID != last {
		mark.UID = last
		_, err = in.store.Receive(ctx, store.Arrival{Bookmark: mark})
	}
	return stored, err
}

// bookmark is made fresh if the folder is not the one that it was made in. The
// store knows the mails that it then sees again.
func (in *Inbox) bookmark(ctx context.Context, name string, folder mailserver.Folder) (mark store.Bookmark, fresh bool, err error) {
	if mark, err = in.store.Bookmark(ctx, name); err != nil {
		return store.Bookmark{}, false, fmt.Errorf("reading the bookmark: %w", err)
	}
	// UIDs that run backwards mean another account, or one restored from a
	// backup, that happens to have the same UIDVALIDITY (RFC 3501, 2.3.1.1).
	backwards := folder.Next != 0 && folder.Next <= mark.UID
	if mark.Validity == folder.Validity && !backwards {
		return mark, false, nil
	}
	if mark.UID != 0 {
		in.log.Warn("the server has renumbered the mailbox; reading it from the start", "folder", name)
	}
	mark = store.Bookmark{Folder: name, Validity: folder.Validity}
	if _, err := in.store.Receive(ctx, store.Arrival{Bookmark: mark}); err != nil {
		return store.Bookmark{}, false, fmt.Errorf("winding back the bookmark: %w", err)
	}
	return mark, true, nil
}

// nextBatch returns the first few entries. One past the size limit comes alone.
func (in *Inbox) nextBatch(f *folder, entries []mailserver.Entry) []mailserver.Entry {
	var bytes int64
	for i, entry := range entries {
		bytes += entry.Size
		if i == f.batch || bytes > batchBytes || entry.Size > in.limit {
			return entries[:max(i, 1)]
		}
	}
	return entries
}

func (in *Inbox) fetch(ctx context.Context, batch []mailserver.Entry) ([]mailserver.Mail, error) {
	if batch[0].Size > in.limit {
		return in.server.Peek(ctx, batch, keptStart)
	}
	return in.server.Fetch(ctx, batch, max(in.limit, keptStart))
}

// complete fails unless every mail of the batch came.
func complete(f *folder, batch []mailserver.Entry, mails []mailserver.Mail) error {
	for i, entry := range batch {
		if i == len(mails) || mails[i].UID != entry.UID {
			return fmt.Errorf("the server lists a mail in %s (UID %d) but does not hand it over", f.name, entry.UID)
		}
	}
	return nil
}

func (in *Inbox) arrivals(f *folder, mails []mailserver.Mail) []store.Arrival {
	now := in.now()
	arrivals := make([]store.Arrival, len(mails))
	for i, mail := range mails {
		arrivals[i] = store.Arrival{Raw: mail.Raw, Size: mail.Size, Arrived: arrival(mail.Arrived, now), Spam: f.spam}
	}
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
