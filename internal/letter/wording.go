package letter

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// anyOf matches text that begins in one of some ways.
func anyOf(ways ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + strings.Join(ways, "|") + `)`) })
}

// A wording is some ways for a text to begin, each of which has one of some
// stems in it. Most mail has none, and is spared the compiling of the patterns,
// which costs more than reading it does.
type wording struct {
	stems   []string
	ways    []string
	pattern func() *regexp.Regexp
}

func mentioning(list string, ways ...string) wording {
	return wording{stems(list), ways, anyOf(ways...)}
}

func (w wording) mayBegin(text string) bool { return containsAny(text, w.stems) }

func (w wording) begins(text string) bool { return w.mayBegin(text) && w.pattern().MatchString(text) }

func isStockNotice(text string) bool {
	return slices.ContainsFunc(stockNotices, func(w wording) bool { return w.begins(text) })
}
