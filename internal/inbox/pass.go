package inbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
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
)

// pass reads a folder from the bookmark to the end.
func (in *Inbox) pass(ctx context.Context, f *folder) (stored int, err error) {
	if in.server == nil {
		if in.server, err = mailserver.DialIMAP(ctx, in.account); err != nil {
			return 0, err
		}
		in.spam.name = "" // it may have been renamed
	}
	if f.spam && f.name == "" {
		if f.name, err = in.spamFolder(ctx); err != nil || f.name == "" {
			return 0, err
		}
	}
	if f.opened, err = in.server.Open(ctx, f.name); err != nil {
		return 0, err
	}
	mark, err := in.bookmark(ctx, f.name, f.opened)
	if err != nil {
		return 0, err
	}
	if stored, err = in.askAgain(ctx, f, mark); err != nil {
		return stored, err
	}
	entries, err := in.server.List(ctx, mark.UID)
	if err != nil {
		return stored, err
	}
	n, err := in.download(ctx, f, mark, entries)
	return stored + n, err
}

func (in *Inbox) spamFolder(ctx context.Context) (name string, err error) {
	switch name = in.account.Spam; strings.ToLower(name) {
	case "off", "no", "none", "false":
		return "", nil
	case "", "on", "yes", "true":
		name, err = in.server.SpamFolder(ctx)
	}
	if strings.EqualFold(name, in.main.name) {
		return "", err
	}
	return name, err
}

// download stores those of the listed mails that are for Umpire, and moves the bookmark past all.
func (in *Inbox) download(ctx context.Context, f *folder, mark store.Bookmark, listed []mailserver.Entry) (stored int, err error) {
	// By the machine's clock, should --now be ahead of it and so of the server's.
	now := in.now()
	founded, err := in.store.Founded(ctx, slices.MinFunc([]time.Time{now, time.Now()}, time.Time.Compare))
	if err != nil || len(listed) == 0 {
		return 0, err
	}
	last := listed[len(listed)-1].UID
	entries := slices.DeleteFunc(listed, func(e mailserver.Entry) bool { return arrival(e.Arrived, now).Before(founded.Add(-skew)) })
	if old := len(listed) - len(entries); old > 0 {
		in.log.Info("leaving old mail unread", "folder", f.name, "mails", old, "before", founded.Add(-skew))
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

// bookmark is wound back if the folder is not the one that it was made in. The
// store knows the mails that it then sees again.
func (in *Inbox) bookmark(ctx context.Context, name string, folder mailserver.Folder) (store.Bookmark, error) {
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
