//go:build servers

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"example.org/umpire/rules"
)

func TestTheDeskTakesEachSidesSave(t *testing.T) {
	e := openEvening(t, "civilwar")
	for !slices.Contains(e.summary().Awaiting, rules.Moderator) {
		e.resolve()
	}
	var saves []string
	for _, name := range []string{"union.bte", "south.bte"} {
		// Together they are more than any other link may send.
		saves = append(saves, filepath.Join(t.TempDir(), name))
		e.check(os.WriteFile(saves[len(saves)-1], bytes.Repeat([]byte(name), 200_000), 0o644))
	}
	e.visit(rules.Moderator)
	e.write("FILE union.bte FOR Union")
	e.do(chromedp.SetUploadFiles("#file", saves))
	e.press("RESOLVE")
	e.sees("south.bte was sent to nobody", "RESOLVE would not be done", "With the file union.bte")
	e.shoot("unclaimed")

	e.do(e.reach(`[...document.querySelectorAll("[name=keep]")].at(-1)`, " "))
	e.press("Preview again")
	e.sees("Every line is understood")
	e.press("File these orders")
	e.sees("FILE union.bte FOR", "is closed.")
	e.visit("Reynolds")
	e.sees("Attachments", "union")
}
