package letter

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
)

// A markerField is a field whose presence says how a mail came to be sent.
type markerField struct{ name, why string }

// robotFields are the fields whose mere presence marks automatic mail.
// X-Auto-Response-Suppress is not one: it is a request, and people send it.
var robotFields = []markerField{
	{"x-failed-recipients", "a bounce (X-Failed-Recipients)"},
	{"x-autoreply", "an automatic reply (X-Autoreply)"},
	{"x-autorespond", "an automatic reply (X-Autorespond)"},
	{"x-autoresponder", "an automatic reply (X-Autoresponder)"},
}

// relayFields are those that a list or a forwarder adds to whatever it passes on.
var relayFields = []markerField{
	{"x-ms-exchange-inbox-rules-loop", "mail sent by an inbox rule"},
	{"list-id", "mail from a mailing list (List-Id)"},
	{"list-post", "mail from a mailing list (List-Post)"},
}

var (
	robotSender = lazy.Regexp(`^(mailer[-_]?daemon|postmaster|no[-_.]?reply|do[-_.]?not[-_.]?reply|owner-[^@]+|[^@]+-(request|bounces))(\+[^@]*)?@`)
	// Only the prefixes that programs write: a player may well head a mail "Out of office".
	robotSubject = lazy.Regexp(`(?i)^(\[[^\]]*\] ?)*(automatic reply|auto[- ]?(reply|response)|out of office auto-?reply|automatische antwort|réponse automatique|respuesta automática|risposta automatica|resposta automática|automatisch antwoord|automatiskt svar|autosvar|undeliverable) ?:`)
	// awaySubject is enough where the mail also calls itself bulk, as vacation(1) does.
	awaySubject = lazy.Regexp(`(?i)^(\[[^\]]*\] ?)*(out of (the )?office|(i am |i'm )?(away|on (vacation|holiday|leave))|vacation|abwesen|absen[ct]|fuera de la oficina)`)
)

// judgeAutomatic sets Automatic and Relayed.
func (l *Letter) judgeAutomatic() {
	if l.Automatic, l.Relayed = l.header.automatic(l), false; l.Automatic == "" {
		l.Automatic = l.header.relayed()
		l.Relayed = l.Automatic != ""
	}
}

// relayed says which list or forwarder's mark the mail bears, if any.
func (h header) relayed() string {
	if why := h.firstOf(relayFields); why != "" {
		return why
	}
	if word := h.precedence("bulk", "list"); word != "" {
		return "bulk or list mail (Precedence: " + word + ")"
	}
	return ""
}

func (h header) firstOf(fields []markerField) (why string) {
	for _, field := range fields {
		if _, ok := h[field.name]; ok && !slices.Contains([]string{"no", "false"}, keyword(h.get(field.name))) {
			return field.why
		}
	}
	return ""
}

// precedence returns the one among some words that the mail gives as its precedence.
func (h header) precedence(words ...string) string {
	for _, value := range slices.Concat(h["precedence"], h["x-precedence"]) {
		if word := keyword(value); slices.Contains(words, word) {
			return word
		}
	}
	return ""
}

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
	if why := h.firstOf(robotFields); why != "" {
		return why
	}
	if word := h.precedence("junk", "auto_reply"); word != "" {
		return "automatic mail (Precedence: " + word + ")"
	}
	// Others' X-Loop fields are left by harmless forwarding; ours names the address
	// it came back to. A list names itself there, and is among the recipients.
	relayed := h.relayed() != ""
	for _, loop := range h.addresses("x-loop") {
		if loop == l.From.Address || !relayed && slices.Contains(l.Recipients, loop) {
			return "mail that has looped back (X-Loop)"
		}
	}
	switch {
	case strings.ReplaceAll(h.get("return-path"), " ", "") == "<>":
		return "a bounce or automatic reply (empty Return-Path)"
	case robotSender().MatchString(l.From.Address), strings.HasPrefix(keyword(h.get("from")), "mailer-daemon"):
		return "mail from a robot's address"
	case robotSubject().MatchString(l.Subject), h.precedence("bulk") != "" && awaySubject().MatchString(l.Subject):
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
