package civilwar

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

var (
	_ phrase.Speaker = (*general)(nil)
	_ phrase.Speaker = moderator{}
)

const (
	hexTerm = "[hex|position|square] <column:number> [,|/|-] <row:number>"
	// whom is a commander, with any ranks.
	whom = "[<rank> [<rank>]] <commander>"
)

// Vocabulary is how generals write. It names nobody on the other side.
func (v *general) Vocabulary() phrase.Vocabulary {
	const (
		from     = "from [:] [<rank>] <self>"
		dispatch = "[a|an|another] [urgent|written|verbal] {message|msg|order|dispatch|despatch|courier|letter|note|rider|word|instruction} [<number>]"
		to       = "<addressee> [{,|and|&|+} <addressee> [{,|and|, and|&|+} <addressee>]]"
		myself   = "[me|myself|self|hq|headquarters|<self>]"
	)
	s := secretary{v}
	commanders, landmarks := new(phrase.Names), new(phrase.Names)
	for _, c := range v.Army {
		commanders.Add(string(c.Name), append([]string{wording.Untitled(string(c.Name)), c.Command}, c.aliases...)...)
	}
	for _, l := range v.ground.Landmarks {
		landmarks.Add(l.Name)
	}
	letter := func(pattern string, manner phrase.Manner) phrase.Text {
		return phrase.Text{Pattern: pattern, Heading: "To: <to>", Kind: phrase.Letter, Manner: manner}
	}
	inPerson := func(pattern string, manner phrase.Manner) phrase.Text {
		return phrase.Text{Pattern: pattern, Heading: "IPVM To: <to>", Kind: phrase.Letter, Manner: manner}
	}
	return phrase.Vocabulary{
		Self:  append([]string{string(v.You.Name), "General " + string(v.You.Name), "General"}, v.You.aliases...),
		Names: map[string]*phrase.Names{"commander": commanders, "landmark": landmarks},
		Terms: map[string]string{
			"rank": wording.Titles(), "hex": hexTerm,
			"addressee":  "[<rank> [<rank>]] <to:commander> [brigade|division|corps] [~ command [first|second|third|<number>] {brigade|division|corps}]",
			"time":       "<number> [{·|:} <number>] {am|pm|a m|p m}",
			"by courier": "[~] {[by|via] {courier|rider}}", "in person": "[~] {in person|verbal|verbally|face to face|ipvm|ipvo}",
		},
		Verbs:    "ipvm ipvo hex",
		Everyday: "courier dispatch message move ride stay follow join advance attack march hold tell send order retreat withdraw",
		Titles:   "dispatch courier message movement move headquarters hq army",
		Texts: []phrase.Text{
			inPerson("{ipvm|ipvo|in ~ person [message|order]|verbal [message|order]|verbally} ~ ["+from+"] ~ [to|with] [:] "+to+" ["+from+"]", phrase.Formal),
			inPerson("{[say|speak|talk] {to|with} [:]|"+dispatch+" {to|for}} "+to+" <in person>", phrase.Formal),
			inPerson("{{tell|say to} "+to+" <in person>|{turn|speak} to "+to+" and {say|tell him}} [to|that]", phrase.Spoken),
			inPerson(to+" <in person>", phrase.Label),
			letter("{[send|shoot|fire|get] [one] "+dispatch+" ~ ["+from+"] [to|for|->]|send [this] to} [:] "+to+" ["+from+"] [<by courier>]", phrase.Formal),
			letter("["+from+"|<self>] ~ {to|->|at} [:] "+to+" [~ "+from+"] [~ <time>] [<by courier>]", phrase.Formal),
			letter("[dear|for|{recipient|addressee} :] "+to+" [order|<by courier>]", phrase.Label),
			letter("[have {rider|courier}] {tell|order|instruct|inform|ask|direct|advise|remind|urge|warn|say to|write [to]|message|to :} [both] "+to+" [with same word] [<by courier>] [[~] saying|and {say|tell him}] [as follow|to|that]", phrase.Spoken),
			letter("send "+to+" {this|following}", phrase.Label),
			// Without "know", "Let Hood come to me" asks for no courier.
			letter("[have {rider|courier}] let [both] "+to+" [<by courier>] know [<by courier>] [as follow|to|that]", phrase.Spoken),
			letter("{[send|get] [one] "+dispatch+" ~ to "+to+"|send "+to+" "+dispatch+"|have a {rider|courier} {take|carry} this to "+to+"} [<by courier>] "+
				"[[~|and|.|?] {{tell|order|ask|instruct} {him|them}|[it] say|read|with {message|order|word}|message is}] [as follow|to|that]", phrase.Spoken),
		},
		Opens:   s.opensDispatch,
		Cites:   citedHex().MatchString,
		Garbles: func(line string) error { return wording.CheckText(line, s.army().has) },
		Phrases: []phrase.Phrase{
			{Pattern: "[he] {move|movement|ride|go|goto|head|travel|proceed|relocate|shift|take|put} " + myself + " [forward|on|back|down [road]|north|south|east|west] ~ [to|toward|for|at|->] " +
				"{[<commander> {hex|position} [at]] <hex>|<landmark>}", Means: v.ownRide(moveTo)},
			{Pattern: "{to|->} <hex>", Means: v.ownRide(moveTo)},
			{Pattern: myself + " {{stay|remain|ride|stick|keep|travel|go|move|tag} " + myself + " [here|along|on] {with|alongside|beside|close to}|follow|accompany|[ride to|go to|go and] join|attach [me|myself] to} [:] " + whom + " [wherever he go]",
				Means: v.ownRide(phrase.Spell("STAY WITH <commander>"))},
			{Pattern: "{move|ride|go|head} " + myself + " [over|up] {to|toward} " + whom + " [hex|position|headquarters]", Means: func(m *phrase.Match, r *phrase.Reading) error {
				r.Doubt = "This may mean to stay with him from now on, or only to ride to his hex."
				return phrase.Spell("STAY WITH <commander>")(m, r)
			}},
			{Pattern: myself + " {{stay|remain|hold|wait} {put|here|position|in place|where {am|is|are}}|no {move|movement}|[am|is|do] not move}", Means: v.ownRide(v.stayPut)},
			{Pattern: "{pass|wait|skip|sit tight} [me|turn] {until|till|til|for} [get|receive|have|{somebody|someone} send me] [a|next] {message|courier|dispatch|word|news} [arrive|come [in]|reach me]", Means: phrase.Spell("PASS UNTIL MESSAGE")},
			{Pattern: "{pass|wait|skip} [me|turn] {until|till|til} {arrive|arrival|reach map|am on map}", Means: phrase.Spell("PASS UNTIL ARRIVAL")},
		},
	}
}

var (
	// citedHex is "(29,48)" or "29,48", and not "5,000".
	citedHex = lazy.Regexp(`\(\s*\d{1,3}\s*,\s*\d{1,3}\s*\)|\b\d{1,3},\d{1,2}\b`)
	he       = lazy.Regexp(`(?i)\bhe\b`)
	me       = lazy.Regexp(`(?i)\b(?:i|me|my|myself)\b`)
	// spokenTo finds the name in "Stuart, move", or else one of the openers.
	spokenTo = lazy.Regexp(`^\W*(?:\pL+\.? ){0,2}(\p{Lu}\pL+)\s*[,:–—-][\pL\s]*$`)
	openers  = strings.Fields(`ok okay right alright so well and but also plus then now first firstly second secondly finally lastly meanwhile
		anyway oh ps next afterward afterwards please done thanks hi hello order orders move movement hq headquarters self`)
)

// ownRide keeps words that may be for another commander from moving the writer's own general.
func (v *general) ownRide(means func(*phrase.Match, *phrase.Reading) error) func(*phrase.Match, *phrase.Reading) error {
	return func(m *phrase.Match, r *phrase.Reading) error {
		before, _, _ := strings.Cut(r.Line, m.Text)
		sentences := phrase.Sentences(before + m.Text)
		sentence := sentences[len(sentences)-1]
		justNamed := v.isNamedIn(strings.Join(sentences[max(len(sentences)-2, 0):], " "))
		if he().MatchString(sentence) && !justNamed && !m.Says("wherever") {
			return rules.ErrOther
		}
		name := spokenTo().FindStringSubmatch(strings.TrimSuffix(sentence, m.Text))
		if name != nil && !slices.Contains(openers, words.Fold(name[1])) && !v.isNamedIn(sentence) && !me().MatchString(sentence) {
			r.Doubt = "This may be meant for " + name[1] + ", and not for your own general."
		}
		return means(m, r)
	}
}

// isNamedIn reports whether a text holds the general's surname.
func (v *general) isNamedIn(text string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool { return words.Fold(word) == surname(v.You.Name) })
}

func moveTo(m *phrase.Match, r *phrase.Reading) error {
	if m.Has("landmark") {
		return phrase.Spell("MOVE TO <landmark>")(m, r)
	}
	return phrase.Spell("MOVE TO (<column>,<row>)")(m, r)
}

// stayPut takes an order only if an earlier one would carry the general on.
func (v *general) stayPut(m *phrase.Match, r *phrase.Reading) error {
	if v.Riding == "" && v.filed.Ride == nil || !v.onMap() {
		return phrase.Idle(m, r)
	}
	r.Say("MOVE TO %s", v.spell(v.You.at))
	return nil
}

// opensDispatch finds a dispatch's header as the rulebook spells it.
func (s secretary) opensDispatch(lines []string) (phrase.Opening, bool) {
	header, to := wording.Heading(lines)
	if len(header) == 0 {
		return phrase.Opening{}, false
	}
	o := phrase.Opening{Text: phrase.Text{Heading: strings.TrimSpace(strings.Join(header, "\n")), Kind: phrase.Letter}, Lines: len(header)}
	if to == "" {
		o.Err = wording.ErrNoAddressee
		return o, true
	}
	if _, _, err := s.army().findUnit(to); err != nil {
		o.Err = errNoAddressee(err)
	}
	return o, true
}

// Vocabulary is how moderators say what the computer game shows.
func (m moderator) Vocabulary() phrase.Vocabulary {
	commanders := new(phrase.Names)
	for _, c := range m.game.Commanders {
		commanders.Add(string(c.Name), c.Aliases...)
	}
	const other = "[<rank>] <other:commander>"
	return phrase.Vocabulary{
		Names:    map[string]*phrase.Names{"commander": commanders},
		Terms:    map[string]string{"rank": wording.Titles(), "hex": hexTerm},
		Verbs:    "hex fatigue morale casualties isolated disorganized nosight eliminated",
		Everyday: "set report sight fallen assign promote add locate import edit rename initiative",
		Titles:   "position report result update",
		Garbles: func(line string) error {
			if !strings.Contains(strings.ToLower(line), "report") && !strings.Contains(line, ":") {
				return nil
			}
			return wording.CheckText(line, func(name string) bool { return m.everyone().exactly(name) != nil })
		},
		Phrases: []phrase.Phrase{
			{Pattern: "[move|put|place|set] " + whom + " ~ [is|has moved|moved|move|stand] [at|in|to|on|->] <hex>", Means: ruling("SET <commander> hex (<column>,<row>)")},
			{Pattern: "[mark] " + whom + " [is|as] isolated", Means: ruling("SET <commander> isolated")},
			{Pattern: whom + " [is] {no longer|not} isolated", Means: ruling("SET <commander> not isolated")},
			{Pattern: whom + " {has fallen|{is|was|has been} {killed|dead}}", Means: ruling("FALLEN <commander>")},
			{Pattern: whom + " {{was|stood} {at|in|on}|{began|started} [turn] {at|in|on}} <hex> [as turn began|at start [of turn]]", Means: ruling("LOCATE <commander> (<column>,<row>)")},
			{Pattern: whom + " [brigade|division] [is|was|has been] {eliminated|destroyed|wiped out}", Means: ruling("SET <commander> eliminated")},
			{Pattern: whom + " follow {chief|superior} [again]", Means: ruling("SET <commander> follows")},
			{Pattern: whom + " follow " + other + " [again]", Means: ruling("SET <commander> follows <other>")},
			{Pattern: whom + " {[will] arrive|[is] delayed {until|to}} [in|on|at] turn <number>", Means: phrase.Spell("SET <commander> arrives turn <number>")},
			{Pattern: "roll [for] initiative for " + whom, Means: ruling("INITIATIVE <commander>")},
			{Pattern: whom + " [can] see " + other, Means: ruling("SIGHT <commander> <other>")},
			{Pattern: whom + " {cannot|{can|ca|do} not} see " + other, Means: ruling("NOSIGHT <commander> <other>")},
		},
	}
}

// ruling is the Means of a moderator's statement of what is so.
func ruling(text string) func(*phrase.Match, *phrase.Reading) error {
	return func(m *phrase.Match, r *phrase.Reading) error {
		r.DoubtForecast()
		return phrase.Spell(text)(m, r)
	}
}
