package report

import (
	"bytes"
	"cmp"
	"io"
	"mime"
	"path"
	"strings"

	"github.com/emersion/go-message"

	"example.org/umpire/rules"
)

// A part is a MIME entity. It holds text, a file or other parts.
type part struct {
	header message.Header
	text   string
	file   *rules.File
	parts  []part
}

// multipart needs no random boundary, as neither quoted-printable nor base64
// can hold "=_" (RFC 2045, 6.7).
func multipart(kind string, parts ...part) part {
	parameters := map[string]string{"boundary": "=_umpire_" + kind}
	if kind == "related" {
		parameters["type"] = "text/html" // RFC 2387, 3.1
	}
	p := part{parts: parts}
	p.header.SetContentType("multipart/"+kind, parameters)
	return p
}

func textPart(mediaType, text string) part {
	p := part{text: text}
	p.header.Set("Content-Transfer-Encoding", "quoted-printable")
	p.header.SetContentType(mediaType, map[string]string{"charset": "utf-8"})
	return p
}

// filePart spells the name as RFC 2231 asks, which the header's own setters do not.
func filePart(f rules.File, disposition, name string) part {
	p := part{file: &f}
	p.header.Set("Content-Transfer-Encoding", "base64")
	p.header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": name}))
	p.header.Set("Content-Type", contentType(f.Type, name))
	return p
}

// An output is a mail being written, and the files that are left out of it.
type output struct {
	bytes.Buffer
	files []Inset
}

// write writes a part's body, and closes w. As w holds nothing back, a file
// belongs where the output ends.
func (out *output) write(w *message.Writer, p part) error {
	if p.file != nil {
		out.files = append(out.files, Inset{At: out.Len(), Data: p.file.Data})
	}
	if _, err := io.WriteString(w, p.text); err != nil {
		return err
	}
	for _, child := range p.parts {
		inner, err := w.CreatePart(child.header)
		if err != nil {
			return err
		}
		if err := out.write(inner, child); err != nil {
			return err
		}
	}
	return w.Close()
}

// contentType keeps a file's type if it is sound, and its charset if that is
// UTF-8. The composite types cannot be sent in base64 (RFC 2045, 6.4).
func contentType(claimed, name string) string {
	const longestType = 200
	kind, given, err := mime.ParseMediaType(claimed)
	major, _, whole := strings.Cut(kind, "/")
	if err != nil || !whole || len(claimed) > longestType || major == "multipart" || major == "message" {
		kind, given = "application/octet-stream", nil
	}
	parameters := map[string]string{"name": name}
	if charset := given["charset"]; strings.EqualFold(charset, "utf-8") {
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
