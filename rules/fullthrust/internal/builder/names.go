package builder

import (
	"cmp"
	"strconv"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

const longestName = 32

var (
	unwritable = lazy.Regexp(`[^\pL\pM\pN '’.-]`)
	joining    = lazy.Regexp(`(?i) (at|as|else) `)
	letterless = lazy.Regexp(`^\PL`)
)

// namesOf returns names for the ships that orders can use, and names for their designs.
func namesOf(ships []savedShip) (names, classes []string) {
	for _, s := range ships {
		name := tidy(unwritable().ReplaceAllString(strings.ReplaceAll(s.Name, "/", "-"), " "))
		class := tidy(strings.ReplaceAll(s.Class, "/", "-"))
		name = joining().ReplaceAllString(cmp.Or(name, tidy(unwritable().ReplaceAllString(class, " ")), "Unnamed"), "-$1-")
		if letterless().MatchString(name) {
			name = "No. " + name
		}
		if words.Fold(class) == "" {
			class = name
		}
		names, classes = append(names, clip(name, longestName)), append(classes, clip(class, longestName))
	}
	return numbered(names), numbered(classes)
}

// numbered gives a number to every name that comes more than once. The first
// gets one too, or the second would pass for its decoy.
func numbered(names []string) []string {
	uses := map[string]int{}
	for _, name := range names {
		uses[words.Fold(name)]++
	}
	for i, name := range names {
		if uses[words.Fold(name)] > 1 {
			names[i] = Number(name, func(free string) bool { return uses[words.Fold(free)] > 0 })
			uses[words.Fold(names[i])]++
		}
	}
	return names
}

// Number returns a name with the first number after it that is not taken.
func Number(name string, taken func(string) bool) string {
	for n := 1; ; n++ {
		if with := clip(name, longestName-4) + " " + strconv.Itoa(n); !taken(with) {
			return with
		}
	}
}

func tidy(name string) string { return strings.Join(strings.Fields(name), " ") }

// clip shortens a name to so many bytes, and leaves no letter broken.
func clip(name string, most int) string {
	return strings.TrimSpace(strings.ToValidUTF8(name[:min(len(name), most)], ""))
}
