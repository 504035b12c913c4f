// Package config reads and creates umpire.yaml.
//
// A file with faults is refused whole, each fault named with its line.
// Passwords and certificates are not read until a server is dialled, so
// commands that need no mail server work without them.
package config

import (
	"strings"

	"example.org/umpire/internal/mailaddr"
)

// FileName is the name of the file in the data folder.
const FileName = "umpire.yaml"

// Config is the contents of umpire.yaml, checked, with defaults filled in.
type Config struct {
	Address    string   // where players send their orders
	Staff      []string // who is told when something needs a person
	Moderators []string // who may start games by mail, besides the staff
	IMAP, SMTP Server
	Web        Web
	Limits     Limits
}

// IsOwn reports whether mail to an address comes to Umpire.
func (c *Config) IsOwn(address string) bool {
	base, _ := mailaddr.SplitTag(address)
	return strings.EqualFold(address, c.Address) || strings.EqualFold(base, c.Address)
}

// HasMailbox reports whether orders may be waiting where only the daemon can see them.
func (c *Config) HasMailbox() bool { return c.IMAP.Addr != "" }

// Limits bounds what Umpire reads and how often it answers.
type Limits struct {
	Mail           int64 // bytes in a raw mail
	Text           int   // bytes of newly written text in a mail
	Nesting        int   // depth of MIME parts
	Seats          int   // in one game
	Scenario       int64 // bytes in a scenario or fleet file
	ProvenPerHour  int   // answers to one address's proven mail
	UnprovenPerDay int   // answers to one address's unproven mail
	ChatPerStep    int   // answers to a seat's mails running with nothing of the game in them
	PracticeGames  int   // under way at once
}

// DefaultLimits returns the limits that hold where umpire.yaml sets none.
func DefaultLimits() Limits {
	return Limits{
		Mail:           25 << 20,
		Text:           256 << 10,
		Nesting:        20,
		Seats:          200,
		Scenario:       1 << 20,
		ProvenPerHour:  60,
		UnprovenPerDay: 3,
		ChatPerStep:    5,
		PracticeGames:  50,
	}
}
