package report

import (
	"bytes"
	"mime/quotedprintable"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestQuotedPrintableIsTheStandardWriters(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a", " ", "\t", "\n", "=", "é", "\x00", "\x7f", "~", strings.Repeat("x", 36), strings.Repeat("x", 72)})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 200).Draw(t, "pieces"), "")
		var got, want bytes.Buffer
		writeQuotedPrintable(&got, text)
		w := quotedprintable.NewWriter(&want)
		_, _ = w.Write([]byte(text)) // a buffer takes everything
		_ = w.Close()
		if got.String() != want.String() {
			t.Fatalf("got\n%q, want\n%q", &got, &want)
		}
	})
}
