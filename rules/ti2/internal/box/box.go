// Package box holds what comes in the box of Twilight Imperium, second edition
// (Christian T. Petersen, Fantasy Flight Games): units, technologies, races,
// tiles, cards and the progression chart, as data.
//
// A scenario may override any part. Each mistake in an override is reported
// with its line, and no game is set up from it.
package box

import "reflect"

// A Box is all the components. Lists keep the order of the file. A Box is
// shared between games and views, so nobody may change one.
type Box struct {
	Figures      Figures         `json:"figures"`
	Units        []Unit          `json:"units"`
	Technologies []Technology    `json:"technologies"`
	Races        []Race          `json:"races"`
	Tiles        []Tile          `json:"tiles"`
	Layouts      []Layout        `json:"layouts"`
	Political    []PoliticalCard `json:"political"`
	Actions      []ActionCard    `json:"actions"`
	Progression  []Rank          `json:"progression"`
}

// Figures are the numbers that belong to no one component.
type Figures struct {
	TechnologyPrice int `json:"technology_price" yaml:"technology_price"`
	TechnologySale  int `json:"technology_sale"  yaml:"technology_sale"` // fetched to meet a debt
	HandLimit       int `json:"hand_limit"       yaml:"hand_limit"`
	Draws           int `json:"draws"            yaml:"draws"`            // action cards a turn
	AnnexFactor     int `json:"annex_factor"     yaml:"annex_factor"`     // times resources plus influence
	InsurgenceLoss  int `json:"insurgence_loss"  yaml:"insurgence_loss"`  // ground forces
	HomesToConquer  int `json:"homes_to_conquer" yaml:"homes_to_conquer"` // for a military win
}

// A UnitType is a kind of unit, spelled as in a position.
type UnitType string

// The kinds of unit.
const (
	Dreadnought UnitType = "dreadnought"
	Carrier     UnitType = "carrier"
	Cruiser     UnitType = "cruiser"
	Fighter     UnitType = "fighter"
	GroundForce UnitType = "ground force"
	PDS         UnitType = "pds"
	SpaceDock   UnitType = "space dock"
)

// A Unit is the figures of one kind of unit.
type Unit struct {
	Type     UnitType `json:"type"                yaml:"-"`
	Cost     int      `json:"cost"                yaml:"cost"`
	Sale     int      `json:"sale"                yaml:"sale"`     // fetched to meet a debt
	HitsOn   int      `json:"hits_on,omitempty"   yaml:"hits_on"`  // 0 if it never fires
	Move     int      `json:"move,omitempty"      yaml:"move"`     // 0 if it is carried or fixed
	Capacity int      `json:"capacity,omitempty"  yaml:"capacity"` // a dock's is for fighters
	Limit    int      `json:"limit,omitempty"     yaml:"limit"`    // for each player; 0 is none
}

// A Colour is a field of technology, and the specialty of a planet.
type Colour string

// The colours.
const (
	Red    Colour = "red"
	Blue   Colour = "blue"
	Yellow Colour = "yellow"
	Green  Colour = "green"
)

// Colours lists them.
func Colours() []Colour { return []Colour{Red, Blue, Yellow, Green} }

// A Technology is an advance that a race can buy.
type Technology struct {
	Name      string   `json:"name"                  yaml:"-"`
	Spellings []string `json:"spellings,omitempty"   yaml:"spellings"`
	Colour    Colour   `json:"colour"                yaml:"colour"`
	Needs     []string `json:"needs,omitempty"       yaml:"needs"`     // every one of these
	NeedsAny  []string `json:"needs_any,omitempty"   yaml:"needs_any"` // and one of these
	OutOfPlay bool     `json:"out_of_play,omitempty" yaml:"out_of_play"`
	Text      string   `json:"text"                  yaml:"text"`
	Effects   Effects  `json:"effects,omitzero"      yaml:"effects"`
}

// A Race is one of the great powers, and what it starts a new game with.
type Race struct {
	Name      string   `json:"name"                yaml:"-"`     // short: Sol
	Title     string   `json:"title"               yaml:"title"` // Federation of Sol
	Spellings []string `json:"spellings,omitempty" yaml:"spellings"`
	Text      string   `json:"text"                yaml:"text"`
	Effects   Effects  `json:"effects,omitzero"    yaml:"effects"`
	Planets   []Planet `json:"planets"             yaml:"planets"`
	Credits   int      `json:"credits"             yaml:"credits"`
	// Units come on top of a ground force on each home planet and one dock.
	Units        map[UnitType]int `json:"units,omitempty"        yaml:"units"`
	Technologies []string         `json:"technologies,omitempty" yaml:"technologies"`
	Cards        []string         `json:"cards,omitempty"        yaml:"cards"`
}

// A Planet is a planet as printed.
type Planet struct {
	Name      string `json:"name"                yaml:"name"`
	Resources int    `json:"resources"           yaml:"resources"`
	Influence int    `json:"influence"           yaml:"influence"`
	Specialty Colour `json:"specialty,omitempty" yaml:"specialty"`
}

// A Hazard makes a tile red.
type Hazard string

// The hazards.
const (
	Asteroids Hazard = "asteroids"
	Supernova Hazard = "supernova"
)

// A Tile is a system that is nobody's home. Tile 0 lies in the centre.
type Tile struct {
	Number   int      `json:"number"             yaml:"-"`
	Planets  []Planet `json:"planets,omitempty"  yaml:"planets"`
	Wormhole string   `json:"wormhole,omitempty" yaml:"wormhole"` // alpha, beta
	Hazard   Hazard   `json:"hazard,omitempty"   yaml:"hazard"`
}

// A Layout is the shape of the galaxy for one number of players.
type Layout struct {
	Players int    `json:"players"          yaml:"-"`
	Homes   []Home `json:"homes"            yaml:"homes"`
	Unused  []int  `json:"unused,omitempty" yaml:"unused"` // hexes that stay off the board
	// OddTileFee is paid by whoever places a tile left over from the deal.
	OddTileFee int `json:"odd_tile_fee,omitempty" yaml:"odd_tile_fee"`
	// Without lists the action cards that stay out of the deck.
	Without []string `json:"without,omitempty" yaml:"without"`
}

// A Home is the place of a home system, and the credits that make up for it.
type Home struct {
	Hex   int `json:"hex"             yaml:"hex"`
	Bonus int `json:"bonus,omitempty" yaml:"bonus"`
}

// A Ballot is what the council is asked.
type Ballot string

// The ballots.
const (
	Motion      Ballot = "motion"
	ElectPlayer Ballot = "player"
	ElectPlanet Ballot = "planet"
	ElectLaw    Ballot = "law"
)

// A PoliticalCard is an agenda.
type PoliticalCard struct {
	Name   string `json:"name"          yaml:"-"`
	Copies int    `json:"copies"        yaml:"copies"`
	Ballot Ballot `json:"ballot"        yaml:"ballot"`
	Law    bool   `json:"law,omitempty" yaml:"law"`
	Text   string `json:"text"          yaml:"text"`
	// Result binds the elected player, or else everyone. A law's effects last as long as it stands.
	Result `yaml:",inline"`
	Units  map[UnitType]int `json:"units,omitempty" yaml:"units"`
	// Against is what a motion does when it fails.
	Against *Result `json:"against,omitempty" yaml:"against"`
}

// A Result is what a card does to those whom it binds.
type Result struct {
	Credits int `json:"credits,omitempty" yaml:"credits"` // gained, or paid if negative
	// Effects last for Turns turns, counting this one.
	Effects Effects `json:"effects,omitzero" yaml:"effects"`
	Turns   int     `json:"turns,omitempty"  yaml:"turns"`
	// Effect names a built-in action, which may take an Amount: for the standard
	// cards, the name in lower case with hyphens.
	Effect string `json:"effect,omitempty" yaml:"effect"`
	Amount int    `json:"amount,omitempty" yaml:"amount"`
}

// HasEffects reports whether the result leaves anything in force.
func (r Result) HasEffects() bool { return !reflect.ValueOf(r.Effects).IsZero() }

// Automated reports whether Umpire can carry the result out. If not, the moderator rules on it.
func (r Result) Automated() bool { return r.Credits != 0 || r.Effect != "" || r.HasEffects() }

// A Timing is when an action card may be played.
type Timing string

// The timings.
const (
	InPolitical  Timing = "political"
	OnAgenda     Timing = "agenda" // within a day of its announcement
	InEconomy    Timing = "economy"
	InMovement   Timing = "movement"
	InBattle     Timing = "battle"
	InInvasion   Timing = "invasion"
	InTechnology Timing = "technology"
	InAnswer     Timing = "answer" // to another card
	AnyTime      Timing = "any"
)

// An ActionCard is a card that a player holds in secret.
type ActionCard struct {
	Name      string   `json:"name"                yaml:"-"`
	Spellings []string `json:"spellings,omitempty" yaml:"spellings"`
	Copies    int      `json:"copies"              yaml:"copies"`
	Timing    Timing   `json:"timing"              yaml:"timing"`
	Text      string   `json:"text"                yaml:"text"`
	// Result binds the card's player or, if Target is TargetRace, the race that it is played on.
	Result `yaml:",inline"`
	Target string           `json:"target,omitempty" yaml:"target"`
	Units  map[UnitType]int `json:"units,omitempty"  yaml:"units"`
}

// TargetRace is the Target of an action card that is played on a race.
const TargetRace = "race"

// A Rank is a step of the progression chart. The first is where all begin,
// and the last wins.
type Rank struct {
	Name         string `json:"name"         yaml:"-"`
	Planets      int    `json:"planets"      yaml:"planets"` // outside the home system
	Technologies int    `json:"technologies" yaml:"technologies"`
	Resources    int    `json:"resources"    yaml:"resources"`
	Influence    int    `json:"influence"    yaml:"influence"`
}

// Unit returns the figures of a kind of unit.
func (b *Box) Unit(t UnitType) Unit {
	u, _ := find(b.Units, t)
	return u
}

// Technology returns the technology of exactly that name.
func (b *Box) Technology(name string) (Technology, bool) { return find(b.Technologies, name) }

// Race returns the race of exactly that short name.
func (b *Box) Race(name string) (Race, bool) { return find(b.Races, name) }

// Tile returns the tile of that number.
func (b *Box) Tile(number int) (Tile, bool) { return find(b.Tiles, number) }

// Layout returns the galaxy for so many players.
func (b *Box) Layout(players int) (Layout, bool) { return find(b.Layouts, players) }

// PoliticalCard returns the agenda of exactly that name.
func (b *Box) PoliticalCard(name string) (PoliticalCard, bool) { return find(b.Political, name) }

// ActionCard returns the action card of exactly that name.
func (b *Box) ActionCard(name string) (ActionCard, bool) { return find(b.Actions, name) }

// A component is known by a key, which is its name in the file.
type component[K comparable] interface{ key() K }

func (u Unit) key() UnitType        { return u.Type }
func (t Technology) key() string    { return t.Name }
func (r Race) key() string          { return r.Name }
func (t Tile) key() int             { return t.Number }
func (l Layout) key() int           { return l.Players }
func (c PoliticalCard) key() string { return c.Name }
func (c ActionCard) key() string    { return c.Name }
func (r Rank) key() string          { return r.Name }

func find[K comparable, C component[K]](list []C, key K) (found C, ok bool) {
	for i := range list {
		if list[i].key() == key {
			return list[i], true
		}
	}
	return found, false
}
