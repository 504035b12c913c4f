package txn

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A backup knows nothing of the mail sent after it, yet replies to that mail
// must count. So a reference says whose it is, and for which step. And a letter
// that is read again gets answers with the same references as before, which
// brings back what a CONFIRM or a YES was for.

// Issuer returns the maker of the club's references and keys.
func (tx *Tx) Issuer() (*secret.Issuer, error) {
	key, err := tx.Store.Secret(tx.Ctx)
	if err != nil {
		return nil, err
	}
	issuer, err := secret.NewIssuer(key)
	return issuer, tx.Fault(err)
}

// HolderName stands for one person's time in a seat, under one key.
func HolderName(seat rules.Seat, address string, epoch int) string {
	return fmt.Sprintf("%q %q %d", seat, address, epoch)
}

// addSecrets gives each mail its reference and its link.
func (tx *Tx) addSecrets(mails []Outgoing) error {
	if len(mails) == 0 {
		return nil
	}
	issuer, err := tx.Issuer()
	if err != nil {
		return err
	}
	_, domain, _ := strings.Cut(tx.Config.Address, "@")
	given := map[string]bool{}
	for i := range mails {
		o := &mails[i]
		token, err := tx.newReference(issuer, o.Info, given)
		if err != nil {
			return err
		}
		o.Info.Token, o.Ref, given[token] = token, token, true
		// Mail programs hide a second mail with the same ID, and one written again may differ.
		o.MessageID = token + "." + strconv.FormatInt(tx.Now.UnixMilli(), 36) + "@" + domain
		// Some providers replace the Message-ID, but none touches References.
		o.References = slices.Insert(o.References, 0, o.MessageID)
		if o.Info.Linked {
			o.Link = tx.pageAddress(o.Info)
		}
	}
	return nil
}

// newReference returns the first for a mail that is neither given nor stored.
func (tx *Tx) newReference(issuer *secret.Issuer, info MailInfo, given map[string]bool) (string, error) {
	cause := tx.Cause
	if cause == "" {
		cause = rand.Text()
	}
	holder := HolderName(info.Seat, info.To, info.Epoch)
	for n := 0; ; n++ {
		token := issuer.Ref(secret.NewLabel(info.Game, holder, info.Step, info.Serial, fmt.Sprintf("%s %q %d", cause, info.Purpose, n)))
		if given[token] {
			continue
		}
		if taken, err := tx.Store.HasRef(tx.Ctx, token); err != nil || !taken {
			return token, err
		}
	}
}

// DraftParameter names, in the query of a mailed link, the key of the draft that it opens with.
const DraftParameter = "draft"

// pageAddress returns a new link for the reader and the step of a mail.
func (tx *Tx) pageAddress(info MailInfo) string {
	address := tx.Config.Web.URL + "/seat/" + tx.NewLink(store.Link{Game: info.Game, Seat: info.Seat, Epoch: info.Epoch, Serial: info.Serial})
	if info.Draft != "" {
		address += "?" + DraftParameter + "=" + info.Draft
	}
	return address
}

// NewLink stores a link, and returns its token. That is not the mail's
// reference, which the logs of mail servers keep.
func (tx *Tx) NewLink(link store.Link) string {
	link.Token = secret.Link.New()
	tx.Change.AddLink(link)
	return link.Token
}
