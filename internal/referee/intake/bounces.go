package intake

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/bounce"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/refusal"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// heedBounce deals with an automatic mail if it is a bounce of one of ours.
// The reference, which only the lost mail held, tells it from a forgery.
func heedBounce(games *game.Set, m *txn.Incoming) error {
	notice, ok := bounce.Read(m.Raw)
	if !ok {
		return nil
	}
	tx := games.Tx
	for _, token := range secret.WholeRef().FindAllString(notice.Text, 20) {
		ref, err := tx.Store.Ref(tx.Ctx, strings.ToLower(token))
		switch {
		case errors.Is(err, store.ErrNotFound):
			continue
		case err != nil:
			return err
		case !slices.Contains([]refusal.Kind{refusal.Throttle, refusal.Account, refusal.Size, refusal.Attachment}, notice.Kind):
			return reportLost(games, ref, notice.Reason, reportBouncing)
		}
		if resent, err := resend(tx, ref, notice); resent || err != nil {
			return err
		}
		return reportLost(games, ref, notice.Reason, reportRefused)
	}
	return nil
}

// ReportGivenUp tells of a mail that the outbox has given up.
func ReportGivenUp(games *game.Set, m store.Mail) error {
	games.Tx.Change.MarkReported(m.ID)
	switch ref, err := games.Tx.Store.Ref(games.Tx.Ctx, m.Token); {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err != nil:
		return err
	case m.Refused:
		return reportLost(games, ref, m.Trouble, reportRefused)
	default:
		return reportLost(games, ref, m.Trouble, reportBouncing)
	}
}

// reportLost records that a mail will never arrive and, if that is news, tells of it.
func reportLost(games *game.Set, ref store.Ref, reason string, tell func(*game.Set, store.Ref, string) error) error {
	tx := games.Tx
	if known, err := tx.Store.Bounced(tx.Ctx, ref.Token); known || err != nil {
		return err
	}
	tx.Change.AddBounce(ref.Token)
	tx.Log.Info("a mail did not arrive", "to", ref.To, "game", ref.Game, "cause", txn.Quotable(reason))
	return tell(games, ref, reason)
}

// reportBouncing tells whoever can mend it that an address takes no mail.
func reportBouncing(games *game.Set, ref store.Ref, reason string) error {
	if ref.Game == "" {
		return warnStaffWithinLimits(games.Tx, ref, bounceNews(ref.To, reason, "It belonged to no game."))
	}
	g, err := games.OpenMetadata(ref.Game, game.ByMail)
	if err == nil {
		markBouncing(g, ref.To, reason)
	}
	return err
}

// reportRefused tells of a mail that was lost through no fault of its address.
// It says nothing of what the mail held, which the reader may not know.
func reportRefused(games *game.Set, ref store.Ref, reason string) error {
	if ref.Purpose == txn.ForBounce {
		return nil
	}
	doc := rules.Document{Subject: "a mail to " + ref.To + " was refused"}
	doc.Text("A mail server refused one mail to %s. The address is not at fault, and other mail still goes to it.", ref.To)
	quoteServer(&doc, reason)
	if ref.Game == "" {
		return warnStaffWithinLimits(games.Tx, ref, doc)
	}
	g, err := games.OpenMetadata(ref.Game, game.ByMail)
	if err != nil {
		return err
	}
	doc.Text("It belonged to game %s, and no deadline moves for it. A reply of STATUS to any other mail of the game fetches the report again.", g.ID)
	readers := slices.DeleteFunc(g.Moderators(), func(p *game.Participant) bool { return p.IsBouncing() || p.Address == ref.To })
	if len(readers) == 0 {
		return warnStaffWithinLimits(g.Tx, ref, doc)
	}
	if allowed, err := g.Tx.Allow(txn.RateLimit{Name: "refused " + ref.Game + " " + ref.To, Most: 1, Window: txn.Day}); !allowed {
		return err
	}
	for _, p := range readers {
		g.Send(p, doc, txn.MailInfo{})
	}
	return nil
}

// markBouncing tells of an address once, until it is heard from again.
func markBouncing(g *game.Game, address, reason string) {
	own := g.At(address)
	known := len(own) == 0 || slices.ContainsFunc(own, (*game.Participant).IsBouncing)
	for _, p := range own {
		p.Bouncing = address
	}
	if known {
		return
	}
	doc := bounceNews(address, reason, fmt.Sprintf("That is the address of %s in game %s.", words.And(game.Seats(own)), g.ID))
	readers := slices.DeleteFunc(g.Moderators(), (*game.Participant).IsBouncing)
	if len(readers) == 0 || g.ModeratorAt(address) != nil {
		warnStaff(g.Tx, address, doc)
		return
	}
	doc.Text("No deadline moves for this, and you will not be told again until the player has written. "+
		"To give more time, reply EXTEND 2d. To change the address, reply: REPLACE %s WITH ann@example.org", own[0].Seat)
	for _, p := range readers {
		g.Send(p, doc, txn.MailInfo{})
	}
}

func bounceNews(address, reason, whose string) rules.Document {
	doc := rules.Document{Subject: "mail to " + address + " is bouncing"}
	doc.Text("A mail to %s could not be delivered. %s", address, whose)
	quoteServer(&doc, reason)
	return doc
}

func quoteServer(doc *rules.Document, reason string) {
	if reason != "" {
		doc.Quote("The mail server said:", txn.Quotable(reason))
	}
}

// warnStaffWithinLimits is for mail that may answer forged senders, and so bounce in numbers.
func warnStaffWithinLimits(tx *txn.Tx, ref store.Ref, doc rules.Document) error {
	if ref.Purpose == txn.ForBounce {
		return nil
	}
	for _, limit := range []txn.RateLimit{{Name: "bounce " + ref.To, Most: 1, Window: 7 * txn.Day}, {Name: "bounces", Most: 10, Window: txn.Day}} {
		if allowed, err := tx.Allow(limit); !allowed {
			return err
		}
	}
	warnStaff(tx, ref.To, doc)
	return nil
}

func warnStaff(tx *txn.Tx, bouncing string, doc rules.Document) {
	for _, address := range tx.Config.Staff {
		if !strings.EqualFold(address, bouncing) {
			tx.Post(scenario.Person{Address: address}, doc, txn.For(txn.ForBounce, nil))
		}
	}
}
