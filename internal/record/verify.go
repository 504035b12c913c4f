package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"

	"example.org/umpire/rules"
)

// ErrRulesChanged marks a replay that differs for an honest reason.
var ErrRulesChanged = errors.New("the rules have changed since")

// Verify checks a record's seals and, if it has its seed, replays it. It
// returns what it found, in sentences, or the first difference.
func Verify(data []byte, systems []rules.System) (string, error) {
	var r Record
	decoder := json.NewDecoder(bytes.NewReader([]byte(rules.PlainText(data))))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&r); err != nil {
		return "", fmt.Errorf("this is not a game's record: %w", err)
	} else if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return "", errors.New("something has been added after the record")
	}
	if err := r.checkSeals(); err != nil {
		return "", err
	}
	if r.Seed == "" {
		if r.finished() {
			return "", errors.New("the game is finished, but its seed has been taken out of the record")
		}
		return fmt.Sprintf("Game %s is not over, so its seed is secret and it cannot be replayed yet.\nThe seals of its %s are unbroken. The last is\n%s",
			r.Opening.Game, rules.Count(len(r.Journal), "entry"), r.Seal), nil
	}
	if !r.finished() {
		return "", errors.New("the record has its seed but not the end of the game: its journal has been cut short")
	}
	if Hash([]byte(r.Seed)) != r.Opening.SeedHash {
		return "", errors.New("the seed is not the one that the first mail committed to")
	}
	i := slices.IndexFunc(systems, func(s rules.System) bool { return s.Edition().Name == r.Opening.System })
	if i < 0 {
		return "", fmt.Errorf("this Umpire has no rule system %q", r.Opening.System)
	}
	if err := r.replay(systems[i]); err != nil {
		return "", err
	}
	return fmt.Sprintf("Game %s replays exactly: %s, every roll and state the same.\nCompare these with the first and last mail of the game.\nSeed's SHA-256: %s\nSeal:           %s",
		r.Opening.Game, rules.Count(len(r.Journal), "entry"), r.Opening.SeedHash, r.Seal), nil
}

func (r *Record) finished() bool {
	return slices.ContainsFunc(r.Journal, func(e Entry) bool { return e.Kind == Finish })
}

func (r *Record) checkSeals() error {
	_, seal, err := r.Opening.Sealed()
	if err != nil {
		return err
	}
	for i, entry := range r.Journal {
		if _, err := entry.SealAfter(seal); err != nil {
			return err
		}
		if seal = entry.Seal; seal == r.Journal[i].Seal {
			continue
		} else if i == 0 {
			return errors.New("the record has been altered in its opening or its first entry")
		}
		return fmt.Errorf("the record has been altered at entry %d (%s, %s)", i+1, entry.Kind, entry.Step)
	}
	if seal != r.Seal {
		return errors.New("the record has been altered: its journal does not end at its seal")
	}
	return nil
}

func (r *Record) replay(system rules.System) (err error) {
	// Anyone can seal a made-up record, and the rules trust what they load.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the record is not of a game that can be played: %v", cause)
		}
	}()
	now, format, state := system.Edition(), r.Opening.Format, []byte(r.Opening.State)
	var changed *Entry
	for _, recorded := range r.Journal {
		if !recorded.Moves() && recorded.Kind != Roll {
			continue
		}
		if recorded.Moves() && changed == nil && (recorded.Revision != now.Revision || recorded.Format != now.Format) {
			changed = &recorded
		}
		// Loaded afresh each time, as the referee does.
		game, err := system.Load(format, r.Opening.Setup, state)
		if err != nil {
			return fmt.Errorf("entry %d: %w", recorded.N, err)
		}
		replayed := recorded
		replayed.Play(game, r.Seed)
		if state, err = game.State(); err != nil {
			return err
		}
		format = now.Format
		if reflect.DeepEqual(replayed.Rolls, recorded.Rolls) && (!recorded.Moves() || Hash(state) == recorded.State) {
			continue
		}
		if changed != nil {
			return fmt.Errorf("%w: the seals are unbroken, but entry %d was judged by revision %d (format %d) of the %s rules and this is revision %d (format %d), "+
				"so the replay differs from entry %d on; verify it with the release that ran the game",
				ErrRulesChanged, changed.N, changed.Revision, changed.Format, now.Name, now.Revision, now.Format, recorded.N)
		}
		return fmt.Errorf("entry %d (%s, %s) does not replay, though the rules are the same: the record is false", recorded.N, recorded.Kind, recorded.Step)
	}
	return nil
}
