package orders

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// purposeOf marks the mails that show a proposal. Only in reply to one is YES certain.
func purposeOf(p *game.Proposal) string { return fmt.Sprintf("proposal %d", p.Number) }

// receiptInfo returns the MailInfo for the input's receipt.
func receiptInfo(run *Run) (p txn.MailInfo) {
	if open := run.Writer.Orders.Proposal; open != nil && !run.Receipt.Preview {
		p.Purpose = purposeOf(open)
	}
	if refused := run.Receipt.Refusals(); len(refused) > 0 && !run.Receipt.Preview {
		p.Warning = countRefused(refused) + " refused"
		if run.Game.Awaits(run.Writer) {
			p.Warning += ", your answer is awaited"
		}
	}
	return p
}

// answerForms are the lines that answer a proposal. In reply to press, and with
// nothing proposed, they are words for its author.
func answerForms(run *Run) []rules.Form {
	accept := Yes.Form("File what the last receipt proposed.")
	switch {
	case run.Writer.Orders.Proposal != nil:
		return []rules.Form{accept, No.Form("")}
	case run.replyHeading() == "":
		return []rules.Form{accept}
	}
	return nil
}

// answersProposal reports whether the writer has the open proposal before them.
func answersProposal(run *Run) bool {
	open := run.Writer.Orders.Proposal
	if open == nil || run.forSeat {
		return false
	}
	return run.Input.Mail == nil || run.Input.Mail.Ref.Seat == "" || run.Input.Mail.Ref.Purpose == purposeOf(open) && run.Input.Mail.Ref.Serial == run.Game.Serial
}

var reservation = lazy.Regexp(`(?i)\b(?:but|not|no|except|only|without)\b|n['’]t\b`)

// takeYes puts the proposal in the place of a YES that accepts it.
func takeYes(run *Run) {
	i := slices.IndexFunc(run.pieces, func(p interpret.Piece) bool { return p.Kind == interpret.Order && words.Fold(p.Meant) == "yes" })
	if i < 0 {
		return
	}
	piece := &run.pieces[i]
	qualified := slices.ContainsFunc(run.pieces, func(p interpret.Piece) bool {
		return p.Kind == interpret.Refusal || p.Kind == interpret.Chat && reservation().MatchString(p.Text)
	})
	ordered := slices.ContainsFunc(run.pieces, func(p interpret.Piece) bool { return p.Kind == interpret.Order && words.Fold(p.Meant) != "yes" })
	switch {
	case run.Writer.Orders.Proposal == nil && ordered:
		piece.Kind, piece.Meant, piece.Reason = interpret.Refusal, "", "Nothing has been proposed, so there is nothing to say YES to. If this is an order, write it in full."
	case run.Writer.Orders.Proposal == nil:
		run.Receipt.Note("YES did nothing, as no proposal is open. One lapses when it is filed, when you send other orders, or when its step closes.")
	case !answersProposal(run):
		run.Receipt.Note("YES did nothing, as the mail that you answered does not show what is now proposed. Nor was it passed on.")
	case qualified:
		run.Receipt.Note("YES did nothing, as other words in your mail may qualify it.")
	default:
		run.accepted = run.Writer.Orders.Proposal
		piece.Meant, piece.Reworded = run.accepted.Text, false
	}
}

// proposalFor returns what to propose for the input's refusals, and whether that answers them all.
func proposalFor(run *Run) (text string, whole bool) {
	refused := run.Receipt.refusedSpans()
	var lines []string
	for _, p := range run.pieces {
		if p.Proposal != "" && refused[p.Span] {
			lines = append(lines, p.Proposal)
		}
		if p.Proposal != "" || p.Proposed {
			delete(refused, p.Span)
		}
	}
	if len(lines) == 0 || run.Muddled || run.forSeat || run.Receipt.notRolledBack {
		return "", false
	}
	if whole = len(refused) == 0; whole {
		lines = append(lines, run.Receipt.withheld...)
	}
	if run.Has(Also) {
		lines = slices.Insert(lines, 0, string(Also))
	}
	return strings.Join(lines, "\n\n"), whole
}

// updateStatus keeps a seat awaited while it has a question open.
func updateStatus(run *Run) {
	status, old := &run.Writer.Orders, run.Writer.Orders.Proposal
	if !run.Proven || run.Has(Check) || run.Muddled && len(run.Receipt.Refusals()) == 0 {
		return
	}
	wasReady := status.Ready
	if old != nil && (run.accepted != nil || run.Has(No) && answersProposal(run) || run.Receipt.filed > 0 || run.Has(Pass) || run.Has(Cancel) || resends(run, old)) {
		status.Proposal = nil
		mended := run.accepted != nil || resends(run, old)
		if wasReady = wasReady || old.Ready && old.Whole && mended; run.accepted != nil && !old.Whole {
			wasReady, status.Mending = false, status.Filed
		}
		if status.Ready = wasReady; run.accepted == nil {
			run.Receipt.Note("What was proposed earlier is dropped.")
		}
	}
	if len(run.Receipt.Refusals()) == 0 || run.AnswersClosedStep() && !run.Released {
		return
	}
	if len(run.Receipt.Refusals()) > run.wrongTopics {
		// If nothing of this input stood, there is nothing for the next to add to.
		status.Mending, status.Ready = status.Mending || run.Receipt.filed > 0, false
	}
	text, whole := proposalFor(run)
	switch still := status.Proposal; {
	case text != "":
		status.Proposals++
		status.Proposal = &game.Proposal{Number: status.Proposals, Text: text, Whole: whole, Ready: wasReady || still != nil && still.Ready && still.Whole}
	case still != nil:
		status.Proposal = &game.Proposal{Number: still.Number, Text: still.Text}
	}
}

// resends reports whether the input passes on words, and the proposal is of nothing but words.
func resends(run *Run, old *game.Proposal) bool {
	var headings []string
	for line := range strings.Lines(old.Text) {
		if line = strings.TrimSuffix(line, "\n"); line != "" && reader.AsTyped(line) == strings.TrimSpace(line) && !reader.IsEnd(line) {
			headings = append(headings, line)
		}
	}
	speaks := slices.ContainsFunc(run.Receipt.Account.Settled(fate.PassedOn), func(entry fate.Entry) bool {
		return entry.File == "" && !slices.Equal(entry.Readers(), []rules.Seat{rules.Moderator})
	})
	return speaks && len(headings) == 1 && (run.Writer.Moderates() || strings.HasPrefix(strings.ToUpper(headings[0]), "PRESS"))
}

// writeProposal shows what YES would file.
func writeProposal(run *Run, doc *rules.Document) {
	text, _ := proposalFor(run)
	earlier := text == ""
	if open := run.Writer.Orders.Proposal; open != nil && !run.Receipt.Preview {
		text = open.Text
	} else if !run.Receipt.Preview {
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
	if run.Receipt.Preview {
		doc.Text("You would be asked that, and YES would then file it.")
		return
	}
	doc.Text("If so, %s the one word YES, and exactly that will be filed or sent. If not, send what you do mean.", run.byRoute("reply to this mail with", "send"))
	if len(run.looseFiles()) > 0 {
		doc.Text("Files are not kept for that. Attach again any that should go with these words.")
	}
}
