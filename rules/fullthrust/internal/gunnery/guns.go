package gunnery

import (
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// Guns are the weapons that FIRE ... AT can use.
var Guns = []yard.Kind{yard.Beam, yard.Submunition, yard.PulseTorpedo, yard.NeedleBeam}

// GunMean is a gun's average damage at a range, to a target with some level of screen.
func GunMean(gun yard.System, distance space.Length, screen int) Mean {
	switch {
	case gun.Kind == yard.Beam:
		return BeamMean(BeamDice(gun.Class, distance), screen)
	case gun.Kind == yard.PulseTorpedo:
		return TorpedoMean(distance)
	case gun.Kind == yard.Submunition:
		return BeamMean(SubmunitionDice(distance), 0)
	case gun.Kind == yard.NeedleBeam && distance <= NeedleRange*space.TU:
		return NeedleMean
	}
	return 0
}
