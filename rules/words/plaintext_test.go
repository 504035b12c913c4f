package words_test

import (
	"strings"
	"testing"

	"example.org/umpire/rules/words"
)

func TestPlainText(t *testing.T) {
	for _, data := range []string{
		"aö\né", "\ufeffaö\r\né", "a\xf6\r\xe9",
		"\xff\xfea\x00\xf6\x00\n\x00\xe9\x00", "\xfe\xff\x00a\x00\xf6\x00\n\x00\xe9",
	} {
		if got := words.PlainText([]byte(data)); got != "aö\né" {
			t.Errorf("PlainText(%q) = %q", data, got)
		}
	}
}

func TestPlainTextWhereverTheFirstAccentLies(t *testing.T) {
	for _, at := range []int{0, 1022, 1023, 1024, 5000} {
		before := strings.Repeat("a", at)
		for saved, want := range map[string]string{
			"é": "é", "\xe9": "é", "\xe9a": "éa", strings.Repeat("艦", 400): strings.Repeat("艦", 400),
		} {
			if got := words.PlainText([]byte(before + saved)); got != before+want {
				t.Errorf("%.9q after %d letters is read as %.9q", saved, at, got[at:])
			}
		}
	}
}
