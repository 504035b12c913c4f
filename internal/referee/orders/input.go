package orders

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// An Input is orders as they reach the referee, by whatever route.
type Input struct {
	Text      string
	Signature string
	FilledIn  []string // lines typed inside a quote
	Struck    string
	Files     []rules.File
	Withheld  []WithheldFile // attachments that are not among the files
	Arrived   time.Time
	Mail      *txn.Incoming // nil unless it came by mail
}

// A WithheldFile is an attachment that goes nowhere, whatever the input says.
type WithheldFile struct {
	Name string
	Fate fate.Fate
}

// MailInput returns what a mail has to say, with no secret left in it.
func MailInput(m *txn.Incoming) Input {
	clean := func(text string) string { return withoutCopiedLink(secret.Scrub(text)) }
	in := Input{
		Text: clean(strings.Join(m.Texts, partBreak)), Signature: clean(m.Signature), Struck: clean(strings.Join(m.Struck, "\n")),
		Arrived: m.Stored.Arrived, Mail: m,
	}
	if typed := slices.DeleteFunc(slices.Clone(m.FilledIn), showsLink); len(typed) > 0 {
		in.FilledIn = strings.Split(secret.Scrub(strings.Join(typed, "\n")), "\n")
	}
	for _, f := range slices.Concat(m.Files, m.Added) {
		if isOurFile(f) {
			in.withhold(secret.Scrub(f.Name), fate.LeaveAside("Umpire's own"))
		}
	}
	for _, f := range slices.DeleteFunc(slices.Clone(m.Added), isOurFile) {
		in.withhold(secret.Scrub(f.Name), fate.LeaveAside("a part of a signature or quotation, or one that your mail program added"))
	}
	for _, f := range slices.DeleteFunc(slices.Clone(m.Files), isOurFile) {
		in.attach(rules.File{Name: f.Name, Type: f.Type, Data: f.Data})
	}
	return in
}

// FormInput returns what a form has to say, as a mail with the same text and files would.
func FormInput(text string, files []rules.File, arrived time.Time) Input {
	in, texts := Input{Arrived: arrived}, []string{words.PlainText([]byte(text))}
	for _, f := range files {
		if strings.HasPrefix(f.Name, letter.OwnFile) {
			in.withhold(secret.Scrub(f.Name), fate.LeaveAside("Umpire's own"))
			continue
		}
		if in.attach(f); HasExtension(f, ".txt") {
			texts = append(texts, words.PlainText(f.Data))
		}
	}
	texts = slices.DeleteFunc(texts, func(text string) bool { return strings.TrimSpace(text) == "" })
	in.Text = secret.Scrub(strings.Join(texts, partBreak))
	return in
}

const partBreak = "\n" + interpret.PartBreak + "\n"

func isOurFile(f letter.File) bool {
	return strings.HasPrefix(f.ContentID, letter.OwnFile) || strings.HasPrefix(f.Name, letter.OwnFile)
}

// attach adds a file with no secret left in it, or says why it cannot.
func (in *Input) attach(file rules.File) {
	switch file.Name = secret.Scrub(file.Name); {
	case isMail(file): // it may hold a reference in any encoding
		in.withhold(file.Name, fate.Refuse("Your attachment "+file.Name+" is itself a mail, so it was neither obeyed nor passed on. Copy the words that you mean into your own mail."))
	case !secret.InFile(file.Data):
		in.Files = append(in.Files, file)
	case strings.HasPrefix(file.Type, "text/"), HasExtension(file, ".txt"):
		file.Data = []byte(secret.Scrub(words.PlainText(file.Data)))
		in.Files = append(in.Files, file)
	default:
		in.withhold(file.Name, fate.Refuse("Your attachment "+file.Name+" has a key or reference in it, so it was not passed on. Take that out and send it again."))
	}
}

func (in *Input) withhold(name string, f fate.Fate) {
	in.Withheld = append(in.Withheld, WithheldFile{name, f})
}

func isMail(f rules.File) bool {
	return strings.HasPrefix(f.Type, "message/") || f.Type == "application/vnd.ms-outlook" || HasExtension(f, ".eml", ".msg", ".mbox")
}

// HasExtension reports whether a file's name ends in one of some, in any letter case.
func HasExtension(f rules.File, extensions ...string) bool {
	return txn.ContainsFolded(extensions, path.Ext(f.Name))
}

// copiedLink is the link at the foot of our mail, however it has been rewritten.
var copiedLink = lazy.Regexp(`(?m)^[ \t]*` + regexp.QuoteMeta(report.LinkCaption) + `\s*(?:\S*` + regexp.QuoteMeta(secret.Scrubbed) + `\S*[ \t]*)+$`)

// withoutCopiedLink blanks that link in scrubbed text, and keeps the lines' numbers.
func withoutCopiedLink(text string) string {
	if !strings.Contains(text, report.LinkCaption) {
		return text
	}
	return copiedLink().ReplaceAllStringFunc(text, func(copied string) string { return strings.Repeat("\n", strings.Count(copied, "\n")) })
}

// showsLink reports whether a line has a link in it. In a quote that is ours,
// though a scanner may have made it look typed.
func showsLink(line string) bool { return len(secret.Link.In(line)) > 0 }
