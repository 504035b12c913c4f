package fullthrust

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// The orders of the fleets step are one list, so a later mail starts the fleet
// afresh unless it says ALSO.
const fleetList = "fleet"

type (
	// A fleetOrder is a fleet file that has passed its check.
	fleetOrder struct {
		to
		File    string      `json:"file"`
		Fleet   yard.Fleet  `json:"fleet"`
		Bills   []yard.Bill `json:"bills"`
		Remarks []string    `json:"remarks,omitempty"`
		// Part is set for one ship from the builder, which joins the others.
		Part bool `json:"part,omitempty"`
	}
	// An enlistOrder adds a ship of a stock design.
	enlistOrder struct {
		to
		Ship yard.Ship `json:"ship"`
	}
)

func (o fleetOrder) Slot() rules.Slot {
	if o.Part {
		return rules.List(fleetList)
	}
	return rules.Entry(fleetList, "file")
}

func (enlistOrder) Slot() rules.Slot { return rules.List(fleetList) }

func (o fleetOrder) String() string {
	return fmt.Sprintf("The fleet in %s: %s, %d points", o.File, words.Count(len(o.Fleet.Ships), "ship"), o.Fleet.Points())
}

func (o enlistOrder) String() string {
	var groups []string
	for _, group := range o.Ship.Fighters {
		groups = append(groups, string(group))
	}
	return strings.TrimSpace(fmt.Sprintf("ENLIST %s AS %s %s", o.Ship.Name, o.Ship.Design, after("WITH", strings.Join(groups, ", "))))
}

// needsFleet reports whether the reader has yet to choose its ships.
func (v *view) needsFleet() bool {
	s := v.seat(v.me)
	return v.Phase == phaseFleets && s != nil && s.Fleet == ""
}

// fleetForms are the orders of the fleets step, for a seat with no fleet.
func (v *view) fleetForms() []rules.Form {
	if !v.needsFleet() {
		return nil
	}
	return []rules.Form{{
		Pattern: "ENLIST <name> AS <design> WITH <fighters...>",
		Help:    "Adds a stock carrier with fighter groups of your choice, such as heavy, torpedo.",
		Read:    readEnlistment,
	}, {
		Pattern: "ENLIST <name> AS <design>",
		Help:    "Adds a ship of a stock design to your fleet. List the small ships first.",
		Read:    readEnlistment,
	}}
}

var groupBreak = lazy.Regexp(`(?i)\s*(?:,|\band\b)\s*`)

func readEnlistment(l *rules.Line) ([]rules.Order, error) {
	ship, err := yard.StockShip(l.Get("name"), l.Get("design"))
	if err != nil {
		return nil, words.Refuse("%v", err)
	}
	if l.Has("WITH") {
		ship.Fighters = nil
		for _, typed := range groupBreak().Split(l.Get("fighters"), -1) {
			if typed == "" {
				continue
			}
			group, err := yard.FighterTypes.Find("fighter type", typed)
			if err != nil {
				return nil, words.Refuse("%v", err)
			}
			ship.Fighters = append(ship.Fighters, group)
		}
		if ship.Fighters == nil {
			return nil, words.Refuse("Name a fighter type for each bay after WITH, such as heavy, torpedo.")
		}
	}
	return []rules.Order{enlistOrder{Ship: ship}}, nil
}

// A mail program may rename a file, or an editor add ".txt" to it.
var fleetKeys = lazy.Regexp(`(?im)^\s*(?:designs|ships) *:\s*(?:$|[\[#])|\A\s*[\[{](?s:.*)["“](?:hull|ships|designs)["”]\s*:`)

// ReadFile takes a fleet from an attachment.
func (v *view) ReadFile(f rules.File) ([]rules.Order, error) {
	named := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(f.Name)))
	if v.seat(v.me) == nil || !named && !fleetKeys().MatchString(words.PlainText(f.Data[:min(len(f.Data), yard.MostBytes)])) {
		return nil, rules.ErrOther
	}
	if !v.needsFleet() {
		return nil, words.Refuse("Your fleet is already chosen, so this file was not read.")
	}
	check := yard.ReadPart(f.Data, v.Points)
	if faults := check.Faults(); len(faults) > 0 {
		return nil, words.Refuse("This fleet was not accepted. Mend %s and send it again.\n%s",
			words.Count(len(faults), "fault"), strings.Join(faults, "\n"))
	}
	return []rules.Order{fleetOrder{File: f.Name, Fleet: check.Fleet, Bills: check.Bills, Remarks: check.Remarks, Part: check.Part}}, nil
}

var _ rules.PasteFinder = (*view)(nil)

// FindPaste finds a fleet between a mail's greeting and its signature.
func (v *view) FindPaste(lines []string) (rules.Paste, bool) {
	paste, found := yard.Find(lines)
	return paste, found && v.seat(v.me) != nil
}

// AsksForFile reports whether the seat has yet to choose its fleet.
func (v *view) AsksForFile() bool { return v.seat(v.me) != nil && v.needsFleet() }

// orderedFleet returns the fleet that some orders make, with its bills.
func orderedFleet(list orders, limit int) yard.Check {
	check := yard.Check{Limit: limit}
	files := every[fleetOrder](list, "")
	for _, file := range files {
		if !file.Part {
			check.Fleet, check.Bills, check.Remarks = file.Fleet, file.Bills, file.Remarks
		}
	}
	for _, file := range files {
		if file.Part {
			check = check.Join(yard.Check{Fleet: file.Fleet, Bills: file.Bills, Remarks: file.Remarks})
		}
	}
	for _, enlisted := range every[enlistOrder](list, "") {
		check.Fleet = check.Fleet.With(enlisted.Ship)
	}
	return check
}

// admitFleet keeps the fleet legal after every order, so that whatever is on
// file at the deadline can sail.
func (v *view) admitFleet(standing orders, next order) error {
	fleet := orderedFleet(append(slices.Clip(standing), next), v.Points).Fleet
	if faults := fleet.Faults(v.Points); len(faults) > 0 {
		return words.Refuse("%s", strings.Join(faults, "\n"))
	}
	return nil
}

// fleetReceipt is the bill of the fleet on file.
func (v *view) fleetReceipt() (doc rules.Document) {
	if !v.needsFleet() {
		return doc
	}
	check := orderedFleet(v.seat(v.me).Orders, v.Points)
	if len(check.Fleet.Ships) == 0 {
		doc.Text("You have no fleet on file. Unless you send one, you will sail with this stock fleet.")
		doc.Append(v.chosenFleet(v.seat(v.me)).Roll())
		return doc
	}
	doc = check.Document()
	if left := v.Points - check.Fleet.Points(); left >= yard.Stock().Designs[0].Points {
		doc.Text("You have %d points left. To add to this fleet, start your next mail with ALSO.", left)
	}
	return doc
}

// fleetBriefing is the report of the fleets step.
func (v *view) fleetBriefing() (doc rules.Document) {
	doc.Heading("Choosing fleets")
	if !v.needsFleet() {
		doc.Text("The exercise begins when every player has a fleet of up to %d points.", v.Points)
		return doc
	}
	doc.Text("Choose a fleet of up to %d points, fighters included. Each ship of mass 100 or more needs two ships "+
		"from the hundred below it. Enlist stock ships, a line each and the small ones first.", v.Points)
	doc.Text("Or design your own, in the Full Thrust Ship Builder or as the attached stock-designs.yaml shows, " +
		"and attach the file or paste it into your reply. The receipt gives the bill, or every fault.")
	doc.Subheading("Stock designs")
	doc.Append(yard.StockList())
	doc.Append(v.fleetReceipt())
	doc.Files = append(doc.Files, rules.File{Name: "stock-designs.yaml", Type: "application/yaml", Data: []byte(yard.StockFile)})
	return doc
}

// chosenFleet returns the legal fleet that a seat's orders make or, failing
// that, a stock fleet.
func (g *game) chosenFleet(s *seat) yard.Fleet {
	fleet := orderedFleet(s.Orders, g.Points).Fleet
	if len(fleet.Faults(g.Points)) > 0 {
		return yard.StockFleet(g.Points, max(s.Flag-1, 0))
	}
	fleet.Name = cmp.Or(fleet.Name, string(s.Name)+" Fleet")
	return fleet
}
