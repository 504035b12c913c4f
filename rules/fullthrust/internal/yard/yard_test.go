package yard

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

const vandenburg = `name: Task Force Alder
designs:
  - name: Vandenburg
    mass: 80
    hull_boxes: 24
    armour: 5
    thrust: 6
    ftl: true
    systems:
      - {type: beam, count: 1, class: 3, arcs: [FP, F, FS]}
      - {type: beam, count: 1, class: 2, arcs: [AP, FP, F]}
      - {type: beam, count: 1, class: 2, arcs: [F, FS, AS]}
      - {type: beam, count: 1, class: 1, arcs: [F, FS, AS, A, AP, FP]}
      - {type: screen, count: 1, level: 1}
      - {type: pds, count: 2}
      - {type: fire_control, count: 2}
ships:
  - {name: Resolute, design: Vandenburg}
`

func TestVandenburg(t *testing.T) {
	check := Read([]byte(vandenburg), 261)
	d := check.Fleet.Designs[0]
	if len(check.Problems) > 0 || d.Points != 261 || len(d.Systems) != 9 || d.Crew() != 4 || d.Carrier() {
		t.Errorf("got %+v, with %v", d, check.Problems)
	}
	typed := strings.NewReplacer("hull_boxes: 24", "Hull: Average", "fire_control", "Fire Control", "[AP, FP, F]", "f fp ap",
		"[F, FS, AS, A, AP, FP]", "all round", "design: Vandenburg", "design: vandenburg", "\n", "\r\n").Replace(vandenburg)
	if again := Read([]byte("\ufeff"+typed), 261); !reflect.DeepEqual(again, check) {
		t.Errorf("typed another way, it is %+v", again)
	}
}

func TestPublishedDesigns(t *testing.T) {
	data, err := os.ReadFile("../../../../../shared/base/fleet-book-ships.yaml")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the Fleet Book's designs are not here")
	}
	var book struct {
		Ships []struct {
			Name   string
			Navy   string
			Mass   int                  `yaml:"published_mass"`
			Points int                  `yaml:"published_points"`
			Rest   map[string]yaml.Node `yaml:",inline"`
		}
	}
	if err := errors.Join(err, yaml.Unmarshal(data, &book)); err != nil || len(book.Ships) == 0 {
		t.Fatal("no designs:", err)
	}
	for _, ship := range book.Ships {
		rest, err := yaml.Marshal(ship.Rest)
		if err != nil {
			t.Fatal(err)
		}
		check := Read(fmt.Appendf(nil, "ships: {name: One, design: D}\ndesigns:\n  name: D\n  mass: %d\n  %s",
			ship.Mass, strings.ReplaceAll(string(rest), "\n", "\n  ")), 9999)
		faults := slices.DeleteFunc(check.Faults(), func(f string) bool { return strings.Contains(f, "(Cygnus 1.3)") })
		if got := check.Fleet.Points(); got != ship.Points || len(faults) > 0 {
			t.Errorf("%s costs %d, not %d, with %q", ship.Name, got, ship.Points, faults)
		}
	}
}

// No published design has these parts. Each is fitted to a ship of mass 150.
func TestPrices(t *testing.T) {
	for system, want := range map[string][2]int{
		"beam, class: 2, arcs: all":                     {3, 9},
		"beam, class: 5, arcs: [F, FS]":                 {20, 60},
		"pulse_torpedo, arcs: [F, FS]":                  {5, 15},
		"needle_beam, arcs: F":                          {2, 6},
		"salvo_rack, load: ER, arcs: [FP, F, FS]":       {5, 15},
		"salvo_magazine, capacity_mass: 7, extended: 1": {7, 21},
		"mt_missile, count: 3, warhead: EMP":            {6, 18},
		"minelayer, mines: 3":                           {5, 12},
		"minesweeper":                                   {5, 15},
		"nova_cannon":                                   {20, 60},
		"wave_gun":                                      {12, 36},
		"ortillery":                                     {3, 9},
		"reflex_field":                                  {15, 90},
		"screen, level: 2, spares: 1":                   {15 + 8, 69},
		"tug_drive, carries_mass: 52":                   {10, 20},
		"streamlining, kind: full":                      {30, 60},
		"enhanced_sensors":                              {1, 15},
		"superior_sensors":                              {2, 30},
		"ecm":                                           {2, 20},
		"area_ecm":                                      {3, 30},
	} {
		items := Read([]byte("designs: {name: D, mass: 150, hull: weak, ftl: true, systems: {type: "+system+"}}"), 2500).Bills[0].Items
		if last := items[len(items)-1]; [2]int{last.Mass, last.Points} != want {
			t.Errorf("%s: got %+v, want %v", system, last, want)
		}
	}
}

func TestFaults(t *testing.T) {
	const ship = "  - {name: Resolute, design: Vandenburg}\n"
	for _, c := range []struct{ old, typed, want string }{
		{"armour: 5", "armour: 7", "line 4: Vandenburg: The mass is 80, but the parts add up to 82: 24 for hull boxes + 7 for armour"},
		{"armour: 5", "armour: 4", "Fill the other 1"},
		{"armour: 5", "armor: 5", "line 6: There is no key \"armor\" here. Did you mean armour?"},
		{"armour: 5", "armour: -5", `"armour" must be from 0`},
		{"hull_boxes: 24", "hull_boxes: 23", "line 5: Vandenburg: No hull class has 23 boxes. At mass 80 the boxes must number 8 (fragile), 16"},
		{"mass: 80", "mass: 99999999999", `"mass" must be from 4 to 2000`},
		{"[AP, FP, F]", "[AP, FS, F]", "line 11: Vandenburg: The class 2 beam's arcs, F FS AP, must lie side by side"},
		{"[AP, FP, F]", "[F]", "has 1 arc, but must have 3 or 6"},
		{"class: 3", "level: 3", `Type beam takes no "level"`},
		{"pds, count: 2", "cloak", "line 15: Vandenburg: Cloaks are banned"},
		{"pds, count: 2", "phaser", `no system of type "phaser"`},
		{"pds, count: 2", "pds, count: 0", `"count" must be from 1`},
		{"pds, count: 2", "submunition, count: 2, arcs: A", "cannot face aft"},
		{"beam, count: 1, class: 3,", "salvo_launcher, count: 2,", "the design has 0 magazines"},
		{"ftl: true", "ftl: false", "line 18: Resolute: A Vandenburg has no FTL drive"},
		{"design: Vandenburg", "design: Vandenberg", "Did you mean Vandenburg?"},
		{"design: Vandenburg", "design: Vandenburg, fighters: heavy", "1 fighter group but 0 fighter bays"},
		{"name: Resolute", `name: "Red/One"`, "Orders could not use the name"},
		{"name: Resolute", "name: Ship at Sea", "read as part of an order"},
		{ship, "", "has no ships"},
		{ship, ship + strings.ToLower(ship), "line 19: The fleet already has a ship called Resolute"},
		{ship, ship + "  - {name: Resolute 2, design: Wisp}", "once a decoy is launched"},
		{ship, ship + "  - {name: Big, design: Citadel}", "needs 2 x 1 = 2 of mass 4 to 99, but has 1"},
		{ship, ship + "  - {name: Tow, design: Wisp, carried_by: resolute}", "can bring mass 0, but it is given 10"},
		{ship, ship + "  - {name: Tow, design: Wisp, carried_by: Tow}", "is itself carried"},
		{ship, strings.Repeat(ship, 10), "costs 2610 points, 110 over the limit of 2500 (Cygnus 1.2): 10 x 261 for Vandenburg"},
	} {
		if err := Read([]byte(strings.Replace(vandenburg, c.old, c.typed, 1)), 2500).Problems; len(err) == 0 || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %q", c.typed, err, c.want)
		}
	}
}

func TestATugBringsAShipWithNoFTL(t *testing.T) {
	check := Read([]byte(`
designs:
  - {name: Tug, mass: 10, hull: super, thrust: 4, ftl: true, systems: {type: tug_drive, carries_mass: 10}}
  - {name: Barge, mass: 10, hull: super, systems: {type: hold, mass: 5}}
ships: [{name: Load, design: Barge, carried_by: mule}, {name: Mule, design: Tug}]`), 50)
	if len(check.Problems) > 0 || check.Fleet.Ships[0].CarriedBy != "Mule" || check.Fleet.Points() != 30+20 {
		t.Errorf("got %+v", check)
	}
}

func TestStockCarriesEveryWeaponAndFighter(t *testing.T) {
	if check := Read([]byte(StockFile), 9999); len(check.Problems) > 0 || len(check.Bills) != 12 {
		t.Fatal(check.Problems)
	}
	for _, kind := range offensive {
		if kind != Ortillery && !slices.ContainsFunc(Stock().Designs, func(d Design) bool { return d.Count(kind) > 0 }) {
			t.Errorf("no stock design has a %s", kind)
		}
	}
	for fighter := range fighterPoints {
		if !slices.ContainsFunc(Stock().Ships, func(s Ship) bool { return slices.Contains(s.Fighters, fighter) }) {
			t.Errorf("no stock ship has %s fighters", fighter)
		}
	}
}

func TestStockFleetsAreLegalAndSpendTheLimit(t *testing.T) {
	cheapest := Stock().Designs[0].Points
	for limit := cheapest; limit < 6000; limit += 97 {
		fleet := StockFleet(limit, limit)
		if faults := fleet.Faults(limit); len(faults) > 0 || limit-fleet.Points() >= cheapest {
			t.Errorf("at %d it costs %d, with %q", limit, fleet.Points(), faults)
		}
	}
}

func TestRollingSwapsSides(t *testing.T) {
	if got := (AP | FP | F).Rolled(); got != F|FS|AS || (FP|F|FS).String() != "FP F FS" {
		t.Errorf("got %v", got)
	}
}
