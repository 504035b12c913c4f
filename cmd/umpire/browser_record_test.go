//go:build servers

package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.org/umpire/rules"
)

func TestABattleFinishedDuringReviewAsksForNothing(t *testing.T) {
	e := openEvening(t, "sfb")
	for !strings.HasSuffix(e.summary().Step, "review") {
		e.resolve()
	}
	e.file(rules.Moderator, "FINISH DRAW")
	asking := []string{"playing out", "at work", "SOP\n", "your SOP", "Write orders", "Your orders"}
	e.visit("Xerxes")
	e.sees("The game is a draw.")
	e.misses(asking...)
	e.shoot("finished")
	e.write("STATUS")
	e.press("Preview the receipt")
	e.sees("the battle is over")
	e.misses(asking...)
	e.open(e.site + "/games/g1")
	e.sees("The battle is over")
	e.misses(asking...)
}

func TestARecordShowsDiceAndNamesLots(t *testing.T) {
	for _, c := range []struct {
		system string
		steps  int
		sides  int // of its largest die
		lot    string
	}{
		{"sfb", 3, 6, "which messages of equal priority a ship hears"},
		{"fullthrust", 1, 12, "the order in which the ships fire"},
		{"ti2", 1, 10, "the order of the action cards"},
	} {
		t.Run(c.system, func(t *testing.T) {
			e := openEvening(t, c.system)
			for range c.steps {
				e.resolve()
			}
			e.file(rules.Moderator, "FINISH DRAW")
			var read strings.Builder
			for step := range c.steps + 1 {
				e.open(fmt.Sprint(e.site, "/games/g1/steps/", step+1))
				if read.WriteString(e.text()); strings.Contains(e.text(), c.lot) {
					e.shoot("lots")
				}
				dice := ask[string](e.browser, `[...document.querySelectorAll("[aria-label='Roll, For, Dice'] td:last-child")].map(e => e.innerText).join()`)
				for _, face := range regexp.MustCompile(`\d+`).FindAllString(dice, -1) {
					if n, _ := strconv.Atoi(face); n > c.sides {
						t.Errorf("step %d shows a die of %s", step+1, face)
					}
				}
			}
			if !strings.Contains(read.String(), c.lot) {
				t.Errorf("no step says %q:\n%s", c.lot, &read)
			}
		})
	}
}

func TestAPhoneIsToldWhereThereIsMore(t *testing.T) {
	e := openEvening(t, "ti2")
	e.resolve()
	e.visit("Sol")
	e.shoot("seat")
	e.hasNearTheTop("Past reports", "Earlier report")
	e.press("Earlier report")
	e.hasNearTheTop("Later", "All past reports")
	e.open(e.site + "/games/g1")
	e.shoot("game")
	e.hasNearTheTop("Earlier step", "All steps")

	// Each table has the hint if it is too wide, and only then.
	const tables = `[...document.querySelectorAll(".scroller")].map(e => [e.scrollWidth > e.clientWidth, getComputedStyle(e, "::before").display != "none"].join()).join(" ")`
	for width, want := range map[int64]string{deskWidth: "false,false", phoneWidth: "true,true"} {
		e.do(chromedp.EmulateViewport(width, 800))
		waitUntil(t, "the tables are as "+want, func() bool {
			got := ask[string](e.browser, "%s", tables)
			return strings.Contains(got, want) && !strings.Contains(got, "true,false") && !strings.Contains(got, "false,true")
		})
	}
	e.sees("Tap or click to open at full size")
	_, err := chromedp.RunResponse(e.ctx, e.reach(`document.querySelector("a.picture span")`, kb.Enter))
	e.check(err)
	if kind := ask[string](e.browser, "document.contentType"); kind != "image/png" {
		t.Errorf("the map opens as %s", kind)
	}
}

// hasNearTheTop checks that some links can be seen without scrolling.
func (b *browser) hasNearTheTop(links ...string) {
	b.t.Helper()
	for _, words := range links {
		if !ask[bool](b, `[...document.links].some(e => e.innerText == %q && e.checkVisibility() && e.getBoundingClientRect().bottom + scrollY < innerHeight)`, words) {
			b.t.Errorf("%s: no %q on the first screen", ask[string](b, "document.title"), words)
		}
	}
}
