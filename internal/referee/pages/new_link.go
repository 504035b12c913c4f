package pages

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// MailLink sends the open step's link to the address of the seat that an older
// link is for. The new link opens with the draft, which is kept but not filed.
// It reports false if a link has been asked for too often.
func (p Private) MailLink(ctx context.Context, token string, draft Form) (sent bool, _ error) {
	const perDay = 5
	return txn.Update(ctx, p.Club, func(tx *txn.Tx) (bool, error) {
		v, err := followLive(tx, token)
		if err != nil {
			return false, err
		}
		g := v.game
		if allowed, err := tx.Allow(txn.RateLimit{Name: "link " + g.ID + " " + v.holder.Address, Most: perDay, Window: txn.Day}); !allowed {
			tx.Discard()
			return false, err
		}
		if err := g.Load(); err != nil {
			return false, err
		}
		doc := rules.Document{Subject: "the link to your page"}
		doc.Text("%s The link at the foot of this mail was asked for on your page. If that was not you, reply NEW KEY, and all your older links stop working.", game.Role(g, v.holder))
		var info txn.MailInfo
		if !draft.Empty() {
			info.Draft = keepDraft(tx, v.link, draft)
			doc.Text("It opens with what was written in the form, none of which has been filed.")
		}
		doc.Append(game.Standing(g, v.holder))
		g.Send(v.holder, doc, info)
		return true, nil
	})
}

// draftID fits one holder only, and is never that of a form that was filed.
func draftID(link store.Link, key string) string { return filingID(link, "draft "+key) }

// keepDraft stores a form as one that was refused whole, and returns its key.
func keepDraft(tx *txn.Tx, link store.Link, f Form) string {
	key := strings.ToLower(rand.Text())
	tx.Change.AddFiling(store.Filing{ID: draftID(link, key), At: tx.Now, Refused: secret.Scrub(f.Text), Receipt: rules.Document{Files: f.Files}})
	return key
}

// Draft returns the form that a link's holder left under a key, or an empty one.
func (p Private) Draft(ctx context.Context, token, key string) (Form, error) {
	return view(ctx, p.Club, token, func(v visitor) (Form, error) {
		kept, err := v.game.Tx.Store.Filing(ctx, draftID(v.link, key))
		if errors.Is(err, store.ErrNotFound) {
			return Form{}, nil
		} else if err != nil {
			return Form{}, err
		}
		err = v.game.Tx.Store.LoadFiles(ctx, &kept.Receipt)
		return Form{Text: kept.Refused, Files: kept.Receipt.Files}, err
	})
}
