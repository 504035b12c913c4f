package letter

import (
	"path"
	"strings"
)

// usualExtension names a file that comes without a name. The system's own table
// would differ from one server to the next.
func usualExtension(kind string) string {
	return map[string]string{
		"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp", "application/pdf": ".pdf",
		"text/plain": ".txt", "text/html": ".html", "message/rfc822": ".eml",
	}[kind]
}

// SafeName makes a base name that no file system or shell takes for more.
func SafeName(name, kind string) string {
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"|?*`, r) {
			return '_'
		}
		return r
	}, name)
	if name = strings.Trim(name, ". -"); name == "" {
		return "attachment" + usualExtension(kind)
	}
	const stem, extension = 100, 20
	if len(name) > stem+extension {
		ext := path.Ext(name[len(name)-extension:])
		name = strings.ToValidUTF8(name[:stem], "") + ext
	}
	return name
}
