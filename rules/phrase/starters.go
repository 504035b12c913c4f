package phrase

import (
	"slices"
	"strings"

	"example.org/umpire/rules/internal/pattern"
)

// starters are what a match of a pattern can start with. Most patterns fail at
// their first word, and these show that without a walk through every option.
type starters struct {
	literals set
	classes  []string
}

// add enters the starters of some pieces, and reports whether all of them may be left out.
func (s *starters) add(pieces []pattern.Piece) (optional bool) {
	if s.literals == nil {
		s.literals = set{}
	}
	for _, piece := range pieces {
		if !s.addPiece(piece) {
			return false
		}
	}
	return true
}

func (s *starters) addPiece(piece pattern.Piece) (optional bool) {
	switch {
	case piece.Choices != nil:
		for _, choice := range piece.Choices {
			optional = s.add(choice) || optional
		}
	case piece.Literal == "~":
		for _, mark := range pauses {
			s.literals[mark] = true
		}
		return true
	case piece.Literal != "":
		s.literals[piece.Literal] = true
	default:
		if class := piece.Placeholder[strings.Index(piece.Placeholder, ":")+1:]; !slices.Contains(s.classes, class) {
			s.classes = append(s.classes, class)
		}
	}
	return optional
}

func (p *parser) hasStarter(s starters, at int) bool {
	return at < len(p.words) && (p.words[at].in(s.literals) || slices.ContainsFunc(s.classes, func(class string) bool { return len(p.find(class, at)) > 0 }))
}
