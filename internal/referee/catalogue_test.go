package referee

import (
	"testing"

	"example.org/umpire/internal/referee/pages"

	"example.org/umpire/rules"
	"example.org/umpire/rules/sfb"
)

func TestAFormIsToldThatAScenarioComesByMail(t *testing.T) {
	c := openClub(t, t.TempDir(), sfb.System{})
	c.Club.Config.Web.URL, c.Club.Config.Staff = "https://games.example.org", []string{"gm@example.org"}
	c.begin("g1", skirmish)
	_, err := c.File(t.Context(), c.link("g1", rules.Moderator), pages.Form{Text: "SCENARIO convoy-raid", Nonce: "1"})
	c.must(err)
	receipt := c.collect()["gm"]
	c.says(receipt, "convoy-raid.yaml comes with the mailed receipt")
	c.neverSays(receipt, "is attached")
}
