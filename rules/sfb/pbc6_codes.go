package sfb

import (
	"slices"
	"strings"
	"unicode"

	"example.org/umpire/rules/lazy"
)

// The two rules for codes.
const (
	spoken      = "spoken"      // PBC6.1
	codemeister = "codemeister" // PBC6.2
)

// abbreviations are the standard ones that PBC6.11 allows.
var abbreviations = wordSet(
	"SFB PBEM SOP SITREP EA EAF SSD DAC BPV WS IMP MC TM SPD HET TAC EM ED",                             // procedure, maneuver
	"EW ECM ECCM OEW AFC PFC UIM DERFACS ATG",                                                           // electronics
	"PH PH-1 PH-2 PH-3 PH-4 PH-G P1 P2 P3 P4 PHOT DISR OL PROX PL PL-R PL-S PL-G PL-F PL-D EPT PPT",     // weapons
	"PPD HB ESG SFG ADD MW DF SW TB T-BOMB NSM II III IV VI",                                            // weapons, drone types
	"SP WW SS MRS GAS FTR PF PFT WBP APR AWR BTTY TRAC TRAN AUX EMER CDR EDR BP H&R",                    // small craft, systems
	"FA FX FH RA RX RH LS RS LF RF LR RR FED KLI ROM GOR KZI ISC",                                       // arcs, empires
	"BB DN DNG BCH BCG BC CC CB CA NCA GSC CS CL NCL CLC CW CM MCC CDD HDD BDD DD DW FF FFG POL SC",     // hulls
	"CV CVA CVS SB BATS WE KE B10 C9 C8 C7 D7 D7C D7L D6 D6D D5 D5C D5L F5 F5C F5L E4 E3 G2 K9R KR KRC", // hulls
	"K7R K5R K4R",
)

// emphatic are short words that people put in capitals to be heard.
var emphatic = wordSet(
	"ALL AND ANY ARE AT AWAY BACK BREAK CLOAK CLOSE DO DOWN FAST FIRE FLEET FOR GET GO HARD HELP HOLD IN IS IT KILL",
	"LEFT ME MUST MY NEVER NO NOT NOW OF OFF OK ON ONE ONLY OUT PORT RIGHT RUN SLOW STAY STOP THE THEM TO TURN UP WAIT YES YOU",
)

// callWords are letters of the spelling alphabet with no use in a battle.
var callWords = wordSet("CHARLIE FOXTROT JULIET KILO LIMA OSCAR PAPA QUEBEC ROMEO SIERRA TANGO WHISKEY YANKEE ZULU")

func wordSet(lines ...string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(strings.Join(lines, " ")) {
		set[word] = true
	}
	return set
}

var (
	anyWord = lazy.Regexp(`[\pL\pN]+(?:[&'’-][\pL\pN]+)*`)
	// A hex with its facing, a number, an ordinal, "2x", a turn, or one letter.
	plainFigure = lazy.Regexp(`^(?:\d{4}[A-F]|\d{1,4}(?:ST|ND|RD|TH|X)?|T\d{1,2}|\pL)$`)
)

// A censor picks out words that may be code. It only points: whether to
// block is the moderator's call (PBC6.12).
type censor struct {
	names map[string]bool // the words in this battle's names and classes
}

func (b battle) censor() censor {
	var names []string
	for _, s := range b.Ships {
		names = append(names, string(s.Name), s.Class, b.conditions[s.Name].Side)
	}
	for _, q := range b.squadrons {
		names = append(names, q.Name)
	}
	return censor{wordSet(strings.ToUpper(strings.Join(names, " ")))}
}

func (c censor) suspects(text string) []string {
	shouting := text == strings.ToUpper(text)
	var suspects []string
	for _, word := range anyWord().FindAllString(text, -1) {
		stem, _, _ := strings.Cut(strings.ReplaceAll(word, "’", "'"), "'")
		isCode := func(part string) bool { return c.isCode(part, shouting) }
		if slices.ContainsFunc(strings.Split(stem, "-"), isCode) && !c.knows(stem) && !slices.Contains(suspects, word) {
			suspects = append(suspects, word)
		}
	}
	return suspects
}

func (c censor) knows(word string) bool {
	word = strings.ToUpper(word)
	singular := strings.TrimSuffix(word, "S")
	return abbreviations[word] || abbreviations[singular] || c.names[word] || c.names[singular] || plainFigure().MatchString(word)
}

func (c censor) isCode(word string, shouting bool) bool {
	const longestAcronym = 5
	upper := strings.ToUpper(word)
	acronym := !shouting && word == upper && word != strings.ToLower(word) && len(word) <= longestAcronym && !emphatic[word]
	return (acronym || callWords[upper] || unspeakable(upper)) && !c.knows(word)
}

// unspeakable reports whether a word has a digit, no vowel, or more
// consonants in a row than "strengths".
func unspeakable(upper string) bool {
	const longestRun = 5
	run := 0
	for _, r := range upper {
		if run++; !strings.ContainsRune("BCDFGHJKLMNPQRSTVWXZ", r) {
			run = 0
		}
		if unicode.IsDigit(r) || run > longestRun || run == len(upper) {
			return true
		}
	}
	return false
}
