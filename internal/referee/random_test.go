package referee

import (
	stdflag "flag"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/sfb"
)

const skirmish = `system: sfb
moderator: gm@example.org
players: {Kongo: ann@example.org, Xerxes: cy@example.org, Talon: bob@example.org}
sides:
- {name: Federation, flagship: Kongo, ships: [{name: Kongo, command_rating: 8}, {name: Xerxes, command_rating: 5}]}
- {name: Klingon, flagship: Talon, ships: [{name: Talon, command_rating: 4}]}
`

var commonLines = []string{
	"PASS", "PASS", "CANCEL", "CHECK", "ALSO", "WAIT", "HELP", "STATUS", "CONFIRM", "NEW KEY", "END", "Thanks, all!", "> quoted", "-- ", "GAME g1",
	"NOTE\nhello\nEND", "PRESS TO ALL\n<b>é\u00a0\u200b&\nEND", "PRESS TO", "ANNOUNCE\nnews\nEND", "RESOLVE", "RESOLVE", "PAUSE", "RESUME",
	"EXTEND 2d", "DEADLINE Friday 18:00", "ROLL 2d6 for luck", "START", "FILE map.png FOR ALL", "ROLLBACK", "ROLLBACK 2",
}

// seedProperties makes a test's properties the same on every run, unless flags say otherwise.
func seedProperties(t *testing.T, checks int) {
	t.Helper()
	for name, value := range map[string]string{"rapid.checks": strconv.Itoa(checks), "rapid.seed": "1", "rapid.nofailfile": "true"} {
		if f := stdflag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = f.Value.Set(f.DefValue) }) // it took that value before
		}
	}
}

func TestRandomMailNeverFaults(t *testing.T) {
	seedProperties(t, 10)
	t.Run("auction", randomGames(standin.Scenario, "BID one", "BID nothing", "BDI two", "ALARM 3", "LINGER 80", "ADJOURN 100", "NUDGE North",
		"SWAP now", "BEQUEATH cy", "APPRAISE vase", "FOR North\nBID three\nEND", "REPLACE South WITH cy@example.org"))
	t.Run("sfb", randomGames(skirmish, "SOP\nSpeed 12,\u00a0“fire” <now>\nEND", "SOP", "TO Kongo: close up", "TO FLEET P1: turn", "TO CLEAR: yield",
		"TO Nobody: hello", "FOR Talon\nSOP\nhold\nEND\nEND", "SITREP ALL\nquiet\nEND", "DESTROYED Xerxes", "REPLACE Talon WITH di@example.org"))
}

func randomGames(yaml string, own ...string) func(*testing.T) {
	lines := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(commonLines), rapid.SampledFrom(own)), 1, 3)
	people := rapid.SampledFrom([]string{"ann", "bob", "cy", "gm", "gm"})
	pauses := rapid.SampledFrom([]time.Duration{0, time.Minute, time.Hour, day, 3 * day})
	return func(t *testing.T) {
		folder := t.TempDir
		rapid.Check(t, func(t *rapid.T) {
			c := openClub(t, folder(), standin.System{}, sfb.System{})
			c.begin("g1", yaml)
			for range 30 {
				c.drop(people.Draw(t, "who"), strings.Join(lines.Draw(t, "lines"), "\n"))
				if told := c.pass(pauses.Draw(t, "pause"))["staff"]; strings.Contains(told, "set aside") || strings.Contains(told, "fault") {
					t.Fatal(told)
				}
			}
			if waiting := c.letters(store.LetterWaiting); len(waiting) > 0 {
				t.Fatalf("never read: %+v", waiting)
			}
			c.verifies("g1")
		})
	}
}
