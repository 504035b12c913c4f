package builder

import (
	"encoding/json"
	"errors"
	"strings"

	"example.org/umpire/rules/words"
)

// unreadable says where some JSON goes wrong, in words for whoever saved it.
func unreadable(data []byte, err error) error {
	const shown = 40
	const advice = "Save it from the builder again, and attach the file."
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return words.Refuse("The ship builder's %q cannot be a %s. %s", wrong.Field, wrong.Value, advice)
	}
	syntax, damaged := errors.AsType[*json.SyntaxError](err)
	if !damaged {
		return words.Refuse("In the ship builder's JSON, %v. %s", err, advice)
	}
	end := min(int(syntax.Offset), len(data))
	return words.Refuse("The ship builder's JSON is cut short or damaged, at %s (%v). %s",
		strings.ToValidUTF8(string(data[max(end-shown, 0):end]), ""), err, advice)
}
