package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
)

// hangarPhrases name the groups as their object, and leave the carrier unsaid if they like.
func (l listener) hangarPhrases() []phrase.Phrase {
	const groups = "{<unit...>|<wings>}"
	return []phrase.Phrase{
		{Pattern: "{{launch|scramble|deploy|send out} " + groups + "|launch|take off}", Means: l.launch},
		{Pattern: "{recall|recover|land|bring back} " + groups, Means: func(m *phrase.Match, r *phrase.Reading) error {
			found := l.groupsMeant(m, r, func(u *Unit) bool { return u.Group.Flying })
			for _, u := range found {
				r.Add(phrase.Order{Text: u.Name + ": RECOVER ON " + u.Group.Carrier, Named: true})
			}
			return l.handDown(r, found)
		}},
	}
}

func (l listener) launch(m *phrase.Match, r *phrase.Reading) error {
	if !m.Has("unit", "wings") && !r.Awaits {
		return rules.ErrOther
	}
	found := l.groupsMeant(m, r, func(u *Unit) bool {
		carrier, known := l.units.Exact(u.Group.Carrier)
		return known && carrier.Takes("LAUNCH "+u.Name)
	})
	for _, u := range found {
		r.Add(phrase.Order{Text: u.Group.Carrier + ": LAUNCH " + u.Name, Named: true})
		switch {
		case !m.Has("unit", "wings") && !slices.Contains(r.Subjects, u.Name):
			r.Doubt = "This does not say what to launch."
		case !r.Awaits && !m.Has("unit") && u.Group.Carrier != found[0].Group.Carrier:
			r.Doubt = "This does not say which ship it is for."
		}
	}
	return l.handDown(r, found)
}

// groupsMeant returns the groups that a match names, or else all that are able.
// Where the line has a subject, they are that or belong to it.
func (l listener) groupsMeant(m *phrase.Match, r *phrase.Reading, able func(*Unit) bool) (found []*Unit) {
	named := m.Values("unit")
	for _, u := range l.Units {
		if u.Group == nil || r.Awaits && !slices.Contains(r.Subjects, u.Name) && !slices.Contains(r.Subjects, u.Group.Carrier) {
			continue
		}
		if slices.Contains(named, u.Name) || len(named) == 0 && able(u) {
			found = append(found, u)
		}
	}
	if len(named) > 0 && len(named) != len(found) || m.Has("wings") && !counts(m.All("wings")[0], len(found)) {
		return nil
	}
	return found
}

// counts reports whether words such as "both groups" or "a fighter group" fit a number of groups.
func counts(m *phrase.Match, groups int) bool {
	n, counted := m.Number("count")
	plural := m.Says("all") || strings.HasSuffix(strings.ToLower(m.Text), "s")
	return (!counted || n == groups) && (!m.Says("both") || groups == 2) && (plural || groups == 1)
}

// handDown makes some groups the subjects of what follows, unless they or their carrier already are.
func (l listener) handDown(r *phrase.Reading, groups []*Unit) error {
	if len(groups) == 0 {
		return rules.ErrOther
	}
	subjects := l.subjects(r)
	if !r.Awaits && !slices.Contains(subjects, groups[0].Group.Carrier) {
		subjects = nil
		for _, u := range groups {
			subjects = append(subjects, u.Name)
		}
	}
	r.Heading, r.Subjects, r.Awaits = "", subjects, false
	return nil
}

// groupsInFlight returns whom "the fighters" stands for: the groups that are
// out or that the mail has launched or, with none such, all.
func (l listener) groupsInFlight(m *phrase.Match, r *phrase.Reading) []string {
	var out, all []string
	for _, u := range l.Units {
		if u.Group == nil {
			continue
		}
		launches := func(o phrase.Order) bool { _, clause := cutOrder(o); return clause == "LAUNCH "+u.Name }
		if all = append(all, u.Name); u.Group.Flying || slices.ContainsFunc(r.SoFar(), launches) {
			out = append(out, u.Name)
		}
	}
	if len(out) == 0 || m.Says("all", "both") && counts(m, len(all)) {
		out = all
	}
	if !counts(m, len(out)) {
		return nil
	}
	return out
}

// fighterActions are for groups alone.
func (l listener) fighterActions() []action {
	flight := func(pattern string, clause func(*phrase.Match, *Group) string) action {
		return action{pattern, func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if to.Group == nil {
				return rules.ErrOther
			}
			to.say(r, clause(m, to.Group))
			return nil
		}}
	}
	return []action{
		flight("{return|{go|come|fly|head|get} {back|home}|land|dock|rearm} [[back] {to|on|at|aboard|with} {<home:unit>|[your] carrier|base}] [{and|to} rearm]", func(m *phrase.Match, g *Group) string {
			return "RECOVER ON " + cmp.Or(m.Get("home"), g.Carrier)
		}),
		flight("{attack|engage|strike|hit|destroy|go {for|after}|{fire|shoot} [at|on]} <foe>", func(m *phrase.Match, _ *Group) string { return "ATTACK " + m.Get("foe") }),
		flight("{protect|guard|cover|defend|stay with} <charge:unit>", func(m *phrase.Match, _ *Group) string { return "SCREEN " + m.Get("charge") }),
	}
}
