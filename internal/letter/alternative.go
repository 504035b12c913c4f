package letter

import (
	"errors"
	"slices"
)

// alternatives reads a body that comes in several forms. The HTML is what the
// writer saw: programs wrap the plain text, add marks to it, or run its lines
// together. That is read only if the HTML has no text, or lost its end.
func (r *reader) alternatives(parts []*part) error {
	plain, rich := forms(parts)
	before := *r
	defer func() { r.filesOnly = before.filesOnly }()
	walk := func(i int, chosen bool) error {
		r.filesOnly = before.filesOnly || !chosen
		return r.walk(parts[i])
	}
	cutShort := false
	for i := range parts {
		if i == plain {
			continue
		}
		err := walk(i, i == rich || plain < 0 && rich < 0)
		if cutShort = errors.Is(err, errCutShort) && plain >= 0 && i == len(parts)-1 && parts[i].damaged(); err != nil && !cutShort {
			return err
		}
	}
	if plain < 0 {
		return nil
	}
	if cutShort {
		r.lines, r.written, r.inHistory = r.lines[:len(before.lines)], before.written, before.inHistory
	}
	hasText := func(ln line) bool { return ln.visible() || ln.extras.struckSize() > 0 }
	return walk(plain, !slices.ContainsFunc(r.lines[len(before.lines):], hasText))
}

// forms finds the plain and the HTML alternative, or gives -1. The HTML may be
// in a multipart, with its pictures.
func forms(parts []*part) (plain, rich int) {
	plain, rich = -1, -1
	for i, p := range parts {
		switch {
		case p.kind == "text/html", isMultipart(p.kind):
			rich = i
		case plain < 0 && p.kind == "text/plain":
			plain = i
		}
	}
	return plain, rich
}
