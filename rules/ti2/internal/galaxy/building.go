package galaxy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/draft"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A tileOrder is one entry in a ranked list of placements.
type tileOrder draft.Placement

func (tileOrder) Slot() rules.Slot { return rules.List("placements") }
func (o tileOrder) String() string { return fmt.Sprintf("PLACE %d AT %d", o.Tile, o.Hex) }

// An oddTileOrder buys the tile that was left over from the deal, unseen.
type oddTileOrder struct{}

func (oddTileOrder) Slot() rules.Slot { return rules.Single("odd tile") }
func (oddTileOrder) String() string   { return "BUY TILE" }

// TilesPart is the building of the map.
func TilesPart() state.Part {
	return state.Part{
		Phase:  state.PhaseTiles,
		Orders: map[string]rules.Order{"tile": tileOrder{}, "odd tile": oddTileOrder{}},
		Awaits: func(g *state.Game, r *state.Race) bool {
			d := g.Building.Draft
			return d != nil && (d.Next() == builder(g, r) || g.Quick && builder(g, r).Held > 0)
		},
		Resolve:  buildGalaxy,
		Again:    func(g *state.Game) bool { return g.Building.Draft != nil },
		Forms:    tileForms,
		Admit:    admitTile,
		Receipt:  tileReceipt,
		Template: tileTemplate,
		Guide:    tileGuide,
	}
}

func builder(g *state.Game, r *state.Race) *draft.Builder {
	return g.Building.Draft.Builder(string(r.Seat))
}

// TileJudge holds the galaxy that is being built to the rules of placement.
func TileJudge(g *state.Game) draft.Judge {
	return draft.Judge{Draft: g.Building.Draft, Box: g.Box, Touch: state.Adjacent}
}

func oddTileFee(g *state.Game) int {
	layout, _ := g.Box.Layout(len(g.Races))
	return layout.OddTileFee
}

// showTiles brings each race's own list of its tiles up to date.
func showTiles(g *state.Game) {
	for _, r := range g.Races {
		r.Tiles = slices.Clone(builder(g, r).Hand)
	}
}

// buildGalaxy places the awaited tile, and then every tile that needs no
// further word from its holder (Map Building 2). At the quick pace it fills a ring.
func buildGalaxy(g *state.Game) {
	d := g.Building.Draft
	if d == nil {
		return
	}
	for _, r := range g.Races {
		b := builder(g, r)
		b.Bids = b.Bids || len(state.OrdersOf[oddTileOrder](r.Orders)) > 0
		if list := state.OrdersOf[tileOrder](r.Orders); len(list) > 0 {
			b.Wishes = nil
			for _, o := range list {
				b.Wishes = append(b.Wishes, draft.Placement(o))
			}
		}
	}
	most := len(d.Open)
	if g.Quick {
		most = len(d.Ring())
	}
	for placed := 0; placed < most && d.Next() != nil && placeTile(g, d.Next(), g.Quick || placed == 0); {
		placed++
	}
	showTiles(g)
	if d.Next() == nil {
		for _, p := range d.LayOdd() {
			layTile(g, p)
			g.NewsAt(p.Hex, "Nobody bought the odd tile, so %s fills hex %d.", TileTitle(g, p.Tile), p.Hex)
		}
		g.Building.Draft = nil
	}
}

// placeTile takes a builder's turn, unless that must wait for a new step. It is
// due if its deadline has come.
func placeTile(g *state.Game, b *draft.Builder, due bool) bool {
	j, r := TileJudge(g), g.Race(rules.Seat(b.Name))
	if sellOddTile(g, r, b) && !g.Quick {
		due = false // a buyer may look at the tile before choosing
	}
	p, wished := j.Wish(b)
	how := ""
	switch {
	case wished:
	case b.Held == 1 && len(j.Ring()) == 1:
		p, how = j.Legal(b)[0], ", having no other choice"
	case due || r.Out || r.Caretaken:
		p, how = j.Missed(b, g.Cup("missed placement", r)), " by lot, having named no legal placement"
	default:
		return false
	}
	j.Place(p)
	layTile(g, p)
	g.NewsAt(p.Hex, "%s places %s on hex %d%s.", r, TileTitle(g, p.Tile), p.Hex, how)
	return true
}

// sellOddTile offers the odd tile, which passes from player to player with
// their first placements.
func sellOddTile(g *state.Game, r *state.Race, b *draft.Builder) bool {
	if !b.Bids {
		return false
	}
	b.Bids = false
	switch fee := oddTileFee(g); {
	case g.Building.Draft.Spare == 0:
		g.Lapse(r, oddTileOrder{}, "An earlier player bought it.")
	case r.Credits < fee:
		g.Lapse(r, oddTileOrder{}, "It costs %d credits, and you had %d.", fee, r.Credits)
	default:
		g.Pay(r, fee, "the odd tile")
		g.Building.Draft.TakeOdd(b)
		g.News("%s buys the odd tile.", r)
		return true
	}
	return false
}

// TileTitle names a tile with what is on it: "tile 14 (Lodor 4/3 green, alpha wormhole)".
func TileTitle(g *state.Game, number int) string {
	tile, _ := g.Box.Tile(number)
	var contents []string
	for _, p := range tile.Planets {
		contents = append(contents, strings.TrimSpace(fmt.Sprintf("%s %d/%d %s", p.Name, p.Resources, p.Influence, p.Specialty)))
	}
	if tile.Wormhole != "" {
		contents = append(contents, tile.Wormhole+" wormhole")
	}
	if tile.Hazard != "" {
		contents = append(contents, string(tile.Hazard))
	}
	if contents == nil {
		contents = []string{"empty space"}
	}
	return fmt.Sprintf("tile %d (%s)", number, strings.Join(contents, ", "))
}

func tileForms(v *state.View) []rules.Form {
	return []rules.Form{{
		Pattern: "PLACE <tile> {AT|ON|IN} <hex>",
		Help:    "Place one of your tiles. More lines are a ranked list: at each of your turns, the first legal one is used.",
		Read:    v.Bind(readTileOrder),
	}, {
		Pattern: "BUY TILE",
		Help:    "With five players, buy the odd tile unseen, before your first placement.",
		Read:    func(*rules.Line) ([]rules.Order, error) { return state.One(oddTileOrder{}) },
	}}
}

func readTileOrder(v *state.View, l *rules.Line) ([]rules.Order, error) {
	number := func(placeholder string) (int, error) {
		return strconv.Atoi(strings.Trim(strings.TrimPrefix(strings.ToLower(l.Get(placeholder)), placeholder), " #"))
	}
	hex, err := number("hex")
	if err != nil {
		return nil, words.Doubt("Give the hex by its number, as in PLACE 12 AT 7.")
	}
	tile, err := number("tile")
	if err != nil {
		var names words.Names[int]
		for _, t := range v.Box.Tiles {
			for _, p := range t.Planets {
				names.Add(t.Number, p.Name)
			}
		}
		if tile, err = names.Find("tile", l.Get("tile")); err != nil {
			return nil, err
		}
	}
	return state.One(tileOrder{tile, hex})
}

func admitTile(v *state.View, standing []rules.Order, next rules.Order) error {
	j, b := TileJudge(v.Game), builder(v.Game, v.Me)
	switch o := next.(type) {
	case tileOrder:
		// The head of the list is for this very turn; the rest can wait.
		if !v.Quick && j.Next() == b && len(state.OrdersOf[tileOrder](standing)) == 0 {
			return j.Check(b, draft.Placement(o))
		}
		return j.Possible(b, draft.Placement(o))
	case oddTileOrder:
		switch fee := oddTileFee(v.Game); {
		case j.Spare == 0:
			return words.Refuse("There is no odd tile to buy.")
		case b.Begun:
			return words.Refuse("You passed the odd tile on when you made your first placement.")
		case v.Me.Credits < fee:
			return words.Refuse("The odd tile costs %d credits, and you have %d.", fee, v.Me.Credits)
		}
	}
	return nil
}

func tileReceipt(v *state.View) rules.Document {
	var d rules.Document
	var list []string
	for _, o := range state.OrdersOf[tileOrder](v.Me.Orders) {
		list = append(list, fmt.Sprintf("%s: %s", o, TileTitle(v.Game, o.Tile)))
	}
	if len(list) > 0 {
		otherwise := "you will be asked"
		if v.Quick {
			otherwise = "a tile is drawn by lot"
		}
		d.Text("At each of your turns, the first of these that is legal will be placed. If none is, %s.", otherwise)
		d.List(list...)
	}
	ring := v.Building.Draft.Ring()
	inRing := find.All(state.OrdersOf[tileOrder](v.Me.Orders), func(o tileOrder) bool { return slices.Contains(ring, o.Hex) })
	if turns := v.Building.Draft.TurnsInRing(builder(v.Game, v.Me)); v.Quick && len(list) > 0 && len(inRing) < turns {
		d.Alert("You place %s in this step, and your list has %s for this ring.", words.Count(turns, "tile"), words.Count(len(inRing), "line"))
	}
	if len(state.OrdersOf[oddTileOrder](v.Me.Orders)) > 0 {
		d.Text("BUY TILE: you will pay %d credits for the odd tile, if it is still unsold at your first turn.", oddTileFee(v.Game))
	}
	return d
}
