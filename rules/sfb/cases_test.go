package sfb_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/words"
)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// battle is testdata/battle.yaml with more keys. Unless they say so, it has no review.
// The key "reinforcement: Wolves" is set on that ship.
func battle(t testing.TB, keys ...string) suite.Setup {
	t.Helper()
	text, fleets := "", read(t, "testdata/battle.yaml")
	for _, key := range keys {
		if name, ok := strings.CutPrefix(key, "reinforcement: "); ok {
			fleets = strings.Replace(fleets, "{name: "+name+",", "{name: "+name+", reinforcement: true,", 1)
		} else {
			text += key + "\n"
		}
	}
	if !strings.Contains(text, "review:") {
		text += "\nreview: false"
	}
	return suite.Setup{System: sfb.System{}, Scenario: text + "\n" + fleets}
}

// TestRuleCases plays testdata/*.txt. A case starts at "== name (scenario
// keys)", and each line of it is one of:
//
//	SEAT sends ["phrase of the answer" ...]   the indented lines, all accepted
//	SEAT is refused "phrase of the reason"    the indented lines
//	SEAT chats                                the indented lines, none an order
//	SEAT reads "phrase" ...                   in that order, in its report and receipt
//	SEAT never reads "phrase" ...             in anything that it can be shown
//	SEAT is awaited, is not awaited, is mailed, is not mailed
//	SEAT may press ["seat" ...]
//	close ["label of the next step" ...]      once for each label
func TestRuleCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		for _, text := range strings.Split("\n"+read(t, file), "\n== ")[1:] {
			title, script, _ := strings.Cut(text, "\n")
			name, keys, _ := strings.Cut(strings.TrimSuffix(title, ")"), " (")
			t.Run(name, func(t *testing.T) {
				p := play{T: t, Table: suite.Open(t, battle(t, strings.Split(keys, ", ")...))}
				for _, s := range statement.FindAllStringSubmatch(script, -1) {
					p.do(s[1], strings.ReplaceAll(s[2], "\n  ", "\n"))
				}
			})
		}
	}
}

var (
	statement = regexp.MustCompile(`(?m)^([^\s#].*)((?:\n+  .*)*)`)
	sentence  = regexp.MustCompile(`^(.*?) ?(sends|is refused|chats|never reads|reads|is (?:not )?(?:awaited|mailed)|may press|close)((?: "[^"]*")*)$`)
	quoted    = regexp.MustCompile(`"([^"]*)"`)
)

type play struct {
	*testing.T
	*suite.Table
	mailed []rules.Seat
}

func (p *play) do(line, mail string) {
	parts := sentence.FindStringSubmatch(line)
	if parts == nil {
		p.Fatalf("cannot read %q", line)
	}
	seat, verb := rules.Seat(parts[1]), parts[2]
	if seat != rules.Moderator && verb != "close" && !slices.Contains(p.Seats(), seat) {
		p.Fatalf("no seat in %q", line)
	}
	var phrases []string
	for _, q := range quoted.FindAllStringSubmatch(parts[3], -1) {
		phrases = append(phrases, q[1])
	}
	holds := true
	switch verb {
	case "sends":
		suite.Contains(p.T, p.Order(seat, mail).String(), phrases...)
	case "is refused":
		p.Refused(seat, mail, phrases...)
	case "chats":
		a := p.Send(seat, mail)
		holds, line = len(a.Filed)+len(a.Acts)+len(a.Refused) == 0 && len(a.Chat) > 0, line+":\n"+a.String()
	case "reads":
		text := p.Report(seat) + p.Receipt(seat)
		for _, phrase := range phrases {
			suite.Contains(p.T, text, phrase)
			_, text, _ = strings.Cut(text, phrase)
		}
	case "never reads":
		suite.Lacks(p.T, p.Everything(seat), phrases...)
	case "is awaited", "is not awaited":
		holds = slices.Contains(p.Awaited(), seat) == (verb == "is awaited")
	case "is mailed", "is not mailed":
		holds = slices.Contains(p.mailed, seat) == (verb == "is mailed")
	case "may press":
		holds = words.And(p.View(seat).Company().Press) == words.And(phrases)
	case "close":
		for i := range max(len(phrases), 1) {
			p.mailed = p.Resolve().Reports
			holds = holds && (phrases == nil || p.Step().Label == phrases[i])
		}
	}
	if !holds {
		p.Fatalf("at %s, not so: %s", p.Step().Label, line)
	}
}
