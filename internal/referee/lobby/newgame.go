package lobby

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
	"example.org/umpire/scenarios"
)

func (req *Requests) newGameForms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "NEW GAME [FROM <scenario>]", Read: req.readNewGame},
		{Pattern: "NEW GAME [:] [<id>] [FROM <scenario>]", Read: req.readNewGame},
		{Pattern: "PLAYER <seat> = <address...>", Read: req.readPlayer},
		{Pattern: "PLAYER <seat>: <address...>", Read: req.readPlayer},
	}
	if req.mayStartGames() {
		forms[1].Help = "Start a game from the attached scenario, or FROM a built-in one: " + words.Or(scenario.BuiltInNames()) + "."
		forms[2].Help = "With NEW GAME, seat someone. Seats left open wait for JOIN."
	}
	return append(forms, req.scenarioForms()...)
}

// mayStartGames reports whether the writer may start games.
func (req *Requests) mayStartGames() bool {
	return req.isStaff() || txn.ContainsFolded(req.games.Tx.Config.Moderators, req.person.Address)
}

// A newGame starts a game from a mailed or built-in scenario.
type newGame struct {
	orders.Repeatable
	id, builtIn string
}

func (req *Requests) readNewGame(l *rules.Line) ([]rules.Order, error) {
	f := newGame{id: gameWord(l.Get("id")), builtIn: orders.TrimStop(l.Get("scenario"))}
	equipped := req.mayStartGames() && (f.builtIn != "" || len(mailedScenarios(req)) > 0) && !strings.Contains(f.id, " ")
	if !inCapitals(l, "NEW GAME") && !equipped {
		return nil, rules.ErrOther // "New game soon?"
	}
	return orders.One(f)
}

func (f newGame) String() string {
	line := strings.TrimSpace("NEW GAME " + f.id)
	if f.builtIn != "" {
		line += " FROM " + f.builtIn
	}
	return line
}

// Someone who may not start games is told so without being asked to confirm.
func (newGame) harmless(req *Requests) bool { return !req.mayStartGames() }

func (f newGame) grant(req *Requests) (string, error) {
	switch {
	case !req.mayStartGames():
		return "", words.Refuse("Only the club's staff and approved moderators can start a game by mail. " +
			"If you would like to run one, ask the staff to approve your address. GAMES lists the games that you can join.")
	case len(req.receipt.Refusals()) > 0 || wants[faultyLine](req):
		return "", words.Refuse("No game was made, as another line was refused. Mend it and send the whole mail again.")
	case slices.ContainsFunc(req.list, func(a asked) bool { other, ok := a.request.(newGame); return ok && other != f }):
		return "", words.Refuse("No game was made. Send one NEW GAME line to a mail.")
	}
	request, name, err := f.request(req)
	if err != nil {
		return "", err
	}
	g, warnings, err := req.create(request)
	switch _, faulty := errors.AsType[yamlfile.Faults](err); {
	case txn.Failed(err):
		return "", err
	case faulty:
		return "", words.Refuse("No game was made. Mend %s and send the whole mail again, with any files that it needs attached:\n%v", name, err)
	case err != nil:
		return "", words.Refuse("No game was made: %v", err)
	}
	if len(warnings) > 0 {
		req.receipt.More.Heading("Warnings on %s", name)
		req.receipt.More.List(strings.Split(warnings.Error(), "\n")...)
	}
	return describeNew(g), nil
}

// create makes a game, or refuses and changes nothing.
func (req *Requests) create(request scenario.Request) (*game.Game, yamlfile.Faults, error) {
	req.games.Tx.WorkOn("") // no game in play is to blame for this scenario
	// A refusal may come when the game is half made, so it is tried first.
	if _, _, err := req.games.Scratch().Create(request, "", game.ByMail); err != nil {
		return nil, nil, err
	}
	g, warnings, err := req.games.Create(request, "", game.ByMail)
	if err != nil { // another process has got in since the trial
		return nil, nil, fmt.Errorf("%w: %w", store.ErrConflict, err)
	}
	req.seatedNow = true
	return g, warnings, nil
}

func describeNew(g *game.Game) string {
	made := fmt.Sprintf("Game %s, %s, is made, and its moderator is %s.", g.ID, g.Title, g.Moderators()[0].Address)
	switch {
	case g.UnderWay():
		return made + " It has begun, and everyone has been sent a first mail."
	case g.Settings.ByInvitation:
		return made + " It is by invitation, so the moderator fills its open seats with REPLACE."
	}
	return fmt.Sprintf("%s GAMES lists it, and players sign up by mailing %s the line: %s", made, g.Tx.Config.Address, game.JoinLine(g.ID, nil))
}

// request gathers what the mail says of the game, and names its scenario.
func (f newGame) request(req *Requests) (r scenario.Request, name string, err error) {
	r = scenario.Request{ID: f.id, Author: req.person.Address, Beside: attachments(req.attached())}
	if r.ID == "" {
		if r.ID, err = freeID(req.games); err != nil {
			return r, "", err
		}
	}
	for _, a := range req.list {
		if p, ok := a.request.(playerLine); ok {
			r.Players = append(r.Players, p.seat+"="+p.person.String())
		}
	}
	mailed := mailedScenarios(req)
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
		return r, "", words.Refuse("No attached or built-in scenario is called %q. The built-in ones are %s.", txn.Shorten(f.builtIn, 80), words.And(scenario.BuiltInNames()))
	}
	if slices.ContainsFunc(mailedScenarios(req), namesSystem) {
		return r, "", words.Refuse("You name a built-in scenario and attach another. Leave out FROM, or the attachment.")
	}
	r.Data, err = fs.ReadFile(scenarios.Files, name+".yaml")
	return r, "your seating", err
}

func freeID(games *game.Set) (id string, _ error) {
	tx := games.Tx
	n, err := tx.Store.GamesMade(tx.Ctx)
	for taken := true; taken && err == nil; {
		n++
		id = fmt.Sprint("g", n)
		taken, err = tx.Store.HasGame(tx.Ctx, id)
		taken = taken || slices.ContainsFunc(games.Games(), func(g *game.Game) bool { return strings.EqualFold(g.ID, id) })
	}
	return id, err
}

func (req *Requests) attached() []rules.File {
	if req.mail != nil && req.files == nil {
		req.files = orders.MailInput(req.mail).Files
	}
	return req.files
}

var systemLine = lazy.Regexp(`(?im)^[\x{feff}{ \t"']*system["' ]*:`)

func namesSystem(f rules.File) bool { return systemLine().MatchString(words.PlainText(f.Data)) }

// mailedScenarios returns the YAML attachments that name a rule system. If
// none does it returns a lone one, so that it is told what it lacks.
func mailedScenarios(req *Requests) []rules.File {
	yaml := slices.DeleteFunc(slices.Clone(req.attached()), func(f rules.File) bool { return !orders.HasExtension(f, ".yaml", ".yml") })
	if len(yaml) == 1 {
		return yaml
	}
	return slices.DeleteFunc(yaml, func(f rules.File) bool { return !namesSystem(f) })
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

// A playerLine seats someone in the game that its mail starts.
type playerLine struct {
	orders.Repeatable
	seat   string
	person scenario.Person
}

func (req *Requests) readPlayer(l *rules.Line) ([]rules.Order, error) {
	if !req.mayStartGames() || !inCapitals(l, "PLAYER") && !strings.Contains(l.Text, "@") && !scenario.IsComputerWord(l.Get("address")) {
		return nil, rules.ErrOther
	}
	person, err := scenario.ParsePlayer(orders.TrimStop(l.Get("address")), rules.Seat(l.Get("seat")))
	if err != nil {
		return orders.One(faultyLine{err: err})
	}
	return orders.One(playerLine{seat: l.Get("seat"), person: person})
}

func (p playerLine) String() string { return fmt.Sprintf("PLAYER %s = %s", p.seat, p.person) }

func (playerLine) grant(req *Requests) (string, error) {
	if !wants[newGame](req) {
		return "", words.Refuse("PLAYER goes with a NEW GAME line. In a game that exists, write REPLACE seat WITH address.")
	}
	return "", nil
}
