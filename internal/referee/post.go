package referee

import (
	"cmp"
	"net/mail"
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/internal/report"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A postmark is what there is to know of a mail besides its text.
type postmark struct {
	store.Ref
	answers *incoming
	urgent  bool
	warning string // for the subject
	step    string // the label of the step that Serial numbers
	linked  bool   // it ends with a link to the reader's private page
	draft   string // the key of a draft that the page is to open with
}

// The purposes of mail, where a reply means something special.
const (
	forPress   = "press"   // a reply may be for the author
	forHolding = "holding" // CONFIRM applies the held letter
)

// send mails a chair. The mail's reference will prove a reply for this step.
func (t *table) send(c *chair, doc rules.Document, p postmark) {
	if c.Address == "" {
		return // the moderator was dropped, and the operator stands in
	}
	p.Game, p.Seat, p.Epoch, p.Serial, p.Filings = t.ID, c.Seat, c.Epoch, t.Serial, c.Slate.Filings
	p.step, p.linked = t.Step, t.hasPage(c)
	if p.answers == nil || doc.Subject != "" {
		doc.Subject = t.subject(c, doc.Subject)
	} else if doc.Subject = p.answers.replySubject(); !namesGame(doc.Subject, t.ID) {
		doc.Subject += " [" + t.ID + "]"
	}
	if p.warning != "" {
		doc.Subject += " [" + p.warning + "]"
	}
	t.post(c.Person, doc, p)
}

// subject makes sure that the game is named, and the seat of someone with several.
func (t *table) subject(c *chair, subject string) string {
	if subject = cmp.Or(subject, t.Step); !namesGame(subject, t.ID) {
		subject = t.ID + ": " + subject
	}
	if t.chairWhere(func(other *chair) bool { return other != c && other.Address == c.Address }) != nil {
		subject += " (" + string(c.Seat) + ")"
	}
	return subject
}

var subjectWord = regexp.MustCompile(`[A-Za-z0-9][A-Za-z0-9_-]*`)

func namesGame(subject, id string) bool {
	return slices.ContainsFunc(subjectWord.FindAllString(subject, 100), func(word string) bool { return strings.EqualFold(word, id) })
}

// post queues a mail to anyone. Its reference and link are made last, by addSecrets.
func (s *sitting) post(to scenario.Person, doc rules.Document, p postmark) {
	p.To, p.At = to.Address, s.now
	if p.answers != nil && !p.answers.fruitful {
		if p.Hops = p.answers.echoes() + 1; p.Hops == mostEchoes {
			doc.Blocks = slices.Clip(doc.Blocks)
			doc.Text(lastEcho)
		}
	}
	if p.answers != nil && p.answers.lastRation {
		doc.Blocks = slices.Clip(doc.Blocks)
		doc.Alert("Umpire answers only a few fresh mails a day from one address, and you have now had them all. To go on, reply to this mail.")
	}
	m := report.Mail{
		From: mail.Address{Name: "Umpire", Address: s.cfg.Address}, To: mail.Address{Name: to.Name, Address: to.Address},
		Date: s.now, Document: doc,
	}
	if p.answers != nil {
		m.Answer, m.Subject = true, cmp.Or(m.Subject, p.answers.replySubject())
		if id := p.answers.MessageID; id != "" && !secret.WholeRef.MatchString(id) {
			m.InReplyTo, m.References = id, []string{id}
		}
	}
	m.Blocks, m.Files = slices.Clone(m.Blocks), slices.Clone(m.Files)
	s.mailbag = append(s.mailbag, outgoing{Mail: m, mark: p})
}

// notify sends some seats a document between reports, and keeps it in their history.
func (t *table) notify(seats []rules.Seat, doc rules.Document, p postmark) {
	for _, c := range t.Chairs {
		if slices.Contains(seats, c.Seat) && !t.blind(c) {
			t.keep(c, doc)
			t.sendNotice(c, doc, p)
		}
	}
}

// proclaim is notify for the moderator's news, of which a player with several
// seats gets one mail. It goes to a seat that is awaited, if they have one, so
// that it does not tell them that they are ready.
func (t *table) proclaim(seats []rules.Seat, doc rules.Document) {
	audience := t.chairsWhere(func(c *chair) bool {
		// A seat that goes with another is told through that one.
		return slices.Contains(seats, c.Seat) && !t.blind(c) && !slices.Contains(seats, c.Follows)
	})
	awaited, readers := t.awaited(), map[string]*chair{}
	for _, c := range audience {
		if reader := readers[c.Address]; reader == nil || slices.Contains(awaited, c) && !slices.Contains(awaited, reader) {
			readers[c.Address] = c
		}
	}
	for _, c := range audience {
		t.keep(c, doc)
		if readers[c.Address] == c {
			t.sendNotice(c, doc, postmark{})
		}
	}
}

// sendNotice mails a document, and below it how the game stands.
func (t *table) sendNotice(c *chair, doc rules.Document, p postmark) {
	mail := rules.Document{Subject: doc.Subject}
	mail.Append(doc)
	mail.Append(t.standing(c))
	t.send(c, mail, p)
}

// keep adds a document to a seat's history, unless that is another chair's task.
func (t *table) keep(c *chair, doc rules.Document) (kept bool) {
	if kept = c == t.chairWhere(func(first *chair) bool { return first.Seat == c.Seat && !t.blind(first) }); kept {
		t.change.AddReport(t.ID, store.Report{Seat: c.Seat, Serial: t.Serial, Entry: t.Entries, At: t.now, Document: doc})
	}
	return kept
}

// tellModerators sends news that holds no secret.
func (t *table) tellModerators(subject, format string, args ...any) {
	for _, c := range t.moderators() {
		doc := rules.Document{Subject: subject}
		doc.Text(format, args...)
		doc.Append(t.standing(c))
		t.send(c, doc, postmark{urgent: true})
	}
}

func (s *sitting) tellStaff(subject, format string, args ...any) {
	doc := rules.Document{Subject: subject}
	doc.Text(format, args...)
	for _, address := range s.cfg.Staff {
		s.post(scenario.Person{Address: address}, doc, postmark{})
	}
}
