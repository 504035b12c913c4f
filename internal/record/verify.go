package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// ErrRulesChanged marks a replay that differs for an honest reason.
var ErrRulesChanged = errors.New("the rules have changed since")

// Verify checks a record's seals and, if it has its seed, replays it. It
// returns what it found, in sentences, or the first difference.
func Verify(data []byte, systems []rules.System) (string, error) {
	var r Record
	decoder := json.NewDecoder(bytes.NewReader([]byte(words.PlainText(data))))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&r); err != nil {
		return "", fmt.Errorf("this is not a game's record: %w", err)
	} else if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return "", errors.New("something has been added after the record")
	}
	if err := r.checkSeals(); err != nil {
		return "", err
	}
	hashes, err := r.checkSeeds()
	if err != nil {
		return "", err
	}
	if r.Seed == "" {
		return fmt.Sprintf("Game %s is not over, so its seed is secret and it cannot be replayed yet.\nThe seals of its %s are unbroken. The last is\n%s",
			r.Opening.Game, words.Count(len(r.Journal), "entry"), r.Seal), nil
	}
	i := slices.IndexFunc(systems, func(s rules.System) bool { return s.Edition().Name == r.Opening.System })
	if i < 0 {
		return "", fmt.Errorf("this Umpire has no rule system %q", r.Opening.System)
	}
	if err := r.replay(systems[i]); err != nil {
		return "", err
	}
	return fmt.Sprintf("Game %s replays exactly: %s, every roll and state the same.\nCompare these with the first and last mail of the game.\nSeed's SHA-256: %s\nSeal:           %s",
		r.Opening.Game, words.Count(len(r.Journal), "entry"), strings.Join(hashes, "\nOn reopening:   "), r.Seal), nil
}

// checkSeeds returns the hash of each seed that the game has committed to.
func (r *Record) checkSeeds() ([]string, error) {
	hashes, finished := []string{r.Opening.SeedHash}, false
	for _, e := range r.Journal {
		if e.Kind == Rollback && finished != (e.SeedHash != "") {
			return nil, fmt.Errorf("entry %d is false: a rollback has a new seed if it reopens a finished game, and only then", e.N)
		} else if e.Kind == Rollback && finished {
			hashes = append(hashes, e.SeedHash)
		}
		finished = e.Kind == Finish || finished && e.Kind != Rollback
	}
	switch {
	case finished && r.Seed == "":
		return nil, errors.New("the game is finished, but its seed has been taken out of the record")
	case !finished && r.Seed != "":
		return nil, errors.New("the record has its seed but not the end of the game: its journal has been cut short")
	case len(r.SpentSeeds) != len(hashes)-1:
		return nil, fmt.Errorf("the game was reopened %s, but the record has %s", words.Count(len(hashes)-1, "time"), words.Count(len(r.SpentSeeds), "spent seed"))
	}
	for i, seed := range r.seeds() {
		switch {
		case seed == "" && i == len(r.SpentSeeds), Hash([]byte(seed)) == hashes[i]:
		case i == 0:
			return nil, errors.New("the seed is not the one that the first mail committed to")
		default:
			return nil, fmt.Errorf("seed %d is not the one that was committed to when the game was reopened", i+1)
		}
	}
	return hashes, nil
}

func (r *Record) seeds() []string { return append(slices.Clip(r.SpentSeeds), r.Seed) }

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
	seeds, rollbackTargets := r.seeds(), r.newRollbackTargets()
	for _, recorded := range r.Journal {
		rollbackTargets.pass(recorded.N, format, state)
		if recorded.Kind == Rollback {
			if format, state, err = rollbackTargets.back(recorded); err != nil {
				return err
			}
			if recorded.SeedHash != "" {
				seeds = seeds[1:]
			}
		}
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
		replayed.Play(game, seeds[0])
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
