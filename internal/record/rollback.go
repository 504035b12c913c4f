package record

// Undone reports, for each entry of the journal, whether a rollback took it
// back. Press, open rolls and events happened all the same, and are never undone.
func (r *Record) Undone() []bool {
	undone := make([]bool, len(r.Journal))
	from := len(r.Journal) + 1
	for i := len(r.Journal) - 1; i >= 0; i-- {
		e := &r.Journal[i]
		undone[i] = e.N >= from && (e.Moves() || e.Kind == Finish)
		if e.Kind == Rollback {
			from = min(from, e.Undoes)
		}
	}
	return undone
}
