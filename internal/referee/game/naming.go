package game

import (
	"slices"
	"strings"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules/lazy"
)

// InPlusTags returns the ids in the club's addresses that a mail went to, as in games+g12@example.org.
func InPlusTags(cfg *config.Config, m *txn.Incoming) (ids []string) {
	for _, address := range slices.Concat(m.Recipients, m.Envelope) {
		_, tag := mailaddr.SplitTag(address)
		if cfg.IsOwn(address) && !strings.EqualFold(address, cfg.Address) && IsID(tag) && !txn.ContainsFolded(ids, tag) {
			ids = append(ids, tag)
		}
	}
	return ids
}

var gameLine = lazy.Regexp(`(?im)^[ \t*]*game[ \t:]+([a-z0-9][a-z0-9_-]*)[ \t.*]*$`)

// InGameLines returns the words after GAME in the first so many lines that could name one.
func InGameLines(text string, most int) (ids []string) {
	for _, line := range gameLine().FindAllStringSubmatch(text, most) {
		ids = append(ids, line[1])
	}
	return ids
}
