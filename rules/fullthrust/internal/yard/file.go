package yard

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/builder"
	"example.org/umpire/rules/fullthrust/internal/pasted"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// MostBytes is the size of the largest fleet file.
const MostBytes = 1 << 20

// These bound the work that one file can ask for. No fleet of a sane number of
// points comes near them.
const mostMass, mostDesigns, mostShips = 2000, 100, 250

type fleetFile struct {
	Name    string        `yaml:"name"`
	Designs []designEntry `yaml:"designs"`
	Ships   []shipEntry   `yaml:"ships"`
}

type designEntry struct {
	Name      string        `yaml:"name"`
	Mass      int           `yaml:"mass"`
	Hull      string        `yaml:"hull"`
	HullBoxes int           `yaml:"hull_boxes"`
	Armour    int           `yaml:"armour"`
	Thrust    int           `yaml:"thrust"`
	FTL       bool          `yaml:"ftl"`
	Merchant  bool          `yaml:"merchant"`
	Systems   []systemEntry `yaml:"systems"`
}

type systemEntry struct {
	Type         string   `yaml:"type"`
	Count        *int     `yaml:"count"`
	Class        int      `yaml:"class"`
	Level        int      `yaml:"level"`
	Spares       int      `yaml:"spares"`
	Arcs         []string `yaml:"arcs"`
	Magazine     int      `yaml:"magazine"`
	CapacityMass int      `yaml:"capacity_mass"`
	Extended     int      `yaml:"extended"`
	Load         string   `yaml:"load"`
	Warhead      string   `yaml:"warhead"`
	Mines        int      `yaml:"mines"`
	Kind         string   `yaml:"kind"`
	Mass         int      `yaml:"mass"`
	CarriesMass  int      `yaml:"carries_mass"`
}

// systemKeys are the keys of systemEntry that only some systems take.
var systemKeys = func() words.Names[string] {
	keys := []string{"arcs"}
	for _, p := range catalogue {
		keys = append(keys, p.keys...)
	}
	return words.NamesOf(keys...)
}()

type shipEntry struct {
	Name      string   `yaml:"name"`
	Design    string   `yaml:"design"`
	Fighters  []string `yaml:"fighters"`
	CarriedBy string   `yaml:"carried_by"`
}

// Read checks a fleet file, ours or the ship builder's, against the rules and a points limit. Its ships may
// be of stock designs that the file does not list. The fleet is fit for play
// only if the check has no Problems.
func Read(data []byte, limit int) Check { return readAny(data, limit, false) }

// ReadPart is Read, but a file of the ship builder's with one ship in it gives a
// Part, which is held to no rule of fleets until it has joined one.
func ReadPart(data []byte, limit int) Check { return readAny(data, limit, true) }

func readAny(data []byte, limit int, asPart bool) Check {
	check := Check{Limit: limit}
	if len(data) > MostBytes {
		check.Problems = yamlfile.Faults{{Message: "The file is over 1 MB, which is the limit for a fleet."}}
		return check
	}
	if text := pasted.Mend(words.PlainText(data)); builder.Wrote(text) {
		return readImported(text, limit, asPart)
	}
	check.read(data, Stock())
	return check
}

func (c *Check) read(data []byte, stock Fleet) {
	file, err := yamlfile.Parse(data)
	if err == nil {
		c.readFleet(file, stock)
		err = file.Err()
	}
	c.Problems, _ = errors.AsType[yamlfile.Faults](err)
}

// Find returns the first fleet file that is pasted among some lines, if there is one.
func Find(lines []string) (rules.Paste, bool) { return pasted.Find(lines, misplaced) }

// misplaced counts the keys and values of a text that are not where a fleet file has them.
func misplaced(text string) int {
	file, err := yamlfile.Parse([]byte(text))
	if err != nil {
		return math.MaxInt
	}
	file.Decode(new(fleetFile))
	faults, _ := errors.AsType[yamlfile.Faults](file.Err())
	return len(faults)
}

func (c *Check) readFleet(file *yamlfile.YAML, stock Fleet) {
	var asked fleetFile
	file.Decode(&asked)
	if len(asked.Designs) > mostDesigns || len(asked.Ships) > mostShips {
		file.Fault("", "The file has %s and %s, but the most is %d and %d.",
			words.Count(len(asked.Designs), "design"), words.Count(len(asked.Ships), "ship"), mostDesigns, mostShips)
		return
	}
	if c.Fleet.Name = tidy(asked.Name); len(c.Fleet.Name) > 2*longestName {
		file.Fault("name", "The fleet's name is too long. Keep it to %d letters.", 2*longestName)
	}
	for i, entry := range asked.Designs {
		at := placeOf(file, "designs", i, entry.Name)
		*at.unsure = i < len(c.partial) && c.partial[i]
		design, bill := build(at, entry)
		if _, taken := c.Fleet.designNames().Exact(design.Name); taken {
			at.fault("name", "Another design has this name. Rename one of them.")
		}
		c.Fleet.Designs, c.Bills = append(c.Fleet.Designs, design), append(c.Bills, bill)
	}
	for i, entry := range asked.Ships {
		c.Fleet.Ships = append(c.Fleet.Ships, c.readShip(placeOf(file, "ships", i, entry.Name), entry, stock))
	}
	names := c.Fleet.shipNames()
	for i, s := range c.Fleet.Ships {
		if carrier, ok := names.Exact(s.CarriedBy); ok && s.CarriedBy != "" {
			c.Fleet.Ships[i].CarriedBy = carrier
		}
	}
	if !c.Part {
		c.Fleet.inspect(c.Limit, file.Fault)
	}
}

// FighterTypes finds a type of fighter by what players call it.
var FighterTypes = words.NamesOf(Standard, Interceptor, Fast, Attack, LongRange, Heavy, Torpedo)

func (c *Check) readShip(at place, asked shipEntry, stock Fleet) Ship {
	ship := Ship{Name: tidy(asked.Name), CarriedBy: asked.CarriedBy}
	for _, typed := range asked.Fighters {
		group, err := FighterTypes.Find("fighter type", typed)
		if err != nil {
			at.fault("fighters", "%v", err)
			continue
		}
		ship.Fighters = append(ship.Fighters, group)
	}
	own := c.Fleet.designNames()
	if name, ok := own.Exact(asked.Design); ok {
		ship.Design = name
	} else if name, ok := stock.designNames().Exact(asked.Design); ok {
		design, _ := stock.Design(name)
		ship.Design, c.Fleet.Designs = name, append(c.Fleet.Designs, design)
		c.Bills = append(c.Bills, Bill{Name: name, Mass: design.Mass, Points: design.Points})
	} else if near, err := own.Find("design", asked.Design); err == nil {
		at.fault("design", "No design is called %.40q. Did you mean %s?", asked.Design, near)
	} else {
		at.fault("design", "%v", err)
	}
	return ship
}

// A place is an entry of the file, to which faults can be pinned.
type place struct {
	file    *yamlfile.YAML
	path    string
	subject string
	// unsure is set by a fault that leaves the design's sums in doubt.
	unsure *bool
}

func placeOf(file *yamlfile.YAML, list string, i int, name string) place {
	subject := fmt.Sprintf("%.*s", longestName, tidy(name))
	if subject == "" {
		subject = fmt.Sprintf("Entry %d of %s", i+1, list)
	}
	return place{file, fmt.Sprintf("%s.%d", list, i), subject, new(bool)}
}

// ban records a fault in something whose mass is known all the same.
func (p place) ban(key, format string, args ...any) {
	p.file.Fault(p.path+"."+key, "%s: %s", p.subject, fmt.Sprintf(format, args...))
}

func (p place) fault(key, format string, args ...any) {
	*p.unsure = true
	p.ban(key, format, args...)
}

// within faults a number that is out of range, and returns the nearest that is not.
func (p place) within(key string, n, least, most int) int {
	switch {
	case least <= n && n <= most:
	case p.file.Has(p.path + "." + key):
		p.fault(key, "%q must be from %d to %d, not %d.", key, least, most, n)
	default:
		p.fault(key, "%q is missing. Give a number from %d to %d.", key, least, most)
	}
	return min(max(n, least), most)
}

// tidy closes up the spaces and line breaks in a name.
func tidy(name string) string { return strings.Join(strings.Fields(name), " ") }
