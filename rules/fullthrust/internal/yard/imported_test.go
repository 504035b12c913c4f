package yard

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// saved is a ship of mass 40 as the builder writes one. Hull, drives and fire
// control take 25 of that, and cost 40 + 2 x 24 + 4 = 92 points.
func saved(name string, armour int, more string) string {
	return fmt.Sprintf(`{"hull":{"points":12,"rows":4,"stealth":"0","streamlining":"none"},"armour":[[%d,0]],"mass":40,"class":"Light Picket","name":%q,`+
		`"extras":[],"cpv":1,"weapons":[],"systems":[{"name":"drive","thrust":4,"advanced":false,"id":"a"},{"name":"ftl"},{"name":"fireControl"}%s]}`, armour, name, more)
}

func TestEachItemOfTheBuildersIsPriced(t *testing.T) {
	for _, c := range []struct {
		items        string
		mass, points int
		want         System
	}{
		{`{"name":"beam","class":2,"leftArc":"AP","numArcs":3}`, 2, 6, System{Kind: Beam, Class: 2, Arcs: AP | FP | F, Mass: 2}},
		{`{"name":"submunition","leftArc":"F","numArcs":3}`, 1, 3, System{Kind: Submunition, Arcs: FS, Loads: 1, Mass: 1}},
		{`{"name":"needle","class":1,"leftArc":"FP","numArcs":2}`, 2, 6, System{Kind: NeedleBeam, Arcs: FP, Mass: 2}},
		{`{"name":"screen","level":2},{"name":"screen"}`, 9, 27, System{Kind: Screen, Level: 2, Mass: 3}},
		{`{"name":"magazine","id":"x","capacity":1},{"name":"magazine","id":"y","capacity":2,"modifier":"er"},{"name":"salvoLauncher","magazine":"y","leftArc":"FP","numArcs":3}`,
			11, 33, System{Kind: SalvoLauncher, Arcs: FP | F | FS, Magazine: 2, Mass: 3}},
		{`{"name":"salvo","modifier":"er"}`, 5, 15, System{Kind: SalvoRack, Arcs: FP | F | FS, Extended: 1, Mass: 5}},
		{`{"name":"bay","type":"troop","capacity":10}`, 4, 0, System{Kind: Hold, Capacity: 1, Mass: 1}},
		{`{"name":"bay","type":"tender","capacity":6}`, 9, 27, System{Kind: TenderBay, Capacity: 6, Mass: 9}},
		{`{"name":"beam","class":"3","leftArc":"F","numArcs":1.0}`, 4, 12, System{Kind: Beam, Class: 3, Arcs: F, Mass: 4}},
		{`{"name":"mineLayer","capacity":3}`, 5, 12, System{Kind: Minelayer, Loads: 3, Mass: 5}},
		{`{"name":"sensors","advanced":true},{"name":"ecm","area":true}`, 5, 60, System{Kind: AreaECM, Mass: 3}},
	} {
		check := Read([]byte(saved("Owl", 15-c.mass, ","+c.items)), 2500)
		if want := 92 + 2*(15-c.mass) + c.points; len(check.Problems) > 0 || check.Fleet.Points() != want || !slices.Contains(check.Fleet.Designs[0].Systems, c.want) {
			t.Errorf("%s: want %d points, and got %+v %v", c.items, want, check.Fleet, check.Faults())
		}
	}
}

func TestWhatHasNoCounterpartIsNamed(t *testing.T) {
	for want, change := range map[string][2]string{
		"kgun":                  {`"weapons":[]`, `"weapons":[{"name":"kgun","class":1}]`},
		"drive (advanced)":      {`false`, `true`},
		"hangar (isRack)":       {`"weapons":[]`, `"weapons":[{"name":"hangar","isRack":true}]`},
		"fighters (attack, ftl": {`"weapons":[]`, `"fighters":[{"type":"attack","mods":["ftl"]}]`},
		"hull.stealth: 1":       {`"0"`, `"1"`},
		"hull.rows: 5":          {`"rows":4`, `"rows":5`},
		"regenerating armour":   {`[15,0]`, `[14,1]`},
		"layered armour":        {`[15,0]`, `[14,0],[1,0]`},
		"flawed":                {`"cpv":1`, `"flawed":true`},
		"orientation: beta":     {`"cpv":1`, `"orientation":"beta"`},
		"turrets: twin":         {`"cpv":1`, `"turrets":[{"name":"twin"}]`},
		"gunboats":              {`"cpv":1`, `"gunboats":[{}]`},
	} {
		faults := Read([]byte(strings.Replace(saved("Owl", 15, ""), change[0], change[1], 1)), 2500).Faults()
		if len(faults) != 1 || !strings.HasPrefix(faults[0], "Owl: "+want) {
			t.Errorf("%s: got %q", want, faults)
		}
	}
	if faults := Read([]byte(saved("Owl", 15, "")[:200]), 2500).Faults(); len(faults) != 1 || !strings.Contains(faults[0], "cut short") {
		t.Errorf("half a file: got %q", faults)
	}
}

func TestALaterBuildersKeysAreRemarkedOn(t *testing.T) {
	plain := saved("Owl", 14, `,{"name":"pds"}`)
	later := strings.NewReplacer(`"cpv":1`, `"version":"4.1","tags":["new"],"view":{"zoom":2},"spare":[]`, `"rows":4`, `"rows":4,"paint":"red"`, `"pds"`, `"pds","x":3`).Replace(plain)
	got, want := Read([]byte(later), 2500), Read([]byte(plain), 2500)
	if len(got.Problems) > 0 || !reflect.DeepEqual(got.Fleet, want.Fleet) || len(want.Remarks) > 0 {
		t.Fatalf("got %q and %+v", got.Faults(), got.Fleet)
	}
	if len(got.Remarks) != 1 || !strings.Contains(got.Remarks[0], `"hull.paint", "systems.x", "tags", "version" and "view".`) {
		t.Errorf("got %q", got.Remarks)
	}
}

func TestDisguisesAreRefusedByName(t *testing.T) {
	for _, kind := range []string{"weasel_emitter", "weasel", "dummy bogey"} {
		file := strings.Replace(blockFleet, "  thrust: 4", "  - type: "+kind+"\n  thrust: 4", 1)
		if faults := Read([]byte(file), 2500).Faults(); !strings.Contains(strings.Join(faults, " "), "is not part of this game") {
			t.Errorf("%s: got %q", kind, faults)
		}
	}
}

func shipsOf(c Check) (names []string) {
	for _, s := range c.Fleet.Ships {
		names = append(names, s.Name)
	}
	return names
}

func TestTheBuildersNamesBecomeOnesThatOrdersCanUse(t *testing.T) {
	var ships []string
	for _, name := range []string{"Owl", "Beijing/B", "Owl", "Man at Arms", "7 (old)", ""} {
		ships = append(ships, saved(name, 15, ""))
	}
	check := Read([]byte(`{"name":"Pickets","ships":[`+strings.Join(ships, ",")+"]}"), 2500)
	if want := []string{"Owl 1", "Beijing-B", "Owl 2", "Man-at-Arms", "No. 7 old", "Light Picket"}; !slices.Equal(shipsOf(check), want) || len(check.Problems) > 0 {
		t.Errorf("got %q and %q", shipsOf(check), check.Faults())
	}
	part := ReadPart([]byte(strings.Replace(saved("Owl", 15, ""), `"cpv":1`, `"points":120`, 1)), 2500)
	joined := Check{}.Join(part).Join(part).Join(part)
	if !slices.Equal(shipsOf(joined), []string{"Owl 1", "Owl 2", "Owl 3"}) || len(joined.Fleet.Faults(2500)) > 0 || !strings.Contains(joined.Remarks[0], "122 points here, and 120") {
		t.Errorf("got %q, %q and %q", shipsOf(joined), joined.Fleet.Faults(2500), joined.Remarks)
	}
}

func TestTheBuildersPresetsCostWhatItSays(t *testing.T) {
	data, err := os.ReadFile("../../../../../shared/corpus/shipbuilder/preset-fleets.json")
	if err != nil {
		t.Skip("the builder's presets are not part of the project, and are not here")
	}
	var navies []struct {
		Name  string
		Ships []json.RawMessage
	}
	if err := json.Unmarshal(data, &navies); err != nil {
		t.Fatal(err)
	}
	for _, navy := range navies {
		for _, ship := range navy.Ships {
			var claimed struct{ Points int }
			if err := json.Unmarshal(ship, &claimed); err != nil {
				t.Fatal(err)
			}
			check, alien := ReadPart(ship, 2500), navy.Name == "Kra'Vak" || navy.Name == "Phalon"
			if alien != (len(check.Problems) > 0) || !alien && check.Fleet.Points() != claimed.Points {
				t.Errorf("%s: %d points, want %d: %q", shipsOf(check), check.Fleet.Points(), claimed.Points, check.Faults())
			}
		}
	}
}

const blockFleet = `designs:
- armour: 2
  ftl: true
  hull_boxes: 12
  mass: 40
  name: Light Picket
  systems:
  - arcs:
    - FP
    - F
    - FS
    class: 2
    type: beam
  - kind: cargo
    mass: 12
    type: hold
  thrust: 4
name: Owl Squadron
ships:
- design: Light Picket
  name: Barn Owl`

// wrapped breaks lines at spaces as mail programs do or, if hard, anywhere.
func wrapped(width int, hard bool) func(string) string {
	return func(text string) string {
		var lines []string
		for line := range strings.SplitSeq(text, "\n") {
			for len(line) > width {
				at := strings.LastIndex(line[:width], " ")
				if at <= len(line)-len(strings.TrimLeft(line, " -")) {
					at = strings.Index(line[width:]+" ", " ") + width
				}
				if hard {
					lines, line = append(lines, line[:width]), line[width:]
				} else {
					lines, line = append(lines, line[:at]), strings.TrimPrefix(line[at:], " ")
				}
			}
			lines = append(lines, line)
		}
		return strings.Join(lines, "\n")
	}
}

func flattened(text string) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, "\n")
}

func curled(text string) string {
	for strings.Contains(text, `"`) {
		text = strings.Replace(strings.Replace(text, `"`, "“", 1), `"`, "”", 1)
	}
	return text
}

func TestAPastedFleetSurvivesMailPrograms(t *testing.T) {
	oneLine := `{"name":"Owl Squadron","ships":[` + saved("Barn Owl", 15, "") + "," + saved("Snowy Owl", 15, "") + "]}"
	var value any
	if err := json.Unmarshal([]byte(oneLine), &value); err != nil {
		t.Fatal(err)
	}
	indented, _ := json.MarshalIndent(value, "", "  ")
	for _, file := range []string{StockFile, blockFleet, oneLine, string(indented)} {
		harms := map[string]func(string) string{
			"nothing":        strings.Clone,
			"no indentation": flattened,
			"wrapped":        wrapped(60, false),
			"both":           func(s string) string { return wrapped(60, false)(flattened(s)) },
			"curled quotes":  curled,
			"closing quotes": strings.NewReplacer(`"`, "”").Replace,
			"double spacing": strings.NewReplacer("\n", "\n\n").Replace,
			"hard spaces":    strings.NewReplacer("  ", "\u00a0 ").Replace,
			"bullets":        strings.NewReplacer("- ", "• ").Replace,
			"fenced":         func(s string) string { return "```\n" + s + "\n```" },
		}
		for width := 70; width < 100 && file == oneLine; width++ {
			harms[fmt.Sprint("cut at ", width)] = wrapped(width, true)
		}
		want := Read([]byte(file), 9999).Fleet
		for name, harm := range harms {
			lines := strings.Split("Hello,\n\nMy fleet:\n"+harm(strings.TrimSpace(file))+"\n\nENLIST Ark AS Wisp\nThanks,\n- Ann", "\n")
			paste, _ := Find(lines)
			text, first, end := paste.Text, paste.First, paste.End
			got := Read([]byte(text), 9999)
			if !reflect.DeepEqual(got.Fleet, want) || len(got.Problems) > 0 || first != 3 || strings.TrimSpace(strings.Join(lines[end:], " ")) != "ENLIST Ark AS Wisp Thanks, - Ann" {
				t.Errorf("%.20q with %s: lines %d to %d of %d, %.400q", file, name, first, end, len(lines), got.Faults())
			}
		}
	}
}

func TestAStrayLineNeverCutsAPastedFleetShort(t *testing.T) {
	paste, _ := Find(strings.Split("Hi\nships:\n- {name: Owl, design: Wisp}\nand also\n- {name: Ark, design: Wisp}", "\n"))
	if faults := Read([]byte(paste.Text), 2500).Faults(); len(faults) == 0 || !strings.HasPrefix(faults[0], "line ") {
		t.Errorf("got %q", faults)
	}
	if _, found := Find([]string{"Ships:", "Resolute: MD2", "{hello}"}); found {
		t.Error("orders were taken for a fleet")
	}
}

func TestWordsBesideAPasteAreKept(t *testing.T) {
	file := saved("Owl", 15, "")
	if paste, _ := Find([]string{"Here it is:" + file + ". Thanks!"}); paste.Text != file || paste.Beside != "Here it is: Thanks!" {
		t.Errorf("got %+v", paste)
	}
}
