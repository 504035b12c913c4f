// Package pattern parses the notation in which orders and phrases are
// described: words and marks, <placeholders>, [optional parts] and {one|other}.
package pattern

import (
	"strings"

	"example.org/umpire/rules/lazy"
)

// A Piece is one part of a pattern: a literal, a placeholder or a choice.
type Piece struct {
	Literal     string // as written
	Placeholder string
	Dots        bool // the placeholder ends in "..."
	Choices     [][]Piece
}

var token = lazy.Regexp(`<[^<>]+>|[\pL\pN]+|\S`)

// Parse returns the alternatives of a pattern, with each literal respelt.
func Parse(text string, respell func(string) string) [][]Piece {
	choices, _ := parse(token().FindAllString(text, -1), respell)
	return choices
}

// parse reads up to the closing bracket, and returns what follows it.
func parse(words []string, respell func(string) string) (choices [][]Piece, rest []string) {
	var pieces []Piece
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		switch {
		case word == "]", word == "}":
			return append(choices, pieces), words
		case word == "|":
			choices, pieces = append(choices, pieces), nil
		case word == "[", word == "{":
			var inner [][]Piece
			if inner, words = parse(words, respell); word == "[" {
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
	return append(choices, pieces), nil
}
