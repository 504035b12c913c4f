package computer

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// routes knows the ways across the board.
type routes struct {
	// links lists, for each hex, those that a ship can enter from it.
	links     map[int][]*state.System
	distances map[int]map[int]int // from a hex, once they have been asked for
}

func newRoutes(v *state.View) routes {
	r := routes{links: map[int][]*state.System{}, distances: map[int]map[int]int{}}
	e := v.Effects(v.Me)
	for _, from := range v.Systems {
		r.links[from.Hex] = find.All(v.Systems, func(to *state.System) bool {
			joined := state.Adjacent(from.Hex, to.Hex) || !e.WormholesClosed && state.WormholeJoins(v.Game, from.Hex, to.Hex)
			return joined && !to.Supernova && (!to.Asteroids || e.CrossAsteroids)
		})
	}
	return r
}

// paths returns the shortest path, start first, to each hex where a move of so
// many steps can end. A path goes on only from a hex that is open.
func (r routes) paths(from, steps int, open func(*state.System) bool) map[int][]int {
	ends, seen := map[int][]int{from: {from}}, map[int]bool{from: true}
	for queue := [][]int{{from}}; len(queue) > 0 && len(queue[0]) <= steps; queue = queue[1:] {
		path := queue[0]
		for _, next := range r.links[path[len(path)-1]] {
			if seen[next.Hex] {
				continue
			}
			seen[next.Hex] = true
			longer := append(slices.Clip(path), next.Hex)
			if !next.Asteroids {
				ends[next.Hex] = longer
			}
			if open(next) {
				queue = append(queue, longer)
			}
		}
	}
	return ends
}

// unreachable is the distance to a hex to which there is no way.
const unreachable = box.Hexes

// distance counts the steps between two hexes for the slowest ship, which must go round asteroids.
func (r routes) distance(from, to int) int {
	if r.distances[from] == nil {
		r.distances[from] = map[int]int{}
		for hex, path := range r.paths(from, box.Hexes, func(s *state.System) bool { return !s.Asteroids }) {
			r.distances[from][hex] = len(path) - 1
		}
	}
	if steps, ok := r.distances[from][to]; ok {
		return steps
	}
	return unreachable
}
