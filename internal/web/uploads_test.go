package web

import (
	"bytes"
	"fmt"
	"net/url"
	"testing"
	"testing/synctest"
	"time"

	"example.org/umpire/rules"
)

// filesOf returns the attachments of the latest report on someone's page.
func (p *seatSite) filesOf(who string) []rules.File {
	p.t.Helper()
	token := p.links[who][len(privatePath):]
	latest := must(p.private.SeatPage(p.t.Context(), token)).Latest
	files := make([]rules.File, len(latest.Document.Files))
	for i := range files {
		files[i] = must(p.private.PastFile(p.t.Context(), token, latest.N, i))
	}
	return files
}

func TestTheDeskTakesFilesAsMailDoes(t *testing.T) {
	p := openSale(t, "")
	desk := p.get(p.links["gm"]).shows(served, `name="file" multiple`).link()
	north := rules.File{Name: "north.zip", Data: bytes.Repeat([]byte("n"), int(p.bodyLimit())+1)}
	south := rules.File{Name: "south.zip", Data: []byte("s")}
	script := rules.File{Name: "turn.txt", Data: []byte("\xef\xbb\xbfFILE south.zip FOR South\r\n")}
	var preview tab
	p.unchanged(func() {
		preview = p.preview(desk, "FILE north.zip FOR North\nRESOLVE", north, south).shows(served, "south.zip was sent to nobody")
		// A file that is added later joins the others, and orders in a .txt file are read.
		more := url.Values{"orders": {preview.typed()}, "keep": {fileKey(north), fileKey(south)}}
		preview = p.post(desk, more, script).shows(served, "Every line is understood", "With the file north.zip", "With the file turn.txt")
	})
	preview.file().shows(served, "FILE south.zip FOR South", "Lot 2")
	p.collect()
	for who, want := range map[string]rules.File{"ann": north, "bob": south} {
		if got := p.filesOf(who); len(got) != 1 || got[0].Name != want.Name || !bytes.Equal(got[0].Data, want.Data) {
			t.Errorf("%s has %d files, and should have only %s", who, len(got), want.Name)
		}
	}
}

func TestTheDeskRefusesTooMuchAndKeepsTheText(t *testing.T) {
	p := openSale(t, "")
	p.cfg.Limits.Mail = 100 << 10
	many := make([]rules.File, mostFiles+1)
	for i := range many {
		many[i] = rules.File{Name: fmt.Sprint(i, ".png"), Data: []byte("x")}
	}
	for _, files := range [][]rules.File{many, {{Name: "big.zip", Data: make([]byte, p.cfg.Limits.Mail+1)}}} {
		p.says(p.preview(p.links["gm"], "RESOLVE", files...).shows(rebuffed, "too large").hides("With the file").typed(), "RESOLVE")
	}
}

func TestAFormWhoseFileHasGoneIsNotFiled(t *testing.T) {
	p := openSale(t, "")
	save := rules.File{Name: "north.zip", Data: []byte("n")}
	preview := p.preview(p.links["gm"], "ANNOUNCE TO North\nYour save.\nEND", save).shows(served)
	// Another link cannot ask for the file.
	p.post(p.links["ann"], url.Values{"orders": {"PASS"}, "keep": {fileKey(save)}}).shows(rebuffed, "no longer at hand").hides("north.zip")
	p.uploads = &uploads{most: p.uploads.most}
	p.unchanged(func() { p.says(preview.file().shows(rebuffed, "no longer at hand").typed(), "Your save.") })
}

func TestUploadsLapseAndTheOldestMakeRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u, file := &uploads{most: 10}, rules.File{Name: "a", Data: []byte("1234")}
		holds := func(want string) {
			t.Helper()
			got := ""
			for _, token := range []string{"x", "y", "z"} {
				if _, all := u.find(token, []string{fileKey(file)}); all {
					got += token
				}
			}
			if got != want {
				t.Errorf("files wait for %q, want %q", got, want)
			}
		}
		for _, token := range []string{"x", "y", "y", "z"} {
			u.keep(token, []rules.File{file})
			time.Sleep(time.Minute)
		}
		holds("yz")
		time.Sleep(uploadLife - 90*time.Second)
		holds("z")
		time.Sleep(time.Minute)
		holds("")
	})
}
