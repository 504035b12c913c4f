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
	end := len(data)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		end = min(int(syntax.Offset), end)
	}
	return words.Refuse("The ship builder's JSON is cut short or damaged, at %s (%v). %s",
		strings.ToValidUTF8(string(data[max(end-shown, 0):end]), ""), err, advice)
}
