package orders

import (
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// openAccount begins the input's account with the fates that reading has decided.
func openAccount(run *Run) {
	var names []string
	for _, f := range run.Input.Files {
		names = append(names, f.Name)
	}
	run.Receipt.Account = fate.Open(run.Input.Text, names...)
	for _, f := range run.Input.Withheld {
		run.Receipt.Account.SettleFile(f.Name, f.Fate)
	}
	for _, p := range run.pieces {
		switch p.Kind {
		case interpret.Refusal:
			run.Receipt.Account.Settle(p.Span, fate.Refuse(p.Reason))
			run.Muddled = run.Muddled || p.Form != nil && steers(p.Form, run.Game.Rules.Terms())
		case interpret.Courtesy:
			run.Receipt.Account.Settle(p.Span, fate.LeaveAside(p.Reason))
		case interpret.Order:
			if p.Meant == "" { // a heading, whose work is in the orders below it
				run.Receipt.Account.Settle(p.Span, fate.Obey())
			}
		case interpret.Chat:
		}
	}
}

// spanAt returns the part of the input that a line of the script stands for.
func (r *Receipt) spanAt(line int, text string) fate.Span {
	if line > 0 && line <= len(r.spans) {
		return r.spans[line-1]
	}
	if line == 0 {
		return fate.Span{Text: text}
	}
	return fate.Span{First: line, Last: line + strings.Count(text, "\n"), Text: text}
}

func (r *Receipt) spanOf(p reader.Passage) fate.Span {
	return r.spanAt(p.Line, strings.TrimSpace(strings.Join(p.Lines, "\n")))
}

// Settle enters a passage's fate.
func (r *Receipt) Settle(p reader.Passage, f fate.Fate) { r.Account.Settle(r.spanOf(p), f) }

// Refuse enters why a passage was not carried out.
func (r *Receipt) Refuse(p reader.Passage, err error) { r.refuseAll(p.Problem(err)) }

// refuseAll enters the rules' refusals, which are of a file if they have no line.
func (r *Receipt) refuseAll(problems ...reader.Problem) {
	for _, p := range problems {
		if slices.ContainsFunc(r.read, func(f rules.File) bool { return p.Line == 0 && f.Name == p.Text }) {
			r.Account.SettleFile(p.Text, fate.Refuse(p.Reason))
		} else {
			r.Account.Settle(r.spanAt(p.Line, p.Text), fate.Refuse(p.Reason))
		}
	}
}

// notCarriedOut is the reason for a line that is sound, and falls with another.
const notCarriedOut = "It was not carried out."

// isFaulty is true of a line or file that was refused for a fault of its own.
func isFaulty(e fate.Entry) bool { return e.Kind() == fate.Refused && e.Reason() != notCarriedOut }

// Refusals lists the lines and files that were refused for a fault of their own.
func (r *Receipt) Refusals() []fate.Entry {
	return slices.DeleteFunc(r.Account.Settled(fate.Refused), func(e fate.Entry) bool { return !isFaulty(e) })
}

func (r *Receipt) hasRefusals() bool { return r.Account.Has(isFaulty) }

func (r *Receipt) refusedSpans() map[fate.Span]bool {
	spans := map[fate.Span]bool{}
	for _, entry := range r.Refusals() {
		spans[entry.Span] = true
	}
	return spans
}

// abandon gives up all that has no fate yet.
func (r *Receipt) abandon() { r.settleRest(fate.Refuse(notCarriedOut)) }

func (r *Receipt) settleRest(f fate.Fate) {
	for _, left := range r.Account.Unsettled() {
		if left.File != "" {
			r.Account.SettleFile(left.File, f)
		} else {
			r.Account.Settle(left.Span, f)
		}
	}
}

// fateOf is what becomes of an order that is carried out.
func fateOf(order rules.Order) fate.Fate {
	if words, ok := order.(rules.Addressed); ok && len(words.Audience()) > 0 {
		return fate.PassOn(words.Audience()...)
	}
	return fate.Obey()
}

// settleGame enters what the game did with its passages and files.
func settleGame(run *Run, v reader.Verdict) {
	run.Receipt.read = v.Read
	for _, p := range v.Refused {
		if run.Game.IsBlind(run.Writer) && p.Line > 0 {
			p.Reason = "That cannot be done. As you also play, the reason is not shown."
		}
		run.Receipt.refuseAll(p)
	}
	for _, p := range v.Withheld {
		for _, order := range p.Orders {
			run.Receipt.withheld = append(run.Receipt.withheld, order.String())
		}
		run.Receipt.Settle(p, fate.Refuse(notCarriedOut))
	}
	stop := slices.IndexFunc(v.Refused, func(p reader.Problem) bool { return p.Reason == reader.ErrTooMany.Error() })
	for _, p := range run.forGame {
		span := run.Receipt.spanOf(p)
		if stop >= 0 && p.Line > v.Refused[stop].Line { // the game never got this far
			run.Receipt.Account.Settle(span, fate.Refuse(notCarriedOut))
			continue
		}
		run.Receipt.Account.Settle(span, fate.Obey())
		for _, order := range p.Orders {
			run.Receipt.Account.Settle(span, fateOf(order))
		}
	}
	for _, f := range v.Read {
		run.Receipt.Account.SettleFile(f.Name, fate.Obey())
	}
	refused := run.Receipt.refusedSpans()
	for _, p := range run.pieces {
		if p.Meant == "" && p.PartOf.First > 0 && refused[p.PartOf] {
			run.Receipt.Account.Settle(p.Span, fate.Refuse(notCarriedOut))
		}
	}
}

// closeAccount enters the flags, which have steered all else. Whatever is then
// left has been overlooked, and is refused.
func closeAccount(run *Run) {
	for _, p := range run.flagged {
		if slices.Contains(p.Orders, rules.Order(Yes)) { // a YES that counts has given way to its proposal
			run.Receipt.Settle(p, fate.LeaveAside("an answer that did nothing"))
		} else {
			run.Receipt.Settle(p, fate.Obey())
		}
	}
	for _, p := range run.club.Lines() {
		run.Receipt.Settle(p, fate.Obey())
	}
	if run.Receipt.Void || !run.Proven || !run.Game.UnderWay() {
		run.Receipt.abandon()
	}
	run.Receipt.settleRest(fate.Fate{})
}
