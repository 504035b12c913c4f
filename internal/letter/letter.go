// Package letter turns a raw mail into its sender, the text that the sender
// newly wrote, and its attachments.
//
// go-message reads the mail. If it cannot, the mail is repaired for a second
// try. When Read cannot vouch for all of the text it returns none of it, with
// an error written for the sender: half a set of orders is worse than none.
//
// Read goes by the mail alone, and takes every line that begins with ">" for a
// quote. Unquote finishes the job, with whatever earlier mail there is.
package letter

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"net/mail"
	"time"
)

// Limits bounds what Read accepts. A zero field sets no limit.
type Limits struct {
	Mail    int64 // bytes of raw mail
	Text    int   // bytes of newly written text, signature included
	Nesting int   // multiparts within multiparts
}

// A Letter is a mail as its sender meant it. Addresses are in lower case, and
// message IDs have no angle brackets.
type Letter struct {
	From       mail.Address // empty unless the mail names exactly one sender
	Recipients []string     // To and Cc
	Envelope   []string     // Delivered-To, X-Original-To and the like
	Subject    string
	MessageID  string
	Date       time.Time // zero if missing or unreadable
	InReplyTo  []string
	References []string

	// Automatic says why this is a robot's mail. It is empty for a person's.
	Automatic string
	// Relayed is set if all that speaks for Automatic is the mark of a list or a
	// forwarder, which a person's mail bears too.
	Relayed bool

	// Text is what the sender newly wrote, with no final line break. One blank
	// line stands where a quote was cut, between parts, and before the text of
	// a .txt attachment.
	Text string
	// Texts is Text part by part: the body, then each further text part or .txt
	// attachment. A part with nothing new in it is left out.
	Texts []string
	// Struck holds each stretch of new text that the sender struck out. None of
	// it is in Text.
	Struck []string
	// Signature is what follows "-- ", and the footers, disclaimers and banners
	// that programs add.
	Signature string
	// Quoted is the quoted history without its prefixes, up to a few megabytes.
	Quoted string
	// Files holds what the sender attached, and the pictures in the new text.
	Files []File
	// Added holds the parts that a program put in by itself, and the pictures in
	// the signature and the quote. They are not the sender's to pass on.
	Added []File

	// Fingerprint is the same for two deliveries of one mail.
	Fingerprint [32]byte

	header header
	lines  []line       // Text, Signature and Quoted in the order they were written
	files  []attachment // Files and Added
	room   int          // bytes by which Text may yet grow
}

// A File is an attachment or an inline picture.
type File struct {
	Name      string // a base name that is safe to write to disk
	Type      string // media type, such as image/png
	ContentID string
	Data      []byte
	AsText    bool // its words were read as the sender's, like the body's
}

// Read reads a whole mail. The Letter is never nil: on error its header fields
// and Fingerprint are filled, its text is empty, and the error is a sentence
// fit to mail to the sender.
func Read(raw []byte, limits Limits) (*Letter, error) {
	sent := asSent(raw)
	l := readHeader(sent).letter()
	l.Fingerprint = fingerprint(l, cutHeader(sent))
	if limits.Mail > 0 && int64(len(raw)) > limits.Mail {
		return l, refusef("Your mail is larger than the limit of %s. Please send it again with fewer or smaller attachments.", size(limits.Mail))
	}
	r := reader{limits: limits, parser: newParser(limits)}
	if err := r.read(sent); err != nil {
		return l, err
	}
	if limits.Text > 0 && len(join(r.lines, func(k origin) bool { return k <= signed })) > limits.Text {
		return l, r.tooLong()
	}
	l.files, l.lines, l.room = r.files, r.lines, cmp.Or(limits.Text, math.MaxInt)-r.written
	l.compose()
	return l, nil
}

// ReadHeader reads only the header fields, for a mail too big to read. The
// Fingerprint covers those fields alone.
func ReadHeader(head []byte) *Letter {
	head = asSent(head)
	l := readHeader(head).letter()
	l.Fingerprint = fingerprint(l, rawPart{header: cutHeader(head).header})
	return l
}

// fingerprint leaves out all that a second delivery may change: trace fields,
// the style of line ending, and blank lines at the end. Its values are stored,
// so it goes by the raw bytes and not by what a library makes of them.
func fingerprint(l *Letter, top rawPart) [32]byte {
	fields := []string{l.From.Address, l.MessageID}
	if l.MessageID == "" {
		fields = append(fields, top.header.get("date"), top.header.get("in-reply-to"))
	}
	sum := sha256.New()
	w := bufio.NewWriter(sum) // writing to a hash never fails
	_, _ = fmt.Fprintf(w, "%q\n", fields)
	for piece := range bytes.SplitSeq(trimLineEnds(top.body), []byte("\r")) {
		_, _ = w.Write(piece)
	}
	_ = w.Flush()
	return [32]byte(sum.Sum(nil))
}

// A refusal is an error in whole sentences, addressed to the sender.
type refusal string

func (r refusal) Error() string { return string(r) }

func refusef(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

func isRefusal(err error) bool {
	_, ok := errors.AsType[refusal](err)
	return ok
}

// size spells a limit in the unit in which it was probably set.
func size(n int64) string {
	for _, unit := range []struct {
		bytes int64
		name  string
	}{{1 << 20, "MB"}, {1e6, "MB"}, {1 << 10, "KB"}, {1e3, "KB"}} {
		if n%unit.bytes == 0 {
			return fmt.Sprintf("%d %s", n/unit.bytes, unit.name)
		}
	}
	return fmt.Sprintf("%d bytes", n)
}
