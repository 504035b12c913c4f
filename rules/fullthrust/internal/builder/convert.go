package builder

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.org/umpire/rules/words"
)

// An item is an entry of a ship's systems, weapons, ordnance or fighters.
type item struct {
	Name         string   `json:"name"`
	ID           string   `json:"id"`
	Type         string   `json:"type"`
	Class        whole    `json:"class"`
	Level        whole    `json:"level"`
	Thrust       whole    `json:"thrust"`
	TransferMass whole    `json:"transferMass"`
	Capacity     figure   `json:"capacity"`
	Ratio        figure   `json:"ratio"`
	LeftArc      string   `json:"leftArc"`
	NumArcs      whole    `json:"numArcs"`
	Magazine     string   `json:"magazine"`
	Modifier     string   `json:"modifier"`
	Advanced     bool     `json:"advanced"`
	Area         bool     `json:"area"`
	IsRack       bool     `json:"isRack"`
	CritRules    bool     `json:"critRules"`
	Mods         []string `json:"mods"`
	Skill        string   `json:"skill"`
}

// spelt is the item with its variants, as the builder has them.
func (i item) spelt() string {
	var variants []string
	for _, v := range []struct {
		set  bool
		word string
	}{
		{i.Advanced, "advanced"}, {i.Area, "area"}, {i.IsRack, "isRack"}, {i.CritRules, "critRules"},
		{i.Modifier != "" && i.Modifier != "none", "modifier: " + i.Modifier},
		{i.Name == "needle" && i.Class > 1, fmt.Sprint("class: ", i.Class)}, {i.Name == "bay", "type: " + i.Type},
	} {
		if v.set {
			variants = append(variants, v.word)
		}
	}
	if len(variants) == 0 {
		return i.Name
	}
	return i.Name + " (" + strings.Join(variants, ", ") + ")"
}

// These are our fleet file.
type (
	fleet struct {
		Name    string   `json:"name,omitempty"`
		Designs []design `json:"designs"`
		Ships   []hull   `json:"ships"`
	}
	design struct {
		Name      string   `json:"name"`
		Mass      whole    `json:"mass"`
		HullBoxes whole    `json:"hull_boxes"`
		Armour    whole    `json:"armour"`
		Thrust    whole    `json:"thrust"`
		FTL       bool     `json:"ftl"`
		Merchant  bool     `json:"merchant"`
		Systems   []system `json:"systems,omitempty"`
	}
	system struct {
		Type         string `json:"type"`
		Count        int    `json:"count,omitempty"`
		Class        whole  `json:"class,omitempty"`
		Level        whole  `json:"level,omitempty"`
		Spares       whole  `json:"spares,omitempty"`
		Arcs         string `json:"arcs,omitempty"`
		Magazine     whole  `json:"magazine,omitempty"`
		CapacityMass whole  `json:"capacity_mass,omitempty"`
		Extended     whole  `json:"extended,omitempty"`
		Load         string `json:"load,omitempty"`
		Mines        whole  `json:"mines,omitempty"`
		Kind         string `json:"kind,omitempty"`
		Mass         whole  `json:"mass,omitempty"`
		CarriesMass  whole  `json:"carries_mass,omitempty"`
	}
	hull struct {
		Name      string   `json:"name"`
		Design    string   `json:"design"`
		Fighters  []string `json:"fighters,omitempty"`
		CarriedBy string   `json:"carried_by,omitempty"`
	}
)

// plainTypes has our word for each item that takes no figures.
var plainTypes = map[string]string{
	"pds": "pds", "fireControl": "fire_control", "adfc": "adfc", "hangar": "fighter_bay", "missile": "mt_missile",
	"mineSweeper": "minesweeper", "spinalNova": "nova_cannon", "spinalWave": "wave_gun", "reflex": "reflex_field", "ortillery": "ortillery",
	"sensors": "enhanced_sensors", "sensors (advanced)": "superior_sensors", "ecm": "ecm", "ecm (area)": "area_ecm",
}

// A converter translates one ship.
type converter struct {
	name      string
	design    design
	fighters  []string
	magazines []string // their ids
	screens   whole    // levels
	problems  []string
}

func (c *converter) fault(format string, args ...any) {
	if problem := c.name + ": " + fmt.Sprintf(format, args...); !slices.Contains(c.problems, problem) {
		c.problems = append(c.problems, problem)
	}
}

func (c *converter) unsupported(format string, args ...any) {
	c.fault("%s is not part of this game. Take it out in the builder, and save the ship again.", words.Clip(fmt.Sprintf(format, args...)))
}

// add counts a system in with the one before, if they are alike.
func (c *converter) add(s system) {
	s.Count = 1
	if n := len(c.design.Systems); n > 0 {
		last := c.design.Systems[n-1]
		if last.Count = 1; last == s {
			c.design.Systems[n-1].Count++
			return
		}
	}
	c.design.Systems = append(c.design.Systems, s)
}

func (c *converter) convert(ship savedShip) {
	c.design.Mass, c.design.HullBoxes, c.design.Merchant = ship.Mass, ship.Hull.Points, ship.Civilian
	c.convertHull(ship)
	c.convertArmour(ship.Armour)
	items := slices.Concat(ship.Weapons, ship.Ordnance, ship.Systems)
	for _, i := range items {
		if i.Name == "magazine" {
			c.magazines = append(c.magazines, i.ID)
		}
	}
	for _, i := range items {
		c.convertItem(i)
	}
	if c.screens > 0 {
		c.add(system{Type: "screen", Level: min(c.screens, 2), Spares: max(c.screens-2, 0)})
	}
	for _, group := range ship.Fighters {
		c.convertFighters(group)
	}
}

func (c *converter) convertHull(ship savedShip) {
	if kind := ship.Hull.Streamlining; kind != "" && kind != "none" {
		c.add(system{Type: "streamlining", Kind: kind})
	}
	if stealth := strings.Trim(string(ship.Hull.Stealth), `"`); !slices.Contains([]string{"", "0", "null"}, stealth) {
		c.unsupported("hull.stealth: %s", stealth)
	}
	if rows := ship.Hull.Rows; rows != 0 && rows != 4 {
		c.unsupported("hull.rows: %d", rows)
	}
	if ship.Flawed {
		c.unsupported("flawed")
	}
	if ship.Orientation != "" && ship.Orientation != "alpha" {
		c.unsupported("orientation: %s", ship.Orientation)
	}
}

// convertArmour takes each layer as ordinary and regenerating boxes or, in an old file, as one number.
func (c *converter) convertArmour(layers []json.RawMessage) {
	for n, raw := range layers {
		var boxes [2]whole
		if json.Unmarshal(raw, &boxes) != nil && json.Unmarshal(raw, &boxes[0]) != nil {
			c.unsupported("armour: %s", raw)
		}
		if boxes[1] != 0 {
			c.unsupported("regenerating armour")
		}
		if n > 0 && boxes[0] != 0 {
			c.unsupported("layered armour")
		}
		c.design.Armour += boxes[0]
	}
}

func (c *converter) convertItem(i item) {
	switch spelt, capacity := i.spelt(), whole(i.Capacity); spelt {
	case "drive":
		c.design.Thrust += i.Thrust
	case "ftl":
		if c.design.FTL = true; i.TransferMass > 0 {
			c.add(system{Type: "tug_drive", CarriesMass: i.TransferMass})
		}
	case "screen":
		c.screens += cmp.Or(i.Level, 1)
	case "beam":
		c.add(system{Type: "beam", Class: i.Class, Arcs: c.arcs(i)})
	case "torpedoPulse":
		c.add(system{Type: "pulse_torpedo", Arcs: c.arcs(i)})
	case "submunition":
		c.add(system{Type: "submunition", Arcs: middle(c.arcs(i))})
	case "needle":
		c.add(system{Type: "needle_beam", Arcs: middle(c.arcs(i))})
	case "salvo":
		c.add(system{Type: "salvo_rack", Arcs: c.arcs(i)})
	case "salvo (modifier: er)":
		c.add(system{Type: "salvo_rack", Arcs: c.arcs(i), Load: "extended"})
	case "salvoLauncher":
		c.add(system{Type: "salvo_launcher", Arcs: c.arcs(i), Magazine: c.magazineFor(i)})
	case "magazine":
		c.add(system{Type: "salvo_magazine", CapacityMass: 2 * capacity})
	case "magazine (modifier: er)":
		c.add(system{Type: "salvo_magazine", CapacityMass: 3 * capacity, Extended: capacity})
	case "mineLayer":
		c.add(system{Type: "minelayer", Mines: cmp.Or(capacity, 2)})
	case "bay (type: cargo)", "bay (type: passenger)", "bay (type: troop)":
		ratio := cmp.Or(i.Ratio, map[string]figure{"cargo": 1, "passenger": 1.0 / 4, "troop": 1.0 / 3}[i.Type])
		const slack = 1e-6 // 3 x 1/3 is 1
		c.add(system{Type: "hold", Kind: i.Type, Mass: whole(math.Ceil(min(float64(i.Capacity*ratio), 1e6) - slack))})
	case "bay (type: tender)":
		c.add(system{Type: "tender_bay", CarriesMass: capacity})
	default:
		if plainTypes[spelt] == "" {
			c.unsupported("%s", cmp.Or(spelt, "An item with no name"))
		} else {
			c.add(system{Type: plainTypes[spelt]})
		}
	}
}

var clockwise = []string{"F", "FS", "AS", "A", "AP", "FP"}

// arcs lists numArcs of them clockwise from leftArc. A rack may have neither, and then faces forward.
func (c *converter) arcs(i item) string {
	if i.Name == "salvo" {
		i.LeftArc, i.NumArcs = cmp.Or(i.LeftArc, "FP"), cmp.Or(i.NumArcs, 3)
	}
	left := slices.Index(clockwise, strings.ToUpper(i.LeftArc))
	if left < 0 || i.NumArcs < 1 || int(i.NumArcs) > len(clockwise) {
		c.fault("Its %s needs a leftArc, and numArcs from 1 to 6.", i.Name)
		return ""
	}
	return strings.Join(slices.Concat(clockwise, clockwise)[left:left+int(i.NumArcs)], " ")
}

// middle is the middle one of some arcs, or of two the first.
func middle(arcs string) string {
	all := strings.Split(arcs, " ")
	return all[(len(all)-1)/2]
}

func (c *converter) magazineFor(launcher item) whole {
	n := slices.Index(c.magazines, launcher.Magazine) + 1
	if n == 0 && (launcher.Magazine != "" || len(c.magazines) != 1) {
		c.fault("A salvoLauncher is tied to no magazine of the ship's. Choose one for it in the builder.")
	}
	return whole(n)
}

func (c *converter) convertFighters(group item) {
	spelt := strings.Join(append([]string{group.Type}, group.Mods...), ", ")
	if group.Skill != "" && group.Skill != "standard" {
		spelt += ", " + group.Skill
	}
	kind := map[string]string{
		"standard": "standard", "interceptor": "interceptor", "attack": "attack", "torpedo": "torpedo",
		"standard, fast": "fast", "standard, heavy": "heavy", "standard, longRange": "long_range",
	}[spelt]
	if kind == "" {
		c.unsupported("fighters (%s)", spelt)
	} else {
		c.fighters = append(c.fighters, kind)
	}
}

// assignCarriers gives each ship with no FTL drive, the heaviest first, to the
// first tug or tender with room. The builder has no way to say which.
func (f *fleet) assignCarriers() {
	room := make([]whole, len(f.Designs))
	var carried []int
	for i, d := range f.Designs {
		if !d.FTL {
			carried = append(carried, i)
			continue
		}
		for _, s := range d.Systems {
			room[i] += whole(s.Count) * s.CarriesMass
		}
	}
	slices.SortStableFunc(carried, func(a, b int) int { return cmp.Compare(f.Designs[b].Mass, f.Designs[a].Mass) })
	for _, i := range carried {
		mass := max(f.Designs[i].Mass, 1)
		if carrier := slices.IndexFunc(room, func(left whole) bool { return left >= mass }); carrier >= 0 {
			f.Ships[i].CarriedBy, room[carrier] = f.Ships[carrier].Name, room[carrier]-mass
		}
	}
}
