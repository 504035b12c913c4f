package yamlfile

import (
	"cmp"
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// yaml.v3 parses, but its decoder stops short of what a hand-written file
// needs: it reads 0101 as 65, cuts 1.5 to 1, and names Go types in its errors.

// Aliases can make a small file expand without end, so a file gets one visit to
// a value for each of its bytes, and some to spare.
const spareVisits, deepest = 200_000, 100

// A file with this many faults is not the file that was meant.
const mostFaults = 1000

// Decode fills the struct that v points to, by its yaml tags. What the file
// leaves out keeps its value. Keys forgive letter case and spacing, one value
// may stand for a list of one, and an unknown key is a fault. Types may
// implement encoding.TextUnmarshaler or yaml.Unmarshaler.
func (y *YAML) Decode(v any) {
	y.decode(y.root, reflect.ValueOf(v).Elem(), "The file", 0)
}

// DecodeSome is Decode for a struct that has only some of the top-level keys.
// A later Decode sees to the others.
func (y *YAML) DecodeSome(v any) {
	if y.root.Kind != yaml.MappingNode {
		y.Decode(v)
		return
	}
	y.decodeStruct(y.root, reflect.ValueOf(v).Elem(), true, 0)
}

func (y *YAML) faultAt(node *yaml.Node, format string, args ...any) {
	y.faults = append(y.faults, Fault{node.Line, fmt.Sprintf(format, args...)})
}

// decode fills v from node; what names it in a fault.
func (y *YAML) decode(node *yaml.Node, v reflect.Value, what string, depth int) {
	node = resolved(node)
	if !y.visit(1+len(node.Value)/16, depth) || isNull(node) {
		return
	}
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		v = v.Elem()
	}
	if y.decodeOwnWay(node, v, what) {
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Slice, kind == reflect.Array:
		y.decodeList(node, v, what, depth)
	case kind != reflect.Struct && kind != reflect.Map:
		y.decodeScalar(node, v, what)
	case node.Kind != yaml.MappingNode:
		y.faultAt(node, `%s needs lines of the form "key: value".`, what)
	case kind == reflect.Struct:
		y.decodeStruct(node, v, false, depth)
	default:
		y.decodeMap(node, v, depth)
	}
}

// visit reports whether to read on.
func (y *YAML) visit(cost, depth int) bool {
	var reason string
	switch {
	case y.visits < 0:
		return false
	case cost > y.visits || depth > deepest:
		reason = "The file nests or repeats itself too much to be read."
	case len(y.faults) >= mostFaults:
		reason = "The file has too many faults to list them all."
	default:
		y.visits -= cost
		return true
	}
	y.visits, y.faults = -1, append(y.faults, Fault{Message: reason})
	return false
}

// decodeOwnWay lets a type read itself. A struct that reads text may be given
// by its fields as well.
func (y *YAML) decodeOwnWay(node *yaml.Node, v reflect.Value, what string) bool {
	var err error
	switch reader := v.Addr().Interface().(type) {
	case yaml.Unmarshaler:
		err = reader.UnmarshalYAML(node)
	case encoding.TextUnmarshaler:
		if node.Kind != yaml.ScalarNode {
			return false
		}
		err = reader.UnmarshalText([]byte(node.Value))
	default:
		return false
	}
	if err != nil {
		y.faultAt(node, "%s: %v", what, err)
	}
	return true
}

func (y *YAML) decodeList(node *yaml.Node, v reflect.Value, what string, depth int) {
	items := node.Content
	if node.Kind != yaml.SequenceNode {
		items = []*yaml.Node{node}
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	} else if len(items) != v.Len() {
		y.faultAt(node, "%s needs a list of %d in square brackets.", what, v.Len())
		return
	}
	for i, item := range items {
		y.decode(item, v.Index(i), "An item of "+what, depth+1)
	}
}

func (y *YAML) decodeMap(node *yaml.Node, v reflect.Value, depth int) {
	if v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	for _, pair := range y.pairs(node, depth) {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		y.decode(pair[0], key, "This key", depth+1)
		if old := v.MapIndex(key); old.IsValid() {
			value.Set(old)
		}
		y.decode(pair[1], value, strconv.Quote(words.Clip(pair[0].Value)), depth+1)
		v.SetMapIndex(key, value)
	}
}

func (y *YAML) decodeStruct(node *yaml.Node, v reflect.Value, some bool, depth int) {
	l := y.layoutOf(v.Type())
	keys := l.keys
	if node == y.root {
		keys = slices.Concat(keys, y.taken)
	}
	if some {
		y.taken = keys
	}
	for _, pair := range y.pairs(node, depth) {
		typed := pair[0].Value
		if field, ok := l.fields[words.Fold(typed)]; ok {
			y.decode(pair[1], v.FieldByIndex(field), strconv.Quote(words.Clip(typed)), depth+1)
		} else if _, taken := words.NamesOf(keys...).Exact(typed); !taken && !some && y.visit(1, depth) {
			y.faultAt(pair[0], `There is no key "%s" here. %s`, words.Clip(typed), likelyKey(keys, typed))
		}
	}
}

func likelyKey(keys []string, typed string) string {
	if strings.Contains(typed, ":") {
		return "Put a space after the colon."
	}
	known := words.NamesOf(keys...)
	if key, err := known.Find("key", typed); err == nil {
		return "Did you mean " + key + "?"
	}
	if near := known.Near(typed); len(near) > 0 {
		return "Did you mean " + words.Or(near) + "?"
	}
	return "The keys are " + words.And(keys) + "."
}

// A layout is a struct's keys, and the index of its fields by folded key.
type layout struct {
	keys   []string
	fields map[string][]int
}

func (y *YAML) layoutOf(t reflect.Type) layout {
	l, known := y.layouts[t]
	if !known {
		l.fields = map[string][]int{}
		l.add(t, nil)
		y.layouts[t] = l
	}
	return l
}

func (l *layout) add(t reflect.Type, within []int) {
	for field := range t.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch index := slices.Concat(within, field.Index); {
		case strings.Contains(options, "inline"):
			l.add(field.Type, index)
		case key != "-" && field.IsExported():
			key = cmp.Or(key, strings.ToLower(field.Name))
			l.keys, l.fields[words.Fold(key)] = append(l.keys, key), index
		}
	}
}

// pairs returns a mapping's keys and values, and faults a key given twice.
func (y *YAML) pairs(node *yaml.Node, depth int) [][]*yaml.Node {
	all, cost := pairs(node)
	if !y.visit(cost, depth) {
		return nil
	}
	seen := map[string]int{}
	return slices.DeleteFunc(all, func(pair []*yaml.Node) bool {
		key := keyOf(pair[0].Value)
		first, again := seen[key]
		if !again {
			seen[key] = pair[0].Line
		} else if y.visit(1, depth) {
			y.faultAt(pair[0], `"%s" is already given on line %d. Keep one of the two.`, words.Clip(pair[0].Value), first)
		}
		return again
	})
}

// Half the world writes two thousand as 2.000.
var thousands = lazy.Regexp(`\.\d{3}$`)

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (y *YAML) decodeScalar(node *yaml.Node, v reflect.Value, what string) {
	if node.Kind != yaml.ScalarNode {
		y.faultAt(node, "%s needs a single value. If it is text with a colon or brackets, put it in quotes.", what)
		return
	}
	text := strings.TrimSpace(node.Value)
	number, err := strconv.ParseFloat(text, 64)
	isNumber := err == nil && math.Abs(number) < 1<<53
	isWhole := isNumber && number == math.Trunc(number) && !thousands().MatchString(text)
	var want string
	switch {
	case v.Kind() == reflect.String:
		v.SetString(text)
	case v.Kind() == reflect.Bool:
		truth, ok := truths[strings.ToLower(text)]
		if !ok {
			want = "true or false"
			break
		}
		v.SetBool(truth)
	case v.CanFloat() && isNumber:
		v.SetFloat(number)
	case v.CanFloat():
		want = "a number"
	case v.CanInt() && isWhole && !v.OverflowInt(int64(number)):
		v.SetInt(int64(number))
	case v.CanUint() && isWhole && number >= 0 && !v.OverflowUint(uint64(number)):
		v.SetUint(uint64(number))
	case isWhole:
		want = "a whole number in its range"
	default:
		want = "a whole number"
	}
	if want != "" {
		y.faultAt(node, `%s must be %s, not "%s".`, what, want, words.Clip(text))
	}
}
