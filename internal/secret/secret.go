// Package secret knows the shapes of what must not be passed on: the
// references, keys and links that prove a seat, and people's mail addresses.
//
// It makes the first three, finds them wherever a mail program put them, and
// takes all four out of words. In that it goes by shape alone, so it cannot
// fail, and cannot tell a live secret from a dead one.
package secret

import (
	"crypto/rand"
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
)

// A Shape is a kind of secret: a prefix, and then so many letters of base 32.
type Shape struct {
	prefix  string
	letters int
}

// The shapes. Every prefix begins with "u", which is all that a search looks for at first.
var (
	// Ref marks a mail, and proves the reply to it.
	Ref = Shape{"ump-", 26}
	// Key proves a fresh mail.
	Key = Shape{"umk", 20}
	// Link opens a seat's page. It is only letters and digits, which link scanners leave as they are.
	Link = Shape{"umq", 26}
)

// WholeRef matches a reference in one piece, as a header field has it.
var WholeRef = lazy.Regexp(`(?i)ump-[a-z2-7]{26}`)

// New makes a secret that nobody can guess.
func (shape Shape) New() string { return shape.prefix + strings.ToLower(rand.Text()[:shape.letters]) }

// In lists the first few secrets of the shape in some places, in lower case and once each.
func (shape Shape) In(places ...string) (secrets []string) {
	const most = 20
	for _, place := range places {
		for s := range sightings(place) {
			if !strings.HasPrefix(s.secret, shape.prefix) || slices.Contains(secrets, s.secret) {
				continue
			}
			if secrets = append(secrets, s.secret); len(secrets) == most {
				return secrets
			}
		}
	}
	return secrets
}

// InFile reports whether a file holds a reference, key or link.
func InFile(data []byte) bool {
	for range sightings(data) {
		return true
	}
	return false
}

// Scrubbed is what Scrub leaves in a secret's place.
const Scrubbed = "[removed]"

// Scrub takes references, keys and links out of someone's words.
func Scrub(words string) string {
	var clean strings.Builder
	from := 0
	for s := range sightings(words) {
		clean.WriteString(words[from:s.start] + Scrubbed)
		from = s.end
	}
	if from == 0 {
		return words
	}
	return clean.String() + words[from:]
}
