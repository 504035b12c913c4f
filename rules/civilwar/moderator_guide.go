package civilwar

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Template has the lines of an ordinary turn. HELP has the rest.
func (m moderator) Template() (lines []string) {
	if len(m.Wanted) > 0 {
		lines = append(lines, "LOCATE <leader> <hex>")
	}
	if m.game.Source != nil {
		lines = append(lines, "IMPORT <attached save>")
	}
	lines = append(lines,
		"SET <leader> hex <hex>, fatigue <none/yellow/max>, casualties <%>",
		"REPORT FROM <leader> TO <player>", "<his report>", "END",
	)
	for _, side := range m.game.Sides {
		lines = append(lines, "FILE <attached .bte> FOR "+side)
	}
	return lines
}

// Guide names no leader under a worklist but one whose position is wanted.
func (m moderator) Guide() (g rules.Guide) {
	g.Hint("RESOLVE 3 runs up to three quiet turns. HELP lists every order.")
	if m.game.Closed == nil {
		g.Hint("For many leaders at once, edit %s and attach it, or paste rows under its header.", returnsFile)
		m.giveExamples(&g)
	}
	if len(m.Wanted) == 0 {
		g.Example("FILE %s.bte FOR %s", words.Fold(m.game.Sides[0]), m.game.Sides[0])
		return g
	}
	wanted := m.game.began().Commanders.find(m.Wanted[0])
	g.Example("%s", location{wanted.Name, m.game.screenHex(wanted.Hex)})
	return g
}

func (m moderator) giveExamples(g *rules.Guide) {
	all := m.game.Commanders
	if leaders := all.where(func(c *commander) bool { return !c.Aide && c.onMap() }); len(leaders) > 0 {
		g.Example("SET %s hex %s, fatigue yellow, casualties 20", leaders[0].Name, m.game.screenHex(leaders[0].Hex))
	}
	if juniors := all.where(func(c *commander) bool {
		superior := all.find(c.ReportsTo)
		return superior != nil && superior.player()
	}); len(juniors) > 0 {
		g.Example("REPORT FROM %s TO %s: Enemy in sight.", juniors[0].Name, juniors[0].ReportsTo)
	}
}
