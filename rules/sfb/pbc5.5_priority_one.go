package sfb

import (
	"strings"

	"example.org/umpire/rules/lazy"
)

const priorityWords = `priority[\s-]*(?:one|1)|p-?1`

// priorityMark is PRIORITY ONE before or after an addressee (PBC5.5).
var priorityMark = lazy.Regexp(`(?i)^[\s(\[*]*(?:` + priorityWords + `)(?:[\s,)\]*–-]+|$)|[\s,(\[*–-]+(?:` + priorityWords + `)[\s)\]*!.,;-]*$`)

func cutPriority(typed string) (rest string, priority bool) {
	if rest = typed; strings.ContainsAny(typed, "Pp") {
		rest = priorityMark().ReplaceAllString(typed, "")
	}
	return strings.TrimSpace(rest), rest != typed
}

func (m message) urgency() string {
	if m.Priority {
		return ", PRIORITY ONE"
	}
	return ""
}

var priorityInText = lazy.Regexp(`(?i)^\W*(?:` + priorityWords + `)\b`)

func (m message) misplacesPriority() bool { return !m.Priority && priorityInText().MatchString(m.Text) }
