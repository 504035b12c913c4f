package fullthrust

func sensorClauses() []clause  { return nil }
func (g *game) scan()          {}
func (g *game) identify()      {}
func (g *game) relabelDecoys() {}

// twin adds a decoy on its parent's vector. Both get their new labels when
// movement is over.
func (g *game) twin(parent *ship, d decoy) *ship {
	d.Parent, parent.DecoyUsed = parent.ID, true
	double := &ship{
		ID: parent.ID + unlabelled, Vector: parent.Vector,
		Entered: true, Outside: parent.Outside, Identified: parent.Identified, Class: parent.Class, Band: parent.Band, Decoy: &d,
	}
	g.Ships = append(g.Ships, double)
	g.record(event{Kind: evDecoyLaunched, Actor: parent.ID, Public: true})
	return double
}

// unlabelled ends the ID of a decoy in the turn of its launch.
const unlabelled = "/decoy"

// dropDecoy takes a decoy out of play, for all to see. Its cause is "scanned",
// "hit" or "expired". The decoy stays listed, as Destroyed, until the turn ends.
func (g *game) dropDecoy(s *ship, by unitID, cause string) {
	s.Destroyed = true
	g.record(event{Kind: evDecoyGone, Actor: by, Target: s.ID, What: cause, Public: true})
}
