package mailserver

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/emersion/go-imap/v2"
)

// spamNames are what providers call the spam folder, the surest first.
var spamNames = []string{"Junk", "Spam", "Junk Email", "Junk E-mail", "Bulk", "Bulk Mail"}

// SpamFolder returns the folder marked \Junk (RFC 6154), or else one with a
// usual name, or else "".
func (m *IMAP) SpamFolder(ctx context.Context) (string, error) {
	var folders []*imap.ListData
	err := m.do(ctx, func() (err error) {
		offers := m.client.Caps()
		options := &imap.ListOptions{ReturnSpecialUse: offers.Has(imap.CapSpecialUse) && offers.Has(imap.CapListExtended)}
		folders, err = m.client.List("", "*", options).Collect()
		return err
	})
	if err != nil {
		return "", fmt.Errorf("listing the folders: %w", err)
	}
	folders = slices.DeleteFunc(folders, func(f *imap.ListData) bool {
		return marked(f, imap.MailboxAttrNoSelect) || marked(f, imap.MailboxAttrNonExistent)
	})
	for _, folder := range folders {
		if marked(folder, imap.MailboxAttrJunk) {
			return folder.Mailbox, nil
		}
	}
	for _, name := range spamNames {
		for _, folder := range folders {
			for _, parent := range []string{"", "INBOX" + string(folder.Delim), "[Gmail]/"} {
				if strings.EqualFold(folder.Mailbox, parent+name) {
					return folder.Mailbox, nil
				}
			}
		}
	}
	return "", nil
}

func marked(folder *imap.ListData, mark imap.MailboxAttr) bool {
	return slices.ContainsFunc(folder.Attrs, func(a imap.MailboxAttr) bool { return strings.EqualFold(string(a), string(mark)) })
}
