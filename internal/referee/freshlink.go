package referee

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// DraftParameter names, in the query of a mailed link, the key of the draft that it opens with.
const DraftParameter = "draft"

// MailLink sends the open step's link to the address of the seat that an older
// link is for. The new link opens with the draft, which is kept but not filed.
// It reports false if a link has been asked for too often.
func (r *Referee) MailLink(ctx context.Context, token string, draft Form) (sent bool, err error) {
	const perDay = 5
	return sit(ctx, r, func(s *sitting) bool {
		c := s.linked(token)
		if !c.live() || !c.load() || !s.ration("link "+c.ID+" "+c.chair.Address, perDay, 24*time.Hour) {
			s.discard()
			return false
		}
		doc := rules.Document{Subject: "the link to your page"}
		doc.Text("%s The link at the foot of this mail was asked for on your page. If that was not you, reply NEW KEY, and all your older links stop working.", c.role(c.chair))
		var mark postmark
		if strings.TrimSpace(draft.Text) != "" || draft.File != nil {
			mark.draft = c.keepDraft(draft)
			doc.Text("It opens with what was written in the form, none of which has been filed.")
		}
		doc.Append(c.standing(c.chair))
		c.send(c.chair, doc, mark)
		return true
	})
}

// draftID fits one holder only, and is never that of a form that was filed.
func (c caller) draftID(key string) string { return filingID(c.link, "draft "+key) }

// keepDraft stores a form as one that was refused whole, and returns its key.
func (c caller) keepDraft(f Form) string {
	key := strings.ToLower(rand.Text())
	kept := store.Filing{ID: c.draftID(key), At: c.now, Refused: secret.Scrub(f.Text)}
	if f.File != nil {
		kept.Receipt.Files = []rules.File{*f.File}
	}
	c.change.AddFiling(kept)
	return key
}

// Draft returns the form that a link's holder left under a key, or an empty one.
func (r *Referee) Draft(ctx context.Context, token, key string) (Form, error) {
	return glance(ctx, r, token, func(c caller) (f Form) {
		kept, err := c.store.Filing(ctx, c.draftID(key))
		if errors.Is(err, store.ErrNotFound) || c.fail(err) {
			return f
		}
		if f.Text = kept.Refused; len(kept.Receipt.Files) > 0 {
			f.File = new(c.fetch(kept.Receipt.Files, 0))
		}
		return f
	})
}
