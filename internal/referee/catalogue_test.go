package referee

import (
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/sfb"
)

func TestAFormIsToldThatAScenarioComesByMail(t *testing.T) {
	c := openClub(t, t.TempDir(), sfb.System{})
	c.cfg.Web.URL, c.cfg.Staff = "https://games.example.org", []string{"gm@example.org"}
	c.begin("g1", skirmish)
	_, err := c.File(t.Context(), c.link("g1", rules.Moderator), Form{Text: "SCENARIO convoy-raid", Nonce: "1"})
	c.must(err)
	receipt := c.collect()["gm"]
	c.says(receipt, "convoy-raid.yaml comes with the mailed receipt")
	c.neverSays(receipt, "is attached")
}
