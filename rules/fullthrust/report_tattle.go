package fullthrust

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/tattle"
	"example.org/umpire/rules/words"
)

// printTattle adds the paper (3). Whoever reads it, it is written from the
// onlooker's view.
func (v *view) printTattle(d *rules.Document) {
	public := &view{censor{v.game, rules.Public}.redacted(), rules.Public}
	d.Heading("The Galactic Tattle")
	var fleets []string
	for _, s := range public.Seats {
		fleets = append(fleets, string(s.Name))
	}
	if v.Turn <= 1 {
		d.Subheading("CYGNUS HOLDS ITS BREATH")
		d.Text("%s are to prove their fleets in the arena, and each has privately assured us of victory. Our first full issue follows turn 1.", words.And(fleets))
		return
	}
	issue := tattle.Write(fleets, v.Turn-1, append(public.stories(), public.gossip()...))
	d.Subheading("No. %d: %s", v.Turn-1, issue.Headline)
	for _, paragraph := range issue.Paragraphs {
		d.Text("%s", paragraph)
	}
}

// stories turns the public log into news. Fire is credited to a fleet, and a
// kill to nobody, since the last shot would betray the firing order.
func (v *view) stories() []tattle.Story {
	var stories []tattle.Story
	takers := map[rules.Seat]rules.Seat{}
	scored := map[tattle.Story]int{}
	sunk := map[unitID]bool{}
	for _, e := range v.Log {
		switch e.Kind {
		case evFlagTaken:
			takers[e.Seat] = e.By
		case evDestroyed, evDecoyGone:
			sunk[e.Target] = true
		default:
		}
	}
	for _, e := range v.Log {
		story, ok := v.story(e)
		switch {
		case !ok || !e.Public:
		case story.Kind == tattle.Defeat && takers[e.Seat] != "":
			stories = append(stories, tattle.Story{Kind: tattle.Capture, Fleet: story.Fleet, Rival: string(takers[e.Seat])})
		case story.Kind == tattle.Hit || story.Kind == tattle.Strafed || story.Kind == tattle.Blast:
			if points := story.N; !sunk[e.Target] {
				story.N = 0
				scored[story] += points
			}
		default:
			stories = append(stories, story)
		}
	}
	for story, points := range scored { // the Tattle sorts them
		if story.N = points; points == 0 {
			story.Kind = tattle.Miss
		}
		stories = append(stories, story)
	}
	if v.Phase == phaseOver {
		stories = append(stories, tattle.Story{Kind: tattle.Victory, Fleet: words.And(v.leaders())})
	}
	return stories
}

// story returns the news in an event, if it has any.
func (v *view) story(e event) (tattle.Story, bool) {
	of := func(kind tattle.Kind, u unitID) tattle.Story {
		return tattle.Story{Kind: kind, Fleet: string(u.seat()), Ship: u.name()}
	}
	fleet := func(kind tattle.Kind, name rules.Seat) tattle.Story {
		return tattle.Story{Kind: kind, Fleet: string(name)}
	}
	switch e.Kind {
	case evEntered:
		return fleet(tattle.Arrival, e.Actor.seat()), true
	case evLeft:
		return of(tattle.Strayed, e.Actor), true
	case evReturned:
		return of(tattle.Returned, e.Actor), true
	case evDecoyLaunched:
		return of(tattle.Twins, e.Actor), true
	case evDecoyGone:
		return of(tattle.Unmasked, e.Target), true
	case evHulk:
		return of(tattle.Hulk, e.Target), true
	case evDestroyed:
		return of(tattle.Wreck, e.Target), v.ship(e.Target) != nil
	case evIdentified:
		story := of(tattle.Identified, e.Target)
		story.Class = e.What
		return story, true
	case evFired, evDamaged:
		story := of(tattle.Blast, e.Target)
		story.Rival = string(e.Actor.seat())
		switch {
		case e.What == forEntry:
			return of(tattle.Collision, e.Target), e.Kind == evDamaged
		case story.Rival == "" || story.Rival == story.Fleet:
			story.Rival = ""
		case e.Step == stepShips:
			story.Kind = tattle.Hit
		case e.Step == stepFighters:
			story.Kind = tattle.Strafed
		}
		if e.Kind == evDamaged {
			story.N = e.Amount
		}
		return story, v.ship(e.Target) != nil && (story.Rival != "" || story.N > 0)
	case evUnleashed:
		return of(tattle.Superweapon, e.Actor), true
	case evPointDefence:
		return fleet(tattle.Flak, e.Actor.seat()), e.Amount > 0
	case evDogfight:
		a, b := string(e.Actor.seat()), string(e.Target.seat())
		return tattle.Story{Kind: tattle.Dogfight, Fleet: min(a, b), Rival: max(a, b)}, true
	case evLaunched:
		if e.What == "fighters" {
			return fleet(tattle.Launch, e.Actor.seat()), true
		}
		return fleet(tattle.Ordnance, e.Actor.seat()), true
	case evBlackFlag:
		return fleet(tattle.BlackFlag, e.Seat), e.What == forBystander
	case evDefeated:
		return fleet(tattle.Defeat, e.Seat), true
	default:
		return tattle.Story{}, false
	}
}

// gossip is what anyone can read off the map: the hunt that is closest to
// blows, and the fastest ship.
func (v *view) gossip() []tattle.Story {
	const roughly, brisk, blows = 5, 15, 36
	var closest, fastest tattle.Story
	for _, s := range v.Ships {
		if !s.inArena() {
			continue
		}
		owner := s.ID.seat()
		if s.Velocity > fastest.N {
			fastest = tattle.Story{Kind: tattle.Speeding, Fleet: string(owner), Ship: s.ID.name(), N: s.Velocity}
		}
		if prey := v.nearestOf(s.At, v.quarries(owner)...); prey != nil {
			gap := int(s.At.Distance(prey.At).Round(roughly*space.TU) / space.TU)
			if closest.Fleet == "" || gap < closest.N {
				closest = tattle.Story{Kind: tattle.Closing, Fleet: string(owner), Rival: string(prey.ID.seat()), N: gap}
			}
		}
	}
	var stories []tattle.Story
	if closest.N > blows {
		stories = append(stories, closest)
	}
	if fastest.N >= brisk {
		stories = append(stories, fastest)
	}
	return stories
}
