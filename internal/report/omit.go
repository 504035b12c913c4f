package report

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/emersion/go-message"

	"example.org/umpire/rules/lazy"
)

// An Omission is what a mail goes without, once a server has refused it whole.
type Omission int

// Each omission includes those before it. The plain text always stays.
const (
	OmitNothing Omission = iota
	OmitAttachments
	OmitPictures
	OmitHTML
)

const crlf = "\r\n"

// noticeRoom is kept free in the HTML part, to say what was omitted.
const noticeRoom = 4000

// NextOmission returns the least omission beyond one that takes more out of a
// mail of ours, if there is one. Only a mail that is too large loses its HTML.
func NextOmission(raw []byte, beyond Omission, tooLarge bool) (next Omission, ok bool) {
	limit := OmitPictures
	if tooLarge {
		limit = OmitHTML
	}
	found, _ := partsByOmission(raw) // a part that cannot be read cannot be taken out
	for next = beyond + 1; next <= limit; next++ {
		if len(found[next]) > 0 {
			return next, true
		}
	}
	return beyond, false
}

// Omit takes parts out of a mail of ours, and names them above its reference.
func Omit(raw []byte, o Omission) ([]byte, error) {
	if o == OmitNothing {
		return raw, nil
	}
	found, err := partsByOmission(raw)
	if err != nil {
		return nil, err
	}
	c := copier{omission: o}
	for level := OmitAttachments; level <= o; level++ {
		c.names = append(c.names, found[level]...)
	}
	mail, err := message.Read(bytes.NewReader(raw))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	w, err := message.CreateWriter(&out, mail.Header)
	if err != nil {
		return nil, err
	}
	err = errors.Join(c.copy(w, mail), w.Close())
	return out.Bytes(), err
}

// partsByOmission names the parts of a mail, by the least omission that takes each out.
func partsByOmission(raw []byte) (map[Omission][]string, error) {
	mail, err := message.Read(bytes.NewReader(raw))
	if err != nil {
		return nil, err
	}
	found := map[Omission][]string{}
	err = mail.Walk(func(_ []int, part *message.Entity, _ error) error {
		level, name := omittedAt(part.Header)
		found[level] = append(found[level], name)
		return nil
	})
	return found, err
}

// omittedAt returns OmitNothing for a part that always stays.
func omittedAt(h message.Header) (level Omission, name string) {
	disposition, details, _ := h.ContentDisposition()
	name = FileName(details["filename"])
	switch kind, _, _ := h.ContentType(); {
	case disposition == "attachment":
		return OmitAttachments, name
	case disposition == "inline":
		return OmitPictures, name
	case kind == "text/html":
		return OmitHTML, "the formatted version of this text"
	}
	return OmitNothing, ""
}

// A copier copies the parts of a mail that stay.
type copier struct {
	omission Omission
	names    []string // of the others
}

func (c copier) omits(h message.Header) bool {
	if kind, _, _ := h.ContentType(); kind == "multipart/related" {
		return c.omission == OmitHTML // or it would be left empty
	}
	level, _ := omittedAt(h)
	return level != OmitNothing && level <= c.omission
}

func (c copier) copy(w *message.Writer, e *message.Entity) error {
	parts := e.MultipartReader()
	if parts == nil {
		return c.copyLeaf(w, e)
	}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if part == nil { // a file in an unknown charset comes with an error too
			return err
		}
		if c.omits(part.Header) {
			continue
		}
		inner, err := w.CreatePart(part.Header)
		if err != nil {
			return err
		}
		if err := cmp.Or(c.copy(inner, part), inner.Close()); err != nil {
			return err
		}
	}
}

func (c copier) copyLeaf(w io.Writer, e *message.Entity) error {
	body, err := io.ReadAll(e.Body)
	if err != nil {
		return err
	}
	switch kind, _, _ := e.Header.ContentType(); kind {
	case "text/plain":
		body = c.amendPlain(body)
	case "text/html":
		body = c.amendHTML(body)
	}
	_, err = w.Write(body)
	return err
}

// omissionNotice and the names under it are in brackets, for cutNotice's reason.
const omissionNotice = "[A mail server refused this mail, so these were left out:]"

func (c copier) amendPlain(text []byte) []byte {
	notice := crlf + omissionNotice + crlf + "[" + strings.Join(c.names, "]"+crlf+"[") + "]" + crlf
	return insertBeforeLast(text, crlf+refLabel, notice)
}

var pictureTag = lazy.Regexp(`<img src="cid:[^"]*" alt="([^"]*)"[^>]*>`)

func (c copier) amendHTML(page []byte) []byte {
	if c.omission >= OmitPictures {
		page = pictureTag().ReplaceAll(page, []byte("<p>[Picture: $1]</p>"))
	}
	const closingRoom = 200
	var p htmlPage
	p.open("p", alertStyle)
	p.text(omissionNotice)
	for i, name := range c.names {
		line := "<br>[" + html.EscapeString(name) + "]"
		if encodedSize(p.String()+line) > noticeRoom-closingRoom {
			p.markup(fmt.Sprintf("<br>[and %d more, named in the plain text]", len(c.names)-i))
			break
		}
		p.markup(line)
	}
	p.close("p")
	return insertBeforeLast(page, `<p style="`+footerStyle.inline, p.String())
}

// insertBeforeLast inserts at the end if the mark is not there.
func insertBeforeLast(text []byte, mark, insert string) []byte {
	at := bytes.LastIndex(text, []byte(mark))
	if at < 0 {
		at = len(text)
	}
	return fmt.Appendf(nil, "%s%s%s", text[:at], insert, text[at:])
}
