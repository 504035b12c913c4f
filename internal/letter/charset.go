package letter

import (
	"bytes"
	"io"
	"mime"
	"strings"

	"github.com/emersion/go-message"
	"golang.org/x/net/html/charset"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// Set any later, it would race with the other users of go-message.
func init() { message.CharsetReader = charset.NewReaderLabel }

// convertedFrom returns the charset by which go-message reads a part, if any.
func convertedFrom(kind, label string) string {
	if !strings.HasPrefix(kind, "text/") || !isLabel(label) {
		return ""
	}
	return strings.ToLower(label)
}

// isLabel is false for an unknown charset, and for ASCII, which programs claim
// without looking.
func isLabel(label string) bool {
	known, _ := charset.Lookup(label)
	return known != nil && !strings.EqualFold(label, "us-ascii")
}

// decode turns bytes into text by their label, or as a file if they have none.
func decode(label string, data []byte) io.Reader {
	if !isLabel(label) {
		return strings.NewReader(words.Decode(data))
	}
	text, _ := charset.NewReaderLabel(label, bytes.NewReader(data)) // fails only for an unknown label
	return text
}

// text returns a part's body as UTF-8.
func (p *part) text(kind string, attached bool) io.Reader {
	body, claimed := p.body, ""
	if kind == "text/html" {
		body, claimed = withoutPastedPictures(body), metaCharset(body)
	}
	switch {
	case p.charset == "":
		return decode(claimed, body)
	case p.charset == "utf-8" && attached: // go-message left it as it was, and programs call any file that
		return decode("", body)
	}
	return bytes.NewReader(body)
}

func wordDecoder() *mime.WordDecoder {
	return &mime.WordDecoder{CharsetReader: func(label string, r io.Reader) (io.Reader, error) {
		data, err := io.ReadAll(r)
		return decode(label, data), err
	}}
}

var latin1Word = lazy.Regexp(`(?i)=\?(iso-8859-1|us-ascii)\?`)

// decodeWords makes one clean line of a field that may hold raw bytes or
// RFC 2047 words.
func decodeWords(value string) string {
	value = words.Decode([]byte(value))
	// The standard decoder takes Latin-1 at its word, where senders mean windows-1252.
	if decoded, err := wordDecoder().DecodeHeader(latin1Word().ReplaceAllString(value, "=?windows-1252?")); err == nil {
		value = decoded
	}
	return strings.Join(strings.Fields(clean(value)), " ")
}
