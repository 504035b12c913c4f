package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// inventoryName lists the files that exports have written to a folder. No
// other file there is ever changed.
const inventoryName = ".umpire-files"

// Exported counts the files of an export.
type Exported struct{ Written, Unchanged, Removed int }

// A folder is where an export goes.
type folder struct {
	Exported
	root      *os.Root
	inventory *os.File
	owned     map[string]bool
	current   map[string]bool // of those, what this export has
}

func openFolder(dir string) (f *folder, err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil { //nolint:gosec // a web server must read it
		return nil, err
	}
	f = &folder{owned: map[string]bool{}, current: map[string]bool{}}
	if f.root, err = os.OpenRoot(dir); err != nil {
		return nil, err
	}
	if f.inventory, err = f.root.OpenFile(inventoryName, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644); err != nil {
		return nil, errors.Join(err, f.root.Close())
	}
	names, err := io.ReadAll(f.inventory)
	if err != nil {
		return nil, errors.Join(err, f.close())
	}
	for name := range strings.FieldsSeq(string(names)) {
		f.owned[name] = true
	}
	return f, nil
}

func (f *folder) close() error { return errors.Join(f.inventory.Close(), f.root.Close()) }

func (f *folder) write(name string, data []byte) error {
	old, err := f.root.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	same := err == nil && bytes.Equal(old, data)
	if !f.owned[name] {
		if err == nil && !same {
			return fmt.Errorf("%s was not written by Umpire; move it away, or export to another folder", filepath.Join(f.root.Name(), name))
		}
		// Listed first, so that an export cut short leaves nothing unlisted.
		if _, err := fmt.Fprintln(f.inventory, name); err != nil {
			return err
		}
	}
	f.owned[name], f.current[name] = true, true
	if same {
		f.Unchanged++
		return nil
	}
	if err := f.root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	f.Written++
	return f.replace(name, data)
}

// replace never lets a web server see half a file.
func (f *folder) replace(name string, data []byte) error {
	const draft = ".umpire-draft"
	if err := f.root.WriteFile(draft, data, 0o644); err != nil {
		return err
	}
	return f.root.Rename(draft, name)
}

// sweep removes the stale files of earlier exports, and the folders that this empties.
func (f *folder) sweep(stale func(name string) bool) error {
	var kept bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(f.owned)) {
		if f.current[name] || !stale(name) {
			kept.WriteString(name + "\n")
			continue
		}
		if err := f.root.Remove(name); err == nil {
			f.Removed++
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for dir := path.Dir(name); dir != "." && f.root.Remove(dir) == nil; {
			dir = path.Dir(dir)
		}
	}
	return f.replace(inventoryName, kept.Bytes())
}
