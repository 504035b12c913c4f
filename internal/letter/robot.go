package letter

import (
	"regexp"
	"slices"
	"strings"
)

// robotFields are the fields whose mere presence marks automatic mail.
// X-Auto-Response-Suppress is not one: it is a request, and people send it.
var robotFields = []struct{ name, why string }{
	{"x-failed-recipients", "a bounce (X-Failed-Recipients)"},
	{"x-autoreply", "an automatic reply (X-Autoreply)"},
	{"x-autorespond", "an automatic reply (X-Autorespond)"},
	{"x-autoresponder", "an automatic reply (X-Autoresponder)"},
	{"x-ms-exchange-inbox-rules-loop", "mail sent by an inbox rule"},
	{"list-id", "mail from a mailing list (List-Id)"},
	{"list-post", "mail from a mailing list (List-Post)"},
}

var (
	robotSender = regexp.MustCompile(`^(mailer[-_]?daemon|postmaster|no[-_.]?reply|do[-_.]?not[-_.]?reply|owner-[^@]+|[^@]+-(request|bounces))(\+[^@]*)?@`)
	// Only the prefixes that programs write: a player may well head a mail "Out of office".
	robotSubject = regexp.MustCompile(`(?i)^(automatic reply|auto[- ]?(reply|response)|out of office auto-?reply|automatische antwort|réponse automatique|respuesta automática|risposta automatica|resposta automática|automatisch antwoord|automatiskt svar|autosvar|undeliverable) ?:`)
)

// automatic says why the mail must be neither answered nor obeyed (RFC 3834 2).
func (h header) automatic(l *Letter) string {
	if kind, params := parseMediaType(h.get("content-type")); kind == "multipart/report" {
		if strings.EqualFold(params["report-type"], "disposition-notification") {
			return "a read receipt"
		}
		return "a bounce or delivery report"
	}
	for _, value := range h["auto-submitted"] {
		if word := keyword(value); word != "no" && word != "" {
			return "automatic mail (Auto-Submitted)"
		}
	}
	for _, field := range robotFields {
		if _, ok := h[field.name]; ok && !slices.Contains([]string{"no", "false"}, keyword(h.get(field.name))) {
			return field.why
		}
	}
	for _, value := range slices.Concat(h["precedence"], h["x-precedence"]) {
		if word := keyword(value); slices.Contains([]string{"bulk", "list", "junk", "auto_reply"}, word) {
			return "bulk or list mail (Precedence: " + word + ")"
		}
	}
	// Others' X-Loop fields are left by harmless forwarding; ours names the address it came back to.
	for _, loop := range h.addresses("x-loop") {
		if loop == l.From.Address || slices.Contains(l.Recipients, loop) {
			return "mail that has looped back (X-Loop)"
		}
	}
	switch {
	case strings.ReplaceAll(h.get("return-path"), " ", "") == "<>":
		return "a bounce or automatic reply (empty Return-Path)"
	case robotSender.MatchString(l.From.Address), strings.HasPrefix(keyword(h.get("from")), "mailer-daemon"):
		return "mail from a robot's address"
	case robotSubject.MatchString(l.Subject):
		return "an automatic reply (by its subject)"
	}
	return ""
}

// keyword is the first word of a field, without comments or parameters.
func keyword(value string) string {
	if i := strings.IndexAny(value, " \t;("); i >= 0 {
		value = value[:i]
	}
	return strings.ToLower(strings.Trim(value, `"`))
}
