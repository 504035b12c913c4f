package letter

import (
	"cmp"
	"mime"
	"net/url"
	"strings"

	"example.org/umpire/rules/lazy"
)

var (
	typeAndSubtype = lazy.Regexp(`^[\w.+-]+/[\w.+-]+`)
	looseParameter = lazy.Regexp(`(\w[\w*-]*)\s*=\s*(?:"([^"]*)"|([^;]*))`)
)

// contentType takes a part of no clear type for plain text (RFC 2045 5.2).
func (h header) contentType() (string, map[string]string) {
	kind, params := parseMediaType(h.get("content-type"))
	return cmp.Or(typeAndSubtype().FindString(kind), "text/plain"), params
}

// parseMediaType reads Content-Type or Content-Disposition. Where the field
// breaks the grammar, the first value of each parameter stands.
func parseMediaType(value string) (string, map[string]string) {
	kind, params, err := mime.ParseMediaType(value)
	if err != nil {
		kind, params = keyword(value), map[string]string{}
	} else if !strings.Contains(value, "*") {
		return kind, params
	}
	// This also finds RFC 2231 values in the charsets that package mime skips.
	for _, m := range looseParameter().FindAllStringSubmatch(value, 32) {
		name, extended := strings.CutSuffix(strings.ToLower(m[1]), "*")
		text := strings.TrimSpace(m[2] + m[3])
		if f := strings.SplitN(text, "'", 3); extended && len(f) == 3 {
			text, _ = url.PathUnescape(f[2])
		}
		if params[name] == "" {
			params[name] = text
		}
	}
	return kind, params
}
