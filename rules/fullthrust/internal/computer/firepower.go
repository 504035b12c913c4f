package computer

import (
	"slices"
	"sync"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// band is the width of the narrowest range band of any weapon.
const band = 6 * tu

// firepower is a ship's average damage, by range band and arc.
type firepower [12][6]gunnery.Mean

// add counts a weapon that does some damage at each range.
func (f *firepower) add(arcs yard.Arcs, damage func(space.Length) gunnery.Mean) {
	for i := range f {
		for arc := range f[i] {
			if arcs.Has(yard.F << arc) {
				f[i][arc] += damage(space.Length(i+1) * band)
			}
		}
	}
}

// mainArc is the arc with the most guns, or of equals the first from the bow.
func (f *firepower) mainArc() space.Arc {
	return space.Arc(slices.Index(f[0][:], slices.Max(f[0][:])))
}

// at is the damage to a ship that lies some way off, given a tu along the bow. It
// is called for every move that is weighed, so it finds the arc without trigonometry.
func (f *firepower) at(bow, gap space.Point, distance space.Length) gunnery.Mean {
	i := int((distance - 1) / band)
	if i >= len(f) {
		return 0
	}
	const cos30 = 866 * tu / 1000
	ahead, starboard := gap.X*bow.X+gap.Y*bow.Y, gap.X*bow.Y-gap.Y*bow.X
	switch {
	case ahead >= cos30*distance:
		return f[i][space.Fore]
	case -ahead >= cos30*distance:
		return f[i][space.Aft]
	case ahead >= 0 && starboard >= 0:
		return f[i][space.ForeStarboard]
	case ahead >= 0:
		return f[i][space.ForePort]
	case starboard >= 0:
		return f[i][space.AftStarboard]
	}
	return f[i][space.AftPort]
}

// firepowerOf counts all that a ship must aim. Salvos and spinal mounts often
// miss, and are counted at a guess of what they do.
func firepowerOf(s *Ship) *firepower {
	var f firepower
	upTo := func(reach space.Length, points int) func(space.Length) gunnery.Mean {
		return func(distance space.Length) gunnery.Mean {
			if distance > reach {
				return 0
			}
			return gunnery.Mean(points) * gunnery.Point
		}
	}
	for _, sys := range s.Systems {
		switch sys.Kind {
		case yard.SalvoLauncher, yard.SalvoRack:
			f.add(sys.Arcs, upTo(salvoRange, 2))
		case yard.Missile, yard.NovaCannon, yard.WaveGun:
			f.add(yard.F, upTo(salvoRange, 2))
		default:
			f.add(sys.Arcs, func(distance space.Length) gunnery.Mean { return gunnery.GunMean(sys.System, distance, 0) })
		}
	}
	for i := range f {
		f[i][space.Aft] /= 4 // most turns have a burn, which blinds the stern
	}
	return &f
}

// typicalCruiser stands for every foe, as a foe's design is a secret.
var typicalCruiser = sync.OnceValue(func() *firepower {
	const forward = yard.FP | yard.F | yard.FS
	var s Ship
	for _, beam := range []yard.System{{Class: 3, Arcs: forward}, {Class: 2, Arcs: forward}, {Class: 2, Arcs: yard.AllRound}, {Class: 1, Arcs: yard.AllRound}} {
		beam.Kind = yard.Beam
		s.Systems = append(s.Systems, System{System: beam})
	}
	return firepowerOf(&s)
})
