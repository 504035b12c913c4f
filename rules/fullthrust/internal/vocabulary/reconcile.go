package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/phrase"
)

// isSteps reports whether a clause is a move that is spelt out, in either style.
func isSteps(clause string) bool { return helm.Cinematic.Opens(clause) }

const moving = "move"

// kindOfClause returns moving, or else a clause's keyword.
func kindOfClause(clause string) string {
	keyword, _, _ := strings.Cut(strings.ToUpper(clause), " ")
	switch {
	case isSteps(clause), slices.Contains([]string{"MOVE", "STOP", "FORM", "FACE"}, keyword):
		return moving
	case keyword == "HOLD":
		return "FIRE"
	}
	return keyword
}

// reconcile lets an order that names a ship or its squadron beat one of its kind for
// all ships, in whatever sequence, and drops the beginnings of moves that were added to.
func (l listener) reconcile(orders []*phrase.Order) {
	type slot struct{ name, kind string }
	named, last, ordered := map[slot]string{}, map[slot]*phrase.Order{}, map[string]bool{}
	shared := false // the mail has an order to fire that HOLD FIRE alone keeps a ship out of
	for _, o := range orders {
		name, clause := cutOrder(*o)
		shared = shared || strings.Contains(strings.ToUpper(o.Text), "FIRE ") && (!l.isUnit(name) || kindOfClause(clause) == "ALWAYS")
		if ordered[name] = ordered[name] || o.Text != ""; !o.General {
			for _, ship := range l.shipsCalled(name) {
				named[slot{ship, kindOfClause(clause)}] = clause
			}
		}
	}
	for _, o := range orders {
		name, clause := cutOrder(*o)
		at := slot{name, kindOfClause(clause)}
		own, beaten := named[at]
		switch {
		case o.Fixed:
		case o.General && beaten && isSteps(own) && isSteps(clause) && own != "DRIFT" && clause != "DRIFT" && strings.Contains(own, "MD") != strings.Contains(clause, "MD"):
			o.Text, o.Doubt = name+": "+own+" "+clause, "This move for all ships may add to "+name+"'s own, or give way to it."
		case o.General && beaten:
			o.Text = ""
		case o.Text == "" && o.Note != "" && (shared || !l.isUnit(name) || l.FiresUnbidden):
			o.Text = name + ": HOLD FIRE"
			if kept := l.withoutFire(name); kept != "" && !ordered[name] {
				o.Text = kept + "; HOLD FIRE"
			}
		case o.Text == "" && !ordered[name]:
			o.Text = l.withoutFire(name)
		case isSteps(clause):
			if earlier := last[at]; earlier != nil {
				earlier.Text, earlier.Into = "", o
			}
			last[at] = o
		}
	}
}

// withoutFire returns a unit's orders on file without their fire, if they have any.
func (l listener) withoutFire(name string) string {
	u, known := l.units.Exact(name)
	if !known {
		return ""
	}
	kept := slices.DeleteFunc(slices.Clone(u.Filed), func(clause string) bool { return kindOfClause(clause) == "FIRE" })
	if len(kept) == len(u.Filed) {
		return ""
	}
	return name + ": " + cmp.Or(strings.Join(kept, "; "), "DRIFT")
}
