package txn

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/signature"
)

// IsVouchedFor reports whether a mail to Umpire, written since a time, has its domain's signature.
func (tx *Tx) IsVouchedFor(m *Incoming, since time.Time) (bool, error) {
	// The signature is that of the domain in the header.
	if tx.dns == nil || m.SentFrom != "" || !slices.ContainsFunc(m.Recipients, tx.Config.IsOwn) || m.Date.Before(since.Truncate(time.Second)) {
		return false, nil
	}
	err := signature.Check(tx.Ctx, tx.dns, m.Raw, m.From.Address)
	if err != nil && !errors.Is(err, signature.ErrUnsigned) {
		tx.Log.Info("a signature proves nothing", "letter", m.Stored.ID, "cause", secret.Scrub(Shorten(err.Error(), 400)))
	}
	if stopped := tx.Ctx.Err(); stopped != nil { // a lookup cut short by shutdown is no verdict
		return false, fmt.Errorf("%w: %w", NotYet("the signature is unchecked"), stopped)
	}
	return err == nil, nil
}
