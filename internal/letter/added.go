package letter

import (
	"path"
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
)

// A role says how the words in a part are read.
type role uint8

const (
	noText       role = iota
	bodyText          // the body, or a piece of it
	attachedText      // a file of the sender's, which no quote runs on into
	noticeText        // a disclaimer
)

// OwnFile starts the name and any Content-ID of each file that Umpire makes.
// A reply may carry one back, with old orders in it.
const OwnFile = "umpire-"

var (
	// bodyPiece is what Exchange calls the text that follows an attachment.
	bodyPiece = lazy.Regexp(`(?i)^ATT\d{5,}(?: ?\(\d+\))?\.(?:txt|html?)$`)
	// noticeFile is what gateways and lists call the text that they attach.
	noticeFile = lazy.Regexp(`(?i)^(?:e-?mail[ _-]?)?(?:disclaimer|(?:legal|confidentiality)[ _-]?(?:notice|disclaimer|statement)|haftungsausschluss|aviso[ _-]?legal|message[ _-]footer|avg certification)\d*\.(?:txt|html?)$`)
	// programFile covers the parts that come with a vague type, such as application/octet-stream.
	programFile = lazy.Regexp(`(?i)^(?:win(?:mail)?\.dat|ATT\d{5,}\.(?:dat|bin)|smime\.p7[scm]|.*\.(?:vcf|vcard|p7s)|(?:openpgp_)?signature(?:\.asc)?|pgp\.sig|(?:openpgp_|publickey - .*)?0x[0-9a-f]{8,}\.asc(?:\.sig)?|oledata\.mso)$`)

	programTypes = []string{"ms-tnef", "-signature", "pgp-keys", "vcard", "text/directory"}
)

func roleOf(f File) role {
	switch {
	case strings.HasPrefix(f.Name, OwnFile):
		return noText
	case bodyPiece().MatchString(f.Name):
		return bodyText
	case noticeFile().MatchString(f.Name):
		return noticeText
	case strings.EqualFold(path.Ext(f.Name), ".txt"):
		return attachedText
	}
	return noText
}

// An attachment is a file in its place among the lines of the mail.
type attachment struct {
	File
	inline bool
	at     int // the number of lines before it
}

// sortFiles parts the sender's own files from those that a program added.
func sortFiles(all []attachment, lines []line) (own, added []File) {
	if len(all) == 0 {
		return nil, nil
	}
	shown := picturePlaces(lines)
	for _, a := range all {
		if a.added(lines, shown[strings.ToLower(a.ContentID)]) {
			added = append(added, a.File)
		} else {
			own = append(own, a.File)
		}
	}
	return own, added
}

func (a attachment) added(lines []line, shown []placedPicture) bool {
	before, after := lines[:min(a.at, len(lines))], lines[min(a.at, len(lines)):]
	switch role := roleOf(a.File); {
	case role == bodyText, role == noticeText, programFile().MatchString(a.Name), containsAny(a.Type, programTypes):
		return true
	case a.AsText:
		return onlySigned(after)
	case a.ContentID != "" && len(shown) > 0:
		return !slices.ContainsFunc(shown, func(s placedPicture) bool { return s.meant(a.Name) })
	case outlookPicture().MatchString(a.Name) && (a.inline || a.ContentID != ""):
		return true // it was shown in text that is gone
	}
	return a.inline && strings.HasPrefix(a.Type, "image/") && withinQuote(before, after)
}

// onlySigned reports whether the part that starts here is all signature.
func onlySigned(lines []line) (signature bool) {
	for _, ln := range lines {
		if ln.kind == partEnd {
			break
		}
		if ln.visible() && ln.kind != signed {
			return false
		}
		signature = signature || ln.visible()
	}
	return signature
}

// withinQuote reports whether quoted text stands on both sides of a place.
// Apple Mail cuts its text into parts around each picture.
func withinQuote(before, after []line) bool {
	next := slices.IndexFunc(after, line.visible)
	if next < 0 || after[next].kind != quoted && after[next].kind != older {
		return false
	}
	for _, ln := range slices.Backward(before) {
		if ln.visible() {
			return ln.kind >= quoted
		}
	}
	return false
}
