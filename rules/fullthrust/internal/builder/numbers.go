package builder

import (
	"encoding/json"
	"math"

	"example.org/umpire/rules/words"
)

// A figure may be saved in quotes, as a web form's fields are text.
type figure float64

func (f *figure) UnmarshalJSON(data []byte) error {
	const largest = 1e6
	n := json.Number("0") // and so it stays, for null
	if json.Unmarshal(data, &n) == nil {
		if value, err := n.Float64(); err == nil && math.Abs(value) <= largest {
			*f = figure(value)
			return nil
		}
	}
	return words.Refuse("%.40s stands where a number should", data)
}

// A whole is a figure with no fraction.
type whole int

func (w *whole) UnmarshalJSON(data []byte) error {
	var f figure
	if err := f.UnmarshalJSON(data); err != nil {
		return err
	}
	if *w = whole(f); figure(*w) != f {
		return words.Refuse("%.40s stands where a whole number should", data)
	}
	return nil
}
