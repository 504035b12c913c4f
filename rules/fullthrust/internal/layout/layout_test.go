package layout

import (
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
)

func TestASummaryCutsItsLastListsFirst(t *testing.T) {
	names := slices.Repeat([]string{"Resolute"}, 12) // 2 lines
	got := Summary(3, Item{"Lost:", names}, Item{"Hit:", names})
	if len(got) != 2 || strings.Count(got[0], "Resolute") != 12 || got[1] != "Hit: Resolute, Resolute, Resolute, Resolute, Resolute and 7 more." {
		t.Errorf("got %q", got)
	}
}

func TestOnlyWhatDoesNotFitIsAttached(t *testing.T) {
	section := func(title string, size, detail int) (s Section) {
		s.Heading("%s", title)
		s.Text("%s", strings.Repeat(title[:1], size))
		s.Detail = detail
		return s
	}
	d := Fit("more.txt", section("Summary", room/3, 0), section("Dice", room/3, 2), section("Charts", room/3, 1))
	isWhole := func(letters string) bool {
		return slices.ContainsFunc(d.Blocks, func(b rules.Block) bool { return strings.HasPrefix(b.Text, letters) })
	}
	if !isWhole("SS") || isWhole("DD") || !isWhole("CC") || len(d.Files) != 1 || strings.Count(string(d.Files[0].Data), "D") != room/3+1 {
		t.Errorf("the report has %d blocks and %d files", len(d.Blocks), len(d.Files))
	}
}
