package interpret

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

var replyLine = lazy.Regexp(`^\W*(?:(?i:reply)\W*$|(?i:reply)[*_]*\s*:\s*(.*)|REPLY\s+(.*))`)

// replyOpening reads the line by which the rest of a mail answers press.
func (s *session) replyOpening(text string) (phrase.Opening, bool) {
	parts := replyLine().FindStringSubmatch(text)
	if parts == nil || s.Narrator || strings.HasPrefix(strings.ToUpper(parts[2]), "TO ") {
		return phrase.Opening{}, false
	}
	o := phrase.Opening{Text: phrase.Text{Heading: s.ReplyHeading, Kind: reply}, Lines: 1, Words: parts[1] + parts[2]}
	if s.ReplyHeading == "" {
		o.Err = words.Refuse("REPLY works only in answer to a mail of press. Write PRESS TO and a name, your words, and END.")
	}
	return o, true
}

// reply is the kind of text that follows REPLY: press that the mail's end closes.
const reply = phrase.Letter + 1

// reviewReply decides about a mail that answers press and does not say REPLY.
// With nothing of the game in it, it is all for the author. Otherwise the words
// that are no orders may be orders gone wrong, and must not reach a rival unasked.
func (r *textReader) reviewReply() {
	const why = "This answers press, and may be meant as orders, so it was not sent. Words for the author go below a line that says REPLY."
	isWords := func(p Piece) bool {
		return p.Kind == Chat && !slices.ContainsFunc(phrase.Sentences(p.Text), r.mayOrder) || p.Kind == Courtesy || p.Kind == Refusal && !r.namesGame(p.Text) && p.Form == nil && !strings.Contains(p.Proposal, "\nEND")
	}
	parted := slices.ContainsFunc(r.rows, func(row row) bool { return row.mark == partEnd })
	if !r.HasFiles && !parted && !slices.ContainsFunc(r.pieces, func(p Piece) bool { return !isWords(p) }) {
		r.takeReply()
		return
	}
	for i, p := range r.pieces {
		if p.Kind == Chat || p.Puzzled && p.Proposal == "" {
			r.pieces[i] = Piece{Span: p.Span, Reason: why}
		}
	}
	r.proposeAsText(r.ReplyHeading, func(p Piece) bool { return p.Reason == why })
}

func (r *textReader) mayOrder(sentence string) bool {
	return !conversational().MatchString(sentence) && r.grammar.SoundsLikeOrders(sentence)
}

// takeReply makes press of the whole text, but for its signature.
func (r *textReader) takeReply() {
	first := slices.IndexFunc(r.lines, func(line string) bool { return words.Trimmed(line) != "" })
	if first < 0 || slices.ContainsFunc(r.pieces, func(p Piece) bool { return p.Reason == Copied }) {
		return
	}
	end := first + 1
	for end < len(r.rows) && r.markAt(end) != partEnd && !r.signsOff(end) && !reader.IsEnd(r.rows[end].text) {
		end++
	}
	below := slices.DeleteFunc(r.pieces, func(p Piece) bool { return p.First <= end })
	r.pieces, r.at = nil, first
	r.rows[first].whole = true
	r.add(Piece{Kind: Order, Reply: true, FreeText: true, Meant: block(r.ReplyHeading, r.lines[first:end])}, end)
	r.pieces = append(r.pieces, below...)
}
