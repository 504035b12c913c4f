package report

import (
	"bytes"
	"io"
	"mime/quotedprintable"
	"slices"
	"strings"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
)

// Gmail hides all HTML after about 102 KB, and so the template and reference at
// the end. These sizes are of the part as it is encoded.
const (
	mostHTML = 90_000 - noticeRoom
	// frameRoom is for what stands round the blocks of a page that is cut.
	frameRoom = 3000
)

const wholeName = letter.OwnFile + "whole-mail.html"

// cutNotice is not in the plain part, against which a reply's quote is checked.
// Short lines in brackets are never taken for the sender's own.
var cutNotice = []rules.Block{
	{Kind: rules.AlertBlock, Text: "[The middle of this long mail is left out here.]"},
	{Kind: rules.TextBlock, Text: "[The whole is attached as " + wholeName + ".]"},
}

// fittingPage returns the richest page that no mail program will clip.
func (m Mail) fittingPage() mailPage {
	if !slices.ContainsFunc(m.Blocks, tooLong) {
		for _, lean := range []bool{false, true} {
			if page := m.page(m.Blocks, lean); fits(page.html) {
				return page
			}
		}
	}
	head, tail := ends(m.Blocks, mostHTML-frameRoom)
	kept := slices.Concat(head, cutNotice, tail)
	page := m.page(kept, true)
	page.attached = append(picturesCut(m.Blocks, kept), wholePage(m.Document))
	return page
}

// tooLong spares the rendering of a block that can fit no page.
func tooLong(b rules.Block) bool { return length(b) > mostHTML }

func fits(html string) bool {
	const mostGrowth = 4 // of text in quoted-printable
	return len(html) < mostHTML/mostGrowth || len(html) <= mostHTML && encodedSize(html) <= mostHTML
}

func encodedSize(text string) int {
	var out bytes.Buffer
	w := quotedprintable.NewWriter(&out)
	_, _ = io.WriteString(w, text) // a Buffer takes everything
	_ = w.Close()
	return out.Len()
}

// wholePage holds no reference, key or link, as a reply may carry it to others
// with nothing in its text to show that.
func wholePage(doc rules.Document) rules.File {
	p := htmlPage{lean: true}
	return rules.File{Name: wholeName, Type: "text/html; charset=utf-8", Data: []byte(pageStart + secret.Scrub(p.document(doc, "")) + pageEnd)}
}

func picturesCut(all, kept []rules.Block) (files []rules.File) {
	for _, b := range all {
		if b.Picture != nil && !slices.ContainsFunc(kept, func(k rules.Block) bool { return k.Picture == b.Picture }) {
			files = append(files, rules.File{Name: letter.OwnFile + FileName(b.Picture.Name), Type: b.Picture.Type, Data: b.Picture.Data})
		}
	}
	return files
}

// ends returns a start and an end of some blocks that together fit the room.
// The last section, which has the deadline and the template, comes first.
func ends(blocks []rules.Block, room int) (head, tail []rules.Block) {
	tailRoom, section := room/3, 0
	for _, b := range slices.Backward(blocks) {
		if tooLong(b) {
			break
		} else if section += leanSize(b); section > room {
			break
		} else if b.Kind == rules.HeadingBlock {
			tailRoom = max(tailRoom, section)
			break
		}
	}
	tail, used := take(blocks, tailRoom, true)
	// The two may share a block that is too long for either, but no other.
	rest := blocks[:len(blocks)-len(tail)]
	if len(tail) > 0 && length(tail[0]) < length(blocks[len(rest)]) {
		shared := blocks[len(rest)]
		rest = append(slices.Clip(rest), portion(shared, length(shared)-length(tail[0]), false))
	}
	head, _ = take(rest, room-used, false)
	return head, tail
}

// take returns as much of one end of some blocks as fits the room, and its size.
func take(blocks []rules.Block, room int, fromEnd bool) (taken []rules.Block, used int) {
	inTurn := slices.All(blocks)
	if fromEnd {
		inTurn = slices.Backward(blocks)
	}
	for _, whole := range inTurn {
		b, size := shrink(whole, room-used, fromEnd)
		if size > 0 {
			taken, used = append(taken, b), used+size
		}
		if size == 0 || length(b) < length(whole) {
			break
		}
	}
	if fromEnd {
		slices.Reverse(taken)
	}
	return taken, used
}

// shrink cuts a block down to the room. Its size is 0 if none of it fits.
func shrink(b rules.Block, room int, fromEnd bool) (_ rules.Block, size int) {
	if length(b) > room {
		b = portion(b, room, fromEnd)
	}
	for size = leanSize(b); size > room; size = leanSize(b) {
		n := int(0.95 * float64(length(b)) * float64(room) / float64(size))
		if b = portion(b, n, fromEnd); length(b) == 0 {
			return b, 0
		}
	}
	return b, size
}

// leanSize is the most that a block adds to an encoded page.
func leanSize(b rules.Block) int {
	const longestSource = len("cid:" + letter.OwnFile + "99999-00000000@umpire.invalid")
	p := htmlPage{lean: true, source: func(rules.File) string { return strings.Repeat("x", longestSource) }}
	p.block(b)
	return encodedSize(p.String()) + len("="+crlf)
}

// length counts what a block can be cut into: rows, lines or bytes of text.
func length(b rules.Block) int {
	switch b.Kind {
	case rules.TableBlock:
		return len(b.Rows)
	case rules.ListBlock, rules.CodeBlock:
		return len(b.Lines)
	default:
		return len(b.Text)
	}
}

// portion returns one end of a block, of at most length n.
func portion(b rules.Block, n int, fromEnd bool) rules.Block {
	from := 0
	if fromEnd {
		from = length(b) - n
	}
	switch b.Kind {
	case rules.TableBlock:
		b.Rows = b.Rows[from : from+n]
	case rules.ListBlock, rules.CodeBlock:
		b.Lines = b.Lines[from : from+n]
	default:
		b.Text = wholeWords(b.Text[from:from+n], fromEnd)
	}
	return b
}

// wholeWords trims the broken line, or else word, from text that was cut at one end.
func wholeWords(text string, cutAtStart bool) string {
	const reach = 200
	for _, gap := range []string{"\n", " "} {
		if i := strings.Index(text, gap); cutAtStart && i >= 0 && i < reach {
			return text[i+1:]
		}
		if i := strings.LastIndex(text, gap); !cutAtStart && i >= 0 && len(text)-i < reach {
			return text[:i]
		}
	}
	return strings.ToValidUTF8(text, "")
}
