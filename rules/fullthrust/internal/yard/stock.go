package yard

import (
	_ "embed" // the stock designs
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// StockFile is the stock designs as a fleet file.
//
//go:embed stock.yaml
var StockFile string

var stock = sync.OnceValue(func() Check {
	check := Check{Limit: math.MaxInt}
	check.read([]byte(StockFile), Fleet{})
	return check
})

// Stock returns the stock designs, smallest first, and one ship of each with
// the fighters that it is issued. Callers share it, and must not change it.
func Stock() Fleet { return stock().Fleet }

// StockShip returns a ship of the stock design that a player has named.
func StockShip(name, design string) (Ship, error) {
	found, err := Stock().designNames().Find("stock design", design)
	if err != nil {
		return Ship{}, err
	}
	ship := Stock().Ships[slices.IndexFunc(Stock().Ships, func(s Ship) bool { return s.Design == found })]
	ship.Name, ship.Fighters = tidy(name), slices.Clone(ship.Fighters)
	return ship, nil
}

// With returns the fleet with one more ship, of its own design or a stock one.
func (f Fleet) With(ship Ship) Fleet {
	if _, own := f.Design(ship.Design); !own {
		design, _ := Stock().Design(ship.Design)
		f.Designs = append(slices.Clip(f.Designs), design)
	}
	f.Ships = append(slices.Clip(f.Ships), ship)
	return f
}

// Faults lists the rules that the fleet's ships break, taking its designs as sound.
func (f Fleet) Faults(limit int) []string {
	if len(f.Ships) > mostShips {
		return []string{fmt.Sprintf("A fleet has at most %d ships.", mostShips)}
	}
	var faults []string
	f.inspect(limit, func(_, format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) })
	return faults
}

// Each doctrine is the order in which a stock fleet buys its ships. Escorts
// come before capital ships, so that any beginning of it is a legal fleet.
var doctrines = [][]string{
	{"Halberd", "Lancer", "Citadel", "Fletcher", "Warden", "Sunhammer", "Breaker", "Bodkin", "Sapper", "Dirk", "Wisp"},
	{"Lancer", "Rookery", "Sunhammer", "Halberd", "Fletcher", "Breaker", "Sapper", "Warden", "Bodkin", "Dirk", "Wisp"},
	{"Halberd", "Fletcher", "Citadel", "Rookery", "Lancer", "Sapper", "Warden", "Bodkin", "Dirk", "Wisp", "Breaker"},
}

// Each squadron is a fleet's name, then those of its ships.
var squadrons = []string{
	"Forest Alder Birch Cedar Elm Hazel Juniper Larch Maple Oak Rowan Spruce Willow",
	"Falcon Kestrel Merlin Osprey Harrier Goshawk Condor Buzzard Eagle Shrike Raven Petrel Skua",
	"River Amazon Danube Ganges Hudson Indus Jordan Loire Mekong Nile Rhine Tiber Volga",
	"Storm Tempest Cyclone Mistral Sirocco Typhoon Zephyr Monsoon Squall Blizzard Chinook Gale Pampero",
	"Jewel Agate Beryl Garnet Jasper Onyx Opal Pearl Ruby Topaz Zircon Quartz Emerald",
	"Summit Everest Denali Eiger Etna Fuji Olympus Ararat Vesuvius Snowdon Rainier Kenya Elbrus",
	"Star Altair Antares Capella Deneb Mizar Polaris Rigel Sirius Spica Vega Castor Procyon",
	"Hunter Tiger Panther Jaguar Cougar Leopard Lynx Ocelot Caracal Serval Cheetah Wolf Jackal",
}

// StockFleet returns a legal fleet that spends as much of the limit as it can.
// Each n from 0, such as a seat's number, gives other ships and other names.
// The fleet is empty if the limit will not buy the smallest stock ship.
func StockFleet(limit, n int) Fleet { return Buy(doctrines[n%len(doctrines)], limit, n) }

// Buy goes round a list of stock designs, and buys each that the limit and the
// rules allow, until none is left that they do. Each n gives other names.
func Buy(doctrine []string, limit, n int) Fleet {
	names := strings.Fields(squadrons[n%len(squadrons)])
	fleet, names := Fleet{Name: names[0] + " Squadron"}, names[1:]
	for bought := true; bought; {
		bought = false
		for _, design := range doctrine {
			name := names[len(fleet.Ships)%len(names)]
			if round := len(fleet.Ships) / len(names); round > 0 {
				name += " Mk " + strconv.Itoa(round+1)
			}
			ship, _ := StockShip(name, design) // a doctrine names only stock designs
			if more := fleet.With(ship); more.Points() <= limit && len(more.Faults(limit)) == 0 {
				fleet, bought = more, true
			}
		}
	}
	return fleet
}

// StockList describes the stock designs for a player who is choosing among them.
func StockList() rules.Document {
	var rows [][]string
	var fits []string
	for i, d := range Stock().Designs {
		ship, bill := Stock().Ships[i], stock().Bills[i]
		var systems []string
		for _, item := range bill.Items[bill.firstSystem:] {
			systems = append(systems, item.label())
		}
		if len(ship.Fighters) > 0 {
			systems = append(systems, words.And(ship.Fighters)+" fighters")
		}
		rows = append(rows, []string{
			d.Name, strconv.Itoa(d.Points + ship.fighterPoints()), strconv.Itoa(d.Mass), strconv.Itoa(d.Thrust),
			strconv.Itoa(d.Hull), strconv.Itoa(d.Armour),
		})
		fits = append(fits, d.Name+": "+strings.Join(systems, "; ")+".")
	}
	var doc rules.Document
	doc.Table([]string{"Design", "Points", "Mass", "Thrust", "Hull", "Armour"}, rows)
	doc.List(fits...)
	return doc
}
