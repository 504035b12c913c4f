package referee

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
)

// Each fruit stands in one order's free text only, so whoever reads it can be told.
var (
	fruits      = strings.Fields("apricot banana cherry damson elderberry quince")
	soundOrders = map[string][]string{
		"sfb": {
			"EAF\nwarp 30, apricot 4\nphotons 8\nEND", "SOP\n1-4: speed 16\n5: banana to starboard\nEND", "TO Xerxes: Keep the cherry on my left.",
			"TO Fire Blade: Have a damson and go home.", "TO FLEET P1: Watch the elderberry", "NOTE\nThe quince is a bluff.\nEND",
		},
		"sfb-review": {
			"SITREP\nAn apricot drifts past.\nEND", "SITREP TO Federation\nYour banana is armed.\nEND", "SITREP TO Klingon\nThe cherry is tracking.\nEND",
			"DATALINK Federation seeking: The damson is a type IV.", "SET Hermes uncontrolled", "NOLOCK Kongo TO Night Hawk", "ANNOUNCE TO Kongo\nYour quince is late.\nEND",
		},
		"civilwar": {
			"To: Hood\nHold the apricot orchard.\nDo not attack.\nEND", "To: Ewell\nBring up the banana wagons.\nEND", "IPVM To: Longstreet\nI doubt the cherry.\nEND",
			"MOVE TO (10,15)", "NOTE\nThe quince is a feint.\nEND",
		},
		"fullthrust": {
			"HMS Resolute: TP1 MD3; FIRE ALL AT Kirov", "Valiant: MD2; SCAN Minsk\nFIRE ALL AT Kirov ELSE Minsk", "DD-3:\nTS2 MD4\nFIRE ALL AT Minsk",
			"PRESS TO Blue\nHave an apricot.\nIt is on us.\nEND", "NOTE\nThe quince is a decoy.\nEND",
		},
		"ti2-political": {
			"VOTE AGAINST", "PLAY Thugs ON Letnev", "TRADE WITH Hacan GIVE 5 credits GET 2 credits", "PRESS TO Hacan\nHave an apricot.\nEND",
			"PRESS TO Letnev\nHelp me to the banana.\nEND", "PRESS TO Hacan: The cherry is yours.", "NOTE\nThe quince was a lie.\nEND", "LATER\nBUILD 2 Cruisers AT Jord\nEND",
		},
		"ti2-movement": {
			"1 Carrier, 4 GF, Arnor->Lor", "2 Cruisers, Arnor->Mecatol Rex->Wellon", "1 Dreadnought, Jord->Resculon", "STANDING LOSSES Fighter, Cruiser",
			"PRESS TO Letnev\nMind the banana.\nEND", "NOTE\nThe quince was a lie.\nEND",
		},
	}
	signatures = []string{
		"\n\n-- \nZelda Quill\nQuill Pottery", "\n\nCheers,\nZelda Quill", "\nThanks\nZelda", "\n\nBest regards,\nZelda Quill\nQuill Pottery, 555-0100", "\n\nZelda",
		"\n\nSent from my iPhone",
		"\n\nThis e-mail is confidential and intended only for the addressee. If you have\nreceived it in error, please notify Zelda Quill and delete it.",
	}
)

// damage does to a mail one of the things that people and mail programs do.
func damage(t *rapid.T, mail string) string {
	lines := strings.Split(mail, "\n")
	at := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
	words := strings.Fields(lines[at])
	switch kind := rapid.SampledFrom([]string{"drop an END", "join", "wrap", "mistype", "small letters"}).Draw(t, "damage"); {
	case kind == "drop an END":
		if i := slices.Index(lines[at:], "END"); i >= 0 {
			lines = slices.Delete(lines, at+i, at+i+1)
		}
	case kind == "join" && at+1 < len(lines):
		lines = slices.Replace(lines, at, at+2, strings.TrimSpace(lines[at]+" "+lines[at+1]))
	case kind == "wrap" && len(words) > 1:
		cut := rapid.IntRange(1, len(words)-1).Draw(t, "word")
		lines[at] = strings.Join(words[:cut], " ") + "\n" + strings.Join(words[cut:], " ")
	case kind == "mistype" && len(words) > 0 && !strings.HasSuffix(lines[at], ".") && !slices.ContainsFunc(fruits, func(f string) bool { return strings.Contains(lines[at], f) }):
		i := rapid.IntRange(0, len(words)-1).Draw(t, "word")
		words[i] = mistype(t, words[i])
		lines[at] = strings.Join(words, " ")
	case kind == "small letters":
		lines[at] = strings.ToLower(lines[at])
	}
	return strings.Join(lines, "\n")
}

// mistype drops, doubles or swaps a letter of a keyword or a name.
func mistype(t *rapid.T, word string) string {
	if len(word) < 3 || !unicode.IsUpper(rune(word[0])) || strings.ContainsFunc(strings.TrimRight(word, ":;,"), func(r rune) bool { return !unicode.IsLetter(r) }) {
		return word
	}
	i := rapid.IntRange(1, len(strings.TrimRight(word, ":;,"))-1).Draw(t, "letter")
	return rapid.SampledFrom([]string{word[:i] + word[i+1:], word[:i] + word[i-1:], word[:i-1] + word[i:i+1] + word[i-1:i] + word[i+1:]}).Draw(t, "slip")
}

func TestDamagedOrdersComeToTheSameOrAreAskedAbout(t *testing.T) {
	seedProperties(t, 250)
	for name, orders := range soundOrders {
		t.Run(name, func(t *testing.T) {
			s := setStage(t, name)
			rapid.Check(t, func(t *rapid.T) {
				chosen := rapid.SliceOfNDistinct(rapid.SampledFrom(orders), 1, 4, rapid.ID).Draw(t, "orders")
				if s.seat == rules.Moderator {
					chosen = append(chosen, "RESOLVE")
				}
				sound := strings.Join(chosen, rapid.SampledFrom([]string{"\n", "\n\n"}).Draw(t, "gap"))
				damaged := sound
				for range rapid.IntRange(1, 2).Draw(t, "damages") {
					damaged = damage(t, damaged)
				}
				if rapid.Bool().Draw(t, "signed") {
					damaged += rapid.SampledFrom(signatures).Draw(t, "signature")
				}
				meant, got := s.try(sound), s.try(damaged)
				if meant.asked {
					t.Fatalf("sound orders are refused:\n%s", meant.receipt)
				}
				if seat, words := leak(meant, got, chosen); words != "" {
					t.Fatalf("%s gets %q from:\n%s\n\n%s", seat, words, damaged, got.receipt)
				}
				if !got.asked && (!sameView(meant.view, got.view, "") || meant.awaited != got.awaited || lost(meant, got)) {
					t.Fatalf("misread:\n%s\n\n%s", damaged, got.receipt)
				}
			})
		})
	}
}

// leak returns words that a player gets from the damaged mail, and would not from the sound one.
func leak(meant, got effect, orders []string) (rules.Seat, string) {
	telltales := append([]string{"zelda", "pottery", "confidential", "iphone"}, fruits...)
	for _, order := range orders {
		if !slices.ContainsFunc(fruits, func(f string) bool { return strings.Contains(order, f) }) && order != "RESOLVE" {
			telltales = append(telltales, wordsOf(strings.Split(strings.TrimPrefix(order, "LATER\n"), "\n")[0]))
		}
	}
	for seat, heard := range got.heard {
		for _, words := range telltales {
			if strings.Contains(wordsOf(heard), words) && !strings.Contains(wordsOf(meant.heard[seat]), words) {
				return seat, words
			}
		}
	}
	return "", ""
}

// lost reports whether some words that the sound mail passes on fail to arrive.
func lost(meant, got effect) bool {
	_, words := leak(got, meant, nil)
	return words != ""
}
