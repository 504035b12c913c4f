package orders

import (
	"slices"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

// vocabularyOf is people's own words for the commands that every game has.
func vocabularyOf(run *Run) phrase.Vocabulary {
	v := phrase.Vocabulary{
		Self: []string{string(run.Writer.Seat)},
		Terms: map[string]string{
			"gm":     "{gm|moderator|mod|referee|ref|umpire|judge|game master|gamemaster}",
			"mine":   "{from|for|by} {me|us|here|<self>}",
			"length": "{day|hour|week}",
			// These are no names, or any "all" would speak of the game.
			"everyone":         "ALL = {all [player|race|other]|everyone|everybody|table|galaxy|both side}",
			"when":             "{today|for turn <number>|in turn <number>|on turn <number>}",
			"words for others": "[private|secret|public|open|diplomatic|quick] {press|message|msg|pm|dm|note|letter|word|whisper|reply|answer|diplomacy|broadcast} [release|message|note]",
		},
		Phrases: []phrase.Phrase{{Pattern: "{help|status} ?", Means: func(m *phrase.Match, r *phrase.Reading) error {
			if run.replyHeading() != "" {
				return rules.ErrOther
			}
			r.Doubt = ""
			return phrase.Spell(m.Text[:len(m.Text)-1])(m, r)
		}}},
	}
	if run.Writer.Moderates() {
		addModeratorsWords(run, &v)
	} else {
		addPlayersWords(run, &v)
	}
	if answersProposal(run) {
		v.Phrases = append(v.Phrases, phrase.Phrase{
			Pattern: "{yes|yeah|yep|yup|aye|y|correct|exactly|confirmed|that [is] {right|correct}|{send|file|do} {it|that|them}} [~ that [is] {right|correct|it}] [~ {send|file|do} {it|that|them}]",
			Means:   phrase.Spell(string(Yes)),
		})
	}
	return v
}

func addPlayersWords(run *Run, v *phrase.Vocabulary) {
	if i := slices.IndexFunc(run.Game.Rules.Terms().Seats, func(s rules.SeatTerms) bool { return s.Name == run.Writer.Seat }); i >= 0 {
		v.Self = append(v.Self, run.Game.Rules.Terms().Seats[i].Aliases...)
	}
	// Any sentence that denies, and has only these words besides, says that there is nothing to order.
	v.Terms["business"] = "{order|action|activity|anything|change|<title>}"
	v.Terms["idle words"] = "{<business>|<self>|general|have|has|got|there|is|are|am|be|do|he|she|ship|fleet|new|much|any|at all|to|or|nor|" +
		"send|say|give|take|make|report|add|declare|{from|for|by} {me|us|here|<self>|<title>|these [<number>] <title>}|<when>} [<idle words>]"
	v.Everyday = "pass press cancel extend concede resign"
	v.Titles = "press diplomacy"
	v.Phrases = append(v.Phrases, []phrase.Phrase{
		{Pattern: "[have|have got|got|there is|there s] {nothing|no} {more|else|further} [order] [to {order|do|add|say|send}] [<mine>]", Means: phrase.Spell(string(Pass))},
		{Pattern: "[am|are] [all] {done|ready|finished} [<mine>]", Means: phrase.Spell(string(Pass))},
		{Pattern: "pass [{on|for} {turn|this one|these [<number>] <title>}|turn] [<mine>] [<when>]", Means: phrase.Spell(string(Pass))},
		{Pattern: "no [new] {change|order change} [<mine>]", Means: phrase.Spell(string(Pass))},
		{Pattern: "no {press|note|diplomacy} [<mine>]", Means: phrase.Remark},
		{Pattern: "[<idle words>] {{nothing|nil|none} [<idle words>]|{no|not} [<idle words>] <business> [<idle words>]}", Means: phrase.Idle},
		{Pattern: "{skip [me|us|turn|go|this one]|not go anywhere|sit tight|sit [this one|it] out|stand pat|bide time|observe|watch|am {good|fine}|wait and see} [<when>]", Means: phrase.Idle},
		{Pattern: "{{go|carry} [on|ahead] without {me|us}|do not wait {for|on} {me|us}|no need to wait {for|on} {me|us}}", Means: phrase.Spell(string(Pass))},
		{Pattern: "{cancel|withdraw|scrap|scratch|delete|ignore|disregard} [all] [of] [previous|earlier|old|last|first] order [on file]", Means: phrase.Spell(string(Cancel))},
		{Pattern: "{extend [deadline]|push back deadline} [by] <number> <unit:length>", Means: phrase.Spell("EXTEND <number> <unit>")},
		{Pattern: "undo", Means: refuseWith("There is no order UNDO. To withdraw your orders for this step, write CANCEL. Only the moderator can reopen a step that has closed.")},
	}...)
	if run.forSeat {
		return
	}
	v.Texts = []phrase.Text{
		{Pattern: "[a] [quick|private] {note|message|question|query|comment|aside|word|memo|ps|request} {to|for} <gm> [only]", Heading: "NOTE", Kind: phrase.Note},
		{Pattern: "<gm> {note|question}", Heading: "NOTE", Kind: phrase.Note},
		{Pattern: "{[to|for] <gm> [only|eyes only]|note|[rule] question|ooc}", Heading: "NOTE", Kind: phrase.Note, Manner: phrase.Label},
		{Pattern: "{tell|ask} <gm> [that]", Heading: "NOTE", Kind: phrase.Note, Manner: phrase.Spoken},
	}
	company := run.company()
	v.Names = map[string]*phrase.Names{"fellow": phrase.NamesOf(slices.DeleteFunc(slices.Clone(company.Known), func(s rules.Seat) bool { return s == run.Writer.Seat })...)}
	if len(company.Press) == 0 {
		return
	}
	v.Names["seat"] = addressees(run.Game, company.Press)
	v.Texts = append(v.Texts, wordsForOthers("PRESS TO")...)
	v.Texts = append(v.Texts,
		phrase.Text{Pattern: "press ~ {<seat...>|<seat:everyone>}", Heading: "PRESS TO <seat>", Kind: phrase.Press},
		phrase.Text{Pattern: "<seat...>", Heading: "PRESS TO <seat>", Kind: phrase.Press, Manner: phrase.Label, Doubt: "This may be press, but it does not say so. Nothing was sent."},
		phrase.Text{Pattern: "{public press|open press|general press|broadcast|open letter|public statement|public announcement|press release|announcement}", Heading: "PRESS TO ALL", Kind: phrase.Press},
		phrase.Text{Pattern: "announce [to <everyone>] [that]", Heading: "PRESS TO ALL", Kind: phrase.Press, Manner: phrase.Spoken},
	)
	if len(company.Press) == 1 {
		v.Texts = append(v.Texts, phrase.Text{Pattern: "press", Heading: "PRESS TO " + string(company.Press[0]), Kind: phrase.Press, Manner: phrase.Label})
	}
}

// wordsForOthers returns the ways to address seats, for the order that starts so.
func wordsForOthers(order string) []phrase.Text {
	const whom = "{<seat...>|<seat:everyone>} [player|commander|admiral|fleet|side] [only]"
	const told = "{<seat> [and <seat>] [player|side]|<seat:everyone>} [only]"
	heading := order + " <seat>"
	return []phrase.Text{
		{Pattern: "{[send|pass] <words for others> [on] [to|for|->]|{send [this]|private|privately|in private} to} " + whom, Heading: heading, Kind: phrase.Press},
		{Pattern: "{to|for} " + whom, Heading: heading, Kind: phrase.Press, Manner: phrase.Label},
		{Pattern: "{{tell|inform|warn|message|say to|write to|send word to|remind} " + told + " [and say]|let " + told + " know} [that]", Heading: heading, Kind: phrase.Press, Manner: phrase.Spoken},
		{Pattern: "dear <seat>", Heading: heading, Kind: phrase.Press, Manner: phrase.Spoken, Doubt: "This may be meant for that seat, but it does not say so. Nothing was sent."},
	}
}

// addressees returns the names of some seats, and of their sides.
func addressees(g *game.Game, seats []rules.Seat) *phrase.Names {
	names := new(phrase.Names)
	for _, seat := range g.Rules.Terms().Seats {
		if slices.Contains(seats, seat.Name) {
			names.Add(string(seat.Name), seat.Aliases...)
			names.Add(seat.Side)
		}
	}
	return names
}

func refuseWith(reason string) func(*phrase.Match, *phrase.Reading) error {
	return func(*phrase.Match, *phrase.Reading) error { return words.Refuse("%s", reason) }
}

var future = lazy.Regexp(`(?i)^\W*(?:will|need to|going to)\b|\b(?:i|we)(?:['’]ll| will| shall| am going| intend| plan| need| have to)\b`)

func addModeratorsWords(run *Run, v *phrase.Vocabulary) {
	v.Everyday = "resolve announce rollback finish extend pause resume replace drop admit"
	v.Unheaded = "ANNOUNCE"
	v.Terms["players"] = "{player|captain|general|everyone|them}"
	v.Terms["step"] = "{it|this|step|turn|phase|round} [<number>]"
	v.Phrases = append(v.Phrases, []phrase.Phrase{
		{Pattern: "[ok to|ready to|you can|can] {resolve [<step>|away]|<step> can be resolved|{close [out]|run|process|advance} <step>|push <step> through [to next <step>]|{move on|advance|go on} to next {<step>|<number> <title>}|send {report|result|them|it} [out]|[let] <players> have {report|<title>}|{report|<title>} can go}", Means: run.resolveNow},
		{Pattern: "{extend [deadline]|push back deadline} [by] <number> <unit:length>", Means: phrase.Spell("EXTEND <number> <unit>")},
		{Pattern: "{[have] nothing [much] {happened|to report|to add|to change|else}|no {change|event|news|correction|block}|all quiet} [<mine>]", Means: phrase.Remark},
		{Pattern: "{record|note|mark} {that|it|her|him} [that way|so|as such|accordingly]", Means: afterAnOrder},
		{Pattern: "{[am] not ready to|not} resolve [yet]", Means: phrase.Remark},
		{Pattern: "move on", Means: afterAnOrder},
		{Pattern: "undo", Means: refuseWith("There is no order UNDO. To undo the last close, write ROLLBACK.")},
	}...)
	if run.Game.Rules.Terms().MostTurns > 0 {
		v.Phrases = append(v.Phrases, phrase.Phrase{Pattern: "{resolve|run|play} [next] <number> [quiet] turn [together|at once]", Means: resolveTurns})
	}
	seats := make([]rules.Seat, len(run.Game.Rules.Terms().Seats))
	for i, seat := range run.Game.Rules.Terms().Seats {
		seats[i] = seat.Name
	}
	v.Names = map[string]*phrase.Names{"seat": addressees(run.Game, seats)}
	v.Texts = []phrase.Text{{Pattern: "for <seat>", Heading: "ANNOUNCE TO <seat>", Kind: phrase.Press, Manner: phrase.Label,
		Doubt: "This may be words for that seat, or orders on its behalf, which go between FOR and END. Nothing was sent."}}
	v.Texts = append(append(v.Texts, wordsForOthers("ANNOUNCE TO")...),
		phrase.Text{Pattern: "[general] {announce|announcement}", Heading: "ANNOUNCE", Kind: phrase.Press},
		phrase.Text{Pattern: "{announce|announcement} [to|for] {<seat...>|<seat:everyone>} [only]", Heading: "ANNOUNCE TO <seat>", Kind: phrase.Press},
		phrase.Text{Pattern: "announce [to {<players>|<everyone>}] that", Heading: "ANNOUNCE", Kind: phrase.Press, Manner: phrase.Spoken},
	)
}

// resolveNow is RESOLVE, unless the moderator only says what he means to do.
func (run *Run) resolveNow(m *phrase.Match, r *phrase.Reading) error {
	// Only in review is there anything for "send them out" to be about.
	if future().MatchString(r.Line) || m.Says("send") && (!run.Game.UnderWay() || !run.Game.Current.Review) {
		r.Doubt = "This may not mean that the step is to close now."
	}
	if !slices.ContainsFunc(r.SoFar(), func(o phrase.Order) bool { return o.Text == resolve{}.String() }) {
		r.Say("%s", resolve{})
	}
	return phrase.Remark(m, r)
}

// resolveTurns is RESOLVE with a number, with the same proviso.
func resolveTurns(m *phrase.Match, r *phrase.Reading) error {
	if future().MatchString(r.Line) {
		r.Doubt = "This may not mean that the turns are to be played now."
	}
	return phrase.Spell("RESOLVE <number>")(m, r)
}

// afterAnOrder is the Means of words that only urge on the order before them.
func afterAnOrder(m *phrase.Match, r *phrase.Reading) error {
	if len(r.SoFar()) == 0 {
		return rules.ErrOther
	}
	return phrase.Remark(m, r)
}
