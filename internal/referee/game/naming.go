package game

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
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

// Names returns the game's id and, if it has one, its number in the ledger.
func (g *Game) Names() []string {
	if g.Ranked == nil {
		return []string{g.ID}
	}
	return []string{g.ID, strconv.Itoa(g.Ranked.Number)}
}

// InHeadings returns which of some games are named by a rule system's own heading among some lines.
func (s *Set) InHeadings(lines, among []string) (ids []string, _ error) {
	var cited []string
	for _, system := range s.Tx.Systems {
		if reader, ok := system.(rules.HeadingReader); ok {
			for _, line := range lines {
				cited = append(cited, reader.GamesIn(line)...)
			}
		}
	}
	if len(cited) == 0 {
		return nil, nil
	}
	for _, id := range among {
		meta, err := s.PeekSeats(id)
		if err != nil {
			return nil, err
		}
		if txn.ContainsFolded(cited, id) || meta.Ranked != nil && slices.Contains(cited, strconv.Itoa(meta.Ranked.Number)) {
			ids = append(ids, id)
		}
	}
	return ids, nil
}
