package builder

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/umpire/rules/words"
)

// A later builder may save keys that are new to us. One that holds equipment is a
// problem, as any unknown system is. The others are passed over, with a remark.

// These are the keys that are read, and those that change nothing in play.
var (
	itemLists = strings.Fields("systems weapons ordnance fighters")
	shipKeys  = append(strings.Fields(`name class mass hull armour civilian flawed orientation points
		cpv id uuid notes layout silhouette hashseed extras`), itemLists...)
	hullKeys = strings.Fields("points rows stealth streamlining")
	itemKeys = strings.Fields(`name id type class level thrust transfermass capacity ratio leftarc numarcs magazine modifier
		advanced area israck critrules mods skill hangar`)
)

type object map[string]json.RawMessage

// besides lists the keys that say something, and are not among those known.
func (o object) besides(known []string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(o)), func(key string) bool {
		value := strings.Join(strings.Fields(string(o[key])), "")
		return slices.Contains(known, strings.ToLower(key)) || slices.Contains([]string{"[]", "{}", "null", "false", "0", `""`}, value)
	})
}

// objectsIn returns the objects of a list, or none if it is anything else.
func objectsIn(raw json.RawMessage) (list []object) {
	if json.Unmarshal(raw, &list) != nil {
		return nil
	}
	return list
}

func (o object) name() (name string) {
	_ = json.Unmarshal(o["name"], &name) // it may have none
	return name
}

// unreadKeys returns a ship's unknown keys, but makes a problem of each that is a list of items.
func (c *converter) unreadKeys(raw json.RawMessage) (unread []string) {
	var ship, hull object
	_ = json.Unmarshal(raw, &ship) // both have been read once already
	_ = json.Unmarshal(ship["hull"], &hull)
	for _, key := range ship.besides(shipKeys) {
		items := objectsIn(ship[key])
		if len(items) == 0 {
			unread = append(unread, key)
		}
		for _, i := range items {
			c.unsupported("%s", strings.TrimSuffix(key+": "+i.name(), ": "))
		}
	}
	for _, key := range hull.besides(hullKeys) {
		unread = append(unread, "hull."+key)
	}
	for _, list := range itemLists {
		for _, i := range objectsIn(ship[list]) {
			for _, key := range i.besides(itemKeys) {
				unread = append(unread, list+"."+key)
			}
		}
	}
	return unread
}

func remarkOn(unread []string) []string {
	const mostNamed = 10
	if len(unread) == 0 {
		return nil
	}
	keys := slices.Compact(slices.Sorted(slices.Values(unread)))
	var named []string
	for _, key := range keys[:min(len(keys), mostNamed)] {
		named = append(named, fmt.Sprintf("%.40q", key))
	}
	if len(keys) > mostNamed {
		named = append(named, words.Count(len(keys)-mostNamed, "other key"))
	}
	return []string{fmt.Sprintf("Umpire has no use for the builder's %s. The bill shows all that is fitted.", words.And(named))}
}
