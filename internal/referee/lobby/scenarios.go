package lobby

import (
	"strings"

	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func (req *Requests) scenarioForms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "LIST SCENARIOS", Read: req.readScenarioRequest},
		{Pattern: "SCENARIOS", Read: req.readScenarioRequest},
		{Pattern: "SCENARIO [:] <name>", Read: req.readScenarioRequest},
	}
	if req.mayStartGames() {
		forms[1].Help = "List the built-in scenarios."
		forms[2].Help = "Send me a built-in scenario and its files, to adapt."
	}
	return forms
}

// A scenarioRequest asks for a copy of a built-in scenario or, with no name, for the list.
type scenarioRequest struct {
	orders.Repeatable
	name string
}

func (req *Requests) readScenarioRequest(l *rules.Line) ([]rules.Order, error) {
	name, err := findBuiltIn(req, l.Get("name"))
	switch {
	case req.amongOrders && !req.mayStartGames(): // a player's heading
	case err == nil && (req.mayStartGames() || strings.Contains(l.Text, "SCENARIO")):
		return orders.One(scenarioRequest{name: name})
	case err != nil && inCapitals(l, "SCENARIO"): // "Scenario approved" is chat
		return orders.One(faultyLine{err: words.Refuse("%v SCENARIOS lists them.", err)})
	}
	return nil, rules.ErrOther
}

// findBuiltIn returns the whole name of a scenario or box, if one was typed.
func findBuiltIn(req *Requests, typed string) (string, error) {
	name := strings.TrimSuffix(strings.ToLower(gameWord(typed)), ".yaml")
	if _, box := scenario.Box(name, req.games.Tx.Systems); box || name == "" {
		return name, nil
	}
	return words.NamesOf(scenario.BuiltInNames()...).Find("built-in scenario", name)
}

func (b scenarioRequest) String() string {
	if b.name == "" {
		return "SCENARIOS"
	}
	return "SCENARIO " + b.name
}

func (scenarioRequest) harmless(*Requests) bool { return true }

func (b scenarioRequest) grant(req *Requests) (string, error) {
	if !req.mayStartGames() {
		return "", words.Refuse("Scenarios are for the club's staff and approved moderators. GAMES lists the games that you can join.")
	}
	req.told++
	doc := &req.receipt.More
	if b.name == "" {
		return "", listScenarios(doc, req.games.Tx.Systems)
	}
	where := "is attached"
	if req.byForm {
		where = "comes with the mailed receipt"
	}
	if box, ok := scenario.Box(b.name, req.games.Tx.Systems); ok {
		doc.Heading("%s %s", box.Name, where)
		doc.Text(`It is a game's components, not a scenario. Copy what you want to change under "box:" in one.`)
		doc.Files = append(doc.Files, box)
		return "", nil
	}
	files, err := scenario.Copy(b.name, req.games.Tx.Systems)
	if err != nil {
		return "", err
	}
	doc.Heading("%s %s", files[0].Name, where)
	doc.Text("Edit it as plain text, and attach it to a reply that says NEW GAME. With a line CHECK too, you are told its faults and no game is made.")
	if len(files) > 1 {
		doc.Text("The files that it names come with it. Attach those that you change.")
	}
	doc.Files = append(doc.Files, files...)
	return "", nil
}

func listScenarios(doc *rules.Document, systems []rules.System) error {
	rows, err := scenario.Catalogue(systems)
	if err != nil {
		return err
	}
	doc.Heading("Built-in scenarios")
	doc.Table([]string{"Name", "System", "Seats", "Title"}, rows)
	doc.Text("To start one as it is, reply with NEW GAME FROM and its name. For a copy to read or change, reply with SCENARIO and its name.")
	return nil
}
