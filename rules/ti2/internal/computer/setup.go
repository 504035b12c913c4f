package computer

import (
	"example.org/umpire/rules/ti2/internal/draft"
	"example.org/umpire/rules/ti2/internal/galaxy"
	"example.org/umpire/rules/ti2/internal/state"
)

// placeTiles ranks placements in the open ring: rich tiles near home, and the
// rest near rivals. At the quick pace it lists enough for all its turns there.
func (p *player) placeTiles() {
	judge := galaxy.TileJudge(p.Game)
	if judge.Draft == nil {
		return
	}
	me := judge.Builder(string(p.Seat))
	if !p.Quick {
		if judge.Next() == me {
			p.place(best(judge.Legal(me), p.placementWorth))
		}
		return
	}
	var all []draft.Placement
	for _, hex := range judge.Ring() {
		for _, tile := range me.Hand {
			all = append(all, draft.Placement{Tile: tile, Hex: hex})
		}
	}
	// A hex or a tile may be gone when its line is reached, so each gets a few.
	most, forTile, forHex := 1+len(judge.Ring())/3, map[int]int{}, map[int]int{}
	for _, wish := range bestFirst(all, p.placementWorth) {
		if judge.TurnsInRing(me) > 0 && forTile[wish.Tile] < most && forHex[wish.Hex] < max(judge.TurnsInRing(me), 2) {
			forTile[wish.Tile]++
			forHex[wish.Hex]++
			p.place(wish)
		}
	}
}

func (p *player) place(at draft.Placement) { p.write("PLACE %d AT %d", at.Tile, at.Hex) }

// placementWorth compares a tile with the average one, and a hex's distance
// from home with that from the nearest rival's.
func (p *player) placementWorth(at draft.Placement) int {
	const averageTile, hazard = 10, 6
	tile, _ := p.Box.Tile(at.Tile)
	worth := -averageTile
	for _, planet := range tile.Planets {
		worth += p.planetWorth(&state.Planet{Name: planet.Name, Resources: planet.Resources, Influence: planet.Influence})
	}
	if tile.Hazard != "" {
		worth -= hazard
	}
	nearness := func(r *state.Race) int { return max(5-state.Distance(r.Home, at.Hex), 0) }
	rival := 0
	for _, r := range p.Rivals() {
		rival = max(rival, nearness(r))
	}
	mine := nearness(p.Me)
	return worth * (2*mine*mine - rival*rival - 8)
}

// annex buys all that it can under Manifest Destiny, the best income for the price first.
func (p *player) annex() {
	for _, planet := range bestFirst(galaxy.Annexable(p.Game, p.Me), func(planet *state.Planet) int {
		return 100 * p.planetWorth(planet) / max(planet.Resources+planet.Influence, 1)
	}) {
		p.write("ANNEX %s", planet.Name)
	}
}
