package game

import (
	"cmp"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// The moderator's page shows the notices that were mailed from or about players.
// One who also plays gets only those that were mailed to them, since a player
// may become the moderator later.

// KeepNotice keeps a document that goes to every moderator alike.
func KeepNotice(g *Game, doc rules.Document, asked store.Request) {
	keepNotices(g, doc, doc, asked)
}

// KeepChat keeps words that a moderator who plays must not see.
func KeepChat(g *Game, doc rules.Document) {
	g.Tx.Change.AddNotice(g.ID, "", store.Notice{Serial: g.Serial, At: g.Tx.Now, Document: doc})
}

func keepNotices(g *Game, doc, forBlind rules.Document, asked store.Request) {
	n := store.Notice{Serial: g.Serial, At: g.Tx.Now, Request: asked, Document: doc}
	g.Tx.Change.AddNotice(g.ID, "", n)
	n.Document = forBlind
	for _, p := range g.Filter(g.IsBlind) {
		g.Tx.Change.AddNotice(g.ID, p.Address, n)
	}
}

// Notices returns the newest news that a moderator may see, and the requests
// that are neither granted nor lapsed.
func Notices(g *Game, p *Participant, most int) (news, requests []store.Notice, _ error) {
	var reader string
	if g.IsBlind(p) {
		reader = p.Address
	}
	news, err := g.Tx.Store.Notices(g.Tx.Ctx, g.ID, reader, false, most)
	asked, askedErr := g.Tx.Store.Notices(g.Tx.Ctx, g.ID, reader, true, most)
	for _, n := range asked {
		if isOpen(g, n) {
			requests = append(requests, n)
		}
	}
	return news, requests, cmp.Or(err, askedErr)
}

func isOpen(g *Game, request store.Notice) bool {
	if request.Seat != "" {
		return g.UnderWay() && g.Holder(request.Seat) == nil
	}
	return g.Status == store.Playing && request.Serial == g.Serial && g.Clock.Deadline.Before(request.Until)
}

// TellOfPlayer mails the moderators about a player. One who also plays is not told which.
func TellOfPlayer(g *Game, about *Participant, subject, news string) {
	tellOfPlayer(g, about, subject, news, store.Request{})
}

// AskForTime is TellOfPlayer for a request that the moderators can grant.
func AskForTime(g *Game, about *Participant, news string, asked store.Request) {
	tellOfPlayer(g, about, "a request for more time", news, asked)
}

func tellOfPlayer(g *Game, about *Participant, subject, news string, asked store.Request) {
	write := func(blind bool) rules.Document {
		doc := rules.Document{Subject: subject}
		if blind {
			doc.Text("A player %s", news)
		} else {
			doc.Text("The player of %s %s", about.Seat, news)
		}
		return doc
	}
	keepNotices(g, write(false), write(true), asked)
	for _, p := range g.Moderators() {
		doc := write(g.IsBlind(p))
		if asked.Answer != "" {
			doc.Text("To refuse, do nothing. To grant it, reply with this line:")
			doc.Code(asked.Answer)
		}
		sendNotice(g, p, doc, txn.MailInfo{Urgent: asked.Answer != ""})
	}
}
