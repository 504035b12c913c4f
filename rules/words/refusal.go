package words

import (
	"errors"
	"fmt"
)

// A refusal is a sentence for a player, which a Go error seldom is.
type refusal struct {
	sentence string
	doubtful bool
}

func (r *refusal) Error() string { return r.sentence }

// Refuse returns an error that tells a player what is wrong with an order and
// what to write instead, in whole sentences.
func Refuse(format string, args ...any) error {
	return &refusal{sentence: fmt.Sprintf(format, args...)}
}

// Doubt is Refuse for a line that may be no order at all. "ROLL on Friday" is
// refused with this reason, while "Roll on Friday" is chat.
func Doubt(format string, args ...any) error {
	return &refusal{sentence: fmt.Sprintf(format, args...), doubtful: true}
}

// IsDoubt reports whether err is, or wraps, a Doubt.
func IsDoubt(err error) bool {
	r, ok := errors.AsType[*refusal](err)
	return ok && r.doubtful
}
