package ranking

import (
	"net/url"
	"strings"
)

// IsPage reports whether a text is the address of a web page.
func IsPage(text string) bool {
	page, err := url.Parse(strings.TrimSpace(text))
	return err == nil && page.Host != "" && (page.Scheme == "http" || page.Scheme == "https")
}
