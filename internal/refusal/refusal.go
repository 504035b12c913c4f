// Package refusal tells what a mail server means by a refusal, whether it is
// given at once or later in a bounce. All that it knows is in one table.
package refusal

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/lazy"
)

// A Kind says what a refusal is about.
type Kind int

// The kinds.
const (
	Unexplained Kind = iota
	Throttle         // our account may send nothing for a while
	Account          // our login, address or server is not accepted
	Relay            // the server sends nothing to that domain, or nothing at all
	Recipient        // the address
	Size             // the mail is too large
	Attachment       // the mail has a file that is not allowed
)

// A Command is the one that a server was answering.
type Command int

// The commands.
const (
	Other Command = iota // a greeting, a login or a bounce
	Mail
	Rcpt
	Data
)

// A Meaning is what the table says of a reply.
type Meaning struct {
	Kind   Kind
	Cause  string // a sentence for the operator; empty if the table has no such reply
	Cure   string
	Source string
}

// A row matches a reply that meets all of its conditions.
type row struct {
	command  Command
	codes    []int    // any of these
	statuses []string // any of these (RFC 3463)
	words    []string // any of these, in lower case
	Meaning
}

var (
	replyCode = lazy.Regexp(`(?:^|[\s'";:])([45]\d\d)(?:[ -]|$)`)
	// status is not fooled by a part of an IP address or of a version.
	status = lazy.Regexp(`(?:^|[^\w.])([456]\.\d{1,3}\.\d{1,3})(?:$|[^\w.]|\.(?:\s|$))`)
	// address matches the recipient, whose words are a stranger's and not the server's.
	address = lazy.Regexp(`<.*@.*>|\S+@\S+`)
)

// Look finds a reply, such as "550 5.1.1 No such user", in the table.
func Look(answered Command, reply string) Meaning {
	text := strings.ToLower(strings.Join(strings.Fields(address().ReplaceAllString(reply, "")), " "))
	code, _ := strconv.Atoi(first(replyCode(), text)) // prose may have none
	status := first(status(), text)
	for _, r := range table {
		if cmp.Or(r.command, answered) == answered &&
			(r.codes == nil || slices.Contains(r.codes, code)) &&
			(r.statuses == nil || slices.Contains(r.statuses, status)) &&
			(r.words == nil || slices.ContainsFunc(r.words, func(words string) bool { return strings.Contains(text, words) })) {
			return r.Meaning
		}
	}
	return Meaning{}
}

func first(pattern *regexp.Regexp, text string) string {
	if found := pattern.FindStringSubmatch(text); found != nil {
		return found[1]
	}
	return ""
}
