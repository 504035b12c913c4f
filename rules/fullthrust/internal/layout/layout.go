// Package layout fits a report to its reader's screen and mail program. It knows
// nothing of the game, and loses nothing: what does not fit is attached as text.
package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"example.org/umpire/rules"
)

// A Section is a part of a report.
type Section struct {
	rules.Document
	// Detail ranks the sections that may be attached instead, the highest first.
	// One with none always stays.
	Detail int
}

// room is how much of a mail's 90,000 bytes of HTML a report may fill. The rest
// is for the template, the hints and a first mail's welcome.
const room = 72_000

// Fit joins some sections, and moves as few as it must to a text file of that name.
func Fit(fileName string, sections ...Section) (d rules.Document) {
	total := 0
	for _, s := range sections {
		total += size(s.Document)
	}
	attached := map[int]bool{}
	for _, s := range slices.SortedFunc(slices.Values(sections), func(a, b Section) int { return cmp.Compare(b.Detail, a.Detail) }) {
		if total > room && s.Detail > 0 {
			attached[s.Detail], total = true, total-size(s.Document)
		}
	}
	var detail rules.Document
	for _, s := range sections {
		if !attached[s.Detail] || len(s.Blocks) == 0 {
			d.Append(s.Document)
			continue
		}
		detail.Append(s.Document)
		d.Blocks = append(d.Blocks, s.Blocks[0])
		d.Text("This is too long for a mail, and is in the attached %s.", fileName)
	}
	if len(detail.Blocks) > 0 {
		d.Files = append(d.Files, rules.File{Name: fileName, Type: "text/plain; charset=utf-8", Data: []byte(text(detail))})
	}
	return d
}

// size is a little more than a document takes as plain HTML in quoted-printable.
func size(d rules.Document) (n int) {
	const perStyle, perCell = 300, 14
	for _, b := range d.Blocks {
		if !slices.Contains([]rules.BlockKind{rules.TextBlock, rules.SubheadingBlock, rules.ListBlock}, b.Kind) {
			n += perStyle
		}
		n += perCell + 2*encoded(b.Caption) + encoded(b.Text)
		for _, row := range append([][]string{b.Lines}, b.Rows...) {
			for _, cell := range row {
				n += perCell + encoded(cell)
			}
		}
	}
	return n + n/20 // for line breaks
}

func encoded(s string) int {
	n := len(s)
	for i := range len(s) {
		if s[i] > '~' {
			n += 2
		} else if strings.IndexByte(`'"&<>=`, s[i]) >= 0 {
			n += 4
		}
	}
	return n
}

func text(d rules.Document) string {
	var out strings.Builder
	for _, b := range d.Blocks {
		switch b.Kind {
		case rules.HeadingBlock:
			fmt.Fprintf(&out, "%s\n%s\n", b.Text, strings.Repeat("=", len([]rune(b.Text))))
		case rules.ListBlock:
			fmt.Fprintf(&out, "- %s\n", strings.Join(b.Lines, "\n- "))
		case rules.TableBlock:
			table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
			for _, row := range append([][]string{b.Lines}, b.Rows...) {
				_, _ = fmt.Fprintln(table, strings.Join(row, "\t")) // a Builder takes everything
			}
			_ = table.Flush()
		default:
			fmt.Fprintln(&out, b.Text+strings.Join(b.Lines, "\n"))
		}
		out.WriteString("\n")
	}
	return out.String()
}
