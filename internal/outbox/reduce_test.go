package outbox_test

import (
	"bytes"
	"net/mail"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// queueReport queues a mail for ann with a map of 40 KB and a script of 100 KB.
func (r *rig) queueReport() {
	m := report.Mail{From: mail.Address{Address: "games@example.org"}, To: mail.Address{Address: "ann@example.org"}, MessageID: "1@example.org", Ref: "ump-abc"}
	m.Subject = "ann report"
	m.Text("Your move.")
	m.Picture("map.png", "The map", bytes.Repeat([]byte("map."), 10_000))
	m.Files = []rules.File{{Name: "plotter.js", Data: bytes.Repeat([]byte("plot"), 25_000)}}
	rendered, err := m.Render()
	must(r.t, err)
	var c store.Change
	c.Queue(store.Mail{To: m.To.Address, Subject: m.Subject, Queued: r.now}, rendered.Raw, store.Inset(rendered.Files[0]), store.Inset(rendered.Files[1]))
	must(r.t, r.store.Commit(r.t.Context(), &c))
}

// arrivedWithout checks that a mail of queueReport's has its words, and lacks only what it names.
func arrivedWithout(t *testing.T, raw string, names ...string) {
	t.Helper()
	raw = strings.ReplaceAll(raw, "=\r\n", "")
	if strings.Count(raw, "Your move.") != 2 || strings.Count(raw, "Ref: ump-abc") != 2 || !strings.Contains(raw, "<1@example.org>") {
		t.Errorf("the mail is %.3000s", raw)
	}
	if files := strings.Count(raw, "filename="); files != 2-len(names) {
		t.Errorf("%d files are left", files)
	}
	for _, name := range names {
		if strings.Count(raw, "["+name+"]") != 2 {
			t.Errorf("%s is not named in both parts: %.3000s", name, raw)
		}
	}
}

func TestAMailRefusedForItsFilesGoesAtOnceWithoutThem(t *testing.T) {
	for _, refusal := range []error{
		reply(552, "5.7.0 This message was blocked"), reply(552, "5.3.4 Too large"), reply(550, "5.7.1 Attachment not allowed"),
		reply(554, "5.2.0 STOREDRV.Submission.Exception:MessageSubmissionExceededException.MapiExceptionMaxSubmissionExceeded"),
	} {
		for limit, names := range map[int][]string{100_000: {"plotter.js"}, 10_000: {"plotter.js", "umpire-map.png"}} {
			server := newFakeServer(t)
			server.scans(func(raw string) error {
				if len(raw) > limit {
					return refusal
				}
				return nil
			})
			r := newRig(t, server.account)
			r.queueReport()
			r.queue("ann 2")
			r.flush(2)
			server.took(t, 1, "ann report", "ann 2")
			_, raws := server.got()
			arrivedWithout(t, raws[0], names...)
		}
	}
}

func TestFilesAreLeftOutForNoReasonOnlyOnceTheMailIsAtFault(t *testing.T) {
	server := newFakeServer(t)
	server.scans(func(raw string) error {
		if strings.Contains(raw, "filename=plotter.js") {
			return errUnexplained
		}
		return nil
	})
	r := newRig(t, server.account)
	r.queueReport()
	r.runAfter(0)
	r.runAfter(24 * time.Hour)
	r.left("ann report")
	r.queue("bob 1")
	r.runAfter(0)
	r.runAfter(time.Hour)
	r.left()
	_, raws := server.got()
	arrivedWithout(t, raws[1], "plotter.js")
}
