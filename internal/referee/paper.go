package referee

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A paper is orders as they reach the referee, by whatever route.
type paper struct {
	text      string
	signature string
	filledIn  []string // lines typed inside a quote
	struck    string
	files     []rules.File
	withheld  []withheldFile // attachments that are not among the files
	arrived   time.Time
	mail      *incoming // nil unless it came by mail
}

// A withheldFile is an attachment that goes nowhere, whatever the paper says.
type withheldFile struct {
	name string
	fate fate.Fate
}

// newErrand reads a paper, and changes nothing.
func (t *table) newErrand(c *chair, p paper) *errand {
	e := &errand{table: t, paper: p, chair: c, proven: true, enclosed: map[string]bool{}, visit: t.newVisit(c.Person, p.mail)}
	e.sortAttachments()
	e.read(e.forms())
	return e
}

// read has the paper spelt as the manual would, and then reads that by the forms.
func (e *errand) read(forms []rules.Form) {
	e.seatViews = nil
	request := e.request(forms)
	e.pieces = interpret.Read(request)
	e.readStrays(request)
	e.takeYes()
	e.openAccount()

	reader := e.reader(e.script(), forms)
	e.visit.outcome.spans = e.receipt.spans
	e.forGame = nil
	for p, ok := reader.Next(); ok; p, ok = reader.Next() {
		switch {
		case p.Form == nil:
			e.receipt.refuse(p, words.Refuse("That is no order that you can give now. HELP lists them."))
		case reader.ForGame(p):
			e.forGame = append(e.forGame, p)
		case p.Err != nil:
			e.receipt.refuse(p, p.Err)
			e.muddled = e.muddled || steers(p.Form, e.game.Terms())
		default:
			e.sortCommands(p)
		}
	}
	e.gameText = reader.GameText(e.forGame)
	e.unaddressOrders(e.forGame)
}

func (e *errand) request(forms []rules.Form) interpret.Request {
	r := interpret.Request{
		Text: e.text, Common: forms, Writer: e.chair.Name, Narrator: e.chair.moderates(),
		HasFiles: len(e.paper.files) > 0, ReplyHeading: e.replyHeading(),
	}
	if e.mail != nil {
		r.Writer, r.Answered = cmp.Or(e.mail.From.Name, r.Writer), e.mail.ref.Plain
	}
	if e.underWay() {
		r.View, r.Template = e.game.View(e.chair.Seat), e.commonTemplate(e.chair)
		r.Printed = e.printed
		r.Filed = len(r.View.Filed()) > 0
		// A moderator who plays must not learn from what is understood.
		if speaker, speaks := r.View.(phrase.Speaker); speaks && !e.blind(e.chair) {
			r.Vocabularies = append(r.Vocabularies, speaker.Vocabulary())
		}
	}
	r.Vocabularies = append(r.Vocabularies, e.vocabulary())
	return r
}

// printed returns the sentences that stand around the seat's template.
func (e *errand) printed() (sentences []string) {
	for _, b := range e.footer(e.chair).Blocks {
		sentences = append(sentences, b.Text)
	}
	for _, b := range e.guide(e.chair).Document().Blocks {
		sentences = append(sentences, b.Lines...)
	}
	return sentences
}

func (e *errand) reader(text string, forms []rules.Form) *reader.Reader {
	if !e.underWay() {
		return reader.New(text, forms, nil, nil)
	}
	return reader.New(text, forms, e.game.View(e.chair.Seat), e.commonTemplate(e.chair))
}

// script returns the pieces that the forms are to read, and notes where each of its lines came from.
func (e *errand) script() string {
	var lines []string
	e.receipt.spans = nil
	for _, p := range e.pieces {
		if p.Meant == "" {
			continue
		}
		// The blank line keeps one piece from being taken for the rest of another.
		for line := range strings.SplitSeq(p.Meant+"\n", "\n") {
			lines, e.receipt.spans = append(lines, line), append(e.receipt.spans, p.Span)
		}
	}
	return strings.Join(lines, "\n")
}

func (e *errand) sortCommands(p reader.Passage) {
	if len(p.Orders) == 0 {
		e.receipt.settle(p, fate.Obey())
	}
	for _, order := range p.Orders {
		switch order := order.(type) {
		case flag:
			e.flags = append(e.flags, order)
			e.namesStep = e.namesStep || order == stepNamed
			e.flagged = append(e.flagged, p)
		case forSeat:
			e.addForSeat(order, p)
		case command:
			e.commands = append(e.commands, typed{order, p})
		case request:
			e.visit.requests = append(e.visit.requests, asked{order, p})
		}
	}
}

const insideQuote = "You wrote this inside the quoted mail, where nothing is read as an order. Write it above the quote, with no > in front."

// readStrays asks about orders that stand where they are not obeyed.
func (e *errand) readStrays(request interpret.Request) {
	request.Filed, request.ReplyHeading = false, ""
	for _, stray := range []struct{ text, advice, aside string }{
		{strings.Join(e.filledIn, "\n"), insideQuote, "part of the quoted mail"},
		{e.signature, `This stands in your signature, or below your signature mark ("-- "), where nothing is read as an order. Write it above.`, ""},
	} {
		if request.Text = stray.text; strings.TrimSpace(stray.text) == "" {
			continue
		}
		piece := interpret.Piece{Span: fate.Span{Text: stray.text}, Kind: interpret.Courtesy, Reason: stray.aside}
		// An END shows that the mark has cut a block in two.
		cut := slices.Contains(strings.Fields(stray.text), "END") && slices.ContainsFunc(strings.Split(stray.text, "\n"), reader.IsEnd)
		// People fill in the quoted template in their own words, but do not sign in them.
		if proposal, ordered, named := interpret.Stray(request); ordered || cut || named && stray.aside != "" {
			piece.Kind, piece.Reason, piece.Proposal = interpret.Refusal, stray.advice, proposal
		}
		e.pieces = append(e.pieces, piece)
	}
	if e.struck != "" {
		e.pieces = append(e.pieces, interpret.Piece{Span: fate.Span{Text: e.struck}, Kind: interpret.Courtesy, Reason: "struck out"})
	}
}

func (e *errand) has(f flag) bool { return slices.Contains(e.flags, f) }

// files reports whether the paper would touch the seat's orders for the step.
func (e *errand) files() bool {
	if e.has(check) {
		return false
	}
	return e.gameText != "" || e.has(pass) || e.has(cancel) || e.has(wait) || e.has(noWait) || len(e.gameFiles()) > 0
}

// onlyAsks reports whether the paper wants an answer and nothing else.
func (e *errand) onlyAsks() bool {
	return e.has(check) || (e.has(help) || e.has(status)) && !e.files() && len(e.commands) == 0 && len(e.visit.requests) == 0
}

// ordersNothing reports whether no line of the paper is an order.
func (e *errand) ordersNothing() bool {
	asks := slices.ContainsFunc(e.flags, func(f flag) bool { return f != also && f != stepNamed })
	return !asks && !e.files() && len(e.commands) == 0 && len(e.visit.requests) == 0
}

// asksOfGame reports whether a line of the paper was meant for the game, and refused.
func (e *errand) asksOfGame() bool {
	aimless := slices.DeleteFunc(slices.Clone(e.pieces), func(p interpret.Piece) bool { return !p.Aimless })
	return len(e.receipt.refusals()) > len(aimless)
}

func (e *errand) isChat() bool { return e.ordersNothing() && len(e.receipt.refusals()) == 0 }
