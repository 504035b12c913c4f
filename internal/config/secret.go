package config

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// A Secret is text that shows as "[hidden]" however it is printed, logged or
// encoded. Only a conversion to string reveals it.
type Secret string

const hidden = "[hidden]"

// Format implements fmt.Formatter.
func (Secret) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, hidden) }

// MarshalText implements encoding.TextMarshaler.
func (Secret) MarshalText() ([]byte, error) { return []byte(hidden), nil }

// UnmarshalText implements encoding.TextUnmarshaler. Spaces at either end are kept.
func (s *Secret) UnmarshalText(text []byte) error {
	*s = Secret(text)
	return nil
}

// Hide takes the secret out of an error. Some servers quote a command that they refuse.
func (s Secret) Hide(err error) error {
	// One so short is found in ordinary words, and hiding it there would give it away.
	const shortest = 4
	if len(s) < shortest || !strings.Contains(err.Error(), string(s)) {
		return err
	}
	return errors.New(strings.ReplaceAll(err.Error(), string(s), hidden))
}
