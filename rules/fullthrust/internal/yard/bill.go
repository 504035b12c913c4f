package yard

import (
	"cmp"
	"fmt"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// A Check is the yard's answer to a fleet file.
type Check struct {
	Fleet    Fleet
	Limit    int
	Bills    []Bill // one for each design
	Problems yamlfile.Faults
	Remarks  []string // what is worth knowing, and no fault
	Part     bool     // see ReadPart

	partial []bool // by design: it lacks something that could not be imported
}

// A Bill is what a design's parts weigh and cost. A stock design's has no items.
type Bill struct {
	Name   string `json:"name"`
	Mass   int    `json:"mass"`
	Points int    `json:"points"`
	Items  []Item `json:"items,omitempty"`

	firstSystem int // the items before it are the hull and the drives
}

// An Item is a line of a bill. Mass and Points are for all Count of the part.
type Item struct {
	Part   string `json:"part"`
	Count  int    `json:"count"`
	Mass   int    `json:"mass"`
	Points int    `json:"points"`
}

func (b *Bill) add(item Item) {
	if item.Mass > 0 || item.Points > 0 {
		b.Items, b.Points = append(b.Items, item), b.Points+item.Points
	}
}

func (b *Bill) addStructure(part string, mass int) {
	b.add(Item{Part: part, Count: 1, Mass: mass, Points: mass * structurePerMass})
}

func (b *Bill) used() (mass int) {
	for _, item := range b.Items {
		mass += item.Mass
	}
	return mass
}

func (i Item) label() string {
	if i.Count == 1 {
		return i.Part
	}
	return fmt.Sprintf("%d x %s", i.Count, i.Part)
}

// Faults gives each problem as a sentence that starts with its line.
func (c Check) Faults() []string {
	faults := make([]string, len(c.Problems))
	for i, problem := range c.Problems {
		faults[i] = problem.String()
	}
	return faults
}

// Document sets out each design's bill, the ships and the verdict.
func (c Check) Document() rules.Document {
	var doc rules.Document
	for _, bill := range c.Bills {
		if len(bill.Items) == 0 {
			continue
		}
		var rows [][]string
		for _, item := range bill.Items {
			rows = append(rows, []string{item.label(), strconv.Itoa(item.Mass), strconv.Itoa(item.Points)})
		}
		doc.Subheading("%s, mass %d", bill.Name, bill.Mass)
		doc.Table([]string{"Part", "Mass", "Points"}, append(rows, []string{"Total", strconv.Itoa(bill.used()), strconv.Itoa(bill.Points)}))
	}
	doc.Append(c.Fleet.Roll())
	doc.List(c.Remarks...)
	if len(c.Problems) == 0 {
		doc.Text("The fleet is legal: %d points of the %d allowed.", c.Fleet.Points(), c.Limit)
	} else {
		doc.Alert("The fleet has %s to mend.", words.Count(len(c.Problems), "fault"))
		doc.List(c.Faults()...)
	}
	return doc
}

// Roll lists the ships and what each costs with its fighters.
func (f Fleet) Roll() rules.Document {
	var doc rules.Document
	if len(f.Ships) == 0 {
		return doc
	}
	var rows [][]string
	for _, s := range f.Ships {
		d, _ := f.Design(s.Design)
		var notes []string
		if len(s.Fighters) > 0 {
			notes = append(notes, words.And(s.Fighters)+" fighters")
		}
		if empty := d.Count(FighterBay) - len(s.Fighters); empty > 0 {
			notes = append(notes, words.Count(empty, "empty bay"))
		}
		if s.CarriedBy != "" {
			notes = append(notes, "carried by "+s.CarriedBy)
		}
		rows = append(rows, []string{s.Name, s.Design, strconv.Itoa(d.Mass), strconv.Itoa(d.Points + s.fighterPoints()), words.And(notes)})
	}
	doc.Subheading("%s", cmp.Or(f.Name, "The fleet"))
	doc.Table([]string{"Ship", "Design", "Mass", "Points", "Notes"}, append(rows, []string{"Total", "", "", strconv.Itoa(f.Points()), ""}))
	return doc
}
