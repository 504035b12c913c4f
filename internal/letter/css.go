package letter

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"example.org/umpire/rules/lazy"
)

// A setting is a property of a style that may be left open.
type setting uint8

const (
	unset setting = iota
	off
	on
)

func settingOf(b bool) setting {
	if b {
		return on
	}
	return off
}

// A style is as much of CSS as changes which words a reader sees, and on which lines.
type style struct {
	hidden       setting
	tiny         setting // a font of no size, which a child may undo
	struck       setting
	pre          setting
	unlisted     setting // list items have no mark
	above, below setting // a margin that looks like a blank line
}

// over lays s over a weaker style.
func (s style) over(weak style) style {
	return style{
		hidden: cmp.Or(s.hidden, weak.hidden), tiny: cmp.Or(s.tiny, weak.tiny), struck: cmp.Or(s.struck, weak.struck),
		pre: cmp.Or(s.pre, weak.pre), unlisted: cmp.Or(s.unlisted, weak.unlisted),
		above: cmp.Or(s.above, weak.above), below: cmp.Or(s.below, weak.below),
	}
}

// parseStyle reads declarations, which must be in lower case.
func parseStyle(declarations string) (s style) {
	var flat, clipped bool
	for declaration := range strings.SplitSeq(declarations, ";") {
		name, value, _ := strings.Cut(declaration, ":")
		value, _, _ = strings.Cut(value, "!")
		value = strings.TrimSpace(value)
		switch strings.TrimSpace(name) {
		case "display", "visibility":
			if value == "none" || value == "hidden" {
				s.hidden = on
			}
		case "opacity":
			if isZero(value) {
				s.hidden = on
			}
		case "mso-hide":
			s.hidden = settingOf(value == "all" || s.hidden == on)
		case "height", "max-height":
			flat = flat || isZero(value)
		case "overflow":
			clipped = value == "hidden"
		case "font-size":
			s.tiny = settingOf(isZero(value))
		case "text-decoration", "text-decoration-line":
			s.struck = settingOf(strings.Contains(value, "line-through"))
		case "white-space":
			s.pre = settingOf(strings.HasPrefix(value, "pre") || value == "break-spaces")
		case "list-style", "list-style-type":
			s.unlisted = settingOf(value == "none")
		case "margin":
			if sides := strings.Fields(value); len(sides) > 2 {
				s.above, s.below = margin(sides[0]), margin(sides[2])
			} else if len(sides) > 0 {
				s.above, s.below = margin(sides[0]), margin(sides[0])
			}
		case "margin-top":
			s.above = margin(value)
		case "margin-bottom":
			s.below = margin(value)
		}
	}
	if flat && clipped {
		s.hidden = on
	}
	return s
}

var pixelsIn = sync.OnceValue(func() map[string]float64 {
	return map[string]float64{"": 1, "px": 1, "pt": 4.0 / 3, "em": 16, "rem": 16, "ex": 8, "in": 96, "cm": 38, "mm": 3.8, "%": 6}
})

// pixels reads a length such as "12pt".
func pixels(length string) (float64, bool) {
	number := strings.TrimRight(length, "abcdefghijklmnopqrstuvwxyz%")
	n, err := strconv.ParseFloat(number, 64)
	scale, known := pixelsIn()[length[len(number):]]
	return n * scale, err == nil && known
}

func isZero(length string) bool {
	n, ok := pixels(length)
	return ok && n == 0
}

func margin(length string) setting {
	const halfALine = 8
	n, _ := pixels(length)
	return settingOf(n >= halfALine)
}

// A styleSheet holds a page's styles by selector. Only the simple ones are ever
// looked up: "p", ".note" and "p.note".
type styleSheet map[string]style

var cssComment = lazy.Regexp(`(?s)/\*.*?\*/|<!--|-->`)

// read adds the rules of a style element, but for those inside @media and the like.
func (sh styleSheet) read(css string) {
	css = cssComment().ReplaceAllString(strings.ToLower(css), "")
	depth, start, selectors := 0, 0, ""
	for i, c := range css {
		switch {
		case c == '{':
			if depth++; depth == 1 {
				selectors, start = css[start:i], i+1
			}
		case c == '}' && depth > 1:
			depth--
		case c == '}' && depth == 1:
			sh.add(selectors, parseStyle(css[start:i]))
			depth, start = 0, i+1
		}
	}
}

func (sh styleSheet) add(selectors string, s style) {
	const mostRules = 2000
	for selector := range strings.SplitSeq(selectors, ",") {
		switch selector = strings.TrimSpace(selector); {
		case len(sh) >= mostRules:
			return
		case strings.HasSuffix(selector, " p"): // webmail confines its rules to the message so
			sh["p"] = style{above: s.above, below: s.below}.over(sh["p"])
		default:
			sh[selector] = s.over(sh[selector])
		}
	}
}

// styleOf works out the style that an element sets for itself.
func (sh styleSheet) styleOf(tag string, a attributes) style {
	s := sh[tag]
	if a.named("msonormal", "msoplaintext", "msolist", "msonospacing") {
		// Outlook makes a paragraph of every line typed, and its style sheet may be gone.
		s.above, s.below = off, off
	}
	if len(sh) > 0 {
		for class := range strings.FieldsSeq(a.names) {
			s = sh[tag+"."+class].over(sh["."+class].over(s))
		}
	}
	return parseStyle(a.style).over(s)
}
