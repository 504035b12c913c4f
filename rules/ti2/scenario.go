package ti2

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

const (
	fewestPlayers = 2
	mostPlayers   = 6
)

type scenarioFile struct {
	Map       string
	Pace      string
	TurnLimit int `yaml:"turn_limit"`
	Options   struct {
		ManifestDestiny bool `yaml:"manifest_destiny"`
		AssaultCannon   bool `yaml:"assault_cannon"`
	}
	Position position
}

func readScenario(s *rules.Scenario) *state.Game {
	g := &state.Game{Setup: state.Setup{Title: s.Title, Box: box.Read(s), FromPosition: s.Has("position")}}
	var file scenarioFile
	file.Options.ManifestDestiny, file.Options.AssaultCannon = true, true
	s.Decode(&file)
	g.ManifestDestiny, g.AssaultCannon = file.Options.ManifestDestiny, file.Options.AssaultCannon
	g.Round = 1
	switch words.Fold(file.Pace) {
	case "", "rulebook":
	case "quick":
		g.Quick = true
	default:
		s.Fault("pace", `"pace" is rulebook, or quick for two deadlines a turn. It cannot be "%s".`, file.Pace)
	}
	switch {
	case g.Box == nil: // every name that only the owner's box has would be a fault too
	case g.FromPosition:
		if s.Has("map") {
			s.Fault("map", `A position has its own map. Remove "map" or "position".`)
		}
		positionReader{g, s}.lay(file.Position)
	default:
		seatPlayers(g, s, file.Map)
	}
	if g.TurnLimit = file.TurnLimit; s.Has("turn_limit") && g.TurnLimit < max(g.Turn, 1) {
		s.Fault("turn_limit", `"turn_limit" is the last turn to be played, so it must be %d or more.`, max(g.Turn, 1))
	}
	return g
}

// seatPlayers readies a new game. The rest waits for the dice.
func seatPlayers(g *state.Game, s *rules.Scenario, mapping string) {
	g.Phase = state.PhaseTiles
	switch words.Fold(mapping) {
	case "", "build":
	case "random":
		g.RandomMap = true
	default:
		s.Fault("map", `"map" is build, for the players to place the tiles, or random. It cannot be "%s".`, mapping)
	}
	if n := len(s.Players); n < fewestPlayers || n > mostPlayers {
		s.Fault("players", `A new game needs %d to %d seats under "players", not %d.`, fewestPlayers, mostPlayers, n)
	} else if n > len(g.Box.Races) {
		s.Fault("players", "There are %d seats, and the box has %s.", n, words.Count(len(g.Box.Races), "race"))
	}
	for _, seat := range s.Players {
		g.Races = append(g.Races, &state.Race{Seat: seat, Home: state.Nowhere})
	}
}
