package referee

// mostEchoes is how many answers in a row go to mail that achieves nothing.
// Rations stop only a quick robot; this stops one of any speed, whatever it writes.
const mostEchoes = 8

const lastEcho = "Many mails in a row have come to nothing, as if a robot were answering. " +
	"A reply to this one will be read, but answered only if it has an order that stands, or HELP."

// echoes counts the fruitless answers that led to this mail.
func (m *incoming) echoes() int {
	if m.ref.Purpose == forPress || m.fruitful {
		return 0
	}
	return m.ref.Hops
}

// fruitful reports whether the paper did or asked anything that was understood.
func (e *errand) fruitful() bool {
	if len(e.visit.requests) > 0 && !e.files() && len(e.commands) == 0 && len(e.flags) == 0 {
		return e.visit.fruitful()
	}
	return !e.isChat() && (len(e.receipt.refusals()) == 0 || e.receipt.filed > 0 || len(e.receipt.done) > 0 || e.has(pass) || e.onlyAsks())
}
