package store

import "errors"

// An Error is any that a read or a commit gives. It is never the fault of the
// mail or the order in hand.
type Error struct{ error }

func (e *Error) Unwrap() error { return e.error }

var (
	// ErrNotFound means that there is no such game, letter or reference.
	ErrNotFound = failure(errors.New("not found"))
	// ErrConflict means that someone else changed what a Change was built on.
	ErrConflict = failure(errors.New("changed by another process"))
)

func failure(err error) error {
	if err == nil {
		return nil
	}
	return &Error{err}
}
