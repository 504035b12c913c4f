package letter

import (
	"bytes"
	"cmp"
	"math"
	"path"
	"slices"
	"strings"
)

// maxParts is far more than any mail program sends.
const maxParts = 1000

const (
	errCutShort = refusal("Your mail seems to have been cut short or damaged on its way, so none of it was read. Please send it again.")
	errSealed   = refusal("Your mail is encrypted or sealed, so it could not be read. Please send it again as ordinary text.")
	errRichText = refusal("Your mail came in Outlook's rich text format (winmail.dat), which could not be read. Please send it again as plain text or HTML.")
)

// A reader gathers the text and files of one mail, part by part.
type reader struct {
	limits  Limits
	lines   []line
	files   []attachment
	parts   int
	written int // bytes of new text so far
	history int // weight of the quoted lines kept so far

	filesOnly bool // in an alternative that was not chosen
	enclosed  bool // in an enclosed mail, all of which is history
	inHistory bool // the body has entered a quote that runs to its end
}

// walk reads a part. It is whole if a boundary, or the end of a simple mail,
// shows that none of it is missing.
func (r *reader) walk(p part, depth int, whole bool) error {
	if r.parts++; r.parts > maxParts {
		return refusef("Your mail has more than %d parts. Please send it again with fewer attachments.", maxParts)
	}
	if p.overlong {
		return refusef("Your mail has a header larger than %s. Please send it again as a new mail.", size(maxHeader))
	}
	kind, params := parseMediaType(p.header.get("content-type"))
	switch {
	case kind == "multipart/encrypted", depth == 0 && strings.HasSuffix(kind, "pkcs7-mime"):
		return errSealed
	case strings.HasPrefix(kind, "multipart/"):
		return r.multipart(p, kind, params["boundary"], depth+1)
	case strings.HasSuffix(kind, "ms-tnef") && !slices.ContainsFunc(r.lines, line.visible):
		return errRichText
	case !strings.Contains(kind, "/"):
		kind = "text/plain" // RFC 2045 5.2
	}
	return r.leaf(p, kind, params, whole)
}

func (r *reader) multipart(p part, kind, boundary string, depth int) error {
	if r.limits.Nesting > 0 && depth > r.limits.Nesting {
		return refusef("Your mail has parts nested more than %d deep. Please send your text in a plain reply.", r.limits.Nesting)
	}
	var parts []part
	var lastWhole bool
	for child, whole := range p.children(boundary) {
		if parts, lastWhole = append(parts, child), whole; len(parts) > maxParts {
			break
		}
	}
	if len(parts) == 0 && len(bytes.TrimSpace(p.body)) > 0 {
		if bytes.Contains(bytes.ToLower(p.body[:min(len(p.body), 4096)]), []byte("content-type:")) {
			return errCutShort
		}
		return r.leaf(p, "text/plain", nil, true) // a gateway flattened it and kept the label
	}
	if kind == "multipart/alternative" {
		return r.alternatives(parts, depth, lastWhole)
	}
	for i, child := range parts {
		if err := r.walk(child, depth, lastWhole || i < len(parts)-1); err != nil {
			return err
		}
	}
	return nil
}

// leaf reads a part that is body text, a file, or both.
func (r *reader) leaf(p part, kind string, params map[string]string, whole bool) error {
	disposition, details := parseMediaType(p.header.get("content-disposition"))
	name := decodeWords(cmp.Or(details["filename"], params["name"]))
	attached := disposition == "attachment" || name != ""
	if !attached && strings.HasPrefix(kind, "text/") && r.filesOnly || !attached && kind == "text/x-amp-html" {
		return nil // the body again, in another form
	}
	data, sound := p.content()
	role := bodyText
	if attached || kind != "text/plain" && kind != "text/html" {
		file := File{Name: safeName(name, kind), Type: kind, Data: slices.Clip(data)}
		if ids := messageIDs(p.header.get("content-id")); len(ids) > 0 {
			file.ContentID = ids[0]
		}
		if role = roleOf(file); r.enclosed || r.filesOnly && role == bodyText {
			role = noText
		}
		if file.AsText = role == bodyText || role == attachedText; !r.enclosed {
			r.files = append(r.files, attachment{File: file, inline: disposition != "attachment", at: len(r.lines)})
		}
		if strings.HasPrefix(strings.ToLower(path.Ext(name)), ".htm") {
			kind = "text/html"
		}
	}
	switch {
	case kind == "message/rfc822", kind == "message/global":
		r.enclosure(data)
		return nil
	case role == noText:
		return nil
	case !sound || !whole:
		return errCutShort
	}
	return r.text(data, kind, params, role)
}

// enclosure adds the text of an enclosed mail to the history. Nothing in it is
// the sender's own, so nothing wrong with it is a reason to refuse.
func (r *reader) enclosure(raw []byte) {
	if r.enclosed {
		return
	}
	inner := reader{limits: r.limits, enclosed: true, parts: r.parts, history: r.history}
	_ = inner.walk(parseMail(raw), 0, true)
	r.lines, r.parts, r.history = append(r.lines, inner.lines...), inner.parts, inner.history
}

// text sorts the lines of one text part and adds them to the letter.
func (r *reader) text(data []byte, kind string, params map[string]string, role role) error {
	pg := page{history: r.history}
	if r.limits.Text > 0 {
		pg.room = maxHistory + r.limits.Text*lineOverhead
	}
	if kind == "text/html" {
		pg.readHTML(toUTF8(withoutPastedPictures(data), cmp.Or(params["charset"], metaCharset(data))))
	} else {
		pg.readPlain(toUTF8(data, params["charset"]), strings.EqualFold(params["format"], "flowed"), strings.EqualFold(params["delsp"], "yes"))
	}
	open := r.enclosed || r.inHistory && role == bodyText
	switch {
	case open:
		markHistory(pg.lines, older)
	case role == noticeText:
		markSigned(pg.lines)
	default:
		open = sortLines(pg.lines, cmp.Or(r.limits.Text, math.MaxInt))
	}
	if role == bodyText {
		r.inHistory = open
	}
	r.lines = slices.Grow(r.lines, len(pg.lines)+1)
	for _, ln := range pg.lines {
		if ln.kind == written || ln.kind == signed {
			if ln.visible() {
				r.written += len(ln.text) + 1
			}
			r.written += ln.extras.struckSize()
		} else if r.history += ln.weight(); r.history > 2*maxHistory && ln.extras == nil {
			continue
		}
		r.lines = append(r.lines, ln)
	}
	r.lines = append(r.lines, line{kind: seam})
	if pg.full && !open || r.limits.Text > 0 && r.written-1 > r.limits.Text {
		return r.tooLong()
	}
	return nil
}

func (r *reader) tooLong() error {
	return refusef("Your mail has more than %s of new text. Please shorten it, or leave out any long text that you pasted or attached.",
		size(int64(cmp.Or(r.limits.Text, maxLine))))
}
