package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
)

// knownTo returns a copy of the game with what one reader may know. This file
// names each field that is shown, so a new one is hidden until it is listed.
func knownTo(g *Game, reader rules.Seat) *Game {
	if reader == rules.Moderator {
		return g.Clone()
	}
	told := func(secret rules.Seat) bool { return secret == "" || secret == reader }
	marks := find.All(g.Marks, func(m Mark) bool { return told(m.Secret) })
	events := find.All(g.Log, func(e Event) bool { return told(e.Secret) })
	return &Game{
		Setup: Setup{
			Title: g.Title, Box: g.Box, RandomMap: g.RandomMap, FromPosition: g.FromPosition,
			ManifestDestiny: g.ManifestDestiny, AssaultCannon: g.AssaultCannon, TurnLimit: g.TurnLimit, Quick: g.Quick,
		},
		// The action discards are not here, since a discard from a hand is made face down.
		Live: Live{
			Started: g.Started, Turn: g.Turn, Phase: g.Phase, Round: g.Round, Opened: g.Opened, Winner: g.Winner, Held: g.Held,
			LastID: g.LastID, Agenda: g.Agenda, PoliticalDiscards: slices.Clone(g.PoliticalDiscards),

			Races:      each(g.Races, func(r *Race) *Race { return r.knownTo(reader) }),
			Systems:    each(g.Systems, (*System).known),
			Units:      each(g.Units, (*Unit).known),
			Laws:       each(g.Laws, Law.known),
			Agreements: each(g.Agreements, Agreement.known),
			Purchases:  each(g.Purchases, Purchase.known),
			Moves:      each(g.Moves, Move.known),
			Marks:      each(marks, Mark.known),
			Log:        each(events, func(e Event) Event { return e.knownTo(reader) }),

			Building: g.Building.knownTo(reader),
			Council:  g.Council.knownTo(reader),
			Plays:    Plays{Played: each(g.Plays.Played, func(p Play) Play { return p.knownTo(reader) })},
			War:      g.War.knownTo(reader),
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

func (r *Race) knownTo(reader rules.Seat) *Race {
	known := &Race{
		Seat: r.Seat, Name: r.Name, Home: r.Home, Credits: r.Credits, Rank: r.Rank, Out: r.Out, Caretaken: r.Caretaken,
		Technologies: slices.Clone(r.Technologies), Sold: r.Sold,
		Hand: make([]string, len(r.Hand)), Tiles: make([]int, len(r.Tiles)),
	}
	if r.Seat == reader {
		copy(known.Hand, r.Hand)
		copy(known.Tiles, r.Tiles)
		known.private = private{
			Orders: slices.Clone(r.Orders), Later: slices.Clone(r.Later), Standing: r.Standing, Sales: r.Sales, Answered: r.Answered, Overtaken: r.Overtaken,
		}
	}
	return known
}

func (s *System) known() *System {
	return &System{
		Hex: s.Hex, Tile: s.Tile, Home: s.Home, Planets: each(s.Planets, (*Planet).known),
		Wormhole: s.Wormhole, Asteroids: s.Asteroids, Supernova: s.Supernova,
	}
}

func (p *Planet) known() *Planet {
	return &Planet{Name: p.Name, Hex: p.Hex, Resources: p.Resources, Influence: p.Influence, Specialty: p.Specialty, Owner: p.Owner}
}

func (u *Unit) known() *Unit {
	return &Unit{
		ID: u.ID, Owner: u.Owner, Kind: u.Kind, Hex: u.Hex, Planet: u.Planet, Aboard: u.Aboard,
		Trail: u.Trail, Left: u.Left, Warped: u.Warped,
	}
}

func (l Law) known() Law { return Law{Name: l.Name, Holder: l.Holder, Planet: l.Planet} }

func (a Agreement) known() Agreement { return Agreement{From: a.From, To: a.To} }

func (p Purchase) known() Purchase {
	return Purchase{Owner: p.Owner, Planet: p.Planet, Kind: p.Kind, Count: p.Count}
}

func (m Mark) known() Mark {
	return Mark{
		Kind: m.Kind, Source: m.Source, Race: m.Race, Hex: m.Hex, Amount: m.Amount,
		Effects: m.Effects, Until: m.Until, Secret: m.Secret,
	}
}

func (e Event) knownTo(reader rules.Seat) Event {
	known := Event{
		Turn: e.Turn, Phase: e.Phase, Round: e.Round, Kind: e.Kind, Race: e.Race, Hex: e.Hex, Planet: e.Planet,
		Text: e.Text, Amount: e.Amount, Unit: e.Unit, Dice: e.Dice, Need: e.Need, Secret: e.Secret,
	}
	if e.Race == reader {
		known.Card = e.Card
	}
	return known
}

func (s building) knownTo(reader rules.Seat) building {
	if s.Draft == nil {
		return building{}
	}
	return building{Draft: s.Draft.Seen(string(reader))}
}

func (s Council) knownTo(reader rules.Seat) Council {
	own := find.All(s.Offers, func(o Offer) bool { return o.From == reader || o.To == reader })
	return Council{Offers: each(own, Offer.known), Discarders: s.Discarders, AnotherRound: s.AnotherRound}
}

func (o Offer) known() Offer {
	return Offer{From: o.From, To: o.To, Give: o.Give, Get: o.Get, Closed: o.Closed, Revised: o.Revised}
}

func (p Play) knownTo(reader rules.Seat) Play {
	known := Play{
		Number: p.Number, By: p.By, Card: p.Card, Secret: p.Secret, Phase: p.Phase, Round: p.Round,
		Announced: p.Announced, Stage: p.Stage, Unheard: p.Unheard, Accepted: p.Accepted,
	}
	if !p.Secret || p.By == reader {
		known.Target = p.Target
	}
	return known
}

func (m Move) known() Move {
	return Move{Race: m.Race, Kind: m.Kind, Count: m.Count, Path: m.Path, Retreat: m.Retreat}
}

func (s War) knownTo(reader rules.Seat) War {
	own := find.All(s.Unprompted, func(seat rules.Seat) bool { return seat == reader })
	return War{Battles: each(s.Battles, (*Battle).known), NotInvading: slices.Clone(s.NotInvading), Unprompted: own}
}

func (b *Battle) known() *Battle {
	return &Battle{
		Hex: b.Hex, Fleets: b.Fleets, Round: b.Round, Over: b.Over,
		Warned: b.Warned, Warning: b.Warning, ToDeath: b.ToDeath, Pursuer: b.Pursuer, Attacks: slices.Clone(b.Attacks),
	}
}
