package referee

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// paper returns what the mail has to say, with no secret left in it.
func (m *incoming) paper() paper {
	clean := func(text string) string { return withoutCopiedLink(secret.Scrub(text)) }
	p := paper{text: clean(strings.Join(m.Texts, partBreak)), signature: clean(m.Signature), struck: clean(strings.Join(m.Struck, "\n")), arrived: m.stored.Arrived, mail: m}
	if typed := slices.DeleteFunc(slices.Clone(m.filledIn), showsLink); len(typed) > 0 {
		p.filledIn = strings.Split(secret.Scrub(strings.Join(typed, "\n")), "\n")
	}
	for _, f := range slices.Concat(m.Files, m.Added) {
		if isOurFile(f) {
			p.withhold(secret.Scrub(f.Name), fate.LeaveAside("Umpire's own"))
		}
	}
	for _, f := range slices.DeleteFunc(slices.Clone(m.Added), isOurFile) {
		p.withhold(secret.Scrub(f.Name), fate.LeaveAside("a part of a signature or quotation, or one that your mail program added"))
	}
	for _, f := range slices.DeleteFunc(slices.Clone(m.Files), isOurFile) {
		p.attach(rules.File{Name: f.Name, Type: f.Type, Data: f.Data})
	}
	return p
}

const partBreak = "\n" + interpret.PartBreak + "\n"

func isOurFile(f letter.File) bool {
	return strings.HasPrefix(f.ContentID, ourFiles) || strings.HasPrefix(f.Name, ourFiles)
}

// attach adds a file with no secret left in it, or says why it cannot.
func (p *paper) attach(file rules.File) {
	switch file.Name = secret.Scrub(file.Name); {
	case isMail(file): // it may hold a reference in any encoding
		p.withhold(file.Name, fate.Refuse("Your attachment "+file.Name+" is itself a mail, so it was neither obeyed nor passed on. Copy the words that you mean into your own mail."))
	case !secret.InFile(file.Data):
		p.files = append(p.files, file)
	case strings.HasPrefix(file.Type, "text/"), hasExtension(file, ".txt"):
		file.Data = []byte(secret.Scrub(words.PlainText(file.Data)))
		p.files = append(p.files, file)
	default:
		p.withhold(file.Name, fate.Refuse("Your attachment "+file.Name+" has a key or reference in it, so it was not passed on. Take that out and send it again."))
	}
}

func (p *paper) withhold(name string, f fate.Fate) {
	p.withheld = append(p.withheld, withheldFile{name, f})
}

func isMail(f rules.File) bool {
	return strings.HasPrefix(f.Type, "message/") || f.Type == "application/vnd.ms-outlook" || hasExtension(f, ".eml", ".msg", ".mbox")
}

func hasExtension(f rules.File, extensions ...string) bool {
	return containsFolded(extensions, path.Ext(f.Name))
}

// replyPrefixes also matches the warning in the subject of a receipt.
var replyPrefixes = regexp.MustCompile(`(?i)^(\s*(re|aw|sv|antw)(\[\d+\])?\s*:)+|\s*\[\d+ [^][]*refused[^][]*\]`)

func (m *incoming) replySubject() string {
	subject := strings.TrimSpace(replyPrefixes.ReplaceAllString(secret.Scrub(m.Subject), ""))
	if subject == "" {
		subject = "your mail"
	}
	return "Re: " + shorten(subject, 120)
}
