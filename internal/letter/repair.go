package letter

import (
	"bytes"
	"crypto/rand"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"iter"
	"mime"
	"strings"
)

// damageField is what repair adds to a part of which some is lost.
const damageField = "x-umpire-damaged"

func (p *part) damaged() bool { return p.header[damageField] != nil }

// A rawPart is a part as it stands in the mail.
type rawPart struct {
	header   header
	body     []byte
	overlong bool // the header ran past maxHeader
	damaged  bool // some of the body is lost
}

// repair writes a part again in a form that go-message can read, with only the
// fields that describe its content. Its error is a refusal.
func (ps *parser) repair(out *bytes.Buffer, p rawPart, depth int) error {
	kind, params := p.header.contentType()
	if err := ps.count(kind, depth); err != nil {
		return err
	}
	if p.overlong {
		return refusef("Your mail has a header larger than %s. Please send it again as a new mail.", size(maxHeader))
	}
	if !isMultipart(kind) {
		p.writeLeaf(out, kind, params)
		return nil
	}
	boundary, found := rand.Text(), false // the sender's may start like another
	for child := range p.children(params["boundary"]) {
		if !found {
			p.writeHeader(out, kind, map[string]string{"boundary": boundary})
			found = true
		}
		fmt.Fprintf(out, "\r\n--%s\r\n", boundary)
		if err := ps.repair(out, child, depth+1); err != nil {
			return err
		}
	}
	if found {
		fmt.Fprintf(out, "\r\n--%s--\r\n", boundary)
		return nil
	}
	// A gateway flattened it and kept the label, or else its boundary is lost.
	p.damaged = p.damaged || bytes.Contains(bytes.ToLower(p.body[:min(len(p.body), 4096)]), []byte("content-type:"))
	p.writeLeaf(out, "text/plain", nil)
	return nil
}

func (p rawPart) writeHeader(out *bytes.Buffer, kind string, params map[string]string) {
	fmt.Fprintf(out, "content-type: %s\r\n", mime.FormatMediaType(kind, params))
	for _, name := range []string{"content-disposition", "content-id"} {
		fmt.Fprintf(out, "%s: %s\r\n", name, p.header.get(name))
	}
	if p.damaged {
		out.WriteString(damageField + ": yes\r\n")
	}
	out.WriteString("\r\n")
}

// writeLeaf writes a part with no transfer encoding.
func (p rawPart) writeLeaf(out *bytes.Buffer, kind string, params map[string]string) {
	switch p.header.encoding() {
	case "base64":
		var sound bool
		p.body, sound = looseBase64(p.body)
		p.damaged = p.damaged || !sound
	case "quoted-printable":
		p.body = looseQuotedPrintable(p.body)
	}
	p.writeHeader(out, kind, params)
	out.Write(p.body)
}

// asSent undoes what saving a mail to a file may do to it.
func asSent(raw []byte) []byte {
	raw = bytes.TrimLeft(bytes.TrimPrefix(raw, []byte(bom)), "\r\n")
	if !bytes.Contains(raw, []byte("\n")) {
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	return raw
}

// hasOddLineEnds reports whether line ends were converted twice, or boundaries
// follow both CRLF and a bare LF. go-message would miss a boundary or an
// encoding, and report nothing.
func hasOddLineEnds(raw []byte) bool {
	afterCRLF := bytes.Count(raw, []byte("\r\n--"))
	return bytes.Contains(raw, []byte("\r\r\n")) || afterCRLF > 0 && afterCRLF < bytes.Count(raw, []byte("\n--"))
}

// cutHeader splits a header from its body. Stray lines among the fields, such
// as an mbox "From " line, are skipped. More than a scrap after the last field
// is the start of a body that lacks its blank line.
//
// Stored fingerprints depend on where it cuts.
func cutHeader(raw []byte) rawPart {
	h := header{}
	var name string
	var value []byte
	endField := func() {
		if name != "" {
			h[name] = append(h[name], strings.TrimSpace(string(value)))
		}
		name = ""
	}
	at, body := 0, 0
	for text := range bytes.Lines(raw) {
		if at += len(text); at > maxHeader {
			endField()
			return rawPart{header: h, body: raw[body:], overlong: body == at-len(text) && body > 0}
		}
		text = trimLineEnds(text)
		if len(text) == 0 {
			stray := bytes.TrimSpace(raw[body:at])
			if len(stray) == 0 || body > 0 && !bytes.ContainsAny(stray, ":\n") && len(bytes.TrimSpace(raw[at:])) > 0 {
				body = at
			}
			break
		}
		indented := text[0] == ' ' || text[0] == '\t'
		unindentedFold := strings.HasPrefix(name, "content-") && bytes.HasSuffix(value, []byte(";")) && bytes.Contains(text, []byte("="))
		if field, rest, ok := cutField(text); ok {
			endField()
			name, value, body = field, append(value[:0], rest...), at
		} else if name != "" && (indented || unindentedFold) {
			value, body = append(value, text...), at
		} else {
			endField()
		}
	}
	endField()
	return rawPart{header: h, body: raw[body:]}
}

// cutField splits "Name: value" (RFC 5322 3.6.8; 4.5 allows space before the colon).
func cutField(text []byte) (name string, value []byte, ok bool) {
	field, value, ok := bytes.Cut(text, []byte(":"))
	field = bytes.TrimRight(field, " \t")
	if !ok || len(field) == 0 || bytes.ContainsFunc(field, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", nil, false
	}
	return strings.ToLower(string(field)), value, true
}

func trimLineEnds(b []byte) []byte { return bytes.TrimRight(b, "\r\n") }

// children yields the parts of a multipart (RFC 2046 5.1.1). One that no
// boundary ends is damaged.
func (p rawPart) children(boundary string) iter.Seq[rawPart] {
	delimiter := []byte("--" + boundary)
	return func(yield func(rawPart) bool) {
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
				if !yield(cutHeader(raw)) {
					return
				}
			}
			if start = at; last {
				return
			}
		}
		if start >= 0 && len(bytes.TrimSpace(p.body[start:])) > 0 {
			last := cutHeader(p.body[start:])
			last.damaged = true
			yield(last)
		}
	}
}

// encoding names the transfer encoding however it is spelled. An unknown one,
// such as "8-bit", is taken to be none.
func (h header) encoding() string {
	switch strings.NewReplacer("-", "", "_", "").Replace(keyword(h.get("content-transfer-encoding"))) {
	case "base64":
		return "base64"
	case "quotedprintable":
		return "quoted-printable"
	}
	return ""
}

// misspellsEncoding reports whether go-message would leave the body encoded.
func (h header) misspellsEncoding() bool {
	return h.encoding() != "" && !strings.EqualFold(h.encoding(), h.get("content-transfer-encoding"))
}

// looseBase64 forgives white space, and padding that is missing or in the
// middle. It stops at anything else.
func looseBase64(body []byte) ([]byte, bool) {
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

// looseQuotedPrintable keeps an "=" that starts no escape (RFC 2045 6.7),
// and takes lines of any length.
func looseQuotedPrintable(body []byte) []byte {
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
