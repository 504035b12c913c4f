package report

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"net/mail"
	"slices"
	"time"

	"example.org/umpire/rules"
)

// ownPicture starts the Content-ID and file name of each picture that Umpire
// draws. One that comes back in a reply is known by it, and never passed on.
const ownPicture = "umpire-"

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
	return "Ref: " + Line(m.Ref)
}

// Render returns the mail as it is sent, and its Plain text. Equal mails give equal bytes.
func (m Mail) Render() (raw []byte, plain string, err error) {
	const headerRoom = 1000
	plain = m.Plain()
	body := m.body(plain)
	// Doubling its way there would take twice the room.
	out := bytes.NewBuffer(make([]byte, 0, headerRoom+body.size))
	if err := m.writeHeader(out); err != nil {
		return nil, "", err
	}
	body.write(out)
	return out.Bytes(), plain, nil
}

func (m Mail) body(plain string) part {
	var pictures []part
	page := fragment(m.Document, func(f rules.File) string {
		// Webmail mixes up pictures that share an ID within a thread.
		id := fmt.Sprintf("%s%d-%08x@umpire.invalid", ownPicture, len(pictures)+1, crc32.ChecksumIEEE(f.Data))
		pictures = append(pictures, filePart(f, "inline", ownPicture+FileName(f.Name), "Content-ID: <"+id+">"))
		return "cid:" + id
	}, m.Link, m.footer())

	rich := textPart("text/html", pageStart+page+pageEnd)
	if len(pictures) > 0 {
		rich = multipart("related", `; type="text/html"`, slices.Insert(pictures, 0, rich))
	}
	parts := []part{multipart("alternative", "", []part{textPart("text/plain", plain), rich})}
	if len(m.Files) == 0 {
		return parts[0]
	}
	for _, f := range m.Files {
		parts = append(parts, filePart(f, "attachment", FileName(f.Name)))
	}
	return multipart("mixed", "", parts)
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
