package referee

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
	"example.org/umpire/scenarios"
)

func (v *visit) newGameForms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "NEW GAME [FROM <scenario>]", Read: v.readNewGame},
		{Pattern: "NEW GAME [:] [<id>] [FROM <scenario>]", Read: v.readNewGame},
		{Pattern: "PLAYER <seat> = <address...>", Read: v.readPlayer},
		{Pattern: "PLAYER <seat>: <address...>", Read: v.readPlayer},
	}
	if v.mayFound() {
		forms[1].Help = "Start a game from the attached scenario, or FROM a built-in one: " + words.Or(scenario.BuiltInNames()) + "."
		forms[2].Help = "With NEW GAME, seat someone. Seats left open wait for JOIN."
	}
	return append(forms, v.catalogueForms()...)
}

// mayFound reports whether the visitor may start games.
func (v *visit) mayFound() bool {
	return v.isStaff() || containsFolded(v.cfg.Moderators, v.person.Address)
}

// A founding starts a game from a mailed or built-in scenario.
type founding struct {
	repeatable
	id, builtIn string
}

func (v *visit) readNewGame(l *rules.Line) ([]rules.Order, error) {
	f := founding{id: gameWord(l.Get("id")), builtIn: trimStop(l.Get("scenario"))}
	equipped := v.mayFound() && (f.builtIn != "" || len(v.mailedScenarios()) > 0) && !strings.Contains(f.id, " ")
	if !inCapitals(l, "NEW GAME") && !equipped {
		return nil, rules.ErrOther // "New game soon?"
	}
	return one(f)
}

func (f founding) String() string {
	line := strings.TrimSpace("NEW GAME " + f.id)
	if f.builtIn != "" {
		line += " FROM " + f.builtIn
	}
	return line
}

// Someone who may not start games is told so without being asked to confirm.
func (founding) harmless(v *visit) bool { return !v.mayFound() }

func (f founding) grant(v *visit) (string, error) {
	switch {
	case !v.mayFound():
		return "", words.Refuse("Only the club's staff and approved moderators can start a game by mail. " +
			"If you would like to run one, ask the staff to approve your address. GAMES lists the games that you can join.")
	case len(v.outcome.refusals()) > 0 || wants[misfit](v):
		return "", words.Refuse("No game was made, as another line was refused. Mend it and send the whole mail again.")
	case slices.ContainsFunc(v.requests, func(a asked) bool { other, ok := a.request.(founding); return ok && other != f }):
		return "", words.Refuse("No game was made. Send one NEW GAME line to a mail.")
	}
	request, name, err := f.request(v)
	if err != nil {
		return "", err
	}
	v.inHand.Store(nil) // no game in play is to blame for this scenario
	// A refusal may come when the game is half made, so it is tried first.
	trial := v.aside()
	if _, _, err = trial.create(request, "", byMail); v.fail(trial.err) || err != nil {
		if _, faulty := errors.AsType[yamlfile.Faults](err); faulty {
			return "", words.Refuse("No game was made. Mend %s and send the whole mail again, with any files that it needs attached:\n%v", name, err)
		}
		return "", words.Refuse("No game was made: %v", err)
	}
	t, warnings, err := v.create(request, "", byMail)
	if v.fail(err) {
		return "", err
	}
	if len(warnings) > 0 {
		v.outcome.more.Heading("Warnings on %s", name)
		v.outcome.more.List(strings.Split(warnings.Error(), "\n")...)
	}
	v.seatedNow = true
	return t.founded(), nil
}

func (t *table) founded() string {
	made := fmt.Sprintf("Game %s, %s, is made, and its moderator is %s.", t.ID, t.Title, t.moderators()[0].Address)
	switch {
	case t.underWay():
		return made + " It has begun, and everyone has been sent a first mail."
	case t.Charter.ByInvitation:
		return made + " It is by invitation, so the moderator fills its open seats with REPLACE."
	}
	return fmt.Sprintf("%s GAMES lists it, and players sign up by mailing %s the line: %s", made, t.cfg.Address, t.joinLine(nil))
}

// request gathers what the mail says of the game, and names its scenario.
func (f founding) request(v *visit) (r scenario.Request, name string, err error) {
	r = scenario.Request{ID: cmp.Or(f.id, v.freeID()), Author: v.person.Address, Beside: attachments(v.attached())}
	for _, a := range v.requests {
		if p, ok := a.request.(placing); ok {
			r.Players = append(r.Players, p.seat+"="+p.person.String())
		}
	}
	mailed := v.mailedScenarios()
	if f.builtIn != "" {
		mailed = slices.DeleteFunc(mailed, func(file rules.File) bool { return !strings.EqualFold(file.Name, f.builtIn) })
	}
	switch {
	case len(mailed) == 1:
		r.Data = mailed[0].Data
		return r, mailed[0].Name, nil
	case len(mailed) > 1:
		return r, "", words.Refuse("More than one attachment is a scenario. Choose one, such as: NEW GAME %s FROM %s", r.ID, mailed[0].Name)
	case f.builtIn == "":
		return r, "", words.Refuse(`No scenario is attached. Attach a .yaml file with a "system:" line, or add FROM and one of %s.`, words.Or(scenario.BuiltInNames()))
	}
	if name, err = words.NamesOf(scenario.BuiltInNames()...).Find("built-in scenario", f.builtIn); err != nil {
		return r, "", words.Refuse("No attached or built-in scenario is called %q. The built-in ones are %s.", shorten(f.builtIn, 80), words.And(scenario.BuiltInNames()))
	}
	if slices.ContainsFunc(v.mailedScenarios(), func(file rules.File) bool { return systemLine.Match(file.Data) }) {
		return r, "", words.Refuse("You name a built-in scenario and attach another. Leave out FROM, or the attachment.")
	}
	r.Data, err = fs.ReadFile(scenarios.Files, name+".yaml")
	return r, "your seating", err
}

func (s *sitting) freeID() string {
	n, err := s.store.GamesMade(s.ctx)
	for taken := true; taken && !s.fail(err); {
		n++
		taken, err = s.store.HasGame(s.ctx, fmt.Sprint("g", n))
	}
	return fmt.Sprint("g", n)
}

func (v *visit) attached() []rules.File {
	if v.mail != nil && v.files == nil {
		v.files = v.mail.paper().files
	}
	return v.files
}

var systemLine = regexp.MustCompile(`(?im)^[\x{feff}{ \t"']*system["' ]*:`)

// mailedScenarios returns the YAML attachments that name a rule system. If
// none does it returns a lone one, so that it is told what it lacks.
func (v *visit) mailedScenarios() []rules.File {
	yaml := slices.DeleteFunc(slices.Clone(v.attached()), func(f rules.File) bool { return !hasExtension(f, ".yaml", ".yml") })
	if len(yaml) == 1 {
		return yaml
	}
	return slices.DeleteFunc(yaml, func(f rules.File) bool { return !systemLine.MatchString(words.PlainText(f.Data)) })
}

// hasOnlyScenario reports whether an attachment is all that says what the mail is for.
func (c *call) hasOnlyScenario() bool {
	return c.mayFound() && c.mail.ref.Seat == "" && !wants[founding](c.visit) && !wants[browsing](c.visit) &&
		!c.has(confirm) && !c.has(help) && len(c.outcome.refusals()) == 0 &&
		slices.ContainsFunc(c.mailedScenarios(), func(f rules.File) bool { return systemLine.MatchString(words.PlainText(f.Data)) })
}

// attachments are the folder of a mailed scenario, which never reaches the
// disk. Mail has no folders, so a file is found by its last name. The files of
// the built-in scenarios are there too, for an edited copy of one.
type attachments []rules.File

func (a attachments) Open(name string) (fs.File, error) {
	for _, f := range a {
		if strings.EqualFold(f.Name, path.Base(name)) {
			return fstest.MapFS{name: {Data: f.Data}}.Open(name)
		}
	}
	return scenarios.Files.Open(name)
}

// A placing seats someone in the game that its mail starts.
type placing struct {
	repeatable
	seat   string
	person scenario.Person
}

func (v *visit) readPlayer(l *rules.Line) ([]rules.Order, error) {
	if !v.mayFound() || !inCapitals(l, "PLAYER") && !strings.Contains(l.Text, "@") {
		return nil, rules.ErrOther
	}
	person, err := scenario.ParsePerson(trimStop(l.Get("address")))
	if err != nil {
		return one(misfit{err: err})
	}
	return one(placing{seat: l.Get("seat"), person: person})
}

func (p placing) String() string { return fmt.Sprintf("PLAYER %s = %s", p.seat, p.person) }

func (placing) grant(v *visit) (string, error) {
	if !wants[founding](v) {
		return "", words.Refuse("PLAYER goes with a NEW GAME line. In a game that exists, write REPLACE seat WITH address.")
	}
	return "", nil
}
