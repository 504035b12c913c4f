package report

import (
	"bytes"
	"strings"
)

// writeQuotedPrintable encodes text (RFC 2045, 6.7) a line at a time. The standard
// writer gives the same bytes, but takes as long as all the rest of a mail.
func writeQuotedPrintable(out *bytes.Buffer, text string) {
	const width = 75 // and the "=" of a soft break
	var escaped []byte
	for line := range strings.Lines(text) {
		line, ended := strings.CutSuffix(line, "\n")
		escaped = appendEscaped(escaped[:0], line)
		rest := escaped
		for len(rest) > width {
			end := width
			if i := bytes.IndexByte(rest[width-2:width], '='); i >= 0 {
				end = width - 2 + i // an escape is never split
			}
			out.Write(rest[:end])
			out.WriteString("=" + crlf)
			rest = rest[end:]
		}
		if out.Write(rest); ended {
			out.WriteString(crlf)
		}
	}
}

func appendEscaped(escaped []byte, line string) []byte {
	const hex = "0123456789ABCDEF"
	from := 0
	for i := range len(line) {
		b := line[i]
		if b > ' ' && b <= '~' && b != '=' || (b == ' ' || b == '\t') && i < len(line)-1 {
			continue
		}
		escaped, from = append(append(escaped, line[from:i]...), '=', hex[b>>4], hex[b&0xf]), i+1
	}
	return append(escaped, line[from:]...)
}
