package letter

import (
	"index/suffixarray"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
)

// An original is a mail of ours, reduced to what survives quoting: its letters
// and digits in one stream, whatever the wrapping, case and punctuation.
type original struct {
	stream   string
	words    []int           // where each word starts in the stream, then its length
	breaks   map[int]bool    // where a line starts or ends
	comments map[int]bool    // where a line starts that begins with a mark that keeps it from being an order
	verbs    map[string]bool // the first words of the template's lines
	forms    []form          // in the order of the stream
	openers  map[string]bool // the first words of the template's blocks
	examples map[string]bool // the keys of the examples, without their label
	compared map[int]bool    // where a word starts that follows "<" or ">", as in "> 8"

	// A faithful quote needs neither of these, so they are made on demand.
	index      func() *suffixarray.Index
	vocabulary func() map[string]bool
}

// A form is a line of the template.
type form struct {
	at    int
	verb  string
	fixed int // words outside its placeholders
}

var (
	// conversionMarks are what programs add in turning HTML to text.
	conversionMarks = lazy.Regexp(`<?(?:https?://|mailto:|tel:)[^\s<>]*>?|\[(?:cid:|image: )[^\]]*\]|&(?:lt|gt|amp|nbsp|quot);`)
	// conversionHints spare most lines that search: each match holds one of them.
	conversionHints = []string{"://", "mailto:", "tel:", "[", "&"}
	placeholder     = lazy.Regexp(`<[^<>@]+>`)
)

// reduce leaves of a line only lower-case words, parted by gap unless that is
// negative. Accented Latin letters are left out, since a wrong charset turns them
// into "?" or into others of their kind.
func reduce(text string, gap rune) string {
	if containsAny(text, conversionHints) {
		text = conversionMarks().ReplaceAllString(text, " ")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		case r == ' ':
			return gap
		case r == '?', r == '\'', beyondASCII(r) && (unicode.In(r, unicode.Latin, unicode.Lm) || r == 'µ' || !unicode.IsLetter(r)):
			return -1
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return gap
	}, text)
}

func wordsOf(text string) []string { return strings.Fields(reduce(text, ' ')) }
func keyOf(text string) string     { return reduce(text, -1) }

func newOriginal(sent, subject string) *original {
	o := &original{
		breaks: map[int]bool{0: true}, comments: map[int]bool{}, verbs: map[string]bool{},
		openers: map[string]bool{}, examples: map[string]bool{}, compared: map[int]bool{},
	}
	var stream strings.Builder
	stream.Grow(len(sent))
	o.words = make([]int, 0, strings.Count(sent, " ")+1)
	var words []string // of one line
	var above string   // the first word of the line before
	for text := range strings.SplitSeq(sent, "\n") {
		text = clean(text)
		words = slices.AppendSeq(words[:0], strings.FieldsSeq(reduce(text, ' ')))
		if len(words) == 0 {
			continue
		}
		if isComment(text) {
			o.comments[stream.Len()] = true
		}
		if strings.Contains(text, "<") && placeholder().MatchString(text) {
			o.verbs[words[0]] = true
			o.forms = append(o.forms, form{stream.Len(), words[0], len(wordsOf(placeholder().ReplaceAllString(text, " ")))})
		}
		if isPlaceholder(text) && looksLikeOpener(above) && above == strings.ToUpper(above) {
			o.openers[above] = true
		}
		if !isComment(text) {
			above = firstWord(text)
		}
		if example, ok := strings.CutPrefix(strings.TrimSpace(text), rules.ExampleLabel); ok {
			o.examples[keyOf(example)] = true
		}
		o.noteComparisons(text, stream.Len())
		for _, word := range words {
			o.words = append(o.words, stream.Len())
			stream.WriteString(word)
		}
		o.breaks[stream.Len()] = true
	}
	o.stream = stream.String()
	o.words = append(o.words, len(o.stream))
	o.index = sync.OnceValue(func() *suffixarray.Index { return suffixarray.New([]byte(o.stream)) })
	o.vocabulary = sync.OnceValue(func() map[string]bool {
		all := o.wordsBetween(0, len(o.stream))
		for _, word := range wordsOf(subject) { // the HTML part may have it as a title
			all[word] = true
		}
		return all
	})
	return o
}

// noteComparisons finds the signs in a line that starts at this place.
func (o *original) noteComparisons(text string, at int) {
	for {
		i := strings.IndexAny(text, "<>")
		if i < 0 {
			return
		}
		if at += len(keyOf(text[:i])); i == 0 || text[i-1] == ' ' || text[i-1] == '|' {
			o.compared[at] = true
		}
		text = text[i+1:]
	}
}

const commentMarks = "|#"

func isComment(text string) bool { return strings.IndexAny(strings.TrimSpace(text), commentMarks) == 0 }

func (o *original) atWord(at int) bool {
	_, ok := slices.BinarySearch(o.words, at)
	return ok
}

// continues reports whether a line is what comes next at this place. It may end
// within a word, where a long one was broken, but not within a number.
func (o *original) continues(at int, key string) bool {
	end := at + len(key)
	return strings.HasPrefix(o.stream[at:], key) && (o.atWord(end) || len(key) > 20 || !unicode.IsDigit(rune(o.stream[end])))
}

// find places a line, at the cursor or as soon after as it can. It returns -1
// for one that is not ours. A short phrase may stand anywhere by chance, so out
// of turn it must be a whole line.
func (o *original) find(key string, cursor int) int {
	if o.continues(cursor, key) {
		return cursor
	}
	const phrase, candidates = 16, 64
	best := -1
	distance := func(at int) int { return (at - cursor + len(o.stream)) % len(o.stream) }
	for _, at := range o.index().Lookup([]byte(key), candidates) {
		end := at + len(key)
		fits := o.breaks[at] && o.breaks[end] || len(key) >= phrase && o.atWord(at) && o.atWord(end)
		if fits && (best < 0 || distance(at) < distance(best)) {
			best = at
		}
	}
	return best
}

func (o *original) wordsBetween(from, to int) map[string]bool {
	first, _ := slices.BinarySearch(o.words, from)
	there := map[string]bool{}
	for i := first; i+1 < len(o.words) && o.words[i] < to; i++ {
		there[o.stream[o.words[i]:o.words[i+1]]] = true
	}
	return there
}

// holds reports whether each word stands in the stream between from and to.
func (o *original) holds(from, to int, words []string) bool {
	there := o.wordsBetween(from, to)
	return !slices.ContainsFunc(words, func(w string) bool { return !there[w] })
}

// fills reports whether a line is a form from between from and to, filled in.
// Its words need not be new: "VOTE yes" for "VOTE <yes or no>".
func (o *original) fills(from, to int, text string) bool {
	i, _ := slices.BinarySearchFunc(o.forms, from, func(f form, at int) int { return f.at - at })
	if i == len(o.forms) || o.forms[i].at >= to || strings.ContainsAny(text, "<>") || strings.Contains(text, "&lt;") {
		return false
	}
	words := wordsOf(text)
	for ; i < len(o.forms) && o.forms[i].at < to; i++ {
		if f := o.forms[i]; f.verb == words[0] && len(words) > f.fixed {
			return true
		}
	}
	return false
}
