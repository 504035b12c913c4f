package letter

import "strings"

// markSignatures marks phone footers, and what follows "-- " up to the next
// quote (RFC 3676 4.3).
func markSignatures(lines []line) {
	signing := false
	for i, ln := range lines {
		switch {
		case ln.kind >= quoted:
			signing = false
		case !signing && (ln.text == "-- " || ln.text == "--" && shortEnding(lines[i+1:])):
			signing, lines[i] = true, line{kind: signed}
		case ln.text == "-----BEGIN PGP SIGNATURE-----":
			signing, lines[i].kind = true, signed
		case signing, isFooter(ln.text):
			lines[i].kind = signed
		}
	}
}

// shortEnding reports whether little enough follows a bare "--" for it to be a
// signature line that lost its space, and not a divider.
func shortEnding(lines []line) bool {
	const most = 6
	count := 0
	for _, ln := range lines {
		if ln.kind != written {
			break
		}
		if ln.visible() {
			count++
		}
		if count > most || ln.text == "--" || isEnd(ln.text) {
			return false
		}
	}
	return true
}

// isFooter reports whether a line is one that a phone or an app adds. Its
// maker's name is often a link.
func isFooter(text string) bool {
	if len(text) >= maxPhrase {
		return false
	}
	if strings.Contains(text, "<http") {
		text = linkAddress().ReplaceAllString(text, "")
	}
	return footer().MatchString(strings.TrimSpace(text))
}

// markSigned moves whatever is new in some lines to the signature.
func markSigned(lines []line) {
	for i := range lines {
		if lines[i].kind == written {
			lines[i].kind = signed
		}
	}
}
