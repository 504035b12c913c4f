package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

var stepTitles = map[step]string{
	stepPointDefence: "Point defence",
	stepFighters:     "Fighter attacks",
	stepMissiles:     "Missile attacks",
	stepShips:        "Ships' fire",
	stepRepair:       "Damage control",
	stepScanning:     "Scans",
	stepLaunches:     "Launches",
	stepMovement:     "Movement",
	stepReckoning:    "Flags",
}

// eventWords tell each kind of event, in the order in which one unit's are listed.
var eventWords = []struct {
	kind eventKind
	text string
}{
	{evEntered, "{actor} came out of FTL"},
	{evLaunched, "{actor} launched {target}{cause}"},
	{evDecoyLaunched, "{actor} launched a decoy"},
	{evMineLaid, "{actor} laid a mine at {at}"},
	{evMineSwept, "{actor} tried to sweep the mine at {at}"},
	{evCharged, "{actor}'s wave gun holds a charge of {amount}"},
	{evUnleashed, "{actor} fired its {what}"},
	{evArcSettled, "{target} lay between two arcs of {actor}, and was ruled to be in {what}"},
	{evScanned, "{actor} scanned {target}"},
	{evPointDefence, "{actor} fired on {target}: {kills}"},
	{evDogfight, "{actor} fought {target}: {kills}"},
	{evIntercepted, "{actor} intercepted {target}: {kills}"},
	{evBalked, "{actor} lost its nerve and did not attack {target}"},
	{evRallied, "{actor} kept its nerve against {target}"},
	{evFired, "{actor} attacked {target} with {what}{range}: {damage}"},
	{evReflected, "{actor}'s reflex field threw {damage} back at {target}"},
	{evDamaged, "{target} took {damage}{cause}"},
	{evThreshold, "{target} checked its systems{row}"},
	{evPulsed, "{target} checked its systems after an EMP"},
	{evSystemOut, "{target}: {what} {out}"},
	{evCore, "{target}'s {what}"},
	{evRepair, "{actor} {mended} its {what}"},
	{evHulk, "{target} is a hulk{cause}"},
	{evDestroyed, "{target} was DESTROYED"},
	{evDecoyGone, "{target} was a decoy, and is gone ({what})"},
	{evRecovered, "{actor} took {target} aboard"},
	{evSpent, "{actor} found nothing to attack, and is spent"},
	{evLapsed, "An order of {actor}'s lapsed"},
	{evLeft, "{actor} left the arena"},
	{evReturned, "{actor} is back in the arena"},
	{evIdentified, "Sensors identified {target} to every fleet: {what} class"},
	{evBlackFlag, "{seat} gets a Black Flag for {what} ({target})"},
	{evDefeated, "{seat} is out of the exercise ({what})"},
	{evFlagTaken, "{by} takes {seat}'s flag"},
	{evGameOver, "The exercise is over"},
}

// events tells what befell the reader's fleet. Within a step it goes by
// the unit on the receiving end, never by the secret firing order (2.13).
func (v *view) events() (d rules.Document) {
	type line struct {
		about unitID
		rank  int
		text  string
	}
	steps := map[step][]line{}
	for _, e := range pooledFire(pooledDamage(v.Log)) {
		for rank, words := range eventWords {
			if words.kind == e.Kind && v.concerns(e) {
				steps[e.Step] = append(steps[e.Step], line{cmp.Or(e.Target, e.Actor), rank, v.tell(e, words.text)})
			}
		}
	}
	if v.Turn <= 1 {
		return d
	}
	d.Heading("What happened in turn %d", v.Turn-1)
	if len(steps) == 0 {
		d.Text("Nothing but movement.")
	}
	for at := stepOrders; at <= stepReckoning; at++ {
		if len(steps[at]) == 0 {
			continue
		}
		slices.SortFunc(steps[at], func(a, b line) int {
			return cmp.Or(cmp.Compare(a.about, b.about), cmp.Compare(a.rank, b.rank), cmp.Compare(a.text, b.text))
		})
		var items []string
		for _, l := range steps[at] {
			items = append(items, l.text)
		}
		d.Subheading("%s", cmp.Or(stepTitles[at], "Orders"))
		d.List(items...)
	}
	return d
}

// pooledDamage gives each ship one total for the ships' fire. Whose shots met
// armour, and whose met hull, would tell who fired first.
func pooledDamage(log []event) []event {
	var pooled []event
	totals := map[unitID]int{} // places in pooled
	for _, e := range log {
		if e.Kind != evDamaged || e.Step != stepShips {
			pooled = append(pooled, e)
		} else if i, ok := totals[e.Target]; ok {
			pooled[i].Amount += e.Amount
		} else {
			totals[e.Target] = len(pooled)
			pooled = append(pooled, event{Step: e.Step, Kind: e.Kind, Target: e.Target, What: "from all fire", Amount: e.Amount})
		}
	}
	return pooled
}

// pooledFire makes one event of all of an attacker's fire at one target in one
// step. If there were several shots, the dice of each go in its note.
func pooledFire(log []event) (pooled []event) {
	type attack struct {
		step          step
		actor, target unitID
	}
	var attacks []attack
	shots := map[attack][]event{}
	for _, e := range log {
		if e.Kind != evFired {
			pooled = append(pooled, e)
			continue
		}
		a := attack{e.Step, e.Actor, e.Target}
		if shots[a] = append(shots[a], e); len(shots[a]) == 1 {
			attacks = append(attacks, a)
		}
	}
	for _, a := range attacks {
		pooled = append(pooled, volleyOf(shots[a]))
	}
	return pooled
}

func volleyOf(shots []event) event {
	whole := shots[0]
	if len(shots) == 1 {
		return whole
	}
	whole.Amount, whole.Dice = 0, nil
	var kinds, rolls []string
	for _, shot := range shots {
		fresh := !slices.Contains(kinds, shot.What)
		if whole.Amount += shot.Amount; fresh {
			kinds = append(kinds, shot.What)
		}
		if len(shot.Dice) > 0 {
			rolls = append(rolls, when(fresh, shot.What+" dice ")+"["+spellDice(shot.Dice)+"]"+when(shot.Note != "", " ("+shot.Note+")"))
		}
	}
	whole.What, whole.Note = words.And(kinds), strings.Join(rolls, ", ")
	return whole
}

func spellDice(faces []int) string { return strings.Trim(fmt.Sprint(faces), "[]") }

// concerns leaves other fleets' affairs to the Tattle, but for their flags.
func (v *view) concerns(e event) bool {
	news := e.Kind == evDestroyed || e.Kind == evHulk || e.Kind == evDecoyGone || e.Kind == evDecoyLaunched || e.Kind == evUnleashed
	return v.me == rules.Moderator || e.Seat != "" || e.Actor.seat() == v.me || e.Target.seat() == v.me ||
		news && v.mayAttack(v.me, cmp.Or(e.Target, e.Actor).seat())
}

func (v *view) tell(e event, sentence string) string {
	unit := func(u unitID) string {
		if u.seat() == v.me || u == "" {
			return cmp.Or(u.name(), "Something")
		}
		return string(u)
	}
	text := strings.NewReplacer(
		"{actor}", unit(e.Actor), "{target}", unit(e.Target), "{seat}", string(e.Seat), "{by}", string(e.By),
		"{what}", e.What, "{cause}", when(e.What != "", " ("+e.What+")"), "{at}", gridPlace(e.At),
		"{row}", cmp.Or(when(e.Amount > 0, fmt.Sprintf(" for hull row %d", e.Amount)), " after the "+e.What),
		"{range}", when(e.Range > 0, fmt.Sprintf(" at %d tu", e.Range)),
		"{amount}", strconv.Itoa(e.Amount), "{kills}", words.Count(e.Amount, "kill"),
		"{damage}", cmp.Or(when(e.Amount == 0, "no"), strconv.Itoa(e.Amount))+" damage",
		"{out}", cmp.Or(when(e.What == partWords[mainDrive][0], "hit"), "knocked out"),
		"{mended}", cmp.Or(when(e.Amount > 0, "repaired"), "failed to repair"),
	).Replace(sentence)
	text += when(e.Note != "", cmp.Or(when(strings.Contains(text, ":"), "; "), ": ")+strings.TrimSuffix(e.Note, "."))
	return text + "." + when(len(e.Dice) > 0, " Dice "+spellDice(e.Dice)+".")
}
