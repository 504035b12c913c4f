package yard

// A part is a row of the construction table (FB1 pp.10-11).
type part struct {
	kind    Kind
	title   string
	aliases []string
	mass    int // before any extra arcs
	points  int // the price, if it does not go by mass
	perMass int
	arcs    []int // how many adjacent arcs it may have
	perArc  int   // mass of each arc after the first
	shots   int
	keys    []string // what a file may say of it, besides count and arcs
	// size, if set, works out what the columns above cannot.
	size func(*fitting)
}

var catalogue = []part{
	{kind: Beam, title: "beam", perMass: 3, keys: []string{"class"}, size: (*fitting).beam},
	{kind: PulseTorpedo, title: "pulse torpedo", aliases: []string{"torpedo"}, mass: 4, perMass: 3, arcs: []int{1, 2, 3}, perArc: 1},
	{kind: NeedleBeam, title: "needle beam", aliases: []string{"needle"}, mass: 2, points: 6, arcs: []int{1}},
	{kind: Submunition, title: "submunition pack", mass: 1, points: 3, arcs: []int{1}, shots: 1},
	{kind: SalvoLauncher, title: "salvo launcher", aliases: []string{"sml"}, mass: 3, points: 9, arcs: []int{3}, keys: []string{"magazine"}, size: (*fitting).launcher},
	{kind: SalvoMagazine, title: "salvo magazine", perMass: 3, keys: []string{"capacity_mass", "extended"}, size: (*fitting).magazine},
	{kind: SalvoRack, title: "salvo rack", aliases: []string{"smr"}, mass: 4, perMass: 3, arcs: []int{3}, shots: 1, keys: []string{"load"}, size: (*fitting).rack},
	{kind: Missile, title: "MT missile", aliases: []string{"missile"}, mass: 2, points: 6, shots: 1, keys: []string{"warhead"}, size: (*fitting).missile},
	{kind: Minelayer, title: "minelayer", keys: []string{"mines"}, size: (*fitting).minelayer},
	{kind: Minesweeper, title: "minesweeper", mass: 5, points: 15},
	{kind: NovaCannon, title: "nova cannon", mass: 20, points: 60, size: (*fitting).spinal},
	{kind: WaveGun, title: "wave gun", mass: 12, points: 36, size: (*fitting).spinal},
	{kind: Ortillery, title: "ortillery", mass: 3, points: 9},
	{kind: Screen, title: "screen", perMass: 3, keys: []string{"level", "spares"}, size: (*fitting).screen},
	{kind: ReflexField, title: "reflex field", perMass: 6, size: (*fitting).reflexField},
	{kind: FireControl, title: "fire control", aliases: []string{"fcs"}, mass: 1, points: 4},
	{kind: ADFC, title: "ADFC", mass: 2, points: 8},
	{kind: PDS, title: "PDS", mass: 1, points: 3},
	{kind: FighterBay, title: "fighter bay", mass: 9, points: 27},
	{kind: EnhancedSensors, title: "enhanced sensors", mass: 1, points: 15},
	{kind: SuperiorSensors, title: "superior sensors", mass: 2, points: 30},
	{kind: ECM, title: "ECM", aliases: []string{"individual_ecm"}, mass: 2, points: 20},
	{kind: AreaECM, title: "area ECM", mass: 3, points: 30},
	{kind: Hold, title: "hold", keys: []string{"kind", "mass"}, size: (*fitting).hold},
	{kind: TenderBay, title: "tender bay", perMass: 3, keys: []string{"carries_mass"}, size: (*fitting).tenderBay},
	{kind: TugDrive, title: "tug drive", perMass: 2, keys: []string{"carries_mass"}, size: (*fitting).tugDrive},
	{kind: "streamlining", title: "streamlining", perMass: 2, keys: []string{"kind"}, size: (*fitting).streamlining},
}

// barred are the parts of the base game that Cygnus has no place for.
var barred = []part{
	{kind: "cloak", title: "cloak", aliases: []string{"cloaking_field"}, perMass: 10, size: (*fitting).cloak},
	{kind: "weasel_emitter", title: "weasel emitter", aliases: []string{"weasel"}, mass: 1, points: 20, size: (*fitting).disguise},
	{kind: "dummy_bogey", title: "dummy bogey", aliases: []string{"dummy", "bogey"}, points: 20, size: (*fitting).disguise},
}

// The hull classes, as a percentage of the ship's mass.
var hullClasses = []struct {
	name    string
	percent int
}{{"fragile", 10}, {"weak", 20}, {"average", 30}, {"strong", 40}, {"super", 50}}

const (
	percentPerThrust = 5
	percentForFTL    = 10
	// Hull, armour and both drives cost the same.
	structurePerMass = 2
)

// share is a percentage of a mass, to the nearest whole with halves up. No
// part rounds down to nothing.
func share(mass, percent int) int {
	if percent == 0 {
		return 0
	}
	return max(1, (mass*percent+50)/100)
}
