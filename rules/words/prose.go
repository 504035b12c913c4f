package words

import (
	"strconv"
	"strings"
)

// And lists items as a sentence would: "Kongo, Xerxes and Hermes".
func And[S ~string](items []S) string { return series(items, " and ") }

// Or lists choices as a sentence would: "Kongo, Xerxes or Hermes".
func Or[S ~string](items []S) string { return series(items, " or ") }

func series[S ~string](items []S, last string) string {
	var b strings.Builder
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			b.WriteString(last)
		default:
			b.WriteString(", ")
		}
		b.WriteString(string(item))
	}
	return b.String()
}

// Count gives a number with its noun: "1 radio", "4 radios", "2 dispatches".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "sh"):
		noun += "es"
	case len(noun) > 1 && noun[len(noun)-1] == 'y' && !strings.Contains("aeiou", noun[len(noun)-2:len(noun)-1]):
		noun = noun[:len(noun)-1] + "ies"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Clip shortens typed text that is repeated in a message.
func Clip(typed string) string {
	const most = 60
	runes := 0
	for at := range typed {
		if runes++; runes > most {
			return typed[:at] + "…"
		}
	}
	return typed
}
