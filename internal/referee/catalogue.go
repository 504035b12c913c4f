package referee

import (
	"strings"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func (v *visit) catalogueForms() []rules.Form {
	forms := []rules.Form{
		{Pattern: "LIST SCENARIOS", Read: v.readBrowsing},
		{Pattern: "SCENARIOS", Read: v.readBrowsing},
		{Pattern: "SCENARIO [:] <name>", Read: v.readBrowsing},
	}
	if v.mayFound() {
		forms[1].Help = "List the built-in scenarios."
		forms[2].Help = "Send me a built-in scenario and its files, to adapt."
	}
	return forms
}

// A browsing asks for a copy of a built-in scenario or, with no name, for the list.
type browsing struct {
	repeatable
	name string
}

func (v *visit) readBrowsing(l *rules.Line) ([]rules.Order, error) {
	name, err := v.findBuiltIn(l.Get("name"))
	switch {
	case v.amongOrders && !v.mayFound(): // a player's heading
	case err == nil && (v.mayFound() || strings.Contains(l.Text, "SCENARIO")):
		return one(browsing{name: name})
	case err != nil && inCapitals(l, "SCENARIO"): // "Scenario approved" is chat
		return one(misfit{err: words.Refuse("%v SCENARIOS lists them.", err)})
	}
	return nil, rules.ErrOther
}

// findBuiltIn returns the whole name of a scenario or box, if one was typed.
func (v *visit) findBuiltIn(typed string) (string, error) {
	name := strings.TrimSuffix(strings.ToLower(gameWord(typed)), ".yaml")
	if _, box := scenario.Box(name, v.systems); box || name == "" {
		return name, nil
	}
	return words.NamesOf(scenario.BuiltInNames()...).Find("built-in scenario", name)
}

func (b browsing) String() string {
	if b.name == "" {
		return "SCENARIOS"
	}
	return "SCENARIO " + b.name
}

func (browsing) harmless(*visit) bool { return true }

func (b browsing) grant(v *visit) (string, error) {
	if !v.mayFound() {
		return "", words.Refuse("Scenarios are for the club's staff and approved moderators. GAMES lists the games that you can join.")
	}
	v.told++
	doc := &v.outcome.more
	if b.name == "" {
		return "", listScenarios(doc, v.systems)
	}
	where := "is attached"
	if v.byForm {
		where = "comes with the mailed receipt"
	}
	if box, ok := scenario.Box(b.name, v.systems); ok {
		doc.Heading("%s %s", box.Name, where)
		doc.Text(`It is a game's components, not a scenario. Copy what you want to change under "box:" in one.`)
		doc.Files = append(doc.Files, box)
		return "", nil
	}
	files, err := scenario.Copy(b.name, v.systems)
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
