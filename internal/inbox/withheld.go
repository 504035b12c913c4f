package inbox

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/store"
)

const (
	// A mail that will not come holds up all behind it for this many tries and this long.
	mostTries   = 10
	longestHold = 30 * time.Minute
	// Once passed over, it is asked for this often and for this long.
	askEvery = time.Hour
	askFor   = 7 * 24 * time.Hour
)

// missed counts a failure to fetch one mail. Once patience is spent it moves
// the bookmark past the mail, and stores a letter that staff will be told of.
func (in *Inbox) missed(ctx context.Context, f *folder, mark store.Bookmark, entry mailserver.Entry) (stored int, err error) {
	mark.UID = entry.UID
	now := in.now()
	w, err := in.store.CountWithheld(ctx, mark, entry.Size, now)
	if err != nil || w.Tries < mostTries || now.Sub(w.Since) < longestHold {
		return 0, err
	}
	in.log.Error("going on without a mail that the server does not hand over", "folder", mark.Folder, "uid", mark.UID)
	f.asked = now
	why := fmt.Sprintf("the mail server lists it in %s (UID %d, UIDVALIDITY %d) but does not hand it over. "+
		"Look at it with a mail program, in case it holds orders", mark.Folder, mark.UID, mark.Validity)
	return in.store.Receive(ctx, store.Arrival{Missing: why, Arrived: arrival(entry.Arrived, now), Spam: f.spam, Bookmark: mark})
}

// askAgain tries for the mails that were passed over, if it is time to.
func (in *Inbox) askAgain(ctx context.Context, f *folder, mark store.Bookmark) (stored int, err error) {
	now := in.now()
	if now.Sub(f.asked).Abs() < askEvery || f.opened.Count == 0 {
		return 0, nil
	}
	f.asked = now // first, so that the scan's next pass goes straight to new mail
	behind, err := in.store.WithheldBehind(ctx, mark, now.Add(-askFor))
	if err != nil {
		return 0, err
	}
	for _, w := range behind {
		mails, err := in.fetch(ctx, []mailserver.Entry{{UID: w.Place.UID, Size: w.Size}})
		if err != nil {
			// Counted, so that a mail on which the server chokes goes to the back.
			_, uncounted := in.store.CountWithheld(ctx, w.Place, w.Size, now)
			return stored, errors.Join(err, uncounted)
		}
		if len(mails) == 0 {
			continue
		}
		n, err := in.store.Receive(ctx, in.arrivals(f, mails)...)
		if stored += n; err != nil {
			return stored, err
		}
		if err := in.store.ForgetWithheld(ctx, w.Place); err != nil {
			return stored, err
		}
	}
	return stored, nil
}
