// Package bounce recognises a mail server's word that a mail will never arrive.
//
// What it cannot read, or is unsure of, is no bounce. Anyone can write one, so
// the caller must find in it something that only the lost mail held.
package bounce

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"strings"

	"github.com/emersion/go-message"

	"example.org/umpire/internal/refusal"
	"example.org/umpire/rules/lazy"
)

// A Notice is a bounce, read.
type Notice struct {
	Kind   refusal.Kind
	Reason string // the server's own line, if it gave one
	Text   string // all parts, decoded, with whatever is returned of the lost mail
}

const (
	// room is how much of a mail is worth reading: the verdict and the
	// lost mail's header come first.
	room        = 256 << 10
	mostNesting = 4
)

var (
	action      = lazy.Regexp(`(?im)^action:\s*(\w+)`)
	failed      = lazy.Regexp(`(?im)^action:\s*failed\b`)
	diagnostic  = lazy.Regexp(`(?im)^diagnostic-code:(?:\s*[\w-]+;)?(.*(?:\n[ \t].*)*)`)
	statusField = lazy.Regexp(`(?im)^status:(.*)`)
	smtpReply   = lazy.Regexp(`\b5(?:\d\d[ -]|\.\d{1,3}\.\d{1,3}\b).*`)

	server = lazy.Regexp(`(?i)\b(mailer[-_]?daemon|postmaster|microsoftexchange\w*)\b`)
	// returned matches the first field of the lost mail, where a server's prose ends.
	returned = lazy.Regexp(`(?im)^(return-path|received|message-id|dkim-signature|mime-version|from):`)
	forNow   = lazy.Regexp(`(?i)\bdelayed\b|\(delay\)|not yet been delivered|warning (message )?only|will (be )?retr(y|ied)|will (keep|continue) (to )?try`)
	forGood  = lazy.Regexp(`(?i)permanent(ly)? (error|fail|fatal)|could ?n[o']t be delivered|(unable|n[o']t able) to deliver|` +
		`deliver(y|ing) (has )?fail|undeliver(able|ed)|failure notice|\(failure\)|returned (mail|to sender)|was ?n[o']t (sent|delivered)`)
)

// Read reports whether a raw mail is a bounce. A notice of delay or of success is not.
func Read(raw []byte) (Notice, bool) {
	mail, _ := message.Read(bytes.NewReader(raw[:min(len(raw), room)]))
	if mail == nil {
		return Notice{}, false
	}
	var p parts
	p.gather(mail, 0)
	notice := Notice{Text: mail.Header.Get("In-Reply-To") + "\n" + p.all.String() + mail.Header.Get("References")}
	prose := p.prose
	if at := returned().FindStringIndex(prose); at != nil {
		prose = prose[:at[0]]
	}
	if status := p.status.String(); action().MatchString(status) {
		notice.Reason = oneLine(cmp.Or(field(diagnostic(), status), smtpReply().FindString(status)))
		notice.explain(field(statusField(), status), prose)
		return notice, failed().MatchString(status) // RFC 3464, 2.3.3
	}
	notice.Reason = oneLine(smtpReply().FindString(prose))
	notice.explain("", prose)
	words := oneLine(mail.Header.Get("Subject") + " " + prose)
	return notice, mail.Header.Has("X-Failed-Recipients") ||
		server().MatchString(mail.Header.Get("From")) && (forGood().MatchString(words) || notice.Kind == refusal.Throttle) && !forNow().MatchString(words)
}

// explain goes by the reply, or else the status. Prose speaks of many things, so
// it is believed only about limits, which some servers give in no other way.
func (n *Notice) explain(status, prose string) {
	meaning := cmp.Or(refusal.Look(refusal.Other, n.Reason), refusal.Look(refusal.Other, status))
	if meaning.Kind == refusal.Unexplained {
		if said := refusal.Look(refusal.Other, prose); said.Kind == refusal.Throttle || said.Kind == refusal.Size {
			meaning = said
		}
	}
	n.Kind, n.Reason = meaning.Kind, cmp.Or(n.Reason, meaning.Cause)
}

func field(pattern *regexp.Regexp, status string) string {
	if found := pattern.FindStringSubmatch(status); found != nil {
		return found[1]
	}
	return ""
}

type parts struct {
	prose       string // the first text
	status, all strings.Builder
}

// gather does not look for a verdict inside a returned mail, whose words are anyone's.
func (p *parts) gather(e *message.Entity, depth int) {
	if inner := e.MultipartReader(); inner != nil {
		for depth < mostNesting {
			part, _ := inner.NextPart()
			if part == nil {
				break
			}
			p.gather(part, depth+1)
		}
		return
	}
	body, _ := io.ReadAll(e.Body) // servers cut the returned mail short
	p.all.Write(body)
	p.all.WriteByte('\n')
	switch kind, _, _ := e.Header.ContentType(); {
	case strings.HasSuffix(kind, "delivery-status"):
		p.status.Write(body)
	case p.prose == "" && (kind == "text/plain" || kind == "text/html"):
		p.prose = string(body)
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
