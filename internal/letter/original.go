package letter

import (
	"index/suffixarray"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// An original is a mail of ours, reduced to what survives quoting: its letters
// and digits in one stream, whatever the wrapping, case and punctuation.
type original struct {
	stream     string
	index      *suffixarray.Index
	words      []int        // where each word starts in the stream, then its length
	breaks     map[int]bool // where a line starts or ends
	comments   map[int]bool // where a line starts that begins with a mark that keeps it from being an order
	vocabulary map[string]bool
	verbs      map[string]bool // the first words of the template's lines
	forms      []form          // in the order of the stream
}

// A form is a line of the template.
type form struct {
	at    int
	verb  string
	fixed int // words outside its placeholders
}

var (
	// dressing is what programs add in turning HTML to text.
	dressing    = regexp.MustCompile(`<?(?:https?://|mailto:|tel:)[^\s<>]*>?|\[(?:cid:|image: )[^\]]*\]|&(?:lt|gt|amp|nbsp|quot);`)
	placeholder = regexp.MustCompile(`<[^<>@]+>`)
)

// wordsOf splits a line into lower-case words. Accented Latin letters are left
// out, since a wrong charset turns them into "?" or into others of their kind.
func wordsOf(text string) []string {
	if strings.ContainsAny(text, ":&") {
		text = dressing.ReplaceAllString(text, " ")
	}
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case r == '?', r == '\'', beyondASCII(r) && (unicode.In(r, unicode.Latin, unicode.Lm) || r == 'µ' || !unicode.IsLetter(r)):
			return -1
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, text))
}

func keyOf(text string) string { return strings.Join(wordsOf(text), "") }

func newOriginal(sent, subject string) *original {
	o := &original{breaks: map[int]bool{0: true}, comments: map[int]bool{}, vocabulary: map[string]bool{}, verbs: map[string]bool{}}
	var stream strings.Builder
	for text := range strings.Lines(sent) {
		text = clean(text)
		words := wordsOf(text)
		if len(words) == 0 {
			continue
		}
		o.comments[stream.Len()] = isComment(text)
		if placeholder.MatchString(text) {
			o.verbs[words[0]] = true
			o.forms = append(o.forms, form{stream.Len(), words[0], len(wordsOf(placeholder.ReplaceAllString(text, " ")))})
		}
		for _, word := range words {
			o.words, o.vocabulary[word] = append(o.words, stream.Len()), true
			stream.WriteString(word)
		}
		o.breaks[stream.Len()] = true
	}
	for _, word := range wordsOf(subject) { // the HTML part may have it as a title
		o.vocabulary[word] = true
	}
	o.stream = stream.String()
	o.words = append(o.words, len(o.stream))
	o.index = suffixarray.New([]byte(o.stream))
	return o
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
	for _, at := range o.index.Lookup([]byte(key), candidates) {
		end := at + len(key)
		fits := o.breaks[at] && o.breaks[end] || len(key) >= phrase && o.atWord(at) && o.atWord(end)
		if fits && (best < 0 || distance(at) < distance(best)) {
			best = at
		}
	}
	return best
}

// holds reports whether each word stands in the stream between from and to.
func (o *original) holds(from, to int, words []string) bool {
	first, _ := slices.BinarySearch(o.words, from)
	there := map[string]bool{}
	for i := first; i+1 < len(o.words) && o.words[i] < to; i++ {
		there[o.stream[o.words[i]:o.words[i+1]]] = true
	}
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
