package ti2

import (
	"slices"

	"example.org/umpire/rules"
)

// knownTo returns a copy of the game with what one reader may know. This file
// names each field that is shown, so a new one is hidden until it is listed.
func (g *game) knownTo(reader rules.Seat) *game {
	if reader == rules.Moderator {
		return g.clone()
	}
	told := func(secret rules.Seat) bool { return secret == "" || secret == reader }
	marks := filter(g.Marks, func(m mark) bool { return told(m.Secret) })
	events := filter(g.Log, func(e event) bool { return told(e.Secret) })
	return &game{
		setup: setup{
			Title: g.Title, Box: g.Box, RandomMap: g.RandomMap, FromPosition: g.FromPosition,
			ManifestDestiny: g.ManifestDestiny, AssaultCannon: g.AssaultCannon, TurnLimit: g.TurnLimit,
		},
		// The action discards are not here, since a discard from a hand is made face down.
		state: state{
			Started: g.Started, Turn: g.Turn, Phase: g.Phase, Round: g.Round, Opened: g.Opened, Winner: g.Winner,
			LastID: g.LastID, Agenda: g.Agenda, PoliticalDiscards: slices.Clone(g.PoliticalDiscards),

			Races:      each(g.Races, func(r *race) *race { return r.knownTo(reader) }),
			Systems:    each(g.Systems, (*system).known),
			Units:      each(g.Units, (*unit).known),
			Laws:       each(g.Laws, law.known),
			Agreements: each(g.Agreements, agreement.known),
			Purchases:  each(g.Purchases, purchase.known),
			Marks:      each(marks, mark.known),
			Log:        each(events, func(e event) event { return e.knownTo(reader) }),

			Building: g.Building.knownTo(reader),
			Council:  g.Council.knownTo(reader),
			Plays:    playsState{Played: each(g.Plays.Played, func(p play) play { return p.knownTo(reader) })},
			War:      g.War.known(),
		},
	}
}

func each[T any](items []T, known func(T) T) []T {
	shown := make([]T, len(items))
	for i, item := range items {
		shown[i] = known(item)
	}
	return shown
}

func (r *race) knownTo(reader rules.Seat) *race {
	known := &race{
		Seat: r.Seat, Name: r.Name, Home: r.Home, Credits: r.Credits, Rank: r.Rank, Out: r.Out, Caretaken: r.Caretaken,
		Technologies: slices.Clone(r.Technologies), Sold: r.Sold,
		Hand: make([]string, len(r.Hand)), Tiles: make([]int, len(r.Tiles)),
	}
	if r.Seat == reader {
		copy(known.Hand, r.Hand)
		copy(known.Tiles, r.Tiles)
		known.private = private{
			Orders: slices.Clone(r.Orders), Later: slices.Clone(r.Later), Standing: r.Standing, Sales: r.Sales, Answered: r.Answered,
		}
	}
	return known
}

func (s *system) known() *system {
	return &system{
		Hex: s.Hex, Tile: s.Tile, Home: s.Home, Planets: each(s.Planets, (*planet).known),
		Wormhole: s.Wormhole, Asteroids: s.Asteroids, Supernova: s.Supernova,
	}
}

func (p *planet) known() *planet {
	return &planet{Name: p.Name, Hex: p.Hex, Resources: p.Resources, Influence: p.Influence, Specialty: p.Specialty, Owner: p.Owner}
}

func (u *unit) known() *unit {
	return &unit{
		ID: u.ID, Owner: u.Owner, Kind: u.Kind, Hex: u.Hex, Planet: u.Planet, Aboard: u.Aboard,
		Trail: u.Trail, Left: u.Left, Warped: u.Warped,
	}
}

func (l law) known() law { return law{Name: l.Name, Holder: l.Holder, Planet: l.Planet} }

func (a agreement) known() agreement { return agreement{From: a.From, To: a.To} }

func (p purchase) known() purchase {
	return purchase{Owner: p.Owner, Planet: p.Planet, Kind: p.Kind, Count: p.Count}
}

func (m mark) known() mark {
	return mark{
		Kind: m.Kind, Source: m.Source, Race: m.Race, Hex: m.Hex, Amount: m.Amount,
		Effects: m.Effects, Until: m.Until, Secret: m.Secret,
	}
}

func (e event) knownTo(reader rules.Seat) event {
	known := event{
		Turn: e.Turn, Phase: e.Phase, Round: e.Round, Kind: e.Kind, Race: e.Race, Hex: e.Hex, Planet: e.Planet,
		Text: e.Text, Amount: e.Amount, Unit: e.Unit, Dice: e.Dice, Need: e.Need, Secret: e.Secret,
	}
	if e.Race == reader {
		known.Card = e.Card
	}
	return known
}

func (s buildingState) knownTo(reader rules.Seat) buildingState {
	if s.Draft == nil {
		return buildingState{}
	}
	return buildingState{Draft: s.Draft.Seen(string(reader))}
}

func (s councilState) knownTo(reader rules.Seat) councilState {
	own := filter(s.Offers, func(o offer) bool { return o.From == reader || o.To == reader })
	return councilState{Offers: each(own, offer.known), Spurned: s.Spurned, Sitting: s.Sitting}
}

func (o offer) known() offer {
	return offer{From: o.From, To: o.To, Give: o.Give, Get: o.Get, Closed: o.Closed, Revised: o.Revised}
}

func (p play) knownTo(reader rules.Seat) play {
	known := play{
		Number: p.Number, By: p.By, Card: p.Card, Secret: p.Secret, Phase: p.Phase, Round: p.Round,
		Announced: p.Announced, Stage: p.Stage, Unheard: p.Unheard, Accepted: p.Accepted,
	}
	if !p.Secret || p.By == reader {
		known.Target = p.Target
	}
	return known
}

func (s warState) known() warState {
	return warState{Battles: each(s.Battles, (*battle).known), Forsworn: slices.Clone(s.Forsworn), Steady: slices.Clone(s.Steady)}
}

func (b *battle) known() *battle {
	return &battle{
		Hex: b.Hex, Fleets: b.Fleets, Round: b.Round, Over: b.Over,
		Warned: b.Warned, Warning: b.Warning, ToDeath: b.ToDeath, Pursuer: b.Pursuer,
	}
}
