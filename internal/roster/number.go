package roster

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

const mostCounted = 1_000_000

var (
	oneMark    = lazy.Regexp(`^\+?[1-9]\d{0,2}[.,]\d{3}$`)
	notations  = sync.OnceValue(func() []notation { return []notation{notationOf(",", "."), notationOf(".", ",")} })
	wideSpaces = strings.NewReplacer("\u2009", " ", "'", " ")
)

// A notation is one way to mark thousands and decimals.
type notation struct {
	pattern *regexp.Regexp
	plain   *strings.Replacer
}

func notationOf(thousands, decimal string) notation {
	return notation{
		regexp.MustCompile(fmt.Sprintf(`^\+?(\d+([%[2]s]\d*)?([eE]\+?\d\d?)?|[1-9]\d{0,2}([ %[1]s]\d{3})+([%[2]s]\d*)?)$`, thousands, decimal)),
		strings.NewReplacer(" ", "", thousands, "", decimal, "."),
	}
}

// wholeNumber reads a count in whichever notation makes it whole: "1.234" is
// 1234, since nobody has a fraction of a point, but "1.000" may be 1 or 1000.
func wholeNumber(cell string) (int, error) {
	text := wideSpaces.Replace(strings.TrimPrefix(words.Straighten(width.Fold.String(cell)), "'"))
	var found []float64
	for _, n := range notations() {
		if x, err := strconv.ParseFloat(n.plain.Replace(text), 64); err == nil && n.pattern.MatchString(text) && x == math.Trunc(x) {
			found = append(found, x)
		}
	}
	switch {
	case len(found) == 0:
		return 0, fmt.Errorf(`"%.40s" is not a whole number from 0 up. Write one such as 64`, cell)
	case len(found) == 2 && found[0] != found[1]:
		return 0, fmt.Errorf(`"%.40s" could be %.0f or %.0f. Write it with digits alone`, cell, min(found[0], found[1]), max(found[0], found[1]))
	case found[0] > mostCounted:
		return 0, fmt.Errorf(`"%.40s" is over the limit of %d`, cell, mostCounted)
	}
	return int(found[0]), nil
}
