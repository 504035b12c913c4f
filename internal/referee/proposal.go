package referee

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A proposal is the likely reading of refused lines, which YES files. It lapses
// with its step, or when the seat sends other orders.
type proposal struct {
	// Number tells it from the seat's earlier ones in the step.
	Number int    `json:"number"`
	Text   string `json:"text"`
	// Whole is set if it answers every refusal, and Ready if the seat was ready but for those.
	Whole bool `json:"whole,omitempty"`
	Ready bool `json:"ready,omitempty"`
}

// purpose marks the mails that show the proposal. Only in reply to one is YES certain.
func (p *proposal) purpose() string { return fmt.Sprintf("proposal %d", p.Number) }

// receiptMark returns the postmark for the paper's receipt.
func (e *errand) receiptMark() (p postmark) {
	if open := e.chair.Slate.Proposal; open != nil && !e.receipt.preview {
		p.Purpose = open.purpose()
	}
	if refused := e.receipt.refusals(); len(refused) > 0 && !e.receipt.preview {
		p.warning = countRefused(refused) + " refused"
		if slices.Contains(e.awaited(), e.chair) {
			p.warning += ", your answer is awaited"
		}
	}
	return p
}

// answerForms are the lines that answer a proposal. In reply to press, and with
// nothing proposed, they are words for its author.
func (e *errand) answerForms() []rules.Form {
	accept := yes.form("File what the last receipt proposed.")
	switch {
	case e.chair.Slate.Proposal != nil:
		return []rules.Form{accept, no.form("")}
	case e.replyHeading() == "":
		return []rules.Form{accept}
	}
	return nil
}

// answersProposal reports whether the writer has the open proposal before them.
func (e *errand) answersProposal() bool {
	open := e.chair.Slate.Proposal
	if open == nil || e.forSeat {
		return false
	}
	return e.mail == nil || e.mail.ref.Seat == "" || e.mail.ref.Purpose == open.purpose() && e.mail.ref.Serial == e.Serial
}

var reservation = regexp.MustCompile(`(?i)\b(?:but|not|no|except|only|without)\b|n['’]t\b`)

// takeYes puts the proposal in the place of a YES that accepts it.
func (e *errand) takeYes() {
	i := slices.IndexFunc(e.pieces, func(p interpret.Piece) bool { return p.Kind == interpret.Order && words.Fold(p.Meant) == "yes" })
	if i < 0 {
		return
	}
	piece := &e.pieces[i]
	qualified := slices.ContainsFunc(e.pieces, func(p interpret.Piece) bool {
		return p.Kind == interpret.Refusal || p.Kind == interpret.Chat && reservation.MatchString(p.Text)
	})
	ordered := slices.ContainsFunc(e.pieces, func(p interpret.Piece) bool { return p.Kind == interpret.Order && words.Fold(p.Meant) != "yes" })
	switch {
	case e.chair.Slate.Proposal == nil && ordered:
		piece.Kind, piece.Meant, piece.Reason = interpret.Refusal, "", "Nothing has been proposed, so there is nothing to say YES to. If this is an order, write it in full."
	case e.chair.Slate.Proposal == nil:
		e.receipt.notes = append(e.receipt.notes, "YES did nothing, as no proposal is open. One lapses when it is filed, when you send other orders, or when its step closes.")
	case !e.answersProposal():
		e.receipt.notes = append(e.receipt.notes, "YES did nothing, as the mail that you answered does not show what is now proposed. Nor was it passed on.")
	case qualified:
		e.receipt.notes = append(e.receipt.notes, "YES did nothing, as other words in your mail may qualify it.")
	default:
		e.accepted = e.chair.Slate.Proposal
		piece.Meant, piece.Reworded = e.accepted.Text, false
	}
}

// proposed returns what to propose for the paper's refusals, and whether that answers them all.
func (e *errand) proposed() (text string, whole bool) {
	refused := e.receipt.refusedSpans()
	var lines []string
	for _, p := range e.pieces {
		if p.Proposal != "" && refused[p.Span] {
			lines = append(lines, p.Proposal)
		}
		if p.Proposal != "" || p.Proposed {
			delete(refused, p.Span)
		}
	}
	if len(lines) == 0 || e.muddled || e.forSeat || e.receipt.notRolledBack {
		return "", false
	}
	if whole = len(refused) == 0; whole {
		lines = append(lines, e.receipt.withheld...)
	}
	if e.has(also) {
		lines = slices.Insert(lines, 0, string(also))
	}
	return strings.Join(lines, "\n\n"), whole
}

// settleSlate keeps a seat awaited while it has a question open.
func (e *errand) settleSlate() {
	slate, old := &e.chair.Slate, e.chair.Slate.Proposal
	if !e.proven || e.has(check) || e.muddled && len(e.receipt.refusals()) == 0 {
		return
	}
	wasReady := slate.Ready
	if old != nil && (e.accepted != nil || e.has(no) && e.answersProposal() || e.receipt.filed > 0 || e.has(pass) || e.has(cancel) || e.resends(old)) {
		slate.Proposal = nil
		mended := e.accepted != nil || e.resends(old)
		if wasReady = wasReady || old.Ready && old.Whole && mended; e.accepted != nil && !old.Whole {
			wasReady, slate.Mending = false, slate.Filed
		}
		if slate.Ready = wasReady; e.accepted == nil {
			e.receipt.notes = append(e.receipt.notes, "What was proposed earlier is dropped.")
		}
	}
	if len(e.receipt.refusals()) == 0 || e.answersClosedStep() && !e.released {
		return
	}
	// If nothing of this paper stood, there is nothing for the next to add to.
	slate.Mending, slate.Ready = slate.Mending || e.receipt.filed > 0, false
	text, whole := e.proposed()
	switch still := slate.Proposal; {
	case text != "":
		slate.Proposals++
		slate.Proposal = &proposal{Number: slate.Proposals, Text: text, Whole: whole, Ready: wasReady || still != nil && still.Ready && still.Whole}
	case still != nil:
		slate.Proposal = &proposal{Number: still.Number, Text: still.Text}
	}
}

// resends reports whether the paper passes on words, and the proposal is of nothing but words.
func (e *errand) resends(old *proposal) bool {
	var headings []string
	for line := range strings.Lines(old.Text) {
		if line = strings.TrimSuffix(line, "\n"); line != "" && reader.AsTyped(line) == strings.TrimSpace(line) && !reader.IsEnd(line) {
			headings = append(headings, line)
		}
	}
	speaks := slices.ContainsFunc(e.receipt.account.Settled(fate.PassedOn), func(entry fate.Entry) bool {
		return entry.File == "" && !slices.Equal(entry.Readers(), []rules.Seat{rules.Moderator})
	})
	return speaks && len(headings) == 1 && (e.chair.moderates() || strings.HasPrefix(strings.ToUpper(headings[0]), "PRESS"))
}

// writeProposal shows what YES would file.
func (e *errand) writeProposal(doc *rules.Document) {
	text, _ := e.proposed()
	earlier := text == ""
	if open := e.chair.Slate.Proposal; open != nil && !e.receipt.preview {
		text = open.Text
	} else if !e.receipt.preview {
		return
	}
	if text == "" {
		return
	}
	doc.Heading("Did you mean this?")
	if earlier {
		doc.Text("This is still open from what you sent earlier.")
	}
	// YES must file nothing that its writer has not seen, so this is never shortened.
	doc.Quote("", reader.AsTyped(text))
	if e.receipt.preview {
		doc.Text("You would be asked that, and YES would then file it.")
		return
	}
	doc.Text("If so, %s the one word YES, and exactly that will be filed or sent. If not, send what you do mean.", e.byRoute("reply to this mail with", "send"))
	if len(e.looseFiles()) > 0 {
		doc.Text("Files are not kept for that. Attach again any that should go with these words.")
	}
}
