package civilwar

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/tiller"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// An importing is IMPORT: every leader's hex and fatigue, from a save.
type importing struct{ file rules.File }

var _ rules.FileOrder = importing{}

func (importing) Slot() rules.Slot              { return rules.Setting() }
func (i importing) String() string              { return "IMPORT " + i.file.Name }
func (i importing) FileName() string            { return i.file.Name }
func (importing) With(f rules.File) rules.Order { return importing{f} }

var beforeFileName = lazy.Regexp(`(?i)^(?:from\s+)?(?:the\s+)?attached\s+(?:(?:save|file):?\s+)?`)

func readImport(l *rules.Line) ([]rules.Order, error) {
	name := strings.Trim(beforeFileName().ReplaceAllString(words.Straighten(l.Get("file")), ""), `"':.* `)
	if !strings.Contains(name, ".") {
		return nil, words.Doubt("Name the attached save in full, as in IMPORT turn12.btl.")
	}
	return []rules.Order{importing{rules.File{Name: name}}}, nil
}

func (i importing) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	if g.Source == nil {
		return rules.Outcome{}, words.Refuse(`This battle was not set up from the computer game's files (the scenario's "tiller"), `+
			"so Umpire cannot tell who is who in a save. Use SET or %s.", returnsFile)
	}
	said, err := g.importSave(i.file)
	if err != nil {
		return rules.Outcome{}, words.Refuse("Nothing was taken from %s. %v", i.file.Name, err)
	}
	return answered(said)
}

func (g *game) importSave(f rules.File) (said string, _ error) {
	if isSaveAsText(f) {
		return "", errSaveAsText
	}
	data, err := unzipped(f)
	if err != nil {
		return "", err
	}
	battle, err := tiller.ReadBattle(data)
	if err != nil {
		return "", err
	}
	if !strings.EqualFold(battle.OrderOfBattle, g.Source.Name) {
		return "", words.Refuse("It is of another battle: its order of battle is %.60q, and this one's is %q.", battle.OrderOfBattle, g.Source.Name)
	}
	standings, unknown := g.Source.Standings(battle)
	r := importReceipt{battle: battle, unknown: unknown}
	updated := slices.Clone(g.Commanders)
	for _, c := range updated.where(func(c *commander) bool { return c.OOB != "" }) {
		s, inSave := standings[c.OOB]
		delete(standings, c.OOB)
		if err := r.update(g, c, s, inSave); err != nil {
			return "", err
		}
	}
	for _, l := range g.Source.Leaders {
		if _, left := standings[l.Path]; left {
			r.strangers = append(r.strangers, fmt.Sprintf("%s (%s)", l.Name, l.Path))
		}
	}
	copy(g.Commanders, updated)
	return r.spell(g), nil
}

var errSaveAsText = words.Refuse("It is a save, but a .txt file is read as part of the mail. Attach it with the ending .btl.")

func isSaveAsText(f rules.File) bool {
	if !strings.EqualFold(path.Ext(f.Name), ".txt") {
		return false
	}
	_, err := tiller.ReadBattle(f.Data)
	return err == nil
}

// An importReceipt gathers what was read from a save.
type importReceipt struct {
	battle       *tiller.Battle
	read         int
	moved, tired []string
	missing      []rules.Seat
	awaited      []rules.Seat // on the map, though the save has yet to bring them on
	eliminated   []rules.Seat
	strangers    []string // leaders who are no commanders
	unknown      []tiller.Path
}

func (r *importReceipt) update(g *game, c *commander, s tiller.Standing, inSave bool) error {
	switch placed := inSave && s.OnMap(); {
	case c.Eliminated && placed:
		r.eliminated = append(r.eliminated, c.Name)
	case c.Eliminated, inSave && !placed && c.marching():
	case inSave && !placed:
		r.awaited = append(r.awaited, c.Name)
	case !placed:
		r.missing = append(r.missing, c.Name)
	default:
		at, err := g.hexAt(s.Hex, c.Hex)
		if err != nil {
			return words.Refuse("It has %s at %s, which is off the map.", c.Name, s.Hex)
		}
		if at != c.Hex || !c.onMap() {
			r.moved = append(r.moved, fmt.Sprintf("%s to %s", c.Name, s.Hex))
		}
		if fatigue := fatigueGrades[s.Fatigue]; fatigue != cmp.Or(c.Fatigue, fresh) {
			c.Fatigue, r.tired = fatigue, append(r.tired, fmt.Sprintf("%s %s", c.Name, fatigue))
		}
		c.place(at)
		r.read++
	}
	return nil
}

func (r *importReceipt) spell(g *game) string {
	said := []string{fmt.Sprintf("Read %q, saved at %s (turn %d began at %s), with %s on the map.",
		words.Clip(r.battle.Title), r.battle.Time.Format(dateLayout), g.Turn, g.Calendar.hour(g.Turn), words.Count(r.read, "commander"))}
	if len(r.moved)+len(r.tired) == 0 {
		said = append(said, "No hex or fatigue has changed.")
	}
	for _, part := range [][2]string{
		{"Moved", words.And(r.moved)},
		{"Fatigue", words.And(r.tired)},
		{"Missing from it, and left as they were", words.And(r.missing)},
		{"Yet to arrive in it, and left on the map here", words.And(r.awaited)},
		{"On its map, but still eliminated here", words.And(r.eliminated)},
		{"In it, but no commanders of this game", words.And(r.strangers)},
		{"In it, but not in the order of battle", listSome(r.unknown)},
	} {
		if part[1] != "" {
			said = append(said, part[0]+": "+part[1]+".")
		}
	}
	return strings.Join(said, " ")
}

// mostSaveBytes bounds what a zipped save may unpack to.
const mostSaveBytes = 25 << 20

// unzipped returns a file's bytes or, if it is a zip archive, those of the one save in it.
func unzipped(f rules.File) ([]byte, error) {
	archive, zipped := asZip(f)
	if !zipped {
		return f.Data, nil
	}
	saves := slices.DeleteFunc(slices.Clone(archive.File), func(member *zip.File) bool {
		hidden := strings.HasPrefix(path.Base(member.Name), ".") // as macOS adds
		return hidden || !isSaveName(member.Name) && !strings.EqualFold(path.Ext(member.Name), ".scn")
	})
	if len(saves) != 1 {
		return nil, words.Refuse("It is a zip archive of %s. Attach just one.", words.Count(len(saves), "save"))
	}
	if saves[0].UncompressedSize64 > mostSaveBytes { // the reader stops at this size
		return nil, words.Refuse("It unpacks to more than the limit of %d MB.", mostSaveBytes>>20)
	}
	member, err := saves[0].Open()
	if err != nil {
		return nil, words.Refuse("It cannot be unpacked (%v).", err)
	}
	defer member.Close()
	data, err := io.ReadAll(member)
	if err != nil {
		return nil, words.Refuse("It cannot be unpacked (%v).", err)
	}
	return data, nil
}
