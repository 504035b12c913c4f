package letter

import (
	"cmp"
	"io"
	"math"
	"path"
	"slices"
	"strings"
)

const (
	errCutShort = refusal("Your mail seems to have been cut short or damaged on its way, so none of it was read. Please send it again.")
	errSealed   = refusal("Your mail is encrypted or sealed, so it could not be read. Please send it again as ordinary text.")
	errRichText = refusal("Your mail came in Outlook's rich text format (winmail.dat), which could not be read. Please send it again as plain text or HTML.")
)

// A reader gathers the text and files of one mail, part by part.
type reader struct {
	limits  Limits
	parser  *parser
	lines   []line
	files   []attachment
	written int // bytes of new text so far
	history int // memory taken by the quoted lines kept so far

	filesOnly bool // in an alternative that was not chosen
	enclosed  bool // in an enclosed mail, all of which is history
	inHistory bool // the body has entered a quote that runs to its end
}

// read reads a whole mail.
func (r *reader) read(raw []byte) error {
	top, err := r.parser.parse(raw)
	if err != nil {
		return err
	}
	if strings.HasSuffix(top.kind, "pkcs7-mime") {
		return errSealed
	}
	return r.walk(top)
}

func (r *reader) walk(p *part) error {
	switch {
	case p.kind == "multipart/encrypted":
		return errSealed
	case p.kind == "multipart/alternative":
		return r.alternatives(p.parts)
	case strings.HasSuffix(p.kind, "ms-tnef") && !slices.ContainsFunc(r.lines, line.visible):
		return errRichText
	case !isMultipart(p.kind):
		return r.leaf(p)
	}
	for _, child := range p.parts {
		if err := r.walk(child); err != nil {
			return err
		}
	}
	return nil
}

// leaf reads a part that is body text, a file, or both.
func (r *reader) leaf(p *part) error {
	kind := p.kind
	disposition, details := parseMediaType(p.header.get("content-disposition"))
	name := decodeWords(cmp.Or(details["filename"], p.params["name"]))
	attached := disposition == "attachment" || name != ""
	if !attached && strings.HasPrefix(kind, "text/") && r.filesOnly || !attached && kind == "text/x-amp-html" {
		return nil // the body again, in another form
	}
	role := bodyText
	if attached || kind != "text/plain" && kind != "text/html" {
		file := File{Name: SafeName(name, kind), Type: kind, Data: slices.Clip(p.body)}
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
		r.enclosure(p.body)
		return nil
	case role == noText:
		return nil
	case p.damaged():
		return errCutShort
	}
	return r.text(p.text(kind, attached), kind, p.params, role)
}

// enclosure adds the text of an enclosed mail to the history. Nothing in it is
// the sender's own, so nothing wrong with it is a reason to refuse.
func (r *reader) enclosure(raw []byte) {
	if r.enclosed {
		return
	}
	inner := reader{limits: r.limits, parser: r.parser, enclosed: true, history: r.history}
	_ = inner.read(asSent(raw))
	r.lines, r.history = append(r.lines, inner.lines...), inner.history
}

// text sorts the lines of one text part and adds them to the letter.
func (r *reader) text(text io.Reader, kind string, params map[string]string, role role) error {
	pg := page{history: r.history}
	if r.limits.Text > 0 {
		pg.room = maxHistory + r.limits.Text*lineOverhead
	}
	if kind == "text/html" {
		pg.readHTML(text)
	} else {
		pg.readPlain(text, strings.EqualFold(params["format"], "flowed"), strings.EqualFold(params["delsp"], "yes"))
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
		} else if r.history += ln.memorySize(); r.history > 2*maxHistory && ln.extras == nil {
			continue
		}
		r.lines = append(r.lines, ln)
	}
	r.lines = append(r.lines, line{kind: partEnd})
	if pg.full && !open || r.limits.Text > 0 && r.written-1 > r.limits.Text {
		return r.tooLong()
	}
	return nil
}

func (r *reader) tooLong() error {
	return refusef("Your mail has more than %s of new text. Please shorten it, or leave out any long text that you pasted or attached.",
		size(int64(cmp.Or(r.limits.Text, maxLine))))
}
