package letter

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/emersion/go-message"
)

const (
	maxParts  = 1000    // far more than any mail program sends
	maxHeader = 1 << 20 // bytes in one header, which is go-message's limit too
)

// A part is a MIME entity, with its transfer encoding undone.
type part struct {
	header  header
	kind    string // the media type
	params  map[string]string
	body    []byte
	charset string  // by which the body was turned into UTF-8, if it was
	parts   []*part // of a multipart
}

func isMultipart(kind string) bool { return strings.HasPrefix(kind, "multipart/") }

// A parser splits a mail, and any that it encloses, into parts.
type parser struct {
	nesting int // the limit, or 0
	parts   int // so far
	// room is how many more bytes may be read that are not a part's body.
	// go-message sets no limit to a part's header, and is slow on a huge one.
	room int64
}

func newParser(limits Limits) *parser { return &parser{nesting: limits.Nesting, room: 2 * maxHeader} }

// errMalformed is for damage that go-message would pass over in silence.
var errMalformed = errors.New("malformed mail")

// parse tries a mail as it came, and then repaired. Its error is a refusal.
func (ps *parser) parse(raw []byte) (*part, error) {
	counted := ps.parts
	if !hasOddLineEnds(raw) {
		source := &io.LimitedReader{R: bytes.NewReader(raw), N: ps.room}
		top, err := ps.read(source)
		if ps.room = source.N; err == nil || isRefusal(err) {
			return top, err
		}
	}
	ps.parts = counted
	var repaired bytes.Buffer
	if err := ps.repair(&repaired, cutHeader(raw), 0); err != nil {
		return nil, err
	}
	ps.parts = counted
	top, err := ps.read(&io.LimitedReader{R: &repaired, N: math.MaxInt64})
	if err != nil && !isRefusal(err) {
		return nil, errCutShort
	}
	return top, err
}

// read has go-message read a mail. Bodies do not count against the source's limit.
func (ps *parser) read(source *io.LimitedReader) (*part, error) {
	mail, err := message.Read(source)
	if mail == nil { // it comes with an error too if its charset or encoding is unknown
		return nil, err
	}
	var all, open []*part // open leads from the top to the latest part
	err = mail.Walk(func(path []int, entity *message.Entity, _ error) error {
		p, err := newPart(entity)
		if err != nil || source.N <= 0 {
			return errMalformed
		}
		depth := len(path)
		if err := ps.count(p.kind, depth); err != nil {
			return err
		}
		if depth > 0 {
			open[depth-1].parts = append(open[depth-1].parts, p)
		}
		all, open = append(all, p), append(open[:depth], p)
		if !isMultipart(p.kind) {
			room := source.N
			source.N = math.MaxInt64
			p.body, err = io.ReadAll(entity.Body)
			source.N = room
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(all, func(p *part) bool { return isMultipart(p.kind) && len(p.parts) == 0 }) {
		return nil, errMalformed
	}
	return all[0], nil
}

// newPart fills in all that an entity's header tells.
func newPart(entity *message.Entity) (*part, error) {
	kind, params, err := entity.Header.ContentType()
	if err != nil {
		return nil, err
	}
	p := &part{header: headerOf(entity), charset: convertedFrom(kind, params["charset"])}
	if p.header.misspellsEncoding() {
		return nil, errMalformed
	}
	p.kind, p.params = p.header.contentType()
	return p, nil
}

// count refuses a part that is one too many, or lies too deep.
func (ps *parser) count(kind string, depth int) error {
	if ps.parts++; ps.parts > maxParts {
		return refusef("Your mail has more than %d parts. Please send it again with fewer attachments.", maxParts)
	}
	if isMultipart(kind) && ps.nesting > 0 && depth >= ps.nesting {
		return refusef("Your mail has parts nested more than %d deep. Please send your text in a plain reply.", ps.nesting)
	}
	return nil
}
