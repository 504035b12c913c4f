package scenario

import (
	"net/url"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/yamlfile"
)

// rank reads the keys of a ranked game. Who may play in one is for the ledger to say.
func (s *Scenario) rank(y *yamlfile.YAML, k keys, terms rules.Terms) {
	s.Settings.Ranked, s.Settings.Page = k.Ranked, strings.TrimSpace(k.Page)
	switch {
	case k.Ranked && !terms.Ranked:
		y.Fault("ranked", "The ledger does not rank games of %s. Take this line out.", s.System.Edition().Title)
	case k.Ranked && k.SharedAddresses:
		y.Fault("shared_addresses", "The ledger knows people by address, so in a ranked game each needs their own. Take this line out.")
	case k.Ranked && len(s.Seating.Moderators) > 1:
		y.Fault("moderator", "A ranked game has one moderator. Keep one of these.")
	}
	switch {
	case k.Number == nil:
	case !k.Ranked:
		y.Fault("number", `Only a ranked game has a number in the ledger. Add "ranked: true", or take this line out.`)
	case *k.Number < 1 || *k.Number > ranking.LargestGameNumber:
		y.Fault("number", "A game number is from 1 to %d.", ranking.LargestGameNumber)
	default:
		s.Settings.Number = *k.Number
	}
	if s.Settings.Page == "" {
		return
	}
	if !IsPage(s.Settings.Page) {
		y.Fault("page", `%q is not the address of a page. Write one like "https://example.org/battles/12".`, k.Page)
	} else if !k.Ranked {
		y.Warn("page", `Only a ranked game needs a page. To rank this one, add "ranked: true".`)
	}
}

// IsPage reports whether a text is the address of a web page.
func IsPage(text string) bool {
	page, err := url.Parse(strings.TrimSpace(text))
	return err == nil && page.Host != "" && (page.Scheme == "http" || page.Scheme == "https")
}
