package civilwar

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/words"
)

func (v *general) Template() []string {
	lines := []string{"TO: <name>", "<your words>", "END"}
	switch {
	case !v.You.Aide:
		return append(lines, "MOVE TO <hex or landmark>", "STAY WITH <commander>")
	case v.comrades(v.canTalkTo) == nil:
		return nil
	}
	return lines
}

// canTalkTo reports whether a word in person would reach a comrade now.
func (v *general) canTalkTo(c comrade) bool { return c.Player && c.WithYou && !v.UnderReview }

func (v *general) Guide() (g rules.Guide) {
	if v.Template() != nil {
		g.Hint("Copy the block from TO to END for each dispatch.")
	}
	if v.You.Aide {
		if players := v.comrades(v.canTalkTo); len(players) > 0 {
			g.Example("To %s: What are your orders, sir?", players[0])
		}
		return g
	}
	g.Hint("You have %s. Each courier costs 1, and a dispatch within your own hex costs none.", words.Count(v.CommandPoints, "command point"))
	until := untilMessage
	if !v.onMap() {
		until = untilArrival
	}
	g.Hint("With nothing to say, write PASS or %s.", passUntil(until))

	if to, ok := v.closest(func(c comrade) bool {
		return v.canTalkTo(c) || c.WithYou && !c.Player || !c.WithYou && v.CommandPoints > 0
	}); ok {
		words := "What do you see to your front?"
		if to.Yours {
			words = "Keep your men closed up."
		}
		g.Example("To %s: %s", to.Name, words)
	}
	g.Example("%s", ride{Place: v.spell(v.nextHex())})
	if landmark, ok := v.nearestLandmark(); ok {
		g.Example("%s", ride{Place: landmark.Name})
	}
	if leader, ok := v.closest(func(comrade) bool { return true }); ok {
		g.Example("%s", ride{With: leader.Name})
	}
	return g
}

// closest returns a commander who fits: for choice one who reports to the
// general, or else the one he reports to.
func (v *general) closest(fits func(comrade) bool) (comrade, bool) {
	for _, related := range []func(comrade) bool{
		func(c comrade) bool { return c.ReportsTo == v.You.Name },
		func(c comrade) bool { return c.Name == v.You.ReportsTo },
		func(comrade) bool { return true },
	} {
		if i := slices.IndexFunc(v.Army, func(c comrade) bool { return !c.Aide && related(c) && fits(c) }); i >= 0 {
			return v.Army[i], true
		}
	}
	return comrade{}, false
}

// nextHex returns a hex of the map beside the general's own.
func (v *general) nextHex() hex.Hex {
	for _, h := range v.You.at.Neighbours() {
		// On a coarser map than ours, the numbers may come back as another hex.
		if v.ground.Contains(h) && v.ground.In(v.ground.Out(h)) == h {
			return h
		}
	}
	return v.You.at
}

func (v *general) nearestLandmark() (ground.Landmark, bool) {
	elsewhere := slices.DeleteFunc(slices.Clone(v.ground.Landmarks), func(l ground.Landmark) bool { return l.Hex == v.You.at })
	if len(elsewhere) == 0 {
		return ground.Landmark{}, false
	}
	return slices.MinFunc(elsewhere, func(a, b ground.Landmark) int {
		return hex.Distance(v.You.at, a.Hex) - hex.Distance(v.You.at, b.Hex)
	}), true
}
