package hex

import (
	"errors"
	"fmt"
	"strconv"

	"gopkg.in/yaml.v3"

	"example.org/umpire/rules/lazy"
)

var (
	written = lazy.Regexp(`^\s*[(\[]?\s*(-?\d{1,6})(?:\s*[,;/]\s*|\s+)(-?\d{1,6})\s*[)\]]?\s*$`)
	errForm = errors.New("a hex is two whole numbers, column then row, such as [12, 30]")
)

// Parse reads "(12,30)", "[12, 30]", "12/30" and the like.
func Parse(text string) (Hex, error) {
	parts := written().FindStringSubmatch(text)
	if parts == nil {
		return Hex{}, errForm
	}
	col, _ := strconv.Atoi(parts[1])
	row, _ := strconv.Atoi(parts[2])
	return Hex{col, row}, nil
}

func (h Hex) String() string { return fmt.Sprintf("(%d,%d)", h.Col, h.Row) }

// MarshalText writes (12,30), which lets a hex be a key in JSON.
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads what Parse does.
func (h *Hex) UnmarshalText(text []byte) (err error) {
	*h, err = Parse(string(text))
	return err
}

// MarshalJSON writes [12,30].
func (h Hex) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d]", h.Col, h.Row), nil }

// UnmarshalJSON reads [12,30] or "(12,30)".
func (h *Hex) UnmarshalJSON(data []byte) error {
	switch {
	case string(data) == "null":
		return nil
	case len(data) > 1 && data[0] == '"':
		data = data[1 : len(data)-1]
	}
	return h.UnmarshalText(data)
}

// UnmarshalYAML reads [12, 30] or "(12,30)".
func (h *Hex) UnmarshalYAML(node *yaml.Node) error {
	text := node.Value
	if node.Kind == yaml.SequenceNode && len(node.Content) == 2 {
		text = node.Content[0].Value + "," + node.Content[1].Value
	}
	return h.UnmarshalText([]byte(text))
}
