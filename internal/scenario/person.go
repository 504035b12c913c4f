package scenario

import (
	"net/mail"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Person is a player or moderator. Two people may share an address, if they
// give different names.
type Person struct {
	Name    string `json:"name,omitempty" yaml:"name"`
	Address string `json:"address" yaml:"address"` // in lower case
	// Computer marks a player whose address is no mailbox. It only tells it from the computer in another seat.
	Computer bool `json:"computer,omitempty" yaml:"-"`
}

// Mail programs turn a typed address into "a@b <mailto:a@b>".
var linked = lazy.Regexp(`(?i) ?[<\[(]mailto:[^>\])]*[>\])]`)

// ParsePerson reads "ann@example.org" or "Ann <ann@example.org>".
func ParsePerson(text string) (Person, error) {
	text = strings.TrimSpace(linked().ReplaceAllString(text, ""))
	var name string
	address := text
	if open := strings.LastIndex(text, "<"); open >= 0 && strings.HasSuffix(text, ">") {
		name, address = strings.Trim(text[:open], ` "“”`), text[open+1:len(text)-1]
	}
	address = strings.ToLower(strings.TrimSpace(address))
	parsed, err := mail.ParseAddress(address)
	if err != nil || parsed.Address != address || len(address) > 254 || len(name) > 100 {
		return Person{}, words.Refuse(`"%.80s" is no mail address. Write one such as ann@example.org or Ann <ann@example.org>.`, text)
	}
	if strings.EqualFold(name, address) {
		name = ""
	}
	return Person{Name: strings.Join(strings.Fields(name), " "), Address: address}, nil
}

// Is reports whether two entries are the same person.
func (p Person) Is(other Person) bool {
	return p.Address == other.Address && (p.Name == "" || other.Name == "" || words.Fold(p.Name) == words.Fold(other.Name))
}

func (p Person) String() string {
	switch {
	case p.Computer:
		return ComputerWord
	case p.Name == "":
		return p.Address
	}
	return p.Name + " <" + p.Address + ">"
}
