package phrase

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/umpire/rules/words"
)

// A word is a word, a number or a mark of a line.
type word struct {
	text       string   // folded, or straightened
	stems      []string // what it may be an inflection of
	start, end int      // in the line
}

func (w word) is(literal string) bool { return w.text == literal || slices.Contains(w.stems, literal) }

func (w word) in(set set) bool { return set[w.text] || slices.ContainsFunc(w.stems, set.has) }

func (w word) isMark() bool {
	r, _ := utf8.DecodeRuneInString(w.text)
	return !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
	"thirteen fourteen fifteen sixteen seventeen eighteen nineteen")

var tensWords = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

var speltNumbers = func() map[string]int {
	values := map[string]int{}
	for n, text := range numberWords {
		values[text] = n
	}
	for n, text := range tensWords {
		values[text] = 20 + 10*n
	}
	return values
}()

// number returns the value of digits or of a number word.
func (w word) number() (int, bool) {
	if n, spelt := speltNumbers[w.text]; spelt {
		return n, true
	}
	if w.text[0] < '0' || w.text[0] > '9' || len(w.text) > 6 {
		return 0, false
	}
	n, err := strconv.Atoi(w.text)
	return n, err == nil
}

// A set is some folded words.
type set map[string]bool

func setOf(words string) set {
	s := set{}
	s.add(words)
	return s
}

func (s set) add(text string) {
	for w := range strings.FieldsSeq(text) {
		s[words.Fold(w)] = true
	}
}

func (s set) has(w string) bool { return s[w] }

var (
	contractions = map[string]string{"ll": "will", "m": "am", "d": "would", "re": "are", "ve": "have", "t": "not"}
	irregular    = map[string]string{"won": "will", "shan": "shall", "can": "can"}
	// shorthand is respelt before any pattern sees it.
	shorthand = map[string]string{"@": "at", "=": ":", "w": "with", "thru": "through", "mv": "move", "msg": "message", "n": "and", "pts": "points", "pt": "point",
		"tgt": "target", "bld": "build", "mvt": "movement", "using": "with", "thanx": "thanks"}
	// A full stop after one of these ends no sentence.
	abbreviations = setOf("gen genl lt lieut maj brig col capt mr mrs ms dr st vs imp stbd fwd approx")
	smileys       = []string{":-)", ":)", ";-)", ";)", ":-(", ":(", ":-D", ":D", ":-P", ":P"}
)

// split returns the first so many words of a line. Letters and digits part, so
// "MD2" is two words. Quotation marks, emphasis and smileys are none.
func split(line string, most int) []word {
	var found []word
	for at := 0; at < len(line) && len(found) < most; {
		var text string
		var size int
		switch r, _ := utf8.DecodeRuneInString(line[at:]); {
		case unicode.IsLetter(r):
			size = run(line[at:], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) })
			text = words.Fold(line[at : at+size])
			found, text = uncontract(found, line[:at], text)
		case unicode.IsDigit(r):
			size = run(line[at:], unicode.IsDigit)
			text = line[at : at+size]
		default:
			text, size = markAt(line, at, found)
		}
		if text == "w" && strings.HasPrefix(line[at+size:], "/") && !strings.HasPrefix(line[at+size:], "/o") {
			size++
		}
		if text = cmp.Or(shorthand[text], text); text != "" {
			found = append(found, word{text, stemsOf(text), at, at + size})
		}
		at += size
	}
	return found
}

func run(text string, fits func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, fits))
}

// uncontract reads the letters after an apostrophe: "I'll" is "I will".
func uncontract(words []word, before, text string) ([]word, string) {
	stem, ok := strings.CutSuffix(before, "'")
	if !ok {
		stem, ok = strings.CutSuffix(before, "’")
	}
	if ok && text == "l" { // Gen'l
		return words, ""
	}
	if !ok || len(words) == 0 || words[len(words)-1].end != len(stem) || contractions[text] == "" {
		return words, text
	}
	if last := &words[len(words)-1]; text == "t" && len(last.text) > 1 {
		last.text = cmp.Or(irregular[last.text], strings.TrimSuffix(last.text, "n"))
		last.stems = stemsOf(last.text)
	}
	return words, contractions[text]
}

// markAt returns the mark at a place in a line, or "" for one that means nothing.
func markAt(line string, at int, before []word) (mark string, size int) {
	rest := line[at:]
	r, size := utf8.DecodeRuneInString(rest)
	if unicode.IsSpace(r) {
		return "", size
	}
	spaced := len(before) == 0 || before[len(before)-1].end < at
	for _, smiley := range smileys {
		if after, ok := strings.CutPrefix(rest, smiley); ok && spaced && (after == "" || after[0] == ' ') {
			return "", len(smiley)
		}
	}
	const longestArrow = 6
	if shaft := run(rest[:min(len(rest), longestArrow)], func(r rune) bool { return strings.ContainsRune("-=–—", r) }); strings.HasPrefix(rest[shaft:], ">") {
		return "->", shaft + 1
	}
	next, _ := utf8.DecodeRuneInString(rest[size:])
	switch mark = words.Straighten(string(r)); {
	case spaced && len(before) > 0 && (strings.HasPrefix(rest, "// ") || strings.HasPrefix(rest, "-- ") || strings.HasPrefix(rest, "# ")):
		return "(", strings.IndexByte(rest, ' ') // a comment, to the end of the line
	case strings.HasPrefix(rest, "...."):
		return ":", run(rest, func(r rune) bool { return r == '.' }) // a leader, as in a bill
	case mark == "-" && spaced && unicode.IsDigit(next):
		return "minus", size
	case mark == "." && !spaced && unicode.IsDigit(next):
		return "·", size // a decimal point, which no order has
	case mark == "." && !spaced && (abbreviations[before[len(before)-1].text] || isInitial(line, before[len(before)-1])):
		return "", size
	case mark == "...":
		return ".", size
	case mark == "×":
		return "x", size
	case mark == "[":
		return "(", size
	case mark == "]":
		return ")", size
	case strings.Contains(`"'*_#`, mark), unicode.In(r, unicode.Cf, unicode.Mn), unicode.Is(unicode.So, r) && mark != "->":
		return "", size
	}
	return mark, size
}

func isInitial(line string, w word) bool {
	return w.end-w.start == 1 && unicode.IsUpper(rune(line[w.start]))
}

// stemsOf undoes -s and -ing, but not -ed: what was done is no order.
func stemsOf(text string) []string {
	const shortest = 3
	if text == "goes" || text == "going" || text == "does" || text == "doing" {
		return []string{text[:2]}
	}
	if stem, ok := strings.CutSuffix(text, "ing"); ok && len(stem) >= shortest {
		return []string{stem, stem + "e", stem[:len(stem)-1]}
	}
	if stem, ok := strings.CutSuffix(text, "s"); ok && len(stem) >= shortest {
		return []string{stem, strings.TrimSuffix(stem, "e")}
	}
	return nil
}

// Sentences parts a line into its sentences, each with its stop.
func Sentences(line string) (sentences []string) {
	from := 0
	for _, w := range split(line, len(line)) {
		if after := line[w.end:]; w.endsSentence() && strings.HasPrefix(strings.TrimLeft(after, `"”'’)`), " ") {
			end := w.end + strings.IndexByte(after, ' ')
			sentences, from = append(sentences, strings.TrimSpace(line[from:end])), end
		}
	}
	if last := strings.TrimSpace(line[from:]); last != "" {
		sentences = append(sentences, last)
	}
	return sentences
}

func (w word) endsSentence() bool { return w.text == "." || w.text == "!" || w.text == "?" }

func (w word) endsClause() bool {
	return w.endsSentence() || len(w.text) == 1 && strings.Contains(",;:-()", w.text)
}
