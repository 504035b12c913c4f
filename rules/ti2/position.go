package ti2

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A position is a game that is under way, as a scenario lists it.
type position struct {
	Turn       int
	Phase      string
	Systems    []listedSystem
	Races      map[string]listedRace
	Agenda     string // the next to be drawn
	Laws       []struct{ Name, Holder, Planet string }
	Agreements [][]string
}

type listedSystem struct {
	Hex                    int
	Home, Wormhole, Hazard string
	Planets                []box.Planet
}

type listedRace struct {
	Credits                      int
	Rank                         string
	Technologies, Cards, Planets []string
	Units                        []listedUnits
	Purchases                    []listedUnits // paid for, and not yet placed
}

// A positionReader lays out a position, and reports each fault at its line.
type positionReader struct {
	*state.Game
	file *rules.Scenario
}

const (
	mostPlanets = 3
	mostCredits = 1_000_000
)

// ok reports whether a look-up went well, and makes its error a fault if not.
func (s positionReader) ok(at string, err error) bool {
	if err != nil {
		s.file.Fault(at, "%v", err)
	}
	return err == nil
}

func (s positionReader) within(at string, n, least, most int) bool {
	if n < least || n > most {
		s.file.Fault(at, `"%s" must be from %d to %d, not %d.`, at[strings.LastIndex(at, ".")+1:], least, most, n)
	}
	return least <= n && n <= most
}

// pick returns the choice that was typed, or "" after a fault.
func pick[S ~string](s positionReader, at, what string, typed string, choices ...S) S {
	found, err := words.NamesOf(choices...).Find(what, typed)
	s.ok(at, err)
	return found
}

func item(at string, i int) string { return fmt.Sprintf("%s.%d", at, i) }

func (s positionReader) lay(p position) {
	s.Turn, s.Phase = 1, state.PhasePolitical
	if s.file.Has("position.turn") && s.within("position.turn", p.Turn, 1, mostCredits) {
		s.Turn = p.Turn
	}
	if p.Phase != "" {
		s.Phase = pick(s, "position.phase", "starting phase", p.Phase,
			state.PhasePolitical, state.PhaseEconomy, state.PhaseMovement, state.PhaseTechnology)
	}
	keys := s.seatRaces()
	if len(p.Systems) == 0 {
		s.file.Fault("position.systems", `A position needs "systems", such as {hex: 0, planets: [{name: Mecatol Rex, resources: 2, influence: 8}]}.`)
	}
	for i, listed := range p.Systems {
		s.laySystem(item("position.systems", i), listed)
	}
	for i, r := range s.Races {
		s.layHoldings("position.races."+keys[i], r, p.Races[keys[i]])
	}
	s.layCouncil(p)
	s.layAgreements(p.Agreements)
	for i, r := range s.Races {
		at := "position.races." + keys[i]
		s.station(at+".units", r, p.Races[keys[i]].Units)
		s.layPurchases(at+".purchases", r, p.Races[keys[i]].Purchases)
	}
	s.Log, s.Unreported = nil, 0
}

// seatRaces gives each race a seat, and returns their keys in the file.
func (s positionReader) seatRaces() (keys []string) {
	var names words.Names[string]
	for _, r := range s.Box.Races {
		names.Add(r.Name, append([]string{r.Name, r.Title}, r.Spellings...)...)
	}
	listed := s.file.Keys("position.races")
	if len(listed) < fewestPlayers || len(listed) > mostPlayers {
		s.file.Fault("position.races", `A position needs %d to %d "races", not %d.`, fewestPlayers, mostPlayers, len(listed))
	}
	for _, key := range listed {
		name, err := names.Find("race", key)
		switch at := "position.races." + key; {
		case !s.ok(at, err):
		case slices.ContainsFunc(s.Races, func(r *state.Race) bool { return r.Name == name }):
			s.file.Fault(at, "%s is listed twice.", name)
		default:
			s.Races, keys = append(s.Races, &state.Race{Seat: rules.Seat(key), Name: name, Home: state.Nowhere}), append(keys, key)
		}
	}
	return keys
}

func (s positionReader) laySystem(at string, listed listedSystem) {
	switch {
	case !s.file.Has(at + ".hex"):
		s.file.Fault(at, `This system needs a "hex", from 0 to %d.`, box.Hexes-1)
		return
	case !s.within(at+".hex", listed.Hex, 0, box.Hexes-1):
		return
	case s.System(listed.Hex) != nil:
		s.file.Fault(at+".hex", "Hex %d is listed twice.", listed.Hex)
		return
	}
	laid := &state.System{Hex: listed.Hex}
	state.AddSystem(s.Game, laid)
	if listed.Wormhole != "" {
		laid.Wormhole = pick(s, at+".wormhole", "wormhole", listed.Wormhole, "alpha", "beta")
	}
	if listed.Hazard != "" {
		hazard := pick(s, at+".hazard", "hazard", listed.Hazard, box.Asteroids, box.Supernova)
		laid.Asteroids, laid.Supernova = hazard == box.Asteroids, hazard == box.Supernova
		if len(listed.Planets) > 0 {
			s.file.Fault(at+".hazard", "No ship could stop at this system's planets. Remove them, or the hazard.")
		}
	}
	if len(listed.Planets) > mostPlanets {
		s.file.Fault(at+".planets", "A system has at most %d planets, not %d.", mostPlanets, len(listed.Planets))
		return
	}
	for i, p := range listed.Planets {
		s.layPlanet(item(at+".planets", i), laid, p)
	}
	if listed.Home == "" {
		return
	}
	switch r, err := s.FindRace(listed.Home); {
	case !s.ok(at+".home", err):
	case r.Home != state.Nowhere:
		s.file.Fault(at+".home", "%s already has its home in hex %d.", r, r.Home)
	default:
		r.Home, laid.Home = laid.Hex, r.Seat
	}
}

func (s positionReader) layPlanet(at string, in *state.System, p box.Planet) {
	if strings.Trim(words.Fold(p.Name), "0123456789") == "" || strings.ContainsAny(p.Name, ",<>") {
		s.file.Fault(at, `This planet needs a "name" with a letter in it, and no comma or angle bracket.`)
		return
	}
	if twin := find.First(s.Planets(), func(old *state.Planet) bool { return words.Fold(old.Name) == words.Fold(p.Name) }); twin != nil {
		s.file.Fault(at, "There is already a planet called %s, in hex %d.", twin.Name, twin.Hex)
		return
	}
	s.within(at+".resources", p.Resources, 0, box.MostValue)
	s.within(at+".influence", p.Influence, 0, box.MostValue)
	if p.Specialty != "" {
		p.Specialty = pick(s, at+".specialty", "colour", string(p.Specialty), box.Colours()...)
	}
	in.Planets = append(in.Planets, &state.Planet{
		Name: p.Name, Hex: in.Hex, Resources: p.Resources, Influence: p.Influence, Specialty: p.Specialty,
	})
}

// layHoldings gives a race all that it holds but its units.
func (s positionReader) layHoldings(at string, r *state.Race, listed listedRace) {
	s.within(at+".credits", listed.Credits, 0, mostCredits)
	r.Credits = listed.Credits
	if listed.Rank != "" {
		var ranks []string
		for _, rank := range s.Box.Progression[:len(s.Box.Progression)-1] {
			ranks = append(ranks, rank.Name)
		}
		r.Rank = slices.Index(ranks, pick(s, at+".rank", "rank short of victory", listed.Rank, ranks...))
	}
	for i, typed := range listed.Technologies {
		switch t, err := s.FindTechnology(typed); {
		case !s.ok(item(at+".technologies", i), err):
		case r.Has(t.Name):
			s.file.Fault(item(at+".technologies", i), "%s is listed twice.", t.Name)
		default:
			r.Technologies = append(r.Technologies, t.Name)
		}
	}
	for i, typed := range listed.Cards {
		if card, err := s.FindCard(typed); s.ok(item(at+".cards", i), err) {
			r.Hand = append(r.Hand, card.Name)
		}
	}
	for i, typed := range listed.Planets {
		switch p, err := s.FindPlanet(typed); {
		case !s.ok(item(at+".planets", i), err):
		case p.Owner != "":
			s.file.Fault(item(at+".planets", i), "%s already belongs to %s.", p.Name, s.NameOf(p.Owner))
		default:
			p.Owner = r.Seat
		}
	}
}

func (s positionReader) layCouncil(p position) {
	var agendas []string
	for _, c := range s.Box.Political {
		agendas = append(agendas, c.Name)
	}
	if p.Agenda != "" {
		s.Hidden.NextAgenda = pick(s, "position.agenda", "political card", p.Agenda, agendas...)
	}
	for i, listed := range p.Laws {
		at := item("position.laws", i)
		card, known := s.Box.PoliticalCard(pick(s, at, "political card", listed.Name, agendas...))
		switch {
		case !known:
		case !card.Law:
			s.file.Fault(at, "%s is not a law, so it cannot be in force.", card.Name)
		case slices.ContainsFunc(s.Laws, func(l state.Law) bool { return l.Name == card.Name }):
			s.file.Fault(at, "%s is listed twice.", card.Name)
		default:
			s.layLaw(at, card, listed.Holder, listed.Planet)
		}
	}
}

func (s positionReader) layLaw(at string, card box.PoliticalCard, holder, world string) {
	if (holder != "") != (card.Ballot == box.ElectPlayer) || (world != "") != (card.Ballot == box.ElectPlanet) {
		s.file.Fault(at, `A law that elects a player needs a "holder", and one that elects a planet a "planet". Others have neither.`)
		return
	}
	passed := state.Law{Name: card.Name}
	if holder != "" {
		if r, err := s.FindRace(holder); s.ok(at+".holder", err) {
			passed.Holder = r.Seat
		}
	}
	if world != "" {
		if p, err := s.FindPlanet(world); s.ok(at+".planet", err) {
			passed.Planet = p.Name
		}
	}
	s.Laws = append(s.Laws, passed)
}

func (s positionReader) layAgreements(pairs [][]string) {
	for i, pair := range pairs {
		at := item("position.agreements", i)
		if len(pair) != 2 {
			s.file.Fault(at, "A trade agreement is a pair of races, such as [Sol, Hacan].")
			continue
		}
		a, errA := s.FindRace(pair[0])
		b, errB := s.FindRace(pair[1])
		switch {
		case !s.ok(at, errA), !s.ok(at, errB):
		case a == b, s.Trading(a, b):
			s.file.Fault(at, "A trade agreement joins two different races, and a pair has only one.")
		default:
			s.Agreements = append(s.Agreements, state.Agreement{From: a.Seat, To: b.Seat})
		}
	}
}
