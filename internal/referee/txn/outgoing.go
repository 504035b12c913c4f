package txn

import (
	"cmp"
	"net/mail"
	"slices"

	"example.org/umpire/internal/report"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// MailInfo is what there is to know of a mail besides its text.
type MailInfo struct {
	store.Ref
	Answers *Incoming
	Urgent  bool   // a seat cannot move until it has this
	Warning string // for the subject
	Step    string // the label of the step that Serial numbers
	Linked  bool   // it ends with a link to the reader's private page
	Draft   string // the key of a draft that the page is to open with
}

// The purposes of mail, where a reply means something special. They are stored.
const (
	ForPress        = "press"         // a reply may be for the author
	ForHolding      = "holding"       // CONFIRM applies the held letter
	ForLobby        = "lobby"         // a reply is for the club, unless it has orders
	ForLobbyHolding = "lobby holding" // CONFIRM applies the held letter, outside any game
	ForMoving       = "moving"        // CONFIRM makes the change of address that Letter numbers
	ForBounce       = "bounce"        // it tells of a bounce, so its own is no news
	// ForJoining is followed by the JOIN or PRACTICE lines that CONFIRM applies, so that
	// nothing else in the mail that held them is done twice.
	ForJoining = "joining\n"
)

// For returns the MailInfo of a mail with a purpose, which may answer a letter.
func For(purpose string, answers *Incoming) MailInfo {
	return MailInfo{Ref: store.Ref{Purpose: purpose}, Answers: answers}
}

// An Outgoing is a mail that is written, but has no reference yet.
type Outgoing struct {
	report.Mail
	Info MailInfo
}

// Post writes a mail to anyone who has a mailbox.
func (tx *Tx) Post(to scenario.Person, doc rules.Document, info MailInfo) {
	if to.Computer {
		return
	}
	info.To, info.At = to.Address, tx.Now
	m := report.Mail{
		From: mail.Address{Name: "Umpire", Address: tx.Config.Address}, To: mail.Address{Name: to.Name, Address: to.Address},
		Date: tx.Now, Document: doc,
	}
	m.Blocks, m.Files = slices.Clone(m.Blocks), slices.Clone(m.Files)
	if answered := info.Answers; answered != nil {
		m.Answer, m.Subject = true, cmp.Or(m.Subject, answered.ReplySubject())
		if id := answered.MessageID; id != "" && !secret.WholeRef().MatchString(id) {
			m.InReplyTo, m.References = id, []string{id}
		}
		warnOfLimits(&m.Document, &info)
	}
	tx.mails = append(tx.mails, Outgoing{m, info})
}

// TellStaff writes a paragraph to each of the staff.
func (tx *Tx) TellStaff(subject, format string, args ...any) {
	doc := rules.Document{Subject: subject}
	doc.Text(format, args...)
	for _, address := range tx.Config.Staff {
		tx.Post(scenario.Person{Address: address}, doc, MailInfo{})
	}
}

// Mails returns those written so far. They are for reading.
func (tx *Tx) Mails() []Outgoing { return tx.mails }

// MoveLastMail moves the mail just written up to a place among them. People
// answer their last mail, so that must be a game's.
func (tx *Tx) MoveLastMail(place int) {
	last := len(tx.mails) - 1
	tx.mails = slices.Insert(tx.mails[:last], place, tx.mails[last])
}

// queueMail puts the mails in the Change, in the order written.
func (tx *Tx) queueMail() error {
	mails := joinFloods(tx.mails)
	if err := tx.addSecrets(mails); err != nil {
		return err
	}
	for _, o := range mails {
		rendered, err := o.Render()
		if err != nil {
			return tx.Fault(err)
		}
		o.Info.Plain = rendered.Plain
		tx.Change.AddRef(o.Info.Ref)
		files := make([]store.Inset, len(rendered.Files))
		for i, file := range rendered.Files {
			files[i] = store.Inset(file)
		}
		m := store.Mail{To: o.Info.To, Token: o.Info.Token, Game: o.Info.Game, Subject: o.Subject, Urgent: o.Info.Urgent, Answer: o.Answer, Queued: tx.Now}
		tx.Change.Queue(m, rendered.Raw, files...)
	}
	return nil
}
