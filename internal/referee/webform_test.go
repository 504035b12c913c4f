package referee

import (
	"errors"
	"strings"
	"testing"

	"example.org/umpire/internal/referee/pages"

	"example.org/umpire/rules"
	"example.org/umpire/rules/sfb"
)

func TestTheFormTakesLateOrdersByTheLinkOfTheStepUnderReview(t *testing.T) {
	c := openClub(t, t.TempDir(), sfb.System{})
	c.begin("g1", skirmish)
	link, desk := c.link("g1", "Kongo"), c.link("g1", rules.Moderator)
	file := func(link, text string) error {
		_, err := c.File(t.Context(), link, pages.Form{Text: text, Nonce: "1"})
		return err
	}
	isStale := func(err error) bool {
		refusal, _ := errors.AsType[pages.FormError](err)
		return strings.Contains(string(refusal), "for a step that has closed")
	}
	c.reply("gm", "RESOLVE")

	c.must(file(link, "TO CLEAR: apricot"))
	c.says(c.collect()["gm"], "after the step had closed", "apricot")
	if err := file(desk, "RESOLVE"); !isStale(err) {
		t.Errorf("the moderator's old link gives %v", err)
	}
	c.says(c.reply("gm", "ADMIT Kongo\nRESOLVE")["gm"], "The orders are entered")

	// Neither the next step nor its review is the link's.
	for range 2 {
		if err := file(link, "TO CLEAR: banana"); !isStale(err) {
			t.Errorf("a link of an earlier step gives %v", err)
		}
		c.reply("gm", "RESOLVE")
	}
}
