package fullthrust

import (
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/computer"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// battle is the view as the computer is shown it.
func (v *view) battle() computer.Battle {
	b := computer.Battle{
		Turn: v.Turn, Flag: v.seat(v.me).Flag, Seats: len(v.Seats), Side: v.side(), Movement: v.Movement, SalvoRadius: v.salvoRadius(),
		Harmless: !slices.ContainsFunc(v.shipsOf(v.me), (*ship).canAttack) && first(v.Groups, v.armedGroup) == nil,
	}
	for _, s := range v.Ships {
		ours := s.ID.seat() == v.me
		if ours && s.inControl() && (s.Entered || s.CarriedBy == "") {
			b.Ships = append(b.Ships, s.asCommanded())
		}
		switch {
		case !s.inPlay():
		case ours:
			b.Friends = append(b.Friends, s.Vector)
		case !v.mayAttack(v.me, s.ID.seat()):
			b.Bystanders = append(b.Bystanders, s.Vector)
		case s.inArena() && !s.Core.Hulk:
			b.Foes = append(b.Foes, computer.Contact{
				Name: v.label(s.ID), Vector: s.Vector, Quarry: slices.Contains(v.quarries(v.me), s.ID.seat()), Twinned: v.twinned(s),
				Weapons: s.Seen.Weapons, Burn: s.Seen.Burn, Damage: s.Seen.Damage,
			})
		}
	}
	v.showOrdnance(&b)
	return b
}

func (v *view) showOrdnance(b *computer.Battle) {
	for _, f := range v.Groups {
		if at, _ := v.sortie(f); f.ID.seat() == v.me && f.Strength > 0 {
			b.Groups = append(b.Groups, &computer.Group{
				Name: f.ID.name(), At: at, Type: f.Type, Speed: space.Length(f.traits().speed) * space.TU, Carrier: f.Carrier.name(),
				Flying: f.Flying, Ready: !f.Flying && f.ReadyOn <= v.Turn, Spent: f.Endurance == 0 || f.Struck, Broken: f.broken(),
			})
		} else if f.aloft() && v.mayAttack(v.me, f.ID.seat()) {
			b.FoeGroups = append(b.FoeGroups, computer.Contact{Name: v.label(f.ID), Vector: helm.Vector{At: f.At}})
		}
	}
	for _, m := range v.Missiles {
		if m.ID.seat() == v.me {
			b.Missiles = append(b.Missiles, computer.Missile{Name: m.ID.name(), At: m.At, Target: v.label(m.Target)})
		}
	}
	for _, n := range v.Novas {
		// This turn's sweep comes before any ship can move.
		if n.Sweeps+1 < len(gunnery.Nova) {
			b.Novas = append(b.Novas, computer.SwathOf(n.Origin, n.Heading, gunnery.Nova[n.Sweeps+1]))
		}
	}
}

func (s *ship) asCommanded() *computer.Ship {
	shown := &computer.Ship{Name: s.ID.name(), Vector: s.Vector, InFTL: !s.Entered, Thrust: s.thrust(), HasDecoy: !s.DecoyUsed}
	for p, sys := range s.Design.Systems {
		if s.Rolled {
			sys.Arcs = sys.Arcs.Rolled()
		}
		if sys.Kind == yard.SalvoLauncher || sys.Kind == yard.SalvoRack {
			sys.Extended = s.salvosIn(s.salvoStore(p), true)
		}
		if !s.knockedOut(p) && !s.empty(p) {
			shown.Systems = append(shown.Systems, computer.System{System: sys, Name: s.partName(p), Charged: s.Systems[p].Charge >= gunnery.WaveReady})
		}
	}
	return shown
}

// empty reports whether a system has fired all that it had.
func (s *ship) empty(p part) bool {
	switch sys := s.Design.Systems[p]; sys.Kind {
	case yard.SalvoLauncher:
		return s.salvosIn(s.salvoStore(p), false)+s.salvosIn(s.salvoStore(p), true) == 0
	case yard.Minelayer:
		return s.Systems[p].Spent >= sys.Loads
	default:
		return s.expended(p)
	}
}

// canAttack reports whether a ship has a drive, and a weapon that it can aim, or can repair its way to them.
func (s *ship) canAttack() bool {
	keeps := func(kinds ...yard.Kind) bool {
		return slices.ContainsFunc(s.parts(), func(p part) bool {
			return p >= 0 && slices.Contains(kinds, s.Design.Systems[p].Kind) && s.Systems[p].Needled == 0 && !s.empty(p)
		})
	}
	return s.crewed() && s.Design.Thrust > 0 && s.Drive.Needled < min(s.Design.Thrust, 2) && (keeps(yard.NovaCannon, yard.WaveGun) ||
		keeps(yard.FireControl) && (keeps(gunnery.Guns...) || keeps(yard.SalvoLauncher, yard.SalvoRack, yard.Missile)))
}

// armedGroup reports whether a group of the reader's can attack a ship, now or once rearmed.
func (v *view) armedGroup(f *group) bool {
	if f.ID.seat() != v.me || f.Strength == 0 || f.broken() || f.Type == yard.Interceptor {
		return false
	}
	home := v.ship(f.Carrier)
	return f.Flying && f.Endurance > 0 && !f.Struck || home != nil && home.crewed() && len(home.sound(yard.FighterBay)) > 0
}

// twinned reports whether a ship looks like one of a pair such as Kirov-1 and
// Kirov-2, which is all that shows of a decoy.
func (v *view) twinned(s *ship) bool {
	for _, labels := range [][2]string{{"-1", "-2"}, {"-2", "-1"}} {
		if stem, ok := strings.CutSuffix(string(s.ID), labels[0]); ok {
			twin := v.ship(unitID(stem + labels[1]))
			return twin != nil && twin.inPlay()
		}
	}
	return false
}
