package box

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// An EffectKey is one of the Effects, as a box file names it.
type EffectKey struct {
	Name string
	// Flag marks a key that takes no figure.
	Flag bool
	// PerUnit and PerColour mark a key with a figure for each kind of unit, or each colour.
	PerUnit, PerColour bool
	Least, Most        int

	field int
}

// EffectKeys lists every key of Effects.
func EffectKeys() []EffectKey { return effectKeys() }

var effectKeys = sync.OnceValue(func() (all []EffectKey) {
	for field := range reflect.TypeFor[Effects]().Fields() {
		key := EffectKey{
			Name: field.Tag.Get("yaml"), Flag: field.Type.Kind() == reflect.Bool, field: field.Index[0],
			PerUnit: field.Type == reflect.TypeFor[map[UnitType]int](), PerColour: field.Type == reflect.TypeFor[map[Colour]int](),
		}
		key.Least, key.Most = effectRange(key.Name)
		all = append(all, key)
	}
	return all
})

func effectRange(key string) (least, most int) {
	switch key {
	case "unit_hit", "move":
		return -dieSides, dieSides
	case "draws":
		return -mostPieces, mostPieces
	case "berths", "hand_limit", "dock_limit", "transit", "first_levy", "synthesis", "jump_loss_on", "revive_on":
		return 0, mostPieces
	case "upkeep", "colony_bounty", "colony_fee", "commission", "commission_limit", "agenda_discard_fee", "truce_fine":
		return 0, largest
	}
	return -largest, largest
}

// Usage spells the key with a placeholder for all that it takes.
func (k EffectKey) Usage() string {
	switch {
	case k.Flag:
		return k.Name
	case k.PerUnit:
		return k.Name + " <unit> <figure>"
	case k.PerColour:
		return k.Name + " <colour> <figure>"
	}
	return k.Name + " <figure>"
}

// With returns the effects that have this key alone. A flag is set whatever the
// figure, and of is the unit or colour of a key that has one.
func (k EffectKey) With(of string, figure int) (e Effects) {
	switch field := reflect.ValueOf(&e).Elem().Field(k.field); {
	case k.Flag:
		field.SetBool(true)
	case k.PerUnit:
		field.Set(reflect.ValueOf(map[UnitType]int{UnitType(of): figure}))
	case k.PerColour:
		field.Set(reflect.ValueOf(map[Colour]int{Colour(of): figure}))
	default:
		field.SetInt(int64(figure))
	}
	return e
}

// figuresIn returns the key's figures by their unit or colour, or under "" if it has one alone.
func (k EffectKey) figuresIn(e Effects) figures {
	found := figures{}
	switch field := reflect.ValueOf(e).Field(k.field); {
	case field.IsZero():
	case k.Flag:
		found[""] = 1
	case field.CanInt():
		found[""] = int(field.Int())
	default:
		for of, n := range field.Seq2() {
			found[of.String()] = int(n.Int())
		}
	}
	return found
}

// String spells the effects as the moderator's EFFECT does: "move carrier +1, pass_fleets".
func (e Effects) String() string {
	var all []string
	for _, key := range EffectKeys() {
		var spelled []string
		for of, n := range key.figuresIn(e) {
			figure := ""
			if key.Least < 0 && !key.Flag {
				figure = fmt.Sprintf("%+d", n)
			} else if !key.Flag {
				figure = fmt.Sprint(n)
			}
			spelled = append(spelled, strings.Join(strings.Fields(key.Name+" "+of+" "+figure), " "))
		}
		slices.Sort(spelled)
		all = append(all, spelled...)
	}
	return strings.Join(all, ", ")
}
