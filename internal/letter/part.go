package letter

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"iter"
	"mime"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// A part is a MIME entity, its body still a slice of the raw mail. The MIME
// libraries give up on damage that real mail has and that loses nothing, such
// as a stray header line, unpadded base64 or a long quoted-printable line.
type part struct {
	header   header
	body     []byte
	overlong bool // the header ran past maxHeader
}

var looseParameter = regexp.MustCompile(`([\w*-]+)\s*=\s*(?:"([^"]*)"|([^;]*))`)

// parseMediaType reads Content-Type or Content-Disposition. Where the field
// breaks the grammar, the first value of each parameter stands.
func parseMediaType(value string) (string, map[string]string) {
	kind, params, err := mime.ParseMediaType(value)
	if err != nil {
		kind, params = keyword(value), map[string]string{}
	} else if !strings.Contains(value, "*") {
		return kind, params
	}
	// This also finds RFC 2231 values in the charsets that package mime skips.
	for _, m := range looseParameter.FindAllStringSubmatch(value, 32) {
		name, extended := strings.CutSuffix(strings.ToLower(m[1]), "*")
		text := strings.TrimSpace(m[2] + m[3])
		if f := strings.SplitN(text, "'", 3); extended && len(f) == 3 {
			text, _ = url.PathUnescape(f[2])
		}
		if params[name] == "" {
			params[name] = text
		}
	}
	return kind, params
}

// children yields the parts of a multipart (RFC 2046 5.1.1), and whether a
// boundary ended each.
func (p part) children(boundary string) iter.Seq2[part, bool] {
	delimiter := []byte("--" + boundary)
	return func(yield func(part, bool) bool) {
		start, at := -1, 0
		for text := range bytes.Lines(p.body) {
			at += len(text)
			rest, ok := bytes.CutPrefix(text, delimiter)
			if !ok {
				continue
			}
			rest, last := bytes.CutPrefix(rest, []byte("--"))
			if len(bytes.TrimSpace(rest)) > 0 {
				continue
			}
			if start >= 0 {
				raw := bytes.TrimSuffix(bytes.TrimSuffix(p.body[start:at-len(text)], []byte("\n")), []byte("\r"))
				if !yield(parsePart(raw), true) {
					return
				}
			}
			if start = at; last {
				return
			}
		}
		if start >= 0 && len(bytes.TrimSpace(p.body[start:])) > 0 {
			yield(parsePart(p.body[start:]), false)
		}
	}
}

var unhyphenated = strings.NewReplacer("-", "", "_", "")

// content undoes the transfer encoding, and reports whether the body was
// sound. An unknown encoding, such as "8-bit", is taken to be none.
func (p part) content() ([]byte, bool) {
	switch unhyphenated.Replace(keyword(p.header.get("content-transfer-encoding"))) {
	case "base64":
		return decodeBase64(p.body)
	case "quotedprintable":
		return decodeQuotedPrintable(p.body), true
	}
	return p.body, true
}

// decodeBase64 forgives white space, and padding that is missing or in the
// middle. It stops at anything else.
func decodeBase64(body []byte) ([]byte, bool) {
	data := make([]byte, 0, len(body)/4*3+3)
	for chunk := range bytes.SplitSeq(body, []byte("=")) {
		if bytes.ContainsAny(chunk, " \t") {
			chunk = bytes.ReplaceAll(bytes.ReplaceAll(chunk, []byte(" "), nil), []byte("\t"), nil)
		}
		var err error
		if data, err = base64.RawStdEncoding.AppendDecode(data, chunk); err != nil {
			return data, false
		}
	}
	return data, true
}

// decodeQuotedPrintable keeps an "=" that starts no escape (RFC 2045 6.7). It
// keeps trailing spaces too, which flowed text and "-- " depend on.
func decodeQuotedPrintable(body []byte) []byte {
	data := make([]byte, 0, len(body))
	for {
		before, after, found := bytes.Cut(body, []byte("="))
		if data = append(data, before...); !found {
			return data
		}
		var b [1]byte
		if rest := bytes.TrimLeft(after, " \t\r"); len(rest) == 0 || rest[0] == '\n' {
			body = rest[min(1, len(rest)):]
		} else if n, _ := hex.Decode(b[:], after[:min(2, len(after))]); n == 1 {
			data, body = append(data, b[0]), after[2:]
		} else {
			data, body = append(data, '='), after
		}
	}
}

// usualExtensions names files that come without a name. The system's own table
// would differ from one server to the next.
var usualExtensions = map[string]string{
	"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp", "application/pdf": ".pdf",
	"text/plain": ".txt", "text/html": ".html", "message/rfc822": ".eml",
}

// safeName makes a base name that no file system or shell takes for more.
func safeName(name, kind string) string {
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"|?*`, r) {
			return '_'
		}
		return r
	}, name)
	if name = strings.Trim(name, ". -"); name == "" {
		return "attachment" + usualExtensions[kind]
	}
	const stem, extension = 100, 20
	if len(name) > stem+extension {
		ext := path.Ext(name[len(name)-extension:])
		name = strings.ToValidUTF8(name[:stem], "") + ext
	}
	return name
}
