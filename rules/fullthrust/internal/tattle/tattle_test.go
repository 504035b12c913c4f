package tattle

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

var fleets = []string{"Red", "Blue", "Green"}

func TestThirtyTurnsOfTheSameNewsVary(t *testing.T) {
	for kind := range quiet + 1 {
		stories := []Story{{kind, "Red", "Blue", "Kirov", "Lancer", 40}, {kind, "Red", "Blue", "Kirov", "Lancer", 41}}
		var last Issue
		var lastLines []string
		backPages, seen := map[string]bool{}, map[string]bool{}
		for turn := 1; turn <= 30; turn++ {
			issue := Write(fleets, turn, stories)
			d := desk{strings.Join(fleets, "\n"), turn}
			lines := []string{d.pick(phrasings[kind], 0), d.pick(phrasings[kind], 1)}
			if issue.Headline == last.Headline || lines[0] == lines[1] || slices.Contains(lastLines, lines[0]) || slices.Contains(lastLines, lines[1]) {
				t.Errorf("kind %d repeats itself on turn %d: %v", kind, turn, issue)
			}
			if text := issue.Headline + strings.Join(issue.Paragraphs, " "); strings.ContainsAny(text, "{}") {
				t.Errorf("a blank is left in %q", text)
			}
			last, lastLines, seen[lines[0]] = issue, lines, true
			backPages[issue.Paragraphs[len(issue.Paragraphs)-1]] = true
		}
		if len(seen) < 6 || kind != Victory && len(backPages) != 30 {
			t.Errorf("kind %d: %d phrasings and %d back pages in thirty turns", kind, len(seen), len(backPages))
		}
	}
}

func TestEveryLossIsPrintedWhateverTheOrder(t *testing.T) {
	ships := []string{"Kirov", "Minsk", "Tern", "Wasp", "Oriel"}
	var stories []Story
	for _, ship := range ships {
		stories = append(stories, Story{Kind: Hit, Fleet: "Blue", Rival: "Red", Ship: "Ark"}, Story{Kind: Wreck, Fleet: "Red", Ship: ship})
	}
	issue := Write(fleets, 7, stories)
	for _, ship := range ships {
		if !strings.Contains(strings.Join(issue.Paragraphs, " "), ship) {
			t.Errorf("%s is missing from %v", ship, issue)
		}
	}
	slices.Reverse(stories)
	if again := Write(fleets, 7, stories); !reflect.DeepEqual(issue, again) {
		t.Errorf("the order of events shows:\n%v\n%v", issue, again)
	}
}
