package secret

import (
	"iter"
	"strings"
)

// A sighting is a reference, key or link that stands at text[start:end].
type sighting struct {
	start, end int
	secret     string // in one piece, and in lower case
}

// sightings finds the secrets in words or in a file's bytes, even
// those that a line wrap has broken.
func sightings[T string | []byte](text T) iter.Seq[sighting] {
	return func(yield func(sighting) bool) {
		for i := 0; i < len(text); i++ {
			if lower(text[i]) != 'u' {
				continue
			}
			s, ok := sight(text, i, Ref)
			if !ok {
				s, ok = sight(text, i, Key)
			}
			if !ok {
				s, ok = sight(text, i, Link)
			}
			if ok {
				if i = s.end - 1; !yield(s) {
					return
				}
			}
		}
	}
}

// sight reads one shape at start. Ordinary words must not pass for a secret in
// pieces, so that needs its label before it, or else a digit and true line breaks.
func sight[T string | []byte](text T, start int, shape Shape) (sighting, bool) {
	const mostGaps, widestGap = 2, 40
	var room [32]byte // for the longest shape, so that a false start allocates nothing
	prefix := shape.prefix
	secret, at := room[:0], start
	gaps, width, breaks := 0, 0, 0
	for ; len(secret) < len(prefix)+shape.letters; at++ {
		if at == len(text) || gaps > mostGaps || width > widestGap {
			return sighting{}, false
		}
		switch c := lower(text[at]); {
		case len(secret) < len(prefix) && c == prefix[len(secret)], len(secret) >= len(prefix) && (c >= 'a' && c <= 'z' || c >= '2' && c <= '7'):
			secret, gaps, width = append(secret, c), gaps+min(width, 1), 0
		case c == 0 && text[at-1] != 0: // the other half of a letter in UTF-16
		case strings.IndexByte(" \t\r\n>|=", c) >= 0:
			if width++; c == '\n' {
				breaks++
			}
		default:
			return sighting{}, false
		}
	}
	s := sighting{start, at, string(secret)}
	ends := at == len(text) || !isWordByte(text[at])
	digit := strings.ContainsAny(s.secret, "234567")
	if gaps == 0 {
		return s, ends || digit || shape != Key
	}
	label := strings.ToLower(strings.TrimRight(string(text[max(0, start-12):start]), " \t\r\n>|:*"))
	return s, ends && (digit && breaks >= gaps || strings.HasSuffix(label, "key") || strings.HasSuffix(label, "ref") || strings.HasSuffix(label, "seat/"))
}

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

func isWordByte(c byte) bool { return lower(c) >= 'a' && lower(c) <= 'z' || c >= '0' && c <= '9' }
