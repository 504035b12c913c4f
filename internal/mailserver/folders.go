package mailserver

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/emersion/go-imap/v2"
)

// spamNames are what providers call a spam folder.
var spamNames = []string{
	"Junk", "Spam", "Junk Email", "Junk E-mail", "Junk Mail", "Bulk", "Bulk Mail",
	"Junk-E-Mail", "Spamverdacht", "Courrier indésirable", "Correo no deseado", "Posta indesiderata",
	"Ongewenste e-mail", "Lixo Eletrônico", "Skräppost",
}

// An OtherFolder is any of an account's folders but its mailbox.
type OtherFolder struct {
	Name string
	Leaf string // the name without those of its parents
	Spam bool
}

// OtherFolders lists them. Unless the settings name the spam folder, all that
// look like one count: a mail program may make its own beside the filter's.
func (m *IMAP) OtherFolders(ctx context.Context) (others []OtherFolder, err error) {
	var folders []*imap.ListData
	err = m.do(ctx, func() (err error) {
		offers := m.client.Caps()
		options := &imap.ListOptions{ReturnSpecialUse: offers.Has(imap.CapSpecialUse) && offers.Has(imap.CapListExtended)}
		folders, err = m.client.List("", "*", options).Collect()
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("listing the folders: %w", m.explain(err))
	}
	named, guess := m.account.SpamFolder()
	if named != "" {
		others = append(others, OtherFolder{Name: named, Spam: true}) // even if unlisted, so that a misspelling shows
	}
	for _, folder := range folders {
		if folder.Mailbox != named && !marked(folder, imap.MailboxAttrNoSelect) && !marked(folder, imap.MailboxAttrNonExistent) {
			path := strings.Split(folder.Mailbox, string(folder.Delim))
			others = append(others, OtherFolder{Name: folder.Mailbox, Leaf: path[len(path)-1], Spam: guess && looksLikeSpam(folder)})
		}
	}
	return slices.DeleteFunc(others, func(f OtherFolder) bool { return strings.EqualFold(f.Name, m.account.Mailbox()) }), nil
}

// looksLikeSpam goes by the mark \Junk (RFC 6154), or else by name.
func looksLikeSpam(folder *imap.ListData) bool {
	for _, parent := range []string{"", "INBOX" + string(folder.Delim), "[Gmail]/"} {
		if slices.ContainsFunc(spamNames, func(name string) bool { return strings.EqualFold(folder.Mailbox, parent+name) }) {
			return true
		}
	}
	return marked(folder, imap.MailboxAttrJunk)
}

func marked(folder *imap.ListData, mark imap.MailboxAttr) bool {
	return slices.ContainsFunc(folder.Attrs, func(a imap.MailboxAttr) bool { return strings.EqualFold(string(a), string(mark)) })
}
