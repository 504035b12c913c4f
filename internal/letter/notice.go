package letter

import (
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A statement is a line of new text, with those that it was wrapped onto.
type statement struct {
	start, end int
	text       string // in lower case, without the decoration before it
	apart      bool   // a blank line stands above it
	order      bool   // it begins as orders do
}

// markNotices moves to the signature what gateways, virus scanners and lists
// add with no "-- " above it. It goes sentence by sentence, since the sender's
// words may stand right above and right below.
func markNotices(lines []line) {
	inBlock := withinBlocks(lines, func(string) bool { return false })
	for start := 0; start < len(lines); start++ {
		end := start
		for end < len(lines) && lines[end].kind <= signed {
			end++
		}
		all := statements(lines, start, end)
		for i, floor := 0, 0; i < len(all); {
			n, found := noticeAt(all[i:], inBlock[all[i].start])
			if found {
				n += following(all[i+n:])
				first := i - preceding(all[floor:i])
				markSigned(lines[all[first].start:all[i+n-1].end])
				floor = i + n
			}
			i += n
		}
		start = end
	}
}

func statements(lines []line, from, to int) (all []statement) {
	for i := from; i < to; i++ {
		if lines[i].kind != written || !lines[i].visible() {
			continue
		}
		s := statement{start: i, apart: i == from || !lines[i-1].visible(), order: beginsAsOrder(lines[i].text)}
		pieces := []string{lines[i].text}
		for ; i+1 < to && lines[i+1].kind == written && wraps(lines[i].text, lines[i+1].text); i++ {
			pieces = append(pieces, lines[i+1].text)
		}
		s.end, s.text = i+1, undecorated(strings.Join(pieces, " "))
		all = append(all, s)
	}
	return all
}

func undecorated(text string) string {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(strings.Fields(strings.ToLower(text)), " ")
}

// opening is as much of a text as it takes to tell how it begins.
func opening(text string) string { return text[:min(len(text), maxPhrase)] }

// beginsAsOrder reports whether a line starts with a label, or with a word in
// capitals that is not just part of a shouted notice.
func beginsAsOrder(text string) bool {
	return orderStart().MatchString(opening(text)) && (text != strings.ToUpper(text) || termsIn(strings.ToLower(text)) == 0)
}

// wraps reports whether a sentence runs on from one line to the next.
func wraps(text, next string) bool {
	const narrowest, usual, widest = 30, 45, 200
	width := utf8.RuneCountInString(text)
	if width < narrowest || width > widest || strings.ContainsAny(lastRune(text), ".!?。") || undecorated(text) == "" || undecorated(next) == "" || isEnd(next) {
		return false
	}
	plain := undecorated(next)
	if wholeEnding().MatchString(strings.ToLower(text)) && termsIn(plain) == 0 {
		return false
	}
	if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(next)); unicode.IsLower(first) {
		return !orderStart().MatchString(opening(next))
	}
	shouted := text == strings.ToUpper(text) && next == strings.ToUpper(next)
	return width >= usual && (shouted || !beginsAsOrder(next)) && !aboutThisMail.begins(opening(plain)) &&
		!noticeTitle().MatchString(opening(plain)) && !isStockNotice(opening(plain))
}

func lastRune(text string) string {
	text = strings.TrimRight(text, `*_")] `)
	_, n := utf8.DecodeLastRuneInString(text)
	return text[len(text)-n:]
}

// noticeAt reports whether a notice starts with the first statement, and counts
// the statements that it looked at.
func noticeAt(all []statement, inBlock bool) (n int, found bool) {
	text := opening(all[0].text)
	if isStockNotice(text) {
		return 1, true
	}
	if title := noticeTitle().FindString(text); title != "" {
		if text = undecorated(text[len(title):]); isStockNotice(text) {
			return 1, true
		}
	}
	if !aboutThisMail.begins(text) && !legalOpening.begins(text) {
		return 1, false
	}
	used := termsIn(all[0].text)
	for n = 1; n < len(all) && used != 0; n++ {
		s := all[n]
		if s.apart || !s.carriesOn() || aboutThisMail.begins(opening(s.text)) || noticeTitle().MatchString(opening(s.text)) {
			break
		}
		used |= termsIn(s.text)
	}
	// Players write of secrets too, and inside a block a program adds nothing.
	enough := 3
	if inBlock {
		enough = 5
	}
	return n, used.count() >= enough && used&(legal|email) != 0
}

// carriesOn reports whether a statement reads as more of the notice above it.
func (s statement) carriesOn() bool {
	if noticeTail().MatchString(opening(s.text)) {
		return true
	}
	used := termsIn(s.text)
	return !s.order && (used.count() >= 2 || !s.apart && used&legal != 0)
}

// following counts the statements below a notice that belong to it.
func following(all []statement) int {
	for i, s := range all {
		ruled := s.text == "" && !s.apart
		if !ruled && (!s.carriesOn() || s.apart && termsIn(s.text)&(legal|email) == 0) {
			return i
		}
	}
	return len(all)
}

// preceding counts the statements above a notice that belong to it: its title,
// a rule, and a first sentence that says too little by itself.
func preceding(all []statement) (n int) {
	for ; n < len(all); n++ {
		s := all[len(all)-1-n]
		used := termsIn(opening(s.text))
		title := strings.TrimSpace(noticeTitle().ReplaceAllString(opening(s.text), "")) == ""
		if !title && (!aboutThisMail.begins(opening(s.text)) || used&email == 0 || used.count() < 2) {
			break
		}
	}
	return n
}

// terms is a set of the things that a notice may speak of.
type terms uint16

func (t terms) count() int { return bits.OnesCount16(uint16(t)) }

func termsIn(text string) (used terms) {
	for term, stems := range vocabulary() {
		if containsAny(text, stems) {
			used |= term
		}
	}
	return used
}
