package interpret

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// reread reads mended text. It returns what to propose, which is nothing unless
// all of the text comes to good orders, and whether any of it looks like one.
func (r *textReader) reread(text string) (proposal string, ordered bool) {
	const deepest, most = 2, 100
	if r.rereadings++; r.depth == deepest || r.rereadings > most {
		return "", r.namesGame(text)
	}
	inner := r.newReader(text)
	inner.context, inner.depth = r.context, r.depth+1
	inner.context.Earlier = nil
	for _, o := range r.context.Earlier { // copies, as the game may change them
		inner.context.Earlier = append(inner.context.Earlier, new(*o))
	}
	inner.readAll()
	var lines []string
	sound := true
	for _, p := range inner.pieces {
		switch {
		case p.Proposal != "":
			lines = append(lines, p.Proposal)
		case p.Kind == Order && p.Form == nil && p.Meant != "":
			lines = append(lines, p.Meant)
		case p.Kind == Courtesy, p.Kind == Order && p.Form == nil:
			continue
		default:
			sound = false
		}
		ordered = ordered || p.Kind != Chat && !p.Puzzled
	}
	if !sound {
		return "", ordered
	}
	r.guessed = &inner.context
	return strings.Join(lines, "\n"), ordered
}

// likely returns the orders that a line would be, but for a slip or a stray word.
func (r *textReader) likely(text string) string {
	r.guessed = nil
	if r.depth > 0 || r.rereadings > reader.MostInMail {
		return ""
	}
	for _, mended := range r.grammar.Likely(text) {
		proposal, _ := r.reread(mended)
		if label, _, _ := strings.Cut(mended, ":"); altersWords(proposal, text) {
			_, typed, _ := strings.Cut(text, ":")
			if proposal, _ = r.reread(label + ":" + typed); altersWords(proposal, text) {
				r.guessed = nil
				continue
			}
		}
		if proposal != "" || r.guessed != nil {
			return proposal
		}
	}
	return ""
}

// altersWords reports whether a proposal is a block of free text that is not as
// it was typed. Only its heading may be mended.
func altersWords(proposal, typed string) bool {
	block, closed := strings.CutSuffix(proposal, "\nEND")
	_, body, _ := strings.Cut(block, "\n")
	return closed && !strings.HasSuffix(words.Fold(typed), words.Fold(body))
}

// isSlipForOrder is true of "I voet for it", which names nothing until it is mended.
func (r *textReader) isSlipForOrder(text string) bool {
	const short = 8 // words
	if words := len(strings.Fields(text)); words < 2 || words > short {
		return false
	}
	mended := r.grammar.Respell(text)
	if mended == text {
		return false
	}
	reading, err := r.grammar.Read(mended, r.context)
	return err == nil && len(reading.Asides) == 0 && slices.ContainsFunc(reading.Orders, func(o phrase.Order) bool { return o.Text != pass })
}

// formsVocabulary makes the forms themselves part of the grammar, so that any
// order may stand in a sentence, with "please" before it or a number in words.
func (s *session) formsVocabulary(forms *reader.Reader) phrase.Vocabulary {
	const telling = 4 // letters; AT and TO show nothing
	v := phrase.Vocabulary{Phrases: []phrase.Phrase{{Pattern: "<words>", LastResort: true, Means: func(m *phrase.Match, r *phrase.Reading) error {
		text := m.Get("words")
		p := forms.Alone(text, r.Heading)
		if p.Form == nil || p.Form.Body != rules.NoBody || p.Err != nil || len(p.Orders) == 0 || s.hooks.Vague != nil && s.hooks.Vague(text) {
			return rules.ErrOther
		}
		// The referee's verbs are everyday words, and free text has no certain end within a sentence.
		if forms.IsCommon(p.Form) && !words.Shouted(text) && !strings.Contains(strings.ToLower(r.Line), "please") || strings.Contains(text, ":") && !p.Form.Free {
			return rules.ErrOther
		}
		r.Heading = p.Heading
		r.Say("%s", text)
		return nil
	}}}}
	v.Everyday = strings.Join(slices.DeleteFunc(forms.Keywords(), func(word string) bool { return len(word) < telling }), " ")
	if _, speaks := s.View.(phrase.Speaker); !speaks {
		v.Verbs = v.Everyday
	}
	return v
}

// Stray reads text that stands where nothing is obeyed, such as a signature. It
// returns what to propose, whether any of it looks like an order, and whether
// any names something of the game.
func Stray(req Request) (proposal string, ordered, named bool) {
	var lines []string
	for _, p := range Read(req) {
		if p.Kind == Order && p.Form == nil && !p.idle {
			p.Proposal = p.Meant
		}
		if p.Proposal != "" && !p.Puzzled {
			lines = append(lines, p.Proposal)
		}
		ordered = ordered || len(lines) > 0 || p.Kind == Order && p.Form != nil
		named = named || p.Kind == Refusal && !p.Aimless
	}
	return strings.Join(lines, "\n"), ordered, named
}
