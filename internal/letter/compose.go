package letter

import "strings"

// compose writes out the letter's text and files from the sorted lines.
func (l *Letter) compose() {
	l.Texts, l.Struck = nil, nil
	start := 0
	for i, ln := range l.lines {
		if ln.kind == written && ln.extras != nil {
			l.Struck = append(l.Struck, ln.extras.struck...)
		}
		if ln.kind != partEnd {
			continue
		}
		if text := join(l.lines[start:i], func(k origin) bool { return k == written }); text != "" {
			l.Texts = append(l.Texts, text)
		}
		start = i + 1
	}
	l.Text = strings.Join(l.Texts, "\n\n")
	l.Signature = join(l.lines, func(k origin) bool { return k == signed })
	l.Quoted = join(l.lines, func(k origin) bool { return k >= quoted && k != partEnd })
	l.Files, l.Added = sortFiles(l.files, l.lines)
}

// join strings the wanted lines together, with one blank line wherever others
// were left out.
func join(lines []line, want func(origin) bool) string {
	var b strings.Builder
	blanks, cut := 0, false
	for _, ln := range lines {
		switch {
		case !want(ln.kind):
			cut = true
		case ln.blank():
			blanks++
		case ln.visible():
			if cut {
				blanks = 1
			}
			for ; b.Len() > 0 && blanks >= 0; blanks-- {
				b.WriteByte('\n')
			}
			b.WriteString(strings.TrimRight(ln.text, " "))
			blanks, cut = 0, false
		}
	}
	return b.String()
}
