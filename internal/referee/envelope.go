package referee

import (
	"slices"

	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// readEnvelope finds what a mail asks for outside its text: some people put
// the command in the subject, and some attach a scenario and write nothing.
func (c *call) readEnvelope(forms []rules.Form) {
	if c.mail.ref.Token == "" && !slices.ContainsFunc(c.requests, func(a asked) bool { return signsUp(a.request) }) {
		c.readSubject(forms)
	}
	if c.hasOnlyScenario() {
		c.requests = append(c.requests, asked{founding{}, reader.Passage{Lines: []string{founding{}.String()}}})
	}
}

func (c *call) readSubject(forms []rules.Form) {
	p, _ := reader.New(secret.Scrub(c.mail.Subject), append(slices.Clip(forms), help.form("")), nil, nil).Next()
	if p.Err != nil || len(p.Orders) != 1 {
		return
	}
	// A player's words under the subject "Games" or "Help" are for the moderator.
	bare := !c.seated || len(c.outcome.chat) == 0
	switch p.Line = 0; p.Orders[0].(type) {
	case join, founding:
		c.take(p)
	case browsing, listGames, withdrawal:
		if bare {
			c.take(p)
		}
	case flag:
		if !c.seated && len(c.requests) == 0 {
			c.take(p)
		}
	}
}

func signsUp(r request) bool {
	switch r.(type) {
	case browsing, join, founding, listGames, withdrawal:
		return true
	}
	return false
}
