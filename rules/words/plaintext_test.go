package words_test

import (
	"testing"

	"example.org/umpire/rules/words"
)

func TestPlainText(t *testing.T) {
	for _, data := range []string{
		"aö\né", "\ufeffaö\r\né", "a\xf6\r\xe9", "aö\n\xe9",
		"\xff\xfea\x00\xf6\x00\n\x00\xe9\x00", "\xfe\xff\x00a\x00\xf6\x00\n\x00\xe9", "a\x00\xf6\x00\n\x00\xe9\x00",
	} {
		if got := words.PlainText([]byte(data)); got != "aö\né" {
			t.Errorf("PlainText(%q) = %q", data, got)
		}
	}
}
