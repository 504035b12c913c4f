// Package tattle writes The Galactic Tattle, the public paper of the Cygnus
// exercise (Cygnus 3). It prints what it is told, so it must be told only what
// is public. Its wording depends on the fleets' names and the turn, never on
// dice or on the order of the stories. Nothing fails.
package tattle

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A Kind is a sort of story.
type Kind int

// The kinds, the biggest news first, with the fields that each uses besides Fleet.
const (
	Victory     Kind = iota // Fleet may name several
	Capture                 // Rival took Fleet's flag
	Defeat                  // and nobody took the flag
	Wreck                   // Ship
	Hulk                    // Ship
	BlackFlag               // for harming a bystander
	Strayed                 // Ship left the arena
	Superweapon             // Ship fired a nova cannon or wave gun
	Collision               // Ship was hurt by an arrival
	Hit                     // Rival's guns hit Ship
	Blast                   // a missile, salvo or mine hit Ship
	Strafed                 // Rival's fighters hit Ship
	Unmasked                // Ship was a decoy, and is gone
	Arrival                 //
	Dogfight                // with Rival
	Miss                    // Rival's guns missed Ship
	Flak                    // Fleet shot down fighters or missiles
	Twins                   // Ship now shows as two
	Launch                  // of fighters
	Ordnance                // a launch of missiles or salvos
	Identified              // Ship is of Class
	Returned                // Ship is back in the arena
	Closing                 // Rival is N tu away
	Speeding                // Ship is making N
	quiet
)

// A Story is one public fact.
type Story struct {
	Kind         Kind
	Fleet, Rival string
	Ship, Class  string
	N            int // a figure to print or, failing that, how big the story is
}

// An Issue is one turn's paper.
type Issue struct {
	Headline   string
	Paragraphs []string
}

const (
	perKind      = 2 // stories told in full
	perIssue     = 8 // of those that change nothing in the standings
	perParagraph = 3
)

// Write makes the paper for a turn of the game between these fleets.
func Write(fleets []string, turn int, stories []Story) Issue {
	d := desk{fleets: strings.Join(fleets, "\n"), turn: max(turn, 0)}
	stories = slices.Clone(stories)
	slices.SortFunc(stories, func(a, b Story) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(b.N, a.N), cmp.Compare(a.Fleet, b.Fleet),
			cmp.Compare(a.Ship, b.Ship), cmp.Compare(a.Rival, b.Rival), cmp.Compare(a.Class, b.Class))
	})
	stories = slices.Compact(stories)
	if len(stories) == 0 || stories[0].Kind >= Closing {
		stories = append(stories, Story{Kind: quiet})
	}
	issue := Issue{Headline: strings.ToUpper(stories[0].fill(d.pick(headlines[stories[0].Kind], 0)))}
	for sentences := range slices.Chunk(d.tell(stories), perParagraph) {
		issue.Paragraphs = append(issue.Paragraphs, strings.Join(sentences, " "))
	}
	issue.Paragraphs = append(issue.Paragraphs, d.backPage(stories[0].Kind == Victory))
	return issue
}

// A desk chooses words for one issue.
type desk struct {
	fleets string
	turn   int
}

// tell words sorted stories. Past the first few of a kind, only losses and
// flags are reported, in brief.
func (d desk) tell(stories []Story) []string {
	var told []string
	for len(stories) > 0 {
		kind, n := stories[0].Kind, 1
		for n < len(stories) && stories[n].Kind == kind {
			n++
		}
		var others []string
		for i, s := range stories[:n] {
			switch {
			case i < perKind && (len(told) < perIssue || briefs[kind] != ""):
				told = append(told, s.fill(d.pick(phrasings[kind], i)))
			case s.Ship != "":
				others = append(others, s.fill("{ship} ({fleet})"))
			case kind == Capture:
				others = append(others, s.fill("{fleet}'s to {rival}"))
			default:
				others = append(others, s.Fleet)
			}
		}
		if briefs[kind] != "" && len(others) > 0 {
			told = append(told, briefs[kind]+words.And(others)+".")
		}
		stories = stories[n:]
	}
	return told
}

// pick deals from lines shuffled once for the whole game, a line a turn, so
// none comes back until all have had their turn. An issue's second story of
// a kind is dealt from half-way down.
func (d desk) pick(lines []string, nth int) string {
	deck := slices.Clone(lines)
	// These dice are seeded with what everyone knows, not with the game's secret.
	rules.Shuffle(rules.NewDice(d.fleets).Cup("", "tattle", lines[0]), deck)
	return deck[(d.turn+nth*len(lines)/perKind)%len(lines)]
}

func (d desk) hash(topic string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(d.fleets + topic))
	return h.Sum64()
}

// backPage is the next instalment of one of the serials, which take turns.
func (d desk) backPage(last bool) string {
	if last {
		return farewell
	}
	issue := max(d.turn-1, 0)
	serial := serials[(d.hash("serial")%uint64(len(serials))+uint64(issue))%uint64(len(serials))]
	return serial[issue/len(serials)%len(serial)]
}

func (s Story) fill(line string) string {
	return strings.NewReplacer("{fleet}", s.Fleet, "{rival}", s.Rival, "{ship}", s.Ship, "{class}", s.Class, "{n}", strconv.Itoa(s.N)).Replace(line)
}
