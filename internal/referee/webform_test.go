package referee

import (
	"errors"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/sfb"
)

func TestTheFormTakesLateOrdersByTheLinkOfTheStepUnderReview(t *testing.T) {
	c := openClub(t, t.TempDir(), sfb.System{})
	c.begin("g1", skirmish)
	link, desk := c.link("g1", "Kongo"), c.link("g1", rules.Moderator)
	file := func(link, text string) error {
		_, err := c.File(t.Context(), link, Form{Text: text, Nonce: "1"})
		return err
	}
	c.reply("gm", "RESOLVE")

	c.must(file(link, "TO CLEAR: apricot"))
	c.says(c.collect()["gm"], "after the step had closed", "apricot")
	if err := file(desk, "RESOLVE"); !errors.Is(err, rebuffStale) {
		t.Errorf("the moderator's old link gives %v", err)
	}
	c.says(c.reply("gm", "ADMIT Kongo\nRESOLVE")["gm"], "The orders are entered")

	// Neither the next step nor its review is the link's.
	for range 2 {
		if err := file(link, "TO CLEAR: banana"); !errors.Is(err, rebuffStale) {
			t.Errorf("a link of an earlier step gives %v", err)
		}
		c.reply("gm", "RESOLVE")
	}
}
