package game

import (
	"cmp"
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Send mails a participant. The mail's reference will prove a reply for this step.
func (g *Game) Send(p *Participant, doc rules.Document, info txn.MailInfo) {
	if p.Address == "" {
		return // the game has no moderator, and the operator stands in
	}
	info.Game, info.Seat, info.Epoch, info.Serial, info.Filings = g.ID, p.Seat, p.Epoch, g.Serial, p.Orders.Filings
	web := g.Tx.Config.Web // an exported site has no private pages
	info.Step, info.Linked = g.Step, web.URL != "" && web.Listen != "" && g.Has(p)
	if info.Answers == nil || doc.Subject != "" {
		doc.Subject = subjectFor(g, p, doc.Subject)
	} else if doc.Subject = info.Answers.ReplySubject(); !txn.NamesGame(doc.Subject, g.ID) {
		doc.Subject += " [" + g.ID + "]"
	}
	if info.Warning != "" {
		doc.Subject += " [" + info.Warning + "]"
	}
	g.Tx.Post(p.Person, doc, info)
}

// Answer is Send for the answer to a letter, if the limits allow one.
func (g *Game) Answer(p *Participant, doc rules.Document, info txn.MailInfo, proven bool) error {
	allowed, err := g.Tx.MayAnswer(p.Address, info.Answers, proven)
	if allowed {
		g.Send(p, doc, info)
	}
	return err
}

// subjectFor makes sure that the game is named, and the seat of someone with several.
func subjectFor(g *Game, p *Participant, subject string) string {
	if subject = cmp.Or(subject, g.Step); !txn.NamesGame(subject, g.ID) {
		subject = g.ID + ": " + subject
	}
	if g.Find(func(other *Participant) bool { return other != p && other.Address == p.Address }) != nil {
		subject += " (" + string(p.Seat) + ")"
	}
	return subject
}

// postToFormer mails someone who is leaving. A reply is then known to be for a seat that they no longer hold.
func postToFormer(g *Game, p *Participant, doc rules.Document) {
	g.Tx.Post(p.Person, doc, txn.MailInfo{Ref: store.Ref{Game: g.ID, Seat: p.Seat, Epoch: p.Epoch}})
}

// Notify sends some seats a document between reports, and keeps it in their history.
func (g *Game) Notify(seats []rules.Seat, doc rules.Document, info txn.MailInfo) {
	for _, p := range g.Participants {
		if slices.Contains(seats, p.Seat) && !g.IsBlind(p) {
			addToHistory(g, p, doc)
			sendNotice(g, p, doc, info)
		}
	}
}

// NotifyOnce is Notify for the moderator's news, of which a player with several
// seats gets one mail. It goes to a seat that is awaited, if they have one, so
// that it does not tell them that they are ready.
func (g *Game) NotifyOnce(seats []rules.Seat, doc rules.Document) {
	audience := g.Filter(func(p *Participant) bool {
		// A seat that goes with another is told through that one.
		return slices.Contains(seats, p.Seat) && !g.IsBlind(p) && !slices.Contains(seats, p.Follows)
	})
	awaited, readers := g.Awaited(), map[string]*Participant{}
	for _, p := range audience {
		if chosen := readers[p.Address]; chosen == nil || slices.Contains(awaited, p) && !slices.Contains(awaited, chosen) {
			readers[p.Address] = p
		}
	}
	for _, p := range audience {
		addToHistory(g, p, doc)
		if readers[p.Address] == p {
			sendNotice(g, p, doc, txn.MailInfo{})
		}
	}
}

// sendNotice mails a document, and below it how the game stands.
func sendNotice(g *Game, p *Participant, doc rules.Document, info txn.MailInfo) {
	mail := rules.Document{Subject: doc.Subject}
	mail.Append(doc)
	mail.Append(Standing(g, p))
	g.Send(p, mail, info)
}

// TellModerators sends news that holds no secret.
func (g *Game) TellModerators(subject, format string, args ...any) {
	doc := rules.Document{Subject: subject}
	doc.Text(format, args...)
	g.alertModerators(doc)
}

func (g *Game) alertModerators(doc rules.Document) {
	for _, p := range g.Moderators() {
		sendNotice(g, p, doc, txn.MailInfo{Urgent: true})
	}
}

// TellPlayers sends news about the running of the game.
func (g *Game) TellPlayers(subject, news string, except ...*Participant) {
	g.tellEach(subject, func(*Participant) string { return news }, except)
}

// tellOfSeats is TellPlayers for news of the player of some seats, who is its
// subject. Those who know of none of the seats are told only if play has stopped.
func (g *Game) tellOfSeats(subject string, seats []rules.Seat, news string, except ...*Participant) {
	g.tellEach(subject, func(p *Participant) string {
		switch known := g.AsKnownTo(p.Seat, seats); {
		case len(known) > 0:
			return "The player of " + words.And(known) + " " + news
		case g.Status == store.Paused:
			return "A player " + news
		}
		return ""
	}, except)
}

func (g *Game) tellEach(subject string, newsFor func(*Participant) string, except []*Participant) {
	expected := g.Expected()
	for _, p := range g.Players() {
		if news := newsFor(p); news != "" && !slices.Contains(except, p) && (p.Follows == "" || slices.Contains(expected, p)) {
			doc := rules.Document{Subject: subject}
			doc.Text("%s", news)
			sendNotice(g, p, doc, txn.MailInfo{})
		}
	}
}
