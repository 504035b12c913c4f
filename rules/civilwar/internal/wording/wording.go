// Package wording reads what generals write: the header of a dispatch, the
// titles in a name, and the length, hex numbers and intent of a text.
//
// It knows no game, so nothing that it says can give a secret away. Nothing
// here fails: what is not recognised is reported as such, or left as it is.
package wording

import (
	"slices"
	"strings"
	"unicode"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Count returns the number of words in a text (section 3). A dash between
// spaces is no word, and one without spaces parts two.
func Count(text string) int {
	words := 0
	for word := range strings.FieldsSeq(joiners.Replace(text)) {
		if strings.ContainsFunc(word, isWordy) {
			words++
		}
	}
	return words
}

var joiners = strings.NewReplacer("—", " ", "--", " ", "…", " ", "...", " ", "_", " ")

var (
	clauseEnd = lazy.Regexp(`[.,;:!?]|\b(?:but|then|and)\b`)
	attack    = lazy.Regexp(`\b(?:(?:counter-?)?attack(?:ing)?|assault(?:ing)?|assail|charge|storm|strike|dislodge|seize|capture|` +
		`retake|recapture|engage|overrun|envelop|outflank|pursue|melee|(?:drive|push|sweep|hit|press|rout) (?:them|him|back|off|those|the (?:enemy|rebels|rebs|yankees|federals))|` +
		`advance (?:on|upon|against)|fall (?:on|upon)|(?:take|carry|clear) (?:the|that|those) (?:\w+ )?(?:hill|ridge|heights?|woods?|town|guns|battery|batteries|position|works|orchard))\b`)
	// What turns "attack" into something to avoid, or into the enemy's doing.
	averted = lazy.Regexp(`\b(?:not|don't|never|no|avoid|without|cease|stop|halt|cancel|break off|call off|repel|repulse|resist|expect|await|against|under|` +
		`their|(?:take|in)$|(?:they|he|enemy|enemy's|rebels?|yankees|federals)(?: (?:will|may|should))?$)(?:\s|$)`)
)

// IsAttack guesses whether an order is to attack. "Do not attack" is not, nor
// is "hold if they attack".
func IsAttack(text string) bool {
	plain := strings.Join(strings.Fields(strings.ToLower(words.Straighten(text))), " ")
	for _, clause := range clauseEnd().Split(plain, -1) {
		if at := attack().FindStringIndex(clause); at != nil && !averted().MatchString(strings.TrimSpace(clause[:at[0]])) {
			return true
		}
	}
	return false
}

var titles = []string{
	"general", "gen", "genl", "lieutenant", "lieut", "lt", "major", "maj", "brigadier", "brig", "brevet", "bvt",
	"colonel", "col", "captain", "capt", "ltgen", "majgen", "briggen", "ltcol", "majorgeneral", "lieutenantgeneral",
	"brigadiergeneral", "ltg", "mg", "bg", "mr", "sir", "the",
}

// Untitled returns a name without the ranks before it: "Maj. Gen. Hood" is
// Hood. A title that stands alone is kept.
func Untitled(name string) string {
	name = strings.TrimSpace(name)
	for {
		end := strings.IndexFunc(name, func(r rune) bool { return r == '.' || unicode.IsSpace(r) })
		if end < 0 || !slices.Contains(titles, words.Fold(name[:end])) {
			return name
		}
		rest := strings.TrimLeftFunc(name[end:], func(r rune) bool { return !isWordy(r) })
		if rest == "" {
			return name
		}
		name = rest
	}
}
