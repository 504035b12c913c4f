package referee

import (
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
)

// An outgoing is a mail that is written but not yet rendered.
type outgoing struct {
	report.Mail
	mark postmark
}

// queueMailbag renders a sitting's mails, and queues them in the order written.
func (s *sitting) queueMailbag() {
	for _, o := range s.mailbag {
		rendered, err := o.Render()
		if s.broke(err) {
			return
		}
		o.mark.Plain = rendered.Plain
		s.change.AddRef(o.mark.Ref)
		files := make([]store.Inset, len(rendered.Files))
		for i, file := range rendered.Files {
			files[i] = store.Inset(file)
		}
		m := store.Mail{To: o.mark.To, Token: o.mark.Token, Game: o.mark.Game, Subject: o.Subject, Urgent: o.mark.urgent, Answer: o.Answer, Queued: s.now}
		s.change.Queue(m, rendered.Raw, files...)
	}
}
