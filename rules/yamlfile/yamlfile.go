// Package yamlfile reads the YAML files that people write by hand. It forgives
// their spelling of keys, but never guesses at a value.
//
// A file that is not YAML fails in [Parse]. After that a fault stops nothing:
// each is noted with its line, and [YAML.Err] returns them all as [Faults].
package yamlfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// YAML is a hand-written file being read strictly. It gathers every fault
// with its line, so that one run shows all there is to mend.
type YAML struct {
	root     *yaml.Node
	taken    []string // top-level keys that DecodeSome has seen to
	visits   int      // how many more values may be read
	layouts  map[reflect.Type]layout
	faults   Faults
	warnings Faults
}

// A Fault is something wrong in a file.
type Fault struct {
	Line    int // 0 if the file as a whole is at fault
	Message string
}

func (f Fault) String() string {
	if f.Line == 0 {
		return f.Message
	}
	return fmt.Sprintf("line %d: %s", f.Line, f.Message)
}

// Faults are all that is wrong in a file, in order of line.
type Faults []Fault

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.String()
	}
	return strings.Join(lines, "\n")
}

// Parse reads the syntax of a file. Its error is a Faults.
func Parse(data []byte) (*YAML, error) {
	text := strings.ReplaceAll(words.PlainText(data), "\u00a0", " ")
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root *yaml.Node
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, Faults{{Message: "The file is empty."}}
		case errors.Is(err, io.EOF):
			return &YAML{root: root, visits: spareVisits + len(text), layouts: map[reflect.Type]layout{}}, nil
		case err != nil:
			return nil, Faults{syntaxFault(err, text)}
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			return nil, Faults{{document.Line, `A second document starts here. Remove the "---" line.`}}
		default:
			root = document.Content[0]
		}
	}
}

var (
	syntaxError = lazy.Regexp(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)
	tabbed      = lazy.Regexp(`(?m)^ *\t`)
)

func syntaxFault(err error, text string) Fault {
	parts := syntaxError().FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	advice := "Check the indentation, brackets and quotes here and just below."
	tab := tabbed().FindStringIndex(text)
	switch {
	case strings.HasPrefix(strings.TrimSpace(text), "```"):
		advice = "Remove the ``` lines around the text."
	case tab != nil && (strings.Contains(parts[2], "tab") || strings.Contains(parts[2], "cannot start any token")):
		line, advice = 1+strings.Count(text[:tab[1]], "\n"), "Indent with spaces, not tabs."
	case strings.Contains(parts[2], "cannot start any token"), strings.Contains(parts[2], "unknown anchor"):
		advice = "A value that starts with a sign such as @, % or * needs quotes."
	case strings.Contains(parts[2], "mapping values are not allowed"):
		advice = `Each line needs the form "key: value", and a value with a colon in it needs quotes.`
	}
	return Fault{line, fmt.Sprintf("This is not valid YAML (%s). %s", parts[2], advice)}
}

// Fault records a fault at a path of keys and list positions from 0, such as
// "sides.1.flagship". A path that leads nowhere stands for its nearest parent.
func (y *YAML) Fault(path, format string, args ...any) {
	line, _ := y.find(path)
	y.faults = append(y.faults, Fault{line, fmt.Sprintf(format, args...)})
}

// Warn is Fault for something that is allowed but unwise.
func (y *YAML) Warn(path, format string, args ...any) {
	line, _ := y.find(path)
	y.warnings = append(y.warnings, Fault{line, fmt.Sprintf(format, args...)})
}

// Has reports whether the file gives the path.
func (y *YAML) Has(path string) bool {
	_, node := y.find(path)
	return node != nil
}

// Keys returns the keys under a path, in the order written.
func (y *YAML) Keys(path string) []string {
	var keys []string
	if _, node := y.find(path); node != nil {
		all, _ := pairs(resolved(node))
		for _, pair := range all {
			keys = append(keys, pair[0].Value)
		}
	}
	return keys
}

// Err returns the Faults so far, or nil.
func (y *YAML) Err() error {
	if len(y.faults) == 0 {
		return nil
	}
	return byLine(y.faults)
}

// Withhold hides the faults so far until restore is called, so that a reader
// of other keys is not stopped by them.
func (y *YAML) Withhold() (restore func()) {
	held := y.faults
	y.faults = nil
	return func() { y.faults = append(held, y.faults...) }
}

// Warnings returns the warnings so far.
func (y *YAML) Warnings() Faults { return byLine(y.warnings) }

func byLine(faults Faults) Faults {
	sorted := slices.Clone(faults)
	slices.SortStableFunc(sorted, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	// A value that aliases bring in again is at fault only once.
	seen := map[Fault]bool{}
	return slices.DeleteFunc(sorted, func(f Fault) (again bool) {
		again, seen[f] = seen[f], true
		return again
	})
}
