// Package record is a game's history, as JSON from which anyone can replay it.
//
// Each entry is sealed with a hash of itself and the seal before it, and the
// last seal is mailed to the players, so nothing can be changed unnoticed. The
// record holds no address, reference, note or chat.
package record

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// A Record is a whole game.
type Record struct {
	Opening Opening `json:"opening"`
	Journal []Entry `json:"journal"`
	// Seed is left out until the game is over.
	Seed string `json:"seed,omitempty"`
	// SpentSeeds were revealed at endings that were rolled back, oldest first.
	SpentSeeds []string `json:"spent_seeds,omitempty"`
	// Seal is the last entry's.
	Seal string `json:"seal"`
}

// The Opening is a game before anything happened in it.
type Opening struct {
	Game       string          `json:"game"`
	System     string          `json:"system"`
	Title      string          `json:"title"`
	Format     int             `json:"format"`
	SeedHash   string          `json:"seed_sha256"`
	SeedChosen bool            `json:"seed_chosen,omitempty"`
	Setup      json.RawMessage `json:"setup"`
	State      json.RawMessage `json:"state"`
}

// A Kind is what an entry records.
type Kind string

// The first five kinds are calls to the rules. The rest leave the state alone.
const (
	Muster  Kind = "muster"
	Orders  Kind = "orders"
	Wake    Kind = "wake"
	Resolve Kind = "resolve"
	Concede Kind = "concede"
	Press   Kind = "press"
	Roll    Kind = "roll"
	Event   Kind = "event" // a new deadline, a pause, a new player
	Finish  Kind = "finish"
)

// Rollback puts the state back to what it was before an earlier entry.
const Rollback Kind = "rollback"

// An Entry is one thing that happened.
type Entry struct {
	N    int    `json:"n"`
	Kind Kind   `json:"kind"`
	Step string `json:"step"`
	By   string `json:"by"` // mail, web, operator, moderator, clock, computer

	At       time.Time `json:"at"`
	Arrived  time.Time `json:"arrived,omitzero"`
	Deadline time.Time `json:"deadline,omitzero"`

	Roster rules.Roster       `json:"roster,omitempty"`
	Orders *reader.Submission `json:"orders,omitempty"`
	Silent []rules.Seat       `json:"silent,omitempty"`
	Turns  int                `json:"turns,omitempty"` // of a RESOLVE with a number
	From   rules.Seat         `json:"from,omitempty"`
	To     []rules.Seat       `json:"to,omitempty"`
	Text   string             `json:"text,omitempty"`
	Throw  *Throw             `json:"throw,omitempty"`

	// Undoes is the first entry that a rollback takes back.
	Undoes int `json:"undoes,omitempty"`
	// SeedHash commits a reopened game to its new seed.
	SeedHash string `json:"seed_sha256,omitempty"`

	Rolls    []rules.Roll `json:"rolls,omitempty"`
	Format   int          `json:"format,omitempty"`
	Revision int          `json:"revision,omitempty"`
	State    string       `json:"state_sha256,omitempty"`
	Seal     string       `json:"seal"`
}

// A Throw is the dice of one of the moderator's numbered rolls.
type Throw struct {
	Number int `json:"number"`
	Count  int `json:"count"`
	Sides  int `json:"sides"`
}

// Hash returns the SHA-256 of some bytes, in hexadecimal.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Sealed returns the opening as it is stored, and the seal that starts the chain.
func (o Opening) Sealed() (data []byte, seal string, err error) {
	data, err = json.Marshal(o)
	return data, Hash(data), err
}

// SealAfter gives the entry its seal, and returns it as it is stored.
func (e *Entry) SealAfter(previous string) ([]byte, error) {
	e.Seal = previous
	data, err := json.Marshal(e)
	if err != nil {
		return nil, err
	}
	e.Seal = Hash(data)
	return json.Marshal(e)
}

// Assemble makes a record of its stored parts.
func Assemble(opening []byte, entries [][]byte) (*Record, error) {
	r := &Record{Journal: make([]Entry, len(entries)), Seal: Hash(opening)}
	if err := json.Unmarshal(opening, &r.Opening); err != nil {
		return nil, err
	}
	for i, entry := range entries {
		if err := json.Unmarshal(entry, &r.Journal[i]); err != nil {
			return nil, err
		}
		r.Seal = r.Journal[i].Seal
	}
	return r, nil
}
