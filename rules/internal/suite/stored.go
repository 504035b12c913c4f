package suite

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
)

// StoredNames checks the keys under which a game is saved, so that renaming a
// Go type or field cannot break a saved game. Each field that JSON would store
// needs a tag, and the keys must be those in the file.
//
// The models are one value of each type that is stored, by a name for it.
// Types that write their own JSON are not looked into, so a game whose list of
// orders does that gives a model of each order too.
func StoredNames(t TB, file string, models map[string]any) {
	t.Helper()
	l := keyList{seen: map[reflect.Type]string{}}
	for _, name := range slices.Sorted(maps.Keys(models)) {
		l.add(name, reflect.TypeOf(models[name]))
	}
	if len(l.untagged) > 0 {
		t.Fatalf("these fields are stored under their Go names, and need a JSON tag:\n%s", strings.Join(l.untagged, "\n"))
	}
	found := strings.Join(l.lines, "\n") + "\n"
	pinned, err := os.ReadFile(file)
	if err != nil {
		t.Fatalf("%v: it should hold\n%s", err, found)
	}
	same(t, string(pinned), found, "the stored keys are not those in %s. Add a new key there, but never change an old one", file)
}

// A keyList has a line for each kind of JSON object: its path, and its keys.
type keyList struct {
	lines    []string
	seen     map[reflect.Type]string // the path at which each struct is listed
	untagged []string
}

func (l *keyList) add(path string, t reflect.Type) {
	if p := reflect.PointerTo(t); p.Implements(reflect.TypeFor[json.Marshaler]()) || p.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		l.add(path, t.Elem())
	case reflect.Struct:
		l.addStruct(path, t)
	default:
	}
}

func (l *keyList) addStruct(path string, t reflect.Type) {
	if first, seen := l.seen[t]; seen {
		l.lines = append(l.lines, fmt.Sprintf("%s is like %s", path, first))
		return
	}
	l.seen[t] = path
	keys, types := l.fields(t)
	l.lines = append(l.lines, strings.TrimSpace(path+": "+strings.Join(keys, " ")))
	for i, key := range keys {
		l.add(path+"."+key, types[i])
	}
}

// fields returns what JSON stores of a struct, with the structs embedded in it.
func (l *keyList) fields(t reflect.Type) (keys []string, types []reflect.Type) {
	for f := range t.Fields() {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		inner := f.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		switch embedded := f.Anonymous && inner.Kind() == reflect.Struct; {
		case key == "-", !f.IsExported() && !embedded:
		case key != "":
			keys, types = append(keys, key), append(types, f.Type)
		case embedded:
			moreKeys, moreTypes := l.fields(inner)
			keys, types = append(keys, moreKeys...), append(types, moreTypes...)
		default:
			l.untagged = append(l.untagged, fmt.Sprintf("%s.%s", t, f.Name))
			l.add(f.Name, f.Type)
		}
	}
	return keys, types
}
