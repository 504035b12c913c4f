package civilwar

import (
	"archive/zip"
	"bytes"
	"path"
	"slices"
	"strings"
	"time"

	"example.org/umpire/rules"
)

// Guards reports whether a file is a save of the computer game, bare or zipped.
func (g *game) Guards(f rules.File) bool { return isSave(f) }

// Enclose zips a save of the computer game for a player on the map, and keeps it
// from one who is not (sections 2 and 9). Other files pass as they are.
func (g *game) Enclose(seat rules.Seat, f rules.File) (rules.File, bool) {
	if !isSave(f) {
		return f, true
	}
	if c := g.Commanders.seated(seat); c == nil || !c.onMap() {
		return rules.File{}, false
	}
	return zipped(f), true
}

func isSave(f rules.File) bool {
	if isSaveName(f.Name) {
		return true
	}
	archive, ok := asZip(f)
	return ok && slices.ContainsFunc(archive.File, func(member *zip.File) bool { return isSaveName(member.Name) })
}

// isSaveName knows the mail game's .bte and the ordinary .btl, also as "union.bte.zip".
func isSaveName(name string) bool {
	extensions := strings.Split(strings.ToLower(strings.TrimSpace(name)), ".")[1:]
	return slices.Contains(extensions, "bte") || slices.Contains(extensions, "btl")
}

func asZip(f rules.File) (*zip.Reader, bool) {
	// The reader comes with an error if only a member's path is unsafe.
	archive, _ := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data)))
	return archive, archive != nil
}

// zipped gives the same bytes for the same file, whenever it is asked.
func zipped(f rules.File) rules.File {
	name := path.Base(strings.ReplaceAll(f.Name, `\`, "/"))
	out := rules.File{Name: strings.TrimSuffix(name, path.Ext(name)) + ".zip", Type: "application/zip", Data: f.Data}
	if _, already := asZip(f); already {
		return out
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	earliest := time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC) // that the format can hold
	member, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: earliest})
	if err == nil {
		_, err = member.Write(f.Data)
	}
	if err != nil || archive.Close() != nil {
		return f // a name too long for the format: better bare than lost
	}
	out.Data = packed.Bytes()
	return out
}
