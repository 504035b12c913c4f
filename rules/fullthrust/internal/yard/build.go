package yard

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/words"
)

const leastMass = 4 // Cygnus 1.3

// build prices a design and faults all that is wrong with it.
func build(at place, asked designEntry) (Design, Bill) {
	d := Design{
		Name: tidy(asked.Name), FTL: asked.FTL, Merchant: asked.Merchant,
		Mass:   at.within("mass", asked.Mass, leastMass, mostMass),
		Armour: at.within("armour", asked.Armour, 0, mostMass),
		Thrust: at.within("thrust", asked.Thrust, 0, 100/percentPerThrust),
	}
	if words.Fold(d.Name) == "" || len([]rune(d.Name)) > longestName {
		at.ban("name", "A design needs a name, of at most %d letters.", longestName)
	}
	d.Hull = hullBoxes(at, asked, d.Mass)

	bill := Bill{Name: d.Name, Mass: d.Mass}
	bill.add(Item{Part: "basic hull", Count: 1, Points: d.Mass})
	bill.addStructure("hull boxes", d.Hull)
	bill.addStructure("armour", d.Armour)
	bill.addStructure(fmt.Sprintf("main drive (thrust %d)", d.Thrust), share(d.Mass, d.Thrust*percentPerThrust))
	if d.FTL {
		bill.addStructure("FTL drive", share(d.Mass, percentForFTL))
	}
	bill.firstSystem = len(bill.Items)
	for i, entry := range asked.Systems {
		line := at
		line.path += ".systems." + strconv.Itoa(i)
		boxes, item := fit(line, entry, &d)
		bill.add(item)
		if len(d.Systems) <= mostMass { // any more cannot fit, and are only billed
			d.Systems = append(d.Systems, slices.Repeat(boxes, item.Count)...)
		}
	}
	d.Points = bill.Points
	if !*at.unsure {
		weigh(at, bill)
		feedLaunchers(at, d)
	}
	return d, bill
}

func hullBoxes(at place, asked designEntry, mass int) int {
	var choices []string
	for _, class := range hullClasses {
		boxes := share(mass, class.percent)
		named := words.Fold(asked.Hull) == class.name || asked.Hull == strconv.Itoa(boxes)
		if named && asked.HullBoxes == 0 || asked.HullBoxes == boxes && (named || asked.Hull == "") {
			return boxes
		}
		choices = append(choices, fmt.Sprintf("%d (%s)", boxes, class.name))
	}
	allowed := fmt.Sprintf("At mass %d the boxes must number %s.", mass, words.Or(choices))
	switch {
	case asked.Mass != mass: // the mass is at fault, not the hull
	case asked.Hull == "" && asked.HullBoxes == 0:
		at.fault("hull", "The hull is missing. Write hull: average, or hull_boxes: and a number. %s", allowed)
	case asked.HullBoxes == 0:
		at.fault("hull", "There is no hull class %.40q. %s", asked.Hull, allowed)
	case asked.Hull != "":
		at.fault("hull", "hull: %.40s and hull_boxes: %d disagree. Keep one of the two. %s", asked.Hull, asked.HullBoxes, allowed)
	default:
		at.ban("hull_boxes", "No hull class has %d boxes. %s", asked.HullBoxes, allowed)
	}
	return min(max(asked.HullBoxes, 0), mostMass)
}

// weigh holds a design to the rule that its parts add up to its mass.
func weigh(at place, bill Bill) {
	used := bill.used()
	if used == bill.Mass {
		return
	}
	var terms []string
	for _, item := range bill.Items {
		if item.Mass > 0 {
			terms = append(terms, fmt.Sprintf("%d for %s", item.Mass, item.label()))
		}
	}
	advice := fmt.Sprintf("Take out %d, or build a larger ship.", used-bill.Mass)
	if used < bill.Mass {
		advice = fmt.Sprintf("Fill the other %d, if only with armour or a hold.", bill.Mass-used)
	}
	at.fault("mass", "The mass is %d, but the parts add up to %d: %s. %s", bill.Mass, used, strings.Join(terms, " + "), advice)
}

// feedLaunchers checks that each salvo launcher draws on a magazine (FB1 p.9).
func feedLaunchers(at place, d Design) {
	magazines := d.Count(SalvoMagazine)
	for _, s := range d.Systems {
		if s.Kind == SalvoLauncher && s.Magazine > magazines {
			at.fault("systems", "A salvo launcher draws on magazine %d, but the design has %s. Add {type: salvo_magazine, capacity_mass: 6}, for example.",
				s.Magazine, words.Count(magazines, "magazine"))
		}
	}
}
