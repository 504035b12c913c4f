package store

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"slices"
)

// keepRaw stores the bytes of the letter with this hash, unless it has been read, and perhaps pruned.
func (c *Change) keepRaw(hash, raw []byte) {
	// A large mail goes in parts and as it is, so that it is never copied whole.
	const large, partSize = 4 << 20, 1 << 20
	const insert = `INSERT OR IGNORE INTO letter_parts (letter, n, packed, data) SELECT id, ?, ?, ? FROM letters WHERE hash = ? AND status = 'waiting'`
	if len(raw) > large {
		for n, part := range slices.Collect(slices.Chunk(raw, partSize)) {
			c.exec(insert, n, false, part, hash)
		}
		return
	}
	rest, extracts := cutPictures(raw)
	c.exec(insert, 0, true, pack(rest), hash)
	for _, p := range extracts {
		file := c.keepFile(p.data)
		c.exec(`INSERT OR IGNORE INTO letter_pictures SELECT id, ?, ?, ?, ? FROM letters WHERE hash = ? AND status = 'waiting'`, p.at, file, p.width, p.eol, hash)
	}
}

// RawLetter returns a letter's bytes: all, or at least the first limit.
func (s *Store) RawLetter(ctx context.Context, l Letter, limit int64) ([]byte, error) {
	type part struct {
		packed bool
		data   []byte
	}
	var raw []byte
	for n, want := 0, int(min(l.Size, limit)); len(raw) < want; n++ {
		p, err := one(ctx, s, func(scan scanner, p *part) error { return scan(&p.packed, &p.data) },
			`SELECT packed, data FROM letter_parts WHERE letter = ? AND n = ?`, l.ID, n)
		if errors.Is(err, ErrNotFound) {
			break
		} else if err != nil {
			return nil, err
		}
		if p.packed {
			return s.unpackLetter(ctx, l, p.data)
		}
		raw = append(slices.Grow(raw, want-len(raw)), p.data...)
	}
	return raw, nil
}

func (s *Store) unpackLetter(ctx context.Context, l Letter, packed []byte) ([]byte, error) {
	var rest unpacked
	if err := rest.Scan(packed); err != nil || int64(len(rest)) == l.Size {
		return rest, failure(err)
	}
	extracts, err := all(ctx, s, func(scan scanner, e *extract) error { return scan(&e.at, &e.data, &e.width, &e.eol) },
		`SELECT at, data, width, eol FROM letter_pictures JOIN files ON hash = file WHERE letter = ? ORDER BY at`, l.ID)
	if err != nil {
		return nil, err
	}
	return putBack(rest, extracts), nil
}

// putBack makes a mail whole again.
func putBack(rest []byte, extracts []extract) (raw []byte) {
	size, from := len(rest), 0
	for _, e := range extracts {
		text := base64.StdEncoding.EncodedLen(len(e.data))
		size += text + text/e.width*len(e.eol)
	}
	raw = make([]byte, 0, size)
	for _, e := range extracts {
		raw, from = e.appendTo(append(raw, rest[from:e.at]...)), e.at
	}
	return append(raw, rest[from:]...)
}

// An extract is a file taken out of a raw mail, to be kept among the files. Of
// letters, most are maps that a reply quotes, and so are there already.
type extract struct {
	data  []byte
	at    int // in what is left of the mail
	width int
	eol   string
}

// appendTo writes the file as it stood in the mail.
func (e extract) appendTo(raw []byte) []byte {
	text := base64.StdEncoding.AppendEncode(nil, e.data)
	raw = slices.Grow(raw, len(text)+len(text)/e.width*len(e.eol))
	for ; len(text) > e.width; text = text[e.width:] {
		raw = append(append(raw, text[:e.width]...), e.eol...)
	}
	return append(raw, text...)
}

// cutPictures takes out of a mail each PNG that can be put back byte for byte.
func cutPictures(raw []byte) (rest []byte, extracts []extract) {
	const pngStart = "\niVBORw0KGgo" // its signature, in base64
	from := 0
	for at := 0; ; {
		i := bytes.Index(raw[at:], []byte(pngStart))
		if i < 0 {
			break
		}
		start := at + i + 1
		body, _, _ := bytes.Cut(raw[start:], []byte("\n--")) // a boundary
		body = bytes.TrimRight(body, "\r\n")
		at = start + len(body)
		if e, ok := extractOf(body); ok {
			rest, from = append(rest, raw[from:start]...), at
			e.at = len(rest)
			extracts = append(extracts, e)
		}
	}
	if from == 0 {
		return raw, nil
	}
	return append(rest, raw[from:]...), extracts
}

func extractOf(body []byte) (e extract, ok bool) {
	const worthExtracting = 1000
	line, _, _ := bytes.Cut(body, []byte("\n"))
	e.width, e.eol = len(line), "\n"
	if bytes.HasSuffix(line, []byte("\r")) {
		e.width, e.eol = len(line)-1, "\r\n"
	}
	var err error
	e.data, err = base64.StdEncoding.AppendDecode(nil, body)
	return e, err == nil && len(e.data) >= worthExtracting && bytes.Equal(e.appendTo(nil), body)
}
