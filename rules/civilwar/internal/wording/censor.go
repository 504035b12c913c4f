package wording

import (
	"strings"

	"example.org/umpire/rules/lazy"
)

// Mark stands where a hex number was.
const Mark = "[censored]"

const (
	gap    = `[\s\p{Zs}\p{Cf}]*`
	number = `\d{1,3}`
)

var (
	// plainHex is a pair that says what it is, by a word or by brackets.
	plainHex = lazy.Regexp(`(?i)\b(?:hex(?:es|agon)?|grid)[.:#]?` + gap + `(?:(?:no\.?|number)` + gap + `)?` +
		`(?:` + number + gap + `[-–,，/.;:x\s]` + gap + number + `|\d{4,6})\b` +
		`|\b(?:col(?:umn)?\.?|x)` + gap + `[=:]?` + gap + number + `[\s,;]*(?:and\s+)?(?:row|y)` + gap + `[=:]?` + gap + number + `\b` +
		`|\brow` + gap + number + `[\s,;]*(?:and\s+)?col(?:umn)?\.?` + gap + number + `\b` +
		`|[(\[{（]` + gap + number + gap + `[-–,，/.;x\s]` + gap + `(?:\d{1,2}|[1-9]\d\d|0[1-9]\d|00[1-9])` + gap + `[)\]}）]`)
	// figures is any run of numbers, which may be a pair, a sum, a date or a time.
	figures = lazy.Regexp(`\d+(?:(?:` + gap + `[,，/]` + gap + `|[:.])\d+)*`)
	digits  = lazy.Regexp(`\d+`)
	counted = lazy.Regexp(`(?i)^(?:st|nd|rd|th|\s*(?:[ap]\.?m|o'clock|(?:more |fresh |enemy |rebel )?(?:men|troops|soldiers|muskets|rifles|infantry|cavalry|horse|sabres|sabers|guns|` +
		`rounds|yards|paces|feet|miles?|prisoners|casualties|strong|rebels|rebs|yankees|federals|wagons|regiments|brigades|minutes|hours)))\b`)
	placed = lazy.Regexp(`(?i)\b(?:at|to|on|near|towards?|hold|occupy)\s+$`)
	dated  = lazy.Regexp(`(?i)\b(?:june|july)\s+$`)
)

// Censor replaces each hex number in a text by the Mark, and returns how many
// there were (section 8). Sums such as 5,000, times and dates are left.
func Censor(text string) (censored string, hexes int) {
	text = plainHex().ReplaceAllStringFunc(text, func(string) string {
		hexes++
		return Mark
	})
	const context = 24
	var b strings.Builder
	kept := 0
	for _, at := range figures().FindAllStringIndex(text, -1) {
		before, after := text[max(0, at[0]-context):at[0]], text[at[1]:min(len(text), at[1]+context)]
		if n := hexesIn(before, text[at[0]:at[1]], after); n > 0 {
			b.WriteString(text[kept:at[0]] + Mark)
			kept, hexes = at[1], hexes+n
		}
	}
	return b.String() + text[kept:], hexes
}

// hexesIn judges a run of numbers by the words around it.
func hexesIn(before, run, after string) int {
	numbers := digits().FindAllString(run, -1)
	if len(numbers) < 2 {
		return 0
	}
	if len(numbers) > 2 {
		// A route such as "29,48, 30,49", or a hex beside a time or a sum.
		hexes := 0
		if parts := strings.FieldsFunc(run, func(r rune) bool { return r == ' ' || r == '\n' || r == '/' }); len(parts) > 1 {
			for _, part := range parts {
				hexes += hexesIn("", strings.Trim(part, ","), "")
			}
		}
		return hexes
	}
	column, row := numbers[0], numbers[1]
	var hex bool
	switch between := run[len(column) : len(run)-len(row)]; {
	case len(column) > 3, len(row) > 3, between == ":", between == ".", dated().MatchString(before):
	case between == "," && len(row) < 3:
		hex = true
	case counted().MatchString(after):
	case strings.Contains(between, "/"):
		hex = len(column) > 1 && len(row) > 1 && column != row || placed().MatchString(before)
	case between == ",":
		round := strings.HasSuffix(row, "00") || strings.HasSuffix(row, "50")
		hex = row != "000" && (!round || placed().MatchString(before))
	default:
		hex = true
	}
	if hex {
		return 1
	}
	return 0
}
