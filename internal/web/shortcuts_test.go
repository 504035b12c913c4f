package web

import (
	"net/url"
	"testing"
)

func TestAShortcutGoesWhereItIsReadAsAnOrder(t *testing.T) {
	for typed, want := range map[string]string{
		" \n":                         "RESOLVE",
		"SITREP\nA comet.\nEND":       "RESOLVE\n\nSITREP\nA comet.\nEND",
		"SITREP\nNo end to it":        "RESOLVE\n\nSITREP\nNo end to it",
		"SITREP\nResolve\nEND":        "RESOLVE\n\nSITREP\nResolve\nEND",
		"PAUSE\n\nRESOLVE\n\nROLL d6": "PAUSE\n\nRESOLVE\n\nROLL d6",
		"ROLL d6\nresolve\n":          "ROLL d6\nresolve\n",
	} {
		if got := withShortcut(typed, orderResolve); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestAShortcutAddsToWhatIsTypedAndFilesNothing(t *testing.T) {
	p := openSale(t, "")
	p.get(p.links["ann"]).hides(`name="add"`)
	p.get(p.links["gm"]).shows(served, `name="add" value="RESOLVE"`)
	var preview tab
	p.unchanged(func() {
		preview = p.post(p.links["gm"], url.Values{"orders": {"ANNOUNCE\nGoing, going.\nEND"}, "add": {"RESOLVE"}})
	})
	preview.shows(served, "Every line is understood").file().shows(served, "Lot 1 is closed.")
	p.says(p.collect()["ann"], "| Going, going.", "Lot 2")
}
