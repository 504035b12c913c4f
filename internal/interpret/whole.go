package interpret

import (
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// These see to what only the whole of a text can show.

// closeLists refuses a heading that no order follows.
func (r *textReader) closeLists() {
	for i, p := range r.pieces {
		if p.awaits && p.Kind == Order && r.depth == 0 && (i+1 == len(r.pieces) || !r.pieces[i+1].follows(p)) {
			r.pieces[i] = Piece{Span: p.Span, Reason: "This starts an order, and nothing that Umpire understands follows it."}
		}
	}
}

// follows reports whether a piece can be what a heading above it is for.
func (p Piece) follows(heading Piece) bool {
	switch {
	case p.Kind == Refusal:
		return true // and is asked about itself
	case p.Kind == Order && p.Meant != "":
		// An order in the manual's words needs no heading, but may repeat it.
		return !p.FreeText && !slices.ContainsFunc(heading.subjects, func(name string) bool { return !strings.Contains(words.Fold(p.Meant), words.Fold(name)) })
	}
	return p.Kind == Order && !p.awaits || p.remark
}

// spellOrders lets the game reconcile the orders, and then writes them out.
func (r *textReader) spellOrders() {
	if r.hooks.Reconcile != nil {
		r.hooks.Reconcile(r.context.Earlier)
	}
	owners := map[*phrase.Order]fate.Span{}
	for _, p := range r.pieces {
		for _, o := range p.orders {
			owners[o] = p.Span
		}
	}
	for i := range r.pieces {
		p := &r.pieces[i]
		for _, o := range p.orders {
			for whole := o.Into; whole != nil; whole = whole.Into {
				p.PartOf = owners[whole]
			}
		}
		if at := slices.IndexFunc(p.orders, func(o *phrase.Order) bool { return o.Doubt != "" }); at >= 0 && p.Meant == "" {
			*p = p.doubted(p.orders[at].Doubt)
		} else if p.Kind == Order {
			p.Meant = p.spelt()
		}
		p.Reworded = p.Reworded && p.Meant != "" && !sameWords(p.Text, reader.AsTyped(p.Meant))
	}
}

func sameWords(typed, meant string) bool {
	return strings.TrimSuffix(words.Fold(unbulleted(typed)), "end") == strings.TrimSuffix(words.Fold(meant), "end")
}

func (r *textReader) reviewWhole() {
	if r.ReplyHeading != "" {
		r.reviewReply()
	}
	r.reviewIdle()
	r.reviewHedges()
	r.reviewUnheaded()
}

func (r *textReader) hasOrders() bool {
	return slices.ContainsFunc(r.pieces, func(p Piece) bool { return p.Kind == Order && !p.idle })
}

var postponed = lazy.Regexp(`(?i)\b(?:to follow|to come|will follow|tomorrow|tonight|later|yet|shortly|thinking|(?:will|'ll) send)\b`)

var question = lazy.Regexp(`(?i)\?|^\W*(?:what|how|when|where|who|which)\b`)

// onlyWords is true of a line that says no more than that there are no messages.
var onlyWords = lazy.Regexp(`(?i)^\W*(?:no (?:\w+ )?(?:messages?|comms|dispatches)|radio silence)\W*(?:[.!;]|$)`)

// saysReady is true of "I'm ready", which may as well open a game as close a step.
func (p Piece) saysReady() bool {
	return p.Kind == Order && p.Reworded && p.Meant == pass && strings.Contains(strings.ToLower(p.Text), "ready")
}

// reviewIdle asks where "nothing this turn" may not be the same as PASS.
func (r *textReader) reviewIdle() {
	if slices.ContainsFunc(r.pieces, func(p Piece) bool { return p.Kind == Order && !p.idle && !p.saysReady() }) {
		return
	}
	chat := func(fits func(string) bool) bool {
		return slices.ContainsFunc(r.pieces, func(p Piece) bool { return p.Kind == Chat && fits(p.Text) })
	}
	waits, talks, asks := chat(postponed().MatchString), chat(func(string) bool { return true }), chat(question().MatchString)
	whole := slices.ContainsFunc(r.pieces, func(p Piece) bool { return p.idle && !onlyWords().MatchString(p.Text) })
	ordered := r.hasOrders()
	for i, p := range r.pieces {
		switch {
		case p.idle && p.Kind == Order && r.Filed:
			r.pieces[i] = Piece{Span: p.Span, Proposal: "CANCEL\n" + pass, Reason: "You have orders on file, and this may be meant to withdraw them."}
		case p.idle && p.Kind == Order && (waits || talks && !whole), p.saysReady() && (waits || asks):
			r.pieces[i] = p.doubted("This may mean that your orders are still to come.")
			ordered = ordered && r.hasOrders()
		case p.remark && r.Filed && !ordered:
			r.pieces[i] = Piece{Span: p.Span, Reason: "This changes none of your orders on file. To take one back, send the others again, or CANCEL."}
		}
	}
}

// reviewHedges refuses chat that may qualify the orders beside it.
func (r *textReader) reviewHedges() {
	ordered := r.hasOrders()
	hedges := func(sentence string) bool {
		return (ordered && phrase.Hedges(sentence) || r.Filed && phrase.Retracts(sentence)) && !r.isCourtesy(sentence)
	}
	for i, p := range r.pieces {
		if p.Kind == Chat && slices.ContainsFunc(phrase.Sentences(p.Text), hedges) {
			r.pieces[i].Kind = Refusal
			r.pieces[i].Reason = "This may change or limit your orders, and Umpire cannot tell how. Send them again as you want them."
		}
	}
}

// reviewUnheaded proposes a heading for prose that came with none. The
// moderator has nobody to pass chat on to, so all of his is such prose.
func (r *textReader) reviewUnheaded() {
	heading := r.hooks.Unheaded
	for i, p := range r.pieces {
		if r.Narrator && p.Kind == Chat {
			r.pieces[i].Kind, r.pieces[i].Puzzled, r.pieces[i].Aimless = Refusal, true, true
		}
		if r.Narrator && r.pieces[i].Puzzled {
			r.pieces[i].Reason = "These words are no order, and would reach nobody. For the players, put them between " + heading + " and END."
		}
	}
	given := slices.ContainsFunc(r.pieces, func(p Piece) bool { return strings.HasPrefix(strings.ToUpper(p.Meant+p.Proposal), heading) })
	if heading != "" && (!given || r.Narrator) {
		r.proposeAsText(heading, func(p Piece) bool { return p.Puzzled && p.Proposal == "" })
	}
}

// proposeAsText makes one proposal of some refused pieces, and of the chat in their paragraphs.
func (r *textReader) proposeAsText(heading string, fits func(Piece) bool) {
	taken := make([]bool, len(r.pieces))
	for i, p := range r.pieces {
		taken[i] = fits(p) || p.Kind == Chat && i > 0 && taken[i-1] && p.First == r.pieces[i-1].Last+1
	}
	for i := len(r.pieces) - 2; i >= 0; i-- {
		taken[i] = taken[i] || r.pieces[i].Kind == Chat && taken[i+1] && r.pieces[i].Last+1 == r.pieces[i+1].First
	}
	first := slices.Index(taken, true)
	if first < 0 {
		return
	}
	var words []string
	var joined []Piece
	reason := r.pieces[slices.IndexFunc(r.pieces, fits)].Reason
	for i, p := range r.pieces {
		if !taken[i] {
			joined = append(joined, p)
			continue
		}
		words = append(words, strings.Split(p.Text, "\n")...)
		if last := len(joined) - 1; i > first && taken[i-1] {
			joined[last].Last, joined[last].Text = p.Last, joined[last].Text+"\n"+p.Text
			joined[last].Aimless = joined[last].Aimless && p.Aimless
		} else {
			joined = append(joined, Piece{Span: p.Span, Reason: reason, Proposed: true, Aimless: p.Aimless, Puzzled: true})
		}
	}
	joined[first].Proposal = block(heading, words)
	r.pieces = joined
}
