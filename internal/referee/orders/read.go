package orders

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/guide"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// Read reads an input, and changes nothing.
func Read(g *game.Game, writer *game.Participant, in Input, club ClubRequests) (*Run, error) {
	run := &Run{Game: g, Writer: writer, Input: in, Proven: true, enclosed: map[string]bool{}, club: club}
	sortAttachments(run)
	if liftPastes(run) {
		sortAttachments(run)
	}
	return run, run.read(run.forms())
}

// read has the input spelt as the manual would, and then reads that by the forms.
func (run *Run) read(forms []rules.Form) error {
	run.seatViews = nil
	request := interpretRequest(run, forms)
	headed := request
	if run.Input.Mail != nil {
		headed.Subject = secret.Scrub(run.Input.Mail.Subject)
	}
	run.pieces = interpret.Read(headed)
	readStrays(run, request)
	takeYes(run)
	openAccount(run)

	reader := run.reader(scriptOf(run), forms)
	run.club.Receipt().spans = run.Receipt.spans
	run.forGame = nil
	for p, ok := reader.Next(); ok; p, ok = reader.Next() {
		switch {
		case p.Form == nil:
			run.Receipt.Refuse(p, words.Refuse("That is no order that you can give now. HELP lists them."))
		case reader.ForGame(p):
			run.forGame = append(run.forGame, p)
		case p.Err != nil:
			run.Receipt.Refuse(p, p.Err)
			if p.Form.Pattern == guide.Pattern {
				run.wrongTopics++
			}
			run.Muddled = run.Muddled || steers(p.Form, run.Game.Rules.Terms())
		default:
			sortCommands(run, p)
		}
	}
	run.gameText = reader.GameText(run.forGame)
	maskOrders(run)
	return cmp.Or(run.lookupErr, run.club.Err())
}

func interpretRequest(run *Run, forms []rules.Form) interpret.Request {
	r := interpret.Request{
		Text: run.Input.Text, Common: forms, Writer: run.Writer.Name, Narrator: run.Writer.Moderates(),
		HasFiles: len(run.Input.Files) > 0, ReplyHeading: run.replyHeading(), GameNames: run.Game.Names(), Unmoderated: run.Game.Practice,
	}
	if run.Input.Mail != nil {
		r.Writer, r.Answered = cmp.Or(run.Input.Mail.From.Name, r.Writer), run.Input.Mail.Ref.Plain
	}
	if run.Game.UnderWay() {
		r.View, r.Template = run.Game.Rules.View(run.Writer.Seat), game.CommonTemplate(run.Game, run.Writer)
		r.Printed = func() []string { return printedAround(run) }
		r.Filed = len(r.View.Filed()) > 0
		// A moderator who plays must not learn from what is understood.
		if speaker, speaks := r.View.(phrase.Speaker); speaks && !run.Game.IsBlind(run.Writer) {
			r.Vocabularies = append(r.Vocabularies, speaker.Vocabulary())
		}
	}
	r.Vocabularies = append(r.Vocabularies, vocabularyOf(run))
	return r
}

// printedAround returns the sentences that stand around the seat's template.
func printedAround(run *Run) (sentences []string) {
	for _, b := range game.Footer(run.Game, run.Writer).Blocks {
		sentences = append(sentences, b.Text)
	}
	for _, b := range game.Guide(run.Game, run.Writer).Document().Blocks {
		sentences = append(sentences, b.Lines...)
	}
	return sentences
}

func (run *Run) reader(text string, forms []rules.Form) *reader.Reader {
	if !run.Game.UnderWay() {
		return reader.New(text, forms, nil, nil)
	}
	return reader.New(text, forms, run.Game.Rules.View(run.Writer.Seat), game.CommonTemplate(run.Game, run.Writer))
}

// scriptOf returns the pieces that the forms are to read, and notes where each of its lines came from.
func scriptOf(run *Run) string {
	var lines []string
	run.Receipt.spans = nil
	for _, p := range run.pieces {
		if p.Meant == "" {
			continue
		}
		// The blank line keeps one piece from being taken for the rest of another.
		for line := range strings.SplitSeq(p.Meant+"\n", "\n") {
			lines, run.Receipt.spans = append(lines, line), append(run.Receipt.spans, p.Span)
		}
	}
	return strings.Join(lines, "\n")
}

func sortCommands(run *Run, p reader.Passage) {
	if len(p.Orders) == 0 {
		run.Receipt.Settle(p, fate.Obey())
	}
	for _, order := range p.Orders {
		switch order := order.(type) {
		case Flag:
			run.flags = append(run.flags, order)
			run.NamesStep = run.NamesStep || order == StepNamed
			run.flagged = append(run.flagged, p)
		case Explanation:
			addExplanation(run, order, p)
		case forSeat:
			addForSeat(run, order, p)
		case command:
			run.commands = append(run.commands, typed{order, p})
		default:
			run.club.Add(order, p)
		}
	}
}

// InsideQuote is the refusal of an order that was typed in a quote.
const InsideQuote = "You wrote this inside the quoted mail, where nothing is read as an order. Write it above the quote, with no > in front."

// readStrays asks about orders that stand where they are not obeyed.
func readStrays(run *Run, request interpret.Request) {
	request.Filed, request.ReplyHeading = false, ""
	for _, stray := range []struct{ text, advice, aside string }{
		{strings.Join(run.Input.FilledIn, "\n"), InsideQuote, "part of the quoted mail"},
		{run.Input.Signature, `This stands in your signature, or below your signature mark ("-- "), where nothing is read as an order. Write it above.`, ""},
	} {
		if request.Text = withoutKeys(stray.text); strings.TrimSpace(stray.text) == "" {
			continue
		}
		piece := interpret.Piece{Span: fate.Span{Text: stray.text}, Kind: interpret.Courtesy, Reason: stray.aside}
		// An END shows that the mark has cut a block in two.
		cut := slices.Contains(strings.Fields(stray.text), "END") && slices.ContainsFunc(strings.Split(stray.text, "\n"), reader.IsEnd)
		// People fill in the quoted template in their own words, but do not sign in them.
		if proposal, ordered, named := interpret.Stray(request); ordered || cut || named && stray.aside != "" {
			piece.Kind, piece.Reason, piece.Proposal = interpret.Refusal, stray.advice, proposal
		}
		run.pieces = append(run.pieces, piece)
	}
	if run.Input.Struck != "" {
		run.pieces = append(run.pieces, interpret.Piece{Span: fate.Span{Text: run.Input.Struck}, Kind: interpret.Courtesy, Reason: "struck out"})
	}
}

// withoutKeys leaves out the KEY lines, which prove a mail wherever they stand.
func withoutKeys(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool {
		if !strings.Contains(line, secret.Scrubbed) {
			return false
		}
		p, ok := reader.New(line, []rules.Form{KeyForm}, nil, nil).Next()
		return ok && p.Form != nil && p.Err == nil
	}), "\n")
}
