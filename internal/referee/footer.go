package referee

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
)

// footer ends a report: the deadline, and the orders that make sense now.
func (t *table) footer(c *chair) (doc rules.Document) {
	doc.Heading("Your reply")
	doc.Append(t.standing(c))
	if !t.underWay() {
		return doc
	}
	advice := "With nothing to order, reply PASS."
	if c.moderates() {
		advice = "Reply RESOLVE to close the step."
	} else if !slices.Contains(t.expected(), c) {
		advice = "You need not answer."
	}
	doc.Text("Reply with any of these lines, your own words in place of those in angle brackets. %s", advice)
	doc.Code(t.template(c)...)
	doc.Append(t.guide(c).Document())
	return doc
}

// template lists the orders that make sense for a chair now.
func (t *table) template(c *chair) []string {
	if t.blind(c) {
		return t.commonTemplate(c)
	}
	return slices.Concat(t.view(c).Template(), t.commonTemplate(c))
}

// guide returns every hint and example that is printed beside a chair's
// template: the game's, then the referee's.
func (t *table) guide(c *chair) (g rules.Guide) {
	if !t.blind(c) {
		g = rules.GuideOf(t.view(c))
	}
	block := t.commonBlock(c)
	g.Example("%s", block.example)
	return g
}

func (t *table) commonTemplate(c *chair) []string {
	block := t.commonBlock(c)
	return []string{block.header, block.body, "END"}
}

// A templateBlock is a block to fill in, and the same order on one line.
type templateBlock struct{ header, body, example string }

// commonBlock is the referee's part of a template: the chair's way to write to others.
func (t *table) commonBlock(c *chair) templateBlock {
	if c.moderates() {
		return templateBlock{"ANNOUNCE", "<news for all players>", "ANNOUNCE: I am away until Monday."}
	}
	view := t.view(c)
	others := slices.DeleteFunc(slices.Clone(view.Company().Press), func(seat rules.Seat) bool { return seat == c.Seat })
	if len(others) > 0 && !slices.ContainsFunc(view.Template(), offersPress) {
		return templateBlock{"PRESS TO <names, or ALL>", "<your words>", "PRESS TO " + string(others[0]) + ": Shall we talk?"}
	}
	return templateBlock{"NOTE", "<anything for the moderator>", "NOTE: I have a question about the rules."}
}

func offersPress(line string) bool { return strings.HasPrefix(line, "PRESS ") }
