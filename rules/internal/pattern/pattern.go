// Package pattern parses the notation in which orders and phrases are
// described: words and marks, <placeholders>, [optional parts] and {one|other}.
package pattern

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Piece is one part of a pattern: a literal, a placeholder or a choice.
type Piece struct {
	Literal     string // as written
	Placeholder string
	Dots        bool // the placeholder ends in "..."
	Choices     [][]Piece
}

// Parse returns the alternatives of a pattern, with each literal respelt.
func Parse(text string, respell func(string) string) [][]Piece {
	choices, _ := parse(text, respell)
	return choices
}

// cutToken takes a placeholder, a word or a mark off the front of a pattern.
func cutToken(text string) (token, rest string) {
	text = strings.TrimSpace(text)
	if inside, opens := strings.CutPrefix(text, "<"); opens {
		if end := strings.IndexAny(inside, "<>"); end > 0 && inside[end] == '>' {
			return text[:end+len("<>")], inside[end+1:]
		}
	}
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
	if len(rest) == len(text) {
		_, size := utf8.DecodeRuneInString(text)
		rest = text[size:]
	}
	return text[:len(text)-len(rest)], rest
}

// parse reads up to the closing bracket, and returns what follows it.
func parse(text string, respell func(string) string) (choices [][]Piece, rest string) {
	var pieces []Piece
	for {
		var word string
		switch word, text = cutToken(text); {
		case word == "", word == "]", word == "}":
			return append(choices, pieces), text
		case word == "|":
			choices, pieces = append(choices, pieces), nil
		case word == "[", word == "{":
			var inner [][]Piece
			if inner, text = parse(text, respell); word == "[" {
				inner = append(inner, nil)
			}
			pieces = append(pieces, Piece{Choices: inner})
		case len(word) > 2 && word[0] == '<':
			name, dots := strings.CutSuffix(word[1:len(word)-1], "...")
			pieces = append(pieces, Piece{Placeholder: name, Dots: dots})
		default:
			pieces = append(pieces, Piece{Literal: respell(word)})
		}
	}
}
