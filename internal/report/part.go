package report

import (
	"bytes"
	"cmp"
	"mime"
	"path"
	"strings"

	"example.org/umpire/rules"
)

const crlf = "\r\n"

// An output is a mail being written.
type output struct {
	bytes.Buffer
	files []Inset
}

// A part is a MIME entity: its header fields, and a way to write its body.
type part struct {
	fields []string
	body   func(*output)
	size   int // roughly, once it is written
}

func (p part) write(out *output) {
	for _, field := range p.fields {
		out.WriteString(field + crlf)
	}
	out.WriteString(crlf)
	p.body(out)
}

// multipart needs no random boundary, as neither quoted-printable nor base64
// can hold "=_" (RFC 2045, 6.7).
func multipart(kind, parameters string, parts []part) part {
	const fieldRoom = 300
	boundary, size := "=_umpire_"+kind, 0
	for _, p := range parts {
		size += fieldRoom + p.size
	}
	return part{
		size:   size,
		fields: []string{"Content-Type: multipart/" + kind + `; boundary="` + boundary + `"` + parameters},
		body: func(out *output) {
			for _, p := range parts {
				out.WriteString("--" + boundary + crlf)
				p.write(out)
				out.WriteString(crlf)
			}
			out.WriteString("--" + boundary + "--" + crlf)
		},
	}
}

func textPart(mediaType, text string) part {
	return part{
		fields: []string{"Content-Type: " + mediaType + "; charset=utf-8", "Content-Transfer-Encoding: quoted-printable"},
		body:   func(out *output) { writeQuotedPrintable(&out.Buffer, text) },
		size:   len(text) / 8 * 9,
	}
}

func filePart(f rules.File, disposition, name string, more ...string) part {
	return part{
		fields: append([]string{
			"Content-Type: " + contentType(f.Type, name),
			"Content-Disposition: " + mime.FormatMediaType(disposition, map[string]string{"filename": name}),
			"Content-Transfer-Encoding: base64",
		}, more...),
		body: func(out *output) {
			out.files = append(out.files, Inset{At: out.Len(), Data: f.Data})
			out.WriteString(crlf)
		},
	}
}

// contentType keeps a file's type and charset if they are sound. The composite
// types cannot be sent in base64 (RFC 2045, 6.4).
func contentType(claimed, name string) string {
	const longestType = 200
	kind, given, err := mime.ParseMediaType(claimed)
	major, _, whole := strings.Cut(kind, "/")
	if err != nil || !whole || len(claimed) > longestType || major == "multipart" || major == "message" {
		kind, given = "application/octet-stream", nil
	}
	parameters := map[string]string{"name": name}
	if charset := given["charset"]; charset != "" && printableASCII(charset) {
		parameters["charset"] = charset
	}
	return mime.FormatMediaType(kind, parameters)
}

// FileName makes a short name that holds no folder and no encoded word.
func FileName(name string) string {
	const longestStem, longestExtension = 100, 16
	name = Line(name)
	name = strings.Trim(name[strings.LastIndexAny(name, `/\`)+1:], ". ")
	name = strings.ReplaceAll(name, "=?", "=_")
	extension := path.Ext(name)
	return cmp.Or(clip(strings.TrimSuffix(name, extension), longestStem), "file") + clip(extension, longestExtension)
}
