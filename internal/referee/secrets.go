package referee

import (
	"crypto/rand"
	"regexp"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
)

// References and keys have shapes of their own, so that they can be found
// wherever a mail program put them, and taken out of what is passed on.
var (
	refShape    = regexp.MustCompile(`(?i)ump-[a-z2-7]{26}`)
	keyShape    = regexp.MustCompile(`(?i)umk[a-z2-7]{20}\b`)
	secretShape = regexp.MustCompile(refShape.String() + "|" + keyShape.String())
)

func newToken() string { return "ump-" + strings.ToLower(rand.Text()[:26]) }

// newKey gives a chair a key. Only its hash is kept.
func (c *chair) newKey() string {
	key := "umk" + strings.ToLower(rand.Text()[:20])
	c.KeyHash = hashKey(key)
	return key
}

func hashKey(key string) string { return record.Hash([]byte(strings.ToLower(key))) }

const scrubbed = "[removed]"

// scrub takes references and keys out of someone's words.
func scrub(words string) string {
	if !mayHoldSecret(words) {
		return words
	}
	return secretShape.ReplaceAllLiteralString(words, scrubbed)
}

// mayHoldSecret spares most text the patterns, which are slow.
func mayHoldSecret(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "ump-") || strings.Contains(text, "umk")
}

// keyAdvice issues a new key, in words for a mail that is not kept as a report.
func keyAdvice(c *chair) rules.Document {
	var doc rules.Document
	doc.Text("A reply proves by itself that it is yours. If you ever write a fresh mail instead, put this line in it, and show it to nobody:")
	doc.Code("KEY " + c.newKey())
	return doc
}

// rekey makes a chair's references and key worthless, and mails it new ones.
func (t *table) rekey(c *chair, why string) {
	t.Epochs++
	c.Epoch = t.Epochs
	doc := rules.Document{Subject: "your new key"}
	doc.Text("%s Your old key and replies to older mails no longer prove who you are. From now on, answer this mail or a later one.", why)
	doc.Append(keyAdvice(c))
	doc.Append(t.standing(c))
	t.send(c, doc, postmark{})
}
