package letter

import (
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"
)

// bullet is what a writer types to make an editor start a list.
const bullet = "- "

// A numbering gives out the marks of a list's items. The zero one gives bullets.
type numbering struct {
	ordered, lettered bool
	next              int
}

func newNumbering(tag atom.Atom, a attributes) numbering {
	n := numbering{ordered: tag == atom.Ol, lettered: a.kind == "a" || a.styled("-alpha", "-latin"), next: 1}
	n.skipTo(a.number)
	return n
}

func (n *numbering) skipTo(number string) {
	if i, err := strconv.Atoi(number); err == nil {
		n.next = i
	}
}

// mark returns the mark of the next item. A number matters: the writer typed
// it, perhaps as part of an order, and the editor made a list of it.
func (n *numbering) mark(item attributes) string {
	if !n.ordered {
		return bullet
	}
	n.skipTo(item.number)
	i := n.next
	if n.next++; n.lettered && i >= 1 && i <= 26 {
		return string(rune('a'+i-1)) + ". "
	}
	return strconv.Itoa(i) + ". "
}

// wordMark reads the mark that Word wrote out. Its bullets are letters in a
// font of symbols, such as "o" and "§".
func wordMark(text string) string {
	if strings.ContainsAny(text, "0123456789.)") {
		return text + " "
	}
	return bullet
}
