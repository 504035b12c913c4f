package report

import (
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"

	"example.org/umpire/internal/letter"
	"example.org/umpire/rules"
)

// A Mail is a document on its way to one person. Message IDs have no angle
// brackets.
type Mail struct {
	From, To   mail.Address
	ReplyTo    string
	MessageID  string
	InReplyTo  string
	References []string
	Date       time.Time
	// Answer marks a reply to a person's mail, rather than news (RFC 3834, 5).
	Answer bool
	// Ref, if set, ends both parts on a line of its own.
	Ref string
	// Link, if set, is the address of the reader's private page. It stands above Ref.
	Link string
	rules.Document
}

// LinkCaption introduces a mail's Link.
const LinkCaption = "Your private page (show it to nobody):"

const refLabel = "Ref: "

// Plain returns the mail's text/plain part.
func (m Mail) Plain() string {
	text := Plain(m.Document)
	if m.Link != "" {
		text += "\n" + LinkCaption + "\n" + Line(m.Link) + "\n"
	}
	if m.Ref == "" {
		return text
	}
	return text + "\n" + m.footer() + "\n"
}

func (m Mail) footer() string {
	if m.Ref == "" {
		return ""
	}
	return refLabel + Line(m.Ref)
}

// Rendered is a mail as it is sent, but for the contents of its files. Those
// are left unencoded, as many mails may carry the same.
type Rendered struct {
	Raw   []byte
	Files []Inset
	Plain string // its text/plain part
}

// An Inset is a file that belongs at an offset of a rendered mail, in lines of base64.
type Inset struct {
	At   int
	Data []byte
}

// Render writes the mail out. Equal mails give equal bytes.
func (m Mail) Render() (Rendered, error) {
	plain := m.Plain()
	body := m.body(plain)
	header := mail.Header{Header: body.header}
	if err := m.setFields(&header); err != nil {
		return Rendered{}, err
	}
	var out output
	w, err := message.CreateWriter(&out, header.Header)
	if err != nil {
		return Rendered{}, err
	}
	if err := out.write(w, body); err != nil {
		return Rendered{}, err
	}
	return Rendered{Raw: out.Bytes(), Files: out.files, Plain: plain}, nil
}

func (m Mail) body(plain string) part {
	page := m.fittingPage()
	rich := textPart("text/html", page.html)
	if len(page.pictures) > 0 {
		rich = multipart("related", slices.Insert(page.pictures, 0, rich)...)
	}
	parts := []part{multipart("alternative", textPart("text/plain", plain), rich)}
	for _, f := range slices.Concat(m.Files, page.attached) {
		parts = append(parts, filePart(f, "attachment", FileName(f.Name)))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return multipart("mixed", parts...)
}

// A mailPage is a mail's HTML part, and the files that it calls for.
type mailPage struct {
	html     string
	pictures []part
	attached []rules.File
}

// page sets some blocks above the mail's link and reference. It leaves the
// HTML unfinished if that is far too long.
func (m Mail) page(blocks []rules.Block, lean bool) (page mailPage) {
	p := htmlPage{lean: lean, link: m.Link, limit: mostHTML, source: func(f rules.File) string {
		// Webmail mixes up pictures that share an ID within a thread.
		id := fmt.Sprintf("%s%d-%08x@umpire.invalid", letter.OwnFile, len(page.pictures)+1, crc32.ChecksumIEEE(f.Data))
		picture := filePart(f, "inline", letter.OwnFile+FileName(f.Name))
		picture.header.Set("Content-ID", "<"+id+">")
		page.pictures = append(page.pictures, picture)
		return "cid:" + id
	}}
	page.html = pageStart + p.document(rules.Document{Blocks: blocks}, m.footer()) + pageEnd
	return page
}

// Phones are told not to make links of figures, which replies would carry back.
const (
	pageStart = `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="format-detection" content="telephone=no,date=no,address=no">
</head><body style="margin:0;padding:0 14px 14px">
`
	pageEnd = "</body></html>\n"
)
