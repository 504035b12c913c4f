package record

import (
	"fmt"
	"math"
	"slices"
)

// Undone reports, for each entry of the journal, whether a rollback took it
// back. Press, open rolls and events happened all the same, and are never undone.
func (r *Record) Undone() []bool {
	undone := make([]bool, len(r.Journal))
	from := math.MaxInt
	for i := len(r.Journal) - 1; i >= 0; i-- {
		e := &r.Journal[i]
		undone[i] = e.N >= from && (e.Moves() || e.Kind == Finish)
		if e.Kind == Rollback {
			from = min(from, e.Undoes)
		}
	}
	return undone
}

// rollbackTargets are the states of a replay that a later rollback returns to, and no others.
type rollbackTargets struct {
	wanted map[int]bool
	marks  []mark
}

// A mark is the state just before an entry.
type mark struct {
	entry, format int
	state         []byte
}

func (r *Record) newRollbackTargets() *rollbackTargets {
	t := &rollbackTargets{wanted: map[int]bool{}}
	for _, e := range r.Journal {
		if e.Kind == Rollback {
			t.wanted[e.Undoes] = true
		}
	}
	return t
}

func (t *rollbackTargets) pass(entry, format int, state []byte) {
	if t.wanted[entry] {
		t.marks = append(t.marks, mark{entry, format, state})
	}
}

// back returns the state that a rollback restores, and forgets what it undoes.
func (t *rollbackTargets) back(rollback Entry) (format int, state []byte, err error) {
	i := slices.IndexFunc(t.marks, func(m mark) bool { return m.entry == rollback.Undoes })
	if i < 0 || Hash(t.marks[i].state) != rollback.State {
		return 0, nil, fmt.Errorf("entry %d (rollback, %s) does not lead back to a state that the game was in: the record is false", rollback.N, rollback.Step)
	}
	m := t.marks[i]
	t.marks = t.marks[:i]
	return m.format, m.state, nil
}
