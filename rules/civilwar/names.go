package civilwar

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

const (
	longestName = 60
	notInNames  = ":,<>|()\n"
)

func asName(typed string) rules.Seat { return rules.Seat(strings.Join(strings.Fields(typed), " ")) }

// pathSuffix tells imported leaders of one name apart.
var pathSuffix = lazy.Regexp(` \d+(\.\d+)+$`)

// surname returns the last word of a name, folded.
func surname(name rules.Seat) string {
	plain := string(name)
	if strings.Contains(plain, ".") {
		plain = pathSuffix().ReplaceAllString(plain, "")
	}
	return words.Fold(plain[strings.LastIndex(plain, " ")+1:])
}

// readName reads a newcomer's name. Any words could be one, so it must not swallow an order that was joined to its line.
func (m moderator) readName(typed string) (rules.Seat, error) {
	name, keywords := asName(typed), []string{"RESOLVE", "FINISH", "FILE", "ANNOUNCE"}
	for _, f := range m.Forms() {
		keywords = append(keywords, strings.Fields(f.Pattern)[0])
	}
	if slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return slices.Contains(keywords, word) }) {
		return "", words.Refuse("%q looks like a name joined to another order. Give each order a line of its own.", words.Clip(typed))
	}
	return name, nil
}

// checkName refuses a name that orders could not tell from every other.
func (cs commanders) checkName(name rules.Seat) error {
	folded := words.Fold(string(name))
	switch {
	case folded == "":
		return words.Refuse("A commander needs a name.")
	case len(cs) >= mostCommanders:
		return words.Refuse("A battle has at most %d commanders.", mostCommanders)
	case len([]rune(name)) > longestName:
		return words.Refuse("A name has at most %d characters. Shorten this one.", longestName)
	case strings.ContainsAny(string(name), notInNames):
		return words.Refuse("Orders could not name %q. Leave out colons, commas, bars and brackets.", name)
	case slices.Contains([]string{"moderator", "all", "public", "end"}, folded):
		return words.Refuse("%q has a meaning of its own in orders. Choose another name.", name)
	case slices.ContainsFunc(cs, func(c commander) bool { return words.Fold(string(c.Name)) == folded }):
		return words.Refuse("There is already a commander called %s. Add an initial to one of them.", name)
	}
	return nil
}

// checkNewName also refuses a name that already finds somebody.
func (cs commanders) checkNewName(name rules.Seat) error {
	if err := cs.checkName(name); err != nil {
		return err
	}
	bearers := cs.where(func(c *commander) bool { return c.knownAs(name) })
	if other := directoryOf(cs).exactly(string(name)); other != nil {
		bearers = append(bearers, other)
	}
	if len(bearers) > 0 {
		return words.Refuse("Orders to %s go to %s. Choose another name.", name, bearers[0].Name)
	}
	return nil
}

// knownAs reports whether a name is one of his aliases.
func (c *commander) knownAs(name rules.Seat) bool {
	return slices.ContainsFunc(c.Aliases, func(alias string) bool { return words.Fold(alias) == words.Fold(string(name)) })
}
