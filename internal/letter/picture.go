package letter

import (
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/umpire/rules/lazy"
)

// logoHeight is the most pixels that a picture in a signature is taken to have.
const logoHeight = 120

// A picture is a place where the text shows a part of the mail.
type picture struct {
	id     string  // the part's Content-ID, in lower case
	height float64 // as shown, or 0 if the text does not say
	logo   bool    // its markup gives it away as a logo or an icon
}

// outlookPicture is what Outlook calls any picture in the text, be it a pasted
// map, a logo, or part of the quote.
var outlookPicture = lazy.Regexp(`(?i)^(?:image\d{3}|~WRD\d+|Outlook-[^.]+)\.(?:png|jpe?g|gif|[ew]mz)$`)

// pictureOf reads an img element, if it shows a part of the mail.
func pictureOf(e element, a attributes) (picture, bool) {
	id, ok := strings.CutPrefix(strings.ToLower(a.address), "cid:")
	if plain, err := url.PathUnescape(id); err == nil { // RFC 2392 2
		id = plain
	}
	height, _ := pixels(a.height)
	described := strings.Contains(strings.ToLower(a.alt), "logo")
	return picture{id, height, e.hidden || isEmoji(a.alt) || (e.logos || described) && height <= 2*logoHeight}, ok
}

// isEmoji reports whether a picture's description is the character that it stands for.
func isEmoji(alt string) bool {
	r, _ := utf8.DecodeRuneInString(alt)
	return alt != "" && r != utf8.RuneError && unicode.Is(unicode.So, r) && !strings.ContainsFunc(alt, unicode.IsLetter)
}

// takePictures takes out of the text the marks that stand for pictures.
func (ln *line) takePictures() {
	if !strings.Contains(ln.text, "[") {
		return
	}
	ln.text = pictureMark().ReplaceAllStringFunc(ln.text, func(mark string) string {
		if id, ok := strings.CutPrefix(strings.Trim(mark, "[]"), "cid:"); ok {
			ln.extras = ln.extras.withPicture(picture{id: strings.ToLower(id)})
		}
		return ""
	})
}

// A placedPicture is a picture, and where it stands in the text.
type placedPicture struct {
	picture
	kind      origin
	signedOff bool // it stands below "Regards," or the like
}

// picturePlaces lists where each picture is shown, by its ID.
func picturePlaces(lines []line) map[string][]placedPicture {
	shown := map[string][]placedPicture{}
	signedOff := false
	for _, ln := range lines {
		if ln.kind == partEnd || isEnd(ln.text) {
			signedOff = false
		} else if ln.kind == written && ln.visible() && !signedOff {
			signedOff = len(ln.text) < maxPhrase && signOff().MatchString(strings.TrimSpace(ln.text))
		}
		if ln.extras != nil {
			for _, p := range ln.extras.pictures {
				shown[p.id] = append(shown[p.id], placedPicture{p, ln.kind, signedOff})
			}
		}
	}
	return shown
}

// meant reports whether the sender put a picture here. Outlook marks no
// signature, so its logos are known by their size and place.
func (s placedPicture) meant(name string) bool {
	small, outlook := s.height > 0 && s.height <= logoHeight, outlookPicture().MatchString(name)
	switch {
	case s.kind != written, s.logo:
		return false
	case s.signedOff:
		return s.height > logoHeight || !small && !outlook && !strings.Contains(strings.ToLower(name), "logo")
	}
	return !small || !outlook
}
