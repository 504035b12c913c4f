package web

import (
	"fmt"
	"net/http"
	"time"
)

// longestRound is how far past the poll interval a scan may be put off by work.
const longestRound = 15 * time.Minute

func (l monitor) health(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	_, err := l.store.ScanStatus(r.Context())
	if trouble := l.trouble(err); trouble != "" {
		http.Error(w, trouble, http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// trouble says why no step can close, given what came of a read of the store.
func (l monitor) trouble(read error) string {
	switch v := l.scanStatus(); {
	case read != nil:
		return "the database cannot be read: " + read.Error()
	case v.Failing && v.Scanned.IsZero():
		return "the mailbox cannot be read; the log says why"
	case v.Scanned.IsZero():
		return "the mailbox has not been read yet"
	case v.Failing || l.since(v.Scanned) > l.cfg.IMAP.Poll+longestRound:
		return "the mailbox has not been read since " + v.Scanned.UTC().Format(time.RFC3339)
	}
	return ""
}
