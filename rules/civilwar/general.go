package civilwar

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/hex"
)

// A general is the game as one player knows it (section 9). It has no roll,
// no courier's fate and nothing of the enemy, not even a name, so nothing
// that is made from it can give one away.
type general struct {
	onlooker
	You           comrade `json:"you"`
	Side          string  `json:"side"`
	CommandPoints int     `json:"command_points"`
	// Riding and Resting are orders of earlier turns that still hold.
	Riding  string `json:"riding,omitempty"`
	Resting *rest  `json:"resting,omitempty"`
	// Army is the rest of his side.
	Army []comrade `json:"army"`
	Post postbag   `json:"post"`
	// Talk is what he has said and heard in person this turn.
	Talk   []letter `json:"talk,omitempty"`
	OnFile []string `json:"on_file,omitempty"`

	filed    orders
	colour   int // of his side, on a sketch
	calendar calendar
	ground   *ground.Map
	listed   *armyList // once it is needed
}

// A comrade is a commander of one's own side, as far as one knows him.
type comrade struct {
	Name      rules.Seat `json:"name"`
	Command   string     `json:"command,omitempty"`
	ReportsTo rules.Seat `json:"reports_to,omitempty"`
	Player    bool       `json:"player,omitempty"`
	Aide      bool       `json:"aide,omitempty"`
	Yours     bool       `json:"yours,omitempty"` // in one's chain of command
	WithYou   bool       `json:"with_you,omitempty"`
	// Hex is in the computer game's numbers. If he Arrives later, it is where
	// he will enter the map.
	Hex       *[2]int    `json:"hex,omitempty"`
	Arrives   int        `json:"arrives,omitempty"`
	Condition *condition `json:"condition,omitempty"`

	seat    rules.Seat
	aliases []string
	at      hex.Hex // Hex, on the schematic map
}

func (g *game) generalsView(name rules.Seat) rules.View {
	f := g.told()
	me := f.Commanders.find(name)
	if me == nil {
		// The moderator has only just made this seat.
		return g.onlookersView()
	}
	v := &general{
		onlooker: g.commonKnowledge(), You: g.knownTo(f, me, me, true),
		Side: me.Side, CommandPoints: me.CommandPoints, Resting: me.Rest, Army: []comrade{}, Post: g.Post[name],
		filed: g.Filed[name], colour: slices.Index(g.Sides, me.Side), calendar: g.Calendar, ground: g.ground,
	}
	switch {
	case me.Aide:
	case me.StayWith != "":
		v.Riding = ride{With: me.StayWith}.String()
	case me.Goal != nil:
		v.Riding = ride{Place: v.spell(*me.Goal)}.String()
	}
	yours := f.Commanders.below(name)
	for _, c := range f.Commanders.where(func(c *commander) bool { return c.Side == me.Side && c != me }) {
		v.Army = append(v.Army, g.knownTo(f, me, c, yours[c.Name]))
	}
	for _, l := range g.Talk {
		if l.From == name || l.To == name {
			v.Talk = append(v.Talk, l)
		}
	}
	for _, order := range v.Filed() {
		v.OnFile = append(v.OnFile, order.String())
	}
	return v
}

// below returns everyone in a commander's chain of command.
func (cs commanders) below(senior rules.Seat) map[rules.Seat]bool {
	found := map[rules.Seat]bool{senior: true}
	for known := 0; known < len(found); {
		known = len(found)
		for i := range cs {
			if found[cs[i].ReportsTo] {
				found[cs[i].Name] = true
			}
		}
	}
	return found
}

// knownTo returns what a general knows of one of his side. On the map he sees
// the state of his own command (section 6), and where those in sight stand.
// Off it he gets no game file (section 9), and knows only his own column.
func (g *game) knownTo(f field, me, c *commander, yours bool) comrade {
	known := comrade{
		Name: c.Name, Command: c.Command, ReportsTo: c.ReportsTo, Player: c.player(), Aide: c.Aide,
		Yours: yours, WithYou: me.with(c), seat: c.seat(), aliases: c.Aliases,
	}
	inspected := yours && (known.WithYou || me.onMap() && c.onMap())
	if inspected && !c.Aide {
		known.Condition = new(c.condition)
	}
	if inspected || known.WithYou || g.sees(f, me, c) {
		col, row := g.ground.Out(c.Hex)
		known.Hex, known.at = &[2]int{col, row}, c.Hex
		if !c.onMap() {
			known.Arrives = c.Arrival.Turn
		}
	}
	return known
}

// spell writes a hex in the numbers that players use.
func (v *general) spell(h hex.Hex) string {
	col, row := v.ground.Out(h)
	return fmt.Sprintf("(%d,%d)", col, row)
}

func (v *general) onMap() bool { return v.You.Arrives == 0 }

// comrades returns the names of those of his side who fit.
func (v *general) comrades(fit func(comrade) bool) []rules.Seat {
	var names []rules.Seat
	for _, c := range v.Army {
		if fit(c) {
			names = append(names, c.Name)
		}
	}
	return names
}

func (v *general) Filed() []rules.Order {
	var all []rules.Order
	for _, l := range v.filed.Letters {
		all = append(all, send{l})
	}
	if v.filed.Ride != nil {
		all = append(all, *v.filed.Ride)
	}
	if v.filed.Until != "" {
		all = append(all, passUntil(v.filed.Until))
	}
	return all
}

// Company leaves out those in other hexes: that one of them is awaited again
// would tell that a courier has reached him.
func (v *general) Company() rules.Company {
	var known []rules.Seat
	for _, c := range v.Army {
		if c.Player && c.WithYou {
			known = append(known, c.seat)
		}
	}
	return rules.Company{
		Known:   append(known, v.You.seat),
		NoPress: `Generals speak only by dispatch. Write "To:" and a name of your own side, with your words on the lines below.`,
	}
}
