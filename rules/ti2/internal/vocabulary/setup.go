package vocabulary

import (
	"cmp"
	"strconv"
	"strings"

	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

// tileNames calls a tile after each of its planets or, if it is the reader's and
// has none, after what it shows. Of two that are alike, the first will do.
func (v *speaker) tileNames() *phrase.Names {
	names, seen := &phrase.Names{}, map[string]bool{}
	if !v.Playing() {
		return names
	}
	for _, number := range v.Me.Tiles {
		tile, _ := v.Box.Tile(number)
		var called []string
		for _, p := range tile.Planets {
			called = append(called, p.Name)
		}
		if feature := featureNames(tile); called == nil && !seen[feature[0]] {
			called, seen[feature[0]] = feature, true
		}
		if called != nil {
			names.Add("tile "+strconv.Itoa(number), called...)
		}
	}
	return names
}

func featureNames(tile box.Tile) []string {
	switch {
	case tile.Hazard == box.Asteroids:
		return []string{"asteroids", "asteroid field"}
	case tile.Hazard != "":
		return []string{string(tile.Hazard)}
	case tile.Wormhole != "":
		return []string{tile.Wormhole + " wormhole"}
	default:
		return []string{"empty space", "empty"}
	}
}

func (v *speaker) setupPhrases() []phrase.Phrase {
	const (
		tile    = "{[tile] <held:number>|<tile> [tile]}"
		hex     = "{on|at|in|into|onto|to|->} [hex] <hex:number>"
		planets = "[planet] <planet...> [first] [~ [and] then <planet...>]"
	)
	switch v.Phase {
	case state.PhaseTiles:
		return []phrase.Phrase{
			{Pattern: "[place|put|lay|set|play|want] [down] " + tile + " [go|down] " + hex, Means: placeTile},
			{Pattern: "{buy|take|purchase} {odd|spare|extra} tile [unseen]", Means: phrase.Spell("BUY TILE")},
		}
	case state.PhaseAnnex:
		return []phrase.Phrase{
			{Pattern: "{annex|buy|purchase|take|get|want|claim} ~ " + planets, Means: annex},
			{Pattern: planets, LastResort: true, Means: func(m *phrase.Match, r *phrase.Reading) error {
				r.Doubt = "This names planets, but does not say that you buy them."
				return annex(m, r)
			}},
			{Pattern: "{{annex|buy} {nothing|none|no planet}|no {planet|annexation}}" + forMe, Means: phrase.Idle},
		}
	default:
		return nil
	}
}

func placeTile(m *phrase.Match, r *phrase.Reading) error {
	r.Say("PLACE %s AT %s", cmp.Or(m.Get("held"), strings.TrimPrefix(m.Get("tile"), "tile ")), m.Get("hex"))
	return nil
}

func annex(m *phrase.Match, r *phrase.Reading) error {
	r.Say("ANNEX %s", strings.Join(m.Values("planet"), ", "))
	return nil
}
