package pages

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
)

// ErrAddressed means that a record cannot be published. It is sealed, and
// would no longer replay with the address taken out.
var ErrAddressed = errors.New("it holds what may be a mail address")

// Record returns the record of a finished game, as JSON.
func (p Public) Record(ctx context.Context, id string) ([]byte, error) {
	return viewStep(ctx, p.Club, id, 0, func(g *game.Game, _ int) ([]byte, error) {
		if g.Status != store.Finished {
			return nil, store.ErrNotFound
		}
		data, addresses, err := ExportRecord(g)
		if len(addresses) > 0 {
			return nil, ErrAddressed
		}
		return data, err
	})
}

// ExportRecord returns a game's record as JSON, and whatever in it looks like someone's address.
func ExportRecord(g *game.Game) (data []byte, addresses []string, _ error) {
	rec, err := game.StoredRecord(g)
	if err != nil {
		return nil, nil, err
	}
	if data, err = json.MarshalIndent(rec, "", " "); err != nil {
		return nil, nil, err
	}
	return append(data, '\n'), slices.DeleteFunc(addressesIn(rec, data), g.Tx.Config.IsOwn), nil
}

// JSON's escapes would pass for the first letters of an address.
var unescaper = strings.NewReplacer(`\u003c`, " ", `\n`, " ", `\t`, " ")

// addressesIn lists what looks like an address in a record, given also as JSON.
func addressesIn(rec *record.Record, data []byte) (found []string) {
	texts := [][]byte{data}
	for _, e := range rec.Journal {
		if e.Orders != nil {
			for _, f := range e.Orders.Files {
				texts = append(texts, f.Data)
			}
		}
	}
	for _, text := range texts {
		for line := range bytes.Lines(text) {
			if bytes.ContainsRune(line, '@') {
				found = append(found, secret.Addresses(unescaper.Replace(string(line)))...)
			}
		}
	}
	return found
}
