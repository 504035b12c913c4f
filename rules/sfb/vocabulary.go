package sfb

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
)

var (
	_ phrase.Speaker = (*captain)(nil)
	_ phrase.Speaker = (*moderator)(nil)
)

// Vocabulary is how captains head their forms and messages.
func (c *captain) Vocabulary() phrase.Vocabulary {
	v := phrase.Vocabulary{
		Self:  []string{string(c.Ship.Name), c.Ship.Class + " " + string(c.Ship.Name)},
		Names: map[string]*phrase.Names{"friend": {}, "foe": {}, "our side": {}, "their side": {}, "our squadron": {}},
		Terms: map[string]string{
			"period":   "{for|-|,|:} {turn|t|impulse|imp} <number> [{-|to|·|,} [impulse|imp] <number> [{-|to} <number>]]|{turn|t|impulse|imp} <number> [{-|to|·|,} [impulse|imp] <number> [{-|to} <number>]]",
			"p1":       "P1 = {priority ~ {one|1}|p ~ 1|priority|top priority|urgent|urgently}",
			"flagship": "FLAGSHIP = {flagship|flag|flag ship|admiral}",
			"leader":   "LEADER = [squadron] leader",
			"squadron": "SQUADRON = {[whole|entire|rest of] [<our squadron>] {squadron|sqn|sqdn|squad}|<our squadron>}",
			"command":  "COMMAND = command [squadron|channel|net]",
			"fleet":    "FLEET = {[whole|entire|rest of|all] [<our side>] fleet [wide|channel]|[all] {friendly|<our side>} ship|<our side>}",
			"clear":    "CLEAR = {[{all [ship]|everyone} ~] [in|on] clear [channel]|[on] open {channel|frequency|broadcast} [to {everyone|{all|every} ship [on map]}]|on all {channel|frequencies}}",
		},
		Verbs:    "sop eaf impulse imp phaser photon disruptor drone torpedo hex sideslip overload warp flagship channel transmit",
		Everyday: "radio speed fire turn move hold launch head straight steady tell signal message hail broadcast",
		Titles:   "sop eaf impulse imp radio traffic message comms communication transmission signal energy form paperwork",
		Phrases: []phrase.Phrase{
			{Pattern: "{no|nothing {on|for|over}} {message|radio [traffic|message|call]|comms|transmission|traffic|signal} [{from|for} {me|us|<self>}]", Means: phrase.Idle},
			{Pattern: "[keep|maintain|observe|stay|remain] radio {silence|silent}", Means: phrase.Idle},
		},
	}
	for _, f := range c.Fleets {
		ships, side := v.Names["foe"], v.Names["their side"]
		if f.Side == c.Condition.Side {
			ships, side = v.Names["friend"], v.Names["our side"]
		}
		side.Add(f.Side, nicknames[f.Side]...)
		for _, name := range without(f.Ships, c.Ship.Name) {
			ships.Add(string(name), "USS "+string(name), "IKV "+string(name))
		}
	}
	if q, ok := c.Chain.squadronOf(c.Ship.Name); ok {
		v.Names["our squadron"].Add(q.Name)
	}
	if v.Official = c.opensOfficially; c.Clock.Phase == briefing {
		return v
	}
	if c.closedToSOP() == nil {
		v.Unheaded = "SOP"
	}
	if c.Duel {
		v.Texts = slices.Concat(paperTexts, duelTexts)
		return v
	}
	v.Opens = c.opensMessage
	v.Texts = slices.Concat(paperTexts, friendlyTexts(), hostileTexts())
	v.Texts = append(v.Texts, phrase.Text{
		Pattern: "{to|tell|hail|radio|message [to]} {<their side>|enemy} [ship|fleet|commander] [to|that]", Heading: "TO CLEAR:", Kind: phrase.Radio, Manner: phrase.Spoken,
		Hostile: true, Doubt: "The enemy as a whole can only be called in the clear, which every ship hears.",
	})
	return v
}

// nicknames are what veterans call the usual sides.
var nicknames = map[string][]string{"Federation": {"Fed"}, "Klingon": {"Klink", "Kli"}, "Romulan": {"Rom"}, "Kzinti": {"Kzin"}}

const (
	sopWords = "[new|revised|updated] {sop|s o p|standard operating procedure|movement order|movement plot} [for <self>] [<period>]"
	eafWords = "[new|revised|updated] {eaf|e a f|ea|energy {allocation|alloc} [form]|energy form|power allocation} [for <self>] [<period>]"
)

var paperTexts = []phrase.Text{
	{Pattern: "[here {is|are}|here|begin|start [of]] " + sopWords + " [is as follow]", Heading: "SOP"},
	{Pattern: "[here is|here|begin|start [of]] " + eafWords + " [is as follow]", Heading: "EAF"},
	{Pattern: "{[as|[as] for] " + sopWords + " [is [to]|be|are|want]|{order|plan} [for ship] {is|are} to|here [is] what want ship to do}", Heading: "SOP", Manner: phrase.Spoken},
	{Pattern: "{[[as] for] " + eafWords + " [is|be]|[as] for {energy|power} [put|spend|allocate]|energy {is|go}}", Heading: "EAF", Manner: phrase.Spoken},
	{Pattern: "{movement|move|plot|plan|helm|ship order|standing order|order|rebid|re - bid} [<period>]", Heading: "SOP", Manner: phrase.Label},
	{Pattern: "{energy|power|allocation} [<period>]", Heading: "EAF", Manner: phrase.Label},
	{Pattern: "{{impulse|imp} <number> {:|-|to}|<number> - <number> :}", Heading: "SOP", Manner: phrase.Inline},
}

// duelTexts ask about the ways to open press that may as well be fire orders.
var duelTexts = []phrase.Text{
	{Pattern: "{to|for|at} <foe>", Heading: "PRESS TO <foe>", Kind: phrase.Press, Manner: phrase.Label, Doubt: pressOrOrder},
	{Pattern: "{to|for|at} <their side>", Heading: "PRESS TO <their side>", Kind: phrase.Press, Manner: phrase.Label, Doubt: pressOrOrder},
	{Pattern: "warn <foe>", Heading: "PRESS TO <foe>", Kind: phrase.Press, Manner: phrase.Spoken, Doubt: pressOrOrder},
}

const pressOrOrder = "A duel has no radios, and this may be press or a line of your SOP. It was not sent."

const (
	messageWords = "{message|msg|radio [message|call]|signal|comm|transmission|transmit|tx|hail|call|broadcast|send [this]|pass [on] this [on]|relay}"
	byComms      = "[<p1> ~] [have {comms|communication} [officer]] "
	atPriority   = " [~ [as|on|at] <p1>]"
	ordinarily   = "[<p1> ~|normal [priority] ~|routine ~] [<self>] "
)

func radio(pattern string, manner phrase.Manner) phrase.Text {
	return phrase.Text{Pattern: pattern, Heading: "TO <to> <p1>:", Kind: phrase.Radio, Manner: manner}
}

// radioTexts returns the ways to open a message to anybody (PBC5.4, PBC5.5).
func radioTexts(whom string) []phrase.Text {
	return []phrase.Text{
		radio("[<p1> ~] [send] [a|one|another] [<p1>] "+messageWords+" [<number>] ~ [<p1> ~] [<self>] [to|for|->] "+whom, phrase.Formal),
		radio(ordinarily+"to [:] "+whom, phrase.Formal),
		radio(byComms+"{tell|say to|radio|signal|hail|inform|order|ask|warn|message|advise|instruct|notify|remind|report to|[send] [a] [<p1>] "+messageWords+" [to]} "+
			whom+" [know|[and] say|[and] tell {him|her|them}|with|saying|following|word] [as follow|to|that]", phrase.Spoken),
		// Without "know", "Let Fire Blade come closer" is a plan.
		radio(byComms+"let "+whom+" know [as follow|to|that]", phrase.Spoken),
	}
}

// friendlyTexts adds the terse openings, which before a foe's name would be fire orders.
func friendlyTexts() []phrase.Text {
	const whom = "{<to:friend> [{and|&|+|,} <to:friend> [{and|&|+} <to:friend>]]|<to:flagship>|<to:leader>|<to:squadron>|<to:command>|<to:fleet>}" + atPriority
	return slices.Concat([]phrase.Text{
		radio(ordinarily+"{->|at} [:] "+whom, phrase.Formal),
		radio("[<p1> ~] [for] "+whom, phrase.Label),
	}, radioTexts(whom), []phrase.Text{radio("{to|at} "+whom, phrase.Spoken)})
}

// hostileTexts open what the enemy will read. Of two that fit as well, the earlier counts.
func hostileTexts() []phrase.Text {
	const tactic = byComms + "{warn|hail|call|signal} <to:foe>" + atPriority
	doubted := func(t phrase.Text) phrase.Text {
		t.Doubt = "This may be a message to an enemy, or a line of your SOP. It was not sent."
		return t
	}
	texts := slices.Concat([]phrase.Text{
		// "Warn Fire Blade off with a phaser shot" is a plan. A colon or quotation marks show a message.
		radio(tactic, phrase.Label),
		doubted(radio(tactic+" [,|with] [to]", phrase.Spoken)),
		radio("[<p1> ~] <to:clear> [~ <p1>] [~ [and] say]", phrase.Label),
	}, radioTexts("{<to:foe>|<to:clear>}"+atPriority), []phrase.Text{doubted(radio("<to:foe>", phrase.Label))})
	for i := range texts {
		texts[i].Hostile = true
	}
	return texts
}

// opensMessage finds a message's heading as the manual spells it.
func (c *captain) opensMessage(lines []string) (phrase.Opening, bool) {
	at := messageLine().FindStringSubmatchIndex(lines[0])
	if at == nil {
		return phrase.Opening{}, false
	}
	to := lines[0][at[2]:at[3]]
	m, err := c.envelope(to)
	if err != nil && isProse(to) {
		return phrase.Opening{}, false
	}
	hostile := m.Scope == inTheClear || m.Scope == oneShip && !slices.Contains(c.company.Known, m.Ship)
	return phrase.Opening{
		Text:  phrase.Text{Heading: lines[0][:at[1]], Kind: phrase.Radio, Hostile: hostile},
		Lines: 1, Words: strings.TrimSpace(lines[0][at[1]:]), Err: err,
	}, true
}

// Vocabulary is how moderators report what has become of the ships.
func (m *moderator) Vocabulary() phrase.Vocabulary {
	const readers = "{<reader:side> [side|player|fleet|ship|captain]|<reader:side> {and|,|&} <reader:side>|<reader:ship...>|<reader:everyone> [ship|captain]} [only|eyes only]"
	const rebidders = "{<who:ship...>|<who:side>|<who:everyone>}"
	v := phrase.Vocabulary{
		Names: map[string]*phrase.Names{"ship": {}, "side": {}},
		Terms: map[string]string{
			"uncontrolled": "uncontrolled = {uncontrolled|out of control|lose control}",
			"controlled":   "controlled = {controlled|[back] {under|in} control|regain control|no longer uncontrolled}",
			"cloaked":      "cloaked = {cloaked|cloak|under cloak}",
			"uncloaked":    "uncloaked = {uncloaked|uncloak|decloaked|decloak|de - cloak|no longer cloaked|drop cloak}",
			"destroyed":    "destroyed = {destroyed|dead|killed}",
			"arrived":      "arrived = {arrived|arrive|{enter|entered|join|joined} {battle|map}}",
			"disengaged":   "disengaged = {disengaged|disengage|{leave|left} {battle|map}}",
			"impulse":      "[at|on] [impulse|imp]",
			"topic":        "{seeking [weapon]|boarding [party|parties]|mutiny}",
			"lock":         "lock [- on|on]",
			"sitrep":       "{sitrep|sit ~ rep|situation report}",
		},
		Verbs:    "sitrep datalink nolock cloak cloaked uncloaked uncontrolled destroyed disengaged rebid hidden",
		Everyday: "set mark block unblock lock retract captured aboard tell",
		Titles:   "sitrep report result status change update impulse",
		Official: m.opensOfficially,
		Phrases: []phrase.Phrase{
			{Pattern: "[move|put|place] <ship> ~ [is|move|end [up]] [now] [at|in|to|on] <words>", Means: m.meansPosition},
			{Pattern: "[call|there is] [a] break ~ <impulse> <number> ~ {for|to} " + rebidders, Means: phrase.Spell("BREAK <number> FOR <who>")},
			{Pattern: "[call|there is] [a] break {for|to} " + rebidders + " ~ <impulse> <number>", Means: phrase.Spell("BREAK <number> FOR <who>")},
			{Pattern: rebidders + " {{get|has|have} [a] break|break|rebid} [from] <impulse> <number>", Means: phrase.Spell("BREAK <number> FOR <who>")},
			{Pattern: "{cancel|withdraw|remove} break", Means: phrase.Spell("NO BREAK")},
			{
				Pattern: "[mark|set|make|flag|record] <ship...> ~ [is|are|has|have|has been|was|go|become|as|to|be [marked [as]]|->] " +
					"{<is:uncontrolled>|<is:controlled>|<is:cloaked>|<is:uncloaked>|<is:destroyed>|<is:arrived>|<is:disengaged>}",
				Means: forEachShip("SET %s ", "is"),
			},
			{Pattern: "{<is:destroyed>|<is:cloaked>|<is:uncloaked>|<is:uncontrolled>} ~ <ship...>", Means: forEachShip("SET %s ", "is")},
			{Pattern: "<ship...> ~ {[has|have] no|no longer {has|have}|lose|[has|have] lost|{can|do} not [get|have] [a]|cannot [get] [a]} <lock> [to|on|onto|->] <target:ship>", Means: forEachShip("NOLOCK %s TO ", "target")},
			{Pattern: "{{no|remove|drop|break} ~ <lock>|nolock} ~ [from|for] <ship...> [to|on|->] <target:ship>", Means: forEachShip("NOLOCK %s TO ", "target")},
			{Pattern: "<ship...> ~ {regain|has regained} [a] <lock> [to|on|onto] <target:ship>", Means: forEachShip("LOCK %s TO ", "target")},
			{Pattern: "{send|release|mail} [out] <sitrep> [out] [as {they|it} {are|is|stand}]", Means: phrase.Spell("RESOLVE")},
		},
		Texts: []phrase.Text{
			{Pattern: "[begin] [general|public|common|main] <sitrep> [[for] [turn|impulse|imp|step] <number> [{·|-|,} [impulse] <number>]]", Heading: "SITREP", Kind: phrase.Press},
			{Pattern: "[private|secret] <sitrep> ~ [to|for|->|/] " + readers, Heading: "SITREP TO <reader>", Kind: phrase.Press},
			{Pattern: "{<sitrep>|report} {to|for} " + readers + " {is|say|read} [that]", Heading: "SITREP TO <reader>", Kind: phrase.Press, Manner: phrase.Spoken},
			{Pattern: "{<sitrep>|report} {is that|say [that]|read}", Heading: "SITREP", Kind: phrase.Press, Manner: phrase.Spoken},
			{Pattern: "<sitrep> is", Heading: "SITREP", Kind: phrase.Press, Manner: phrase.Label},
			{Pattern: "report {to|for} " + readers, Heading: "SITREP TO <reader>", Kind: phrase.Press},
			{Pattern: "[for|[put this] in] {<reader:side>|<reader:ship>|<reader:everyone>} [only] <sitrep> [only]", Heading: "SITREP TO <reader>", Kind: phrase.Press},
			{Pattern: "{datalink|data link} ~ [to|for] <side> ~ [re|about|on] <topic>", Heading: "DATALINK <side> <topic>:", Kind: phrase.Radio},
		},
	}
	for _, f := range m.Fleets {
		v.Names["side"].Add(f.Side, nicknames[f.Side]...)
		for _, name := range f.Ships {
			v.Names["ship"].Add(string(name))
		}
	}
	if m.UnderReview {
		// News that is written during review goes with the sitreps.
		v.Unheaded = "SITREP"
		const told = "[only] {<reader:side> [side|player|fleet]|<reader:ship>|<reader:everyone> [ship|captain]} [only|privately]"
		v.Texts = append(v.Texts,
			phrase.Text{Pattern: "{[private|privately|secret|only] {to|for} " + readers + "|<reader:side> {only|eyes only}|<reader:ship> only|<reader:everyone> [see]}", Heading: "SITREP TO <reader>", Kind: phrase.Press, Manner: phrase.Label},
			phrase.Text{Pattern: "<reader:side>", Heading: "SITREP TO <reader>", Kind: phrase.Press, Manner: phrase.Label, Bare: true},
			phrase.Text{Pattern: "{narrative|summary|report|public|what happened}", Heading: "SITREP", Kind: phrase.Press, Manner: phrase.Label},
			phrase.Text{Pattern: "{{tell|inform} " + told + "|let " + told + " know} [that]", Heading: "SITREP TO <reader>", Kind: phrase.Press, Manner: phrase.Spoken},
		)
	}
	return v
}

// meansPosition is the Means of "Kongo is at 1701 D".
func (m *moderator) meansPosition(match *phrase.Match, r *phrase.Reading) error {
	name := rules.Seat(match.Get("ship"))
	last := m.battle.positions[name]
	to, err := m.battle.Map.Read(match.Get("words"), last.Speed)
	if err != nil {
		return rules.ErrOther
	}
	if r.DoubtForecast(); last.Hidden && !to.Hidden {
		r.Doubt = "This ship is hidden, and this would show it to everyone."
	}
	r.Say("POSITION %s %s", name, match.Get("words"))
	return nil
}

var (
	// ofOneShip shows that in "Kongo, Fire Blade is destroyed" the first is only spoken to.
	ofOneShip = lazy.Regexp(`(?i)\b(?:is|has|was|goes|loses|regains|drops|\w*cloaks)\b|['’]s\b`)
	praise    = lazy.Regexp(`(?i)\bwell done\b`)
)

// forEachShip is the Means of one order for each ship named, which ends in a placeholder's value.
func forEachShip(format, last string) func(*phrase.Match, *phrase.Reading) error {
	return func(m *phrase.Match, r *phrase.Reading) error {
		ships := m.Values("ship")
		if len(ships) > 1 && (ofOneShip().MatchString(m.Text) || praise().MatchString(r.Line)) {
			ships, r.Doubt = ships[len(ships)-1:], "This names several ships, but may speak only of the last."
		}
		r.DoubtForecast()
		for _, ship := range ships {
			r.Say(format+"%s", ship, m.Get(last))
		}
		return nil
	}
}
