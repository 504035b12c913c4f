package tiller

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/words"
)

// A Path finds an entry in an order of battle: "2.4.1" is the first member of
// the fourth member of the second entry at the top.
type Path string

// parent returns the entry's formation, or "" at the top.
func (p Path) parent() Path { return p[:max(0, strings.LastIndex(string(p), "."))] }

func (p Path) member(n int) Path {
	return Path(strings.TrimPrefix(string(p)+"."+strconv.Itoa(n), "."))
}

// An OrderOfBattle lists the entries that a scenario or save can place.
type OrderOfBattle struct {
	Leaders []Leader `json:"leaders"`
	Units   []Path   `json:"units,omitempty"`
	Others  []Path   `json:"others,omitempty"` // such as supply wagons
}

// A Leader is an entry of the kind L. His name includes his rank.
type Leader struct {
	Path   Path   `json:"path"`
	Name   string `json:"name"`
	Nation string `json:"-"`
	// Command is the army, wing or corps that he commands, if any.
	Command string `json:"-"`
}

// A formation is one that is being read.
type formation struct {
	path    Path
	command string
	members int
	led     bool
}

// mostLevels is far more than the five from army to brigade.
const mostLevels = 20

// An orderReader goes down the tree of an order of battle.
type orderReader struct {
	*file
	order  OrderOfBattle
	nation string
	open   []*formation // the top level, then each whose End is to come
	named  *formation   // that of the line above, which a Begin opens
}

// ReadOrderOfBattle reads a .oob file.
func ReadOrderOfBattle(data []byte) (*OrderOfBattle, error) {
	f, err := open(data, orderKind)
	if err != nil {
		return nil, err
	}
	r := orderReader{file: f, open: []*formation{{}}}
	for fields, ok := f.fields(); ok; fields, ok = f.fields() {
		if err := r.read(fields); err != nil {
			return nil, err
		}
	}
	switch {
	case len(r.open) > 1:
		return nil, cutShort("before the End of a formation")
	case len(r.order.Leaders) == 0:
		return nil, words.Refuse("It lists no leader.")
	}
	return &r.order, nil
}

func (r *orderReader) read(fields []string) error {
	named := r.named
	r.named = nil
	switch word := strings.ToLower(strings.Join(fields, " ")); {
	case word == "begin" && named == nil:
		return r.fault("follows no formation")
	case word == "begin" && len(r.open) > mostLevels:
		return r.fault("opens a formation more than %d levels down", mostLevels)
	case word == "begin":
		r.open = append(r.open, named)
	case word == "end" && len(r.open) == 1:
		return r.fault("has no Begin")
	case word == "end":
		r.open = r.open[:len(r.open)-1]
	default:
		return r.readEntry(fields)
	}
	return nil
}

func (r *orderReader) readEntry(fields []string) error {
	if len(r.open) == 1 {
		r.nation, fields = fields[0], fields[1:]
	}
	if len(fields) == 0 || len(fields[0]) != 1 {
		return r.fault("should have a letter for its kind, after the nation if it is at the top level")
	}
	in := r.open[len(r.open)-1]
	in.members++
	path := in.path.member(in.members)
	switch strings.ToUpper(fields[0]) {
	case "A", "W", "C":
		r.named = &formation{path: path, command: strings.Join(fields[1:], " ")}
	case "D", "B":
		r.named = &formation{path: path}
	case "L":
		const nameField = 4
		if _, numeric := integers(fields[1:min(nameField, len(fields))]); !numeric || len(fields) < nameField {
			return r.fault("should give a leader's two ratings, picture number and name")
		}
		leader := Leader{Path: path, Name: strings.Join(fields[nameField:], " "), Nation: r.nation}
		if !in.led {
			leader.Command, in.led = in.command, true
		}
		r.order.Leaders = append(r.order.Leaders, leader)
	case "U":
		r.order.Units = append(r.order.Units, path)
	default:
		// An unknown letter may be a formation too.
		r.order.Others, r.named = append(r.order.Others, path), &formation{path: path}
	}
	return nil
}

// Superiors returns whom each leader reports to, of those that are in the game.
// A formation's first leader commands it, and its other leaders report to him.
func (o *OrderOfBattle) Superiors(inGame func(Path) bool) map[Path]Path {
	commanders := map[Path]Path{}
	for _, l := range slices.Backward(o.Leaders) {
		commanders[l.Path.parent()] = l.Path
	}
	superiors := map[Path]Path{}
	for _, l := range o.Leaders {
		for above := l.Path.parent(); above != ""; above = above.parent() {
			if c, led := commanders[above]; led && c != l.Path && inGame(c) {
				superiors[l.Path] = c
				break
			}
		}
	}
	return superiors
}

// Nations lists those that have leaders.
func (o *OrderOfBattle) Nations() (nations []string) {
	for _, l := range o.Leaders {
		nations = append(nations, l.Nation)
	}
	slices.Sort(nations)
	return slices.Compact(nations)
}
