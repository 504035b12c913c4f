package inbox

import (
	"context"
	"time"

	"example.org/umpire/internal/store"
)

// FetchAnnounced takes this many mails at most, each of less than this size.
const (
	mostAnnounced    = 32
	largestAnnounced = 256 << 10
)

// FetchAnnounced stores the mail that ended the last Wait, in one round trip for each
// folder, whatever they hold. It promises nothing that a deadline may rest on.
// If it reports false, a Scan is called for: it leaves all that is unusual to that.
func (in *Inbox) FetchAnnounced(ctx context.Context) bool {
	if in.server == nil || !in.server.Announced() || in.untilScan() == 0 {
		return false
	}
	all, err := in.fetchAnnounced(ctx)
	if err != nil {
		in.log.Debug("scanning the mailbox after all", "cause", err)
	}
	in.fetched = all && err == nil
	return in.fetched
}

func (in *Inbox) fetchAnnounced(ctx context.Context) (all bool, err error) {
	// Mail in another folder may have come first.
	for _, f := range in.others {
		if same, err := in.server.Unchanged(ctx, f.name, f.opened); !same {
			return false, err
		}
	}
	mark, err := in.store.Bookmark(ctx, in.main.name)
	if err != nil {
		return false, err
	}
	mails, all, err := in.server.Following(ctx, mark.UID, mostAnnounced, largestAnnounced)
	if err != nil || len(mails) == 0 {
		return false, err
	}
	for _, mail := range mails {
		if mail.Arrived.Before(in.scanned.Add(-skew)) {
			return false, nil // it was moved here, and may be too old to read
		}
	}
	mark.UID = mails[len(mails)-1].UID
	_, err = in.store.Receive(ctx, append(in.arrivals(in.main, mails), store.Arrival{Bookmark: mark})...)
	return all, err
}

// untilScan is how long FetchAnnounced may yet stand in for a Scan.
func (in *Inbox) untilScan() time.Duration {
	if since := in.now().Sub(in.scanned); since >= 0 && since < in.interval() {
		return in.interval() - since
	}
	return 0
}
