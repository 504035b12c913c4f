// Package saved opens the JSON in which every rule system keeps a game. A
// format that this release does not know is refused, never guessed at.
package saved

import (
	"encoding/json"
	"fmt"

	"example.org/umpire/rules"
)

// Open decodes a game's set-up and state.
func Open[Setup, State any](e rules.Edition, format int, setup, state []byte, intoSetup *Setup, intoState *State) error {
	if format < 1 || format > e.Format {
		return fmt.Errorf("this %s game is saved in format %d, and this version of Umpire reads up to %d", e.Name, format, e.Format)
	}
	if err := json.Unmarshal(setup, intoSetup); err != nil {
		return fmt.Errorf("reading the game's set-up: %w", err)
	}
	if err := json.Unmarshal(state, intoState); err != nil {
		return fmt.Errorf("reading the game's state: %w", err)
	}
	return nil
}

// Put sets a key in one of a game's maps, which is nil if it was empty when saved.
func Put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
