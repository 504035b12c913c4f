package referee

import (
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
)

// An outgoing is a mail that is written but not yet rendered.
type outgoing struct {
	report.Mail
	mark     postmark
	rendered report.Rendered
}

// queueMailbag renders a sitting's mails side by side, and queues them in the
// order written.
func (s *sitting) queueMailbag() {
	var renderers errgroup.Group
	renderers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range s.mailbag {
		renderers.Go(s.mailbag[i].render)
	}
	if s.broke(renderers.Wait()) {
		return
	}
	for _, o := range s.mailbag {
		o.mark.Plain = o.rendered.Plain
		s.change.AddRef(o.mark.Ref)
		files := make([]store.Inset, len(o.rendered.Files))
		for i, file := range o.rendered.Files {
			files[i] = store.Inset(file)
		}
		m := store.Mail{To: o.mark.To, Token: o.mark.Token, Game: o.mark.Game, Subject: o.Subject, Urgent: o.mark.urgent, Answer: o.Answer, Queued: s.now}
		s.change.Queue(m, o.rendered.Raw, files...)
	}
}

func (o *outgoing) render() (err error) {
	// The sitting cannot catch another goroutine's panic.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("rendering a mail: %v", cause)
		}
	}()
	o.rendered, err = o.Render()
	return err
}
