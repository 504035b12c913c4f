package txn

import (
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
)

func TestJoiningLosesNoWordAndNoFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var mails []Outgoing
		for range rapid.IntRange(0, 60).Draw(t, "mails") {
			var m Outgoing
			m.Info.To = rapid.SampledFrom([]string{"ann", "bob"}).Draw(t, "to")
			word := rapid.SampledFrom([]string{"plum", "pear", "fig"}).Draw(t, "word")
			m.Text("News.")
			m.Quote("", word)
			m.Text("The deadline stands.")
			m.Files = []rules.File{{Name: "map.png", Data: []byte(word)}}
			mails = append(mails, m)
		}
		read := func(mails []Outgoing, reader string) (words string, files map[string]bool, count int) {
			files = map[string]bool{}
			for _, m := range mails {
				if m.Info.To != reader {
					continue
				}
				count++
				for _, b := range m.Blocks {
					if b.Kind == rules.QuoteBlock {
						words += b.Text + " "
					}
				}
				for _, f := range m.Files {
					files[string(f.Data)] = true
				}
			}
			return words, files, count
		}
		wantWords, wantFiles, written := read(mails, "ann")
		words, files, sent := read(joinFloods(mails), "ann")
		if words != wantWords || len(files) != len(wantFiles) || sent != min(written, mostMails) {
			t.Fatalf("%d mails with %q and %d files became %d with %q and %d", written, wantWords, len(wantFiles), sent, words, len(files))
		}
	})
}
