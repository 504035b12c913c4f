package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// warState is this turn's battles. All of it is public.
type warState struct {
	Battles []*battle `json:"battles,omitempty"`
	// Forsworn lists the ships that have given up invading.
	Forsworn []int `json:"forsworn,omitempty"`
	// Steady lists the races whose standing orders answer the open round.
	Steady []rules.Seat `json:"steady,omitempty"`
}

// A battle is a hex where fleets meet each other, or only a PDS.
type battle struct {
	Hex     int  `json:"hex"`
	Fleets  bool `json:"fleets,omitempty"` // it has hosted space combat
	Round   int  `json:"round"`            // the next to be fought
	Over    bool `json:"over,omitempty"`
	Warned  bool `json:"warned,omitempty"`
	Warning bool `json:"warning,omitempty"` // the warning is yet to be answered
	ToDeath bool `json:"to_death,omitempty"`
	// Pursuer is a winner who has yet to say whether its Cruisers go on.
	Pursuer rules.Seat `json:"pursuer,omitempty"`
}

// battlePart is the space battles. playCards is called before the rounds that
// standing orders fight, since those may play a card.
func battlePart(playCards func(*game)) part {
	return part{
		phase: phaseBattle,
		orders: map[string]rules.Order{
			"fire": fireOrder{}, "hold fire": holdFireOrder{}, "losses": lossesOrder{}, "retreat": retreatOrder{},
			"no invasion": noInvasionOrder{}, "pursue": pursuitOrder{},
		},
		open: func(g *game) {
			g.openBattles()
			g.fightUnattended(playCards)
		},
		awaits: (*game).awaitedInBattle,
		resolve: func(g *game) {
			g.resolveBattles()
			g.fightUnattended(playCards)
		},
		again: func(g *game) bool {
			return slices.ContainsFunc(g.War.Battles, func(b *battle) bool { return !b.Over || b.Pursuer != "" })
		},
		forms: battleForms, admit: (*view).admitBattle, receipt: (*view).battleReceipt,
		template: (*view).battleTemplate, guide: (*view).battleGuide,
	}
}

func (g *game) openBattles() {
	g.War = warState{}
	for _, s := range g.Systems {
		sides := g.fleetsIn(s.Hex)
		if len(sides) > 1 {
			g.newsAt(s.Hex, "%s meet in battle at %s.", raceList(sides), g.place(s.Hex)) // Space Battles II
		}
		if len(sides) > 1 || slices.ContainsFunc(s.Planets, func(p *planet) bool { return len(g.underGuns(p)) > 0 }) {
			g.War.Battles = append(g.War.Battles, &battle{Hex: s.Hex, Fleets: len(sides) > 1, Round: 1})
		}
	}
}

func raceList(races []*race) string {
	names := make([]string, len(races))
	for i, r := range races {
		names[i] = r.String()
	}
	return words.And(names)
}

func (g *game) openFights() []*battle {
	return filter(g.War.Battles, func(b *battle) bool { return !b.Over })
}

// battleAt returns the unfinished battle in a hex, or nil.
func (g *game) battleAt(hex int) *battle {
	return first(g.War.Battles, func(b *battle) bool { return b.Hex == hex && !b.Over })
}

func (g *game) embattled(hex int) bool { return len(g.fleetsIn(hex)) > 1 }

// hasSay reports whether a race has a choice in a battle's next round.
func (g *game) hasSay(r *race, b *battle) bool {
	if len(g.fleet(r, b.Hex)) > 0 && g.embattled(b.Hex) {
		return true
	}
	return b.Round == 1 && slices.ContainsFunc(g.system(b.Hex).Planets, func(p *planet) bool {
		targets := g.underGuns(p)
		return p.Owner == r.Seat && len(targets) > 0 || slices.Contains(targets, r) && len(forceOf(g.fleet(r, b.Hex))) > 1
	})
}

// prompted reports whether a battle waits for a race. A warning is no use
// unless it can be answered, so standing orders do not answer it.
func (g *game) prompted(r *race, b *battle) bool {
	return !b.Over && g.hasSay(r, b) && (b.Warning || !slices.Contains(g.War.Steady, r.Seat))
}

func (g *game) awaitedInBattle(r *race) bool {
	return slices.ContainsFunc(g.War.Battles, func(b *battle) bool { return g.prompted(r, b) || b.Pursuer == r.Seat })
}

func (g *game) resolveBattles() {
	for _, r := range g.living() {
		for _, o := range ordersOf[noInvasionOrder](r.Orders) {
			g.forswear(r, o.Hex)
		}
	}
	g.pursue()
	g.fightRound(g.openFights())
	for _, r := range g.Races {
		r.Orders = nil // they were for one round
	}
}

// fightUnattended fights to its end each battle that waits for nobody.
func (g *game) fightUnattended(playCards func(*game)) {
	g.War.Steady = seatsOf(filter(g.living(), func(r *race) bool { return r.Standing.answer() }))
	for g.Phase == phaseBattle {
		playCards(g)
		if notBefore, _ := g.cardTimers(); notBefore.After(g.env.Now) {
			return
		}
		unattended := filter(g.openFights(), func(b *battle) bool {
			return !slices.ContainsFunc(g.living(), func(r *race) bool {
				return g.prompted(r, b) || g.Round == 1 && b.Round == 1 && len(r.Later) > 0 && g.hasSay(r, b)
			})
		})
		if len(unattended) == 0 {
			return
		}
		g.fightRound(unattended)
	}
}

// fightRound fights one round of some battles, all at once.
func (g *game) fightRound(battles []*battle) {
	lively := map[*battle]bool{}
	for _, b := range battles {
		if b.Round == 1 {
			g.pdsSalvo(b.Hex)
			g.openingSalvo(b)
		}
		if g.embattled(b.Hex) {
			lively[b] = g.exchangeFire(b, g.fleetsIn(b.Hex), fliesInSpace, fmt.Sprintf("in round %d", b.Round))
		}
	}
	for _, b := range g.retreats(battles) {
		lively[b] = true
	}
	for _, b := range battles {
		g.breakStalemate(b)
		b.Round, b.Warning = b.Round+1, false
		switch {
		case !g.embattled(b.Hex):
			g.endBattle(b)
		case !lively[b]:
			g.goad(b)
		}
	}
}

// goad answers a round without a shot or a retreat (Space Battles IV).
func (g *game) goad(b *battle) {
	if !b.Warned {
		b.Warned, b.Warning = true, true
		g.newsAt(b.Hex, "Nobody fired or retreated at %s. Only one fleet may stay: "+
			"another such round starts a fight to the death.", g.place(b.Hex))
		return
	}
	b.ToDeath = true
	g.newsAt(b.Hex, "A fight to the death is declared at %s. Every ship fires, and none may retreat.", g.place(b.Hex))
}

// breakStalemate ends a battle in which no ship can hit. The side that was
// there first stays.
func (g *game) breakStalemate(b *battle) {
	armed := func(u *unit) bool {
		return u.Hex == b.Hex && fliesInSpace(u.Kind) && g.hitsOn(g.race(u.Owner), u.Kind, u.Hex, g.defends(u)) <= dieSides
	}
	if !g.embattled(b.Hex) || slices.ContainsFunc(g.Units, armed) {
		return
	}
	arrival := func(r *race) int {
		return len(slices.MinFunc(g.fleet(r, b.Hex), func(a, b *unit) int { return len(a.Trail) - len(b.Trail) }).Trail)
	}
	sides := filter(g.byPrecedence(), func(r *race) bool { return len(g.fleet(r, b.Hex)) > 0 })
	slices.SortStableFunc(sides, func(a, b *race) int { return arrival(a) - arrival(b) })
	g.newsAt(b.Hex, "No ship at %s can score a hit. %s stays, and the rest must retreat or be lost.", g.place(b.Hex), sides[0])
	for _, r := range sides[1:] {
		_, _ = g.withdraw(r, b.Hex, nowhere, false) // ships that are barred stay, and are lost
		g.destroy("a stalemate with no retreat", g.fleet(r, b.Hex)...)
	}
}

func (g *game) endBattle(b *battle) {
	b.Over = true
	left := g.fleetsIn(b.Hex)
	switch {
	case !b.Fleets:
	case len(left) == 0:
		g.newsAt(b.Hex, "The battle at %s is over, and no fleet is left there.", g.place(b.Hex))
	default:
		g.newsAt(b.Hex, "%s wins the battle at %s.", left[0], g.place(b.Hex))
		if g.pursuers(left[0], b.Hex) > 0 {
			b.Pursuer = left[0].Seat
		}
	}
	g.recoverFighters(b.Hex)
}

// recoverFighters finds room for the Fighters that have lost their Carrier.
func (g *game) recoverFighters(hex int) {
	for _, r := range g.fleetsIn(hex) {
		g.stowFighters(r, hex)
	}
}

func (g *game) looseFighters(r *race, hex int) []*unit {
	return filter(g.fleet(r, hex), func(u *unit) bool { return u.Kind == fighter && u.Aboard == 0 })
}

// takeAboard puts Fighters on ships, and returns those that found no room.
func (g *game) takeAboard(fighters, ships []*unit) []*unit {
	for _, ship := range ships {
		for len(fighters) > 0 && g.room(ship, fighter) > 0 {
			fighters[0].Aboard, fighters = ship.ID, fighters[1:]
		}
	}
	return fighters
}
