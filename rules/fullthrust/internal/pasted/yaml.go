package pasted

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// The levels of a fleet file, outermost first.
const (
	inFleet = iota
	inEntry // a design or a ship
	inSystem
)

var (
	fleetKeys  = strings.Fields("name designs ships")
	designKeys = strings.Fields("name mass hull hullboxes armour thrust ftl merchant systems")
	shipKeys   = strings.Fields("name design fighters carriedby")
	systemKeys = strings.Fields("type count class level spares arcs magazine capacitymass extended load warhead mines kind mass carriesmass")
	allKeys    = slices.Concat(fleetKeys, designKeys, shipKeys, systemKeys)

	bullet  = lazy.Regexp(`^(\s*)[•*–—·◦▪-]\s+`)
	keyLine = lazy.Regexp(`^\s*(- +)?(\{ *)?([\pL_ ]+?) *:(?: |$)`)
	marks   = strings.NewReplacer("\u00a0", " ", "\t", "    ", "“", `"`, "”", `"`, "‘", "'")
)

func plain(line string) string {
	line = bullet().ReplaceAllString(marks.Replace(line), "$1- ")
	if strings.Contains(line, ": '") { // elsewhere it is the apostrophe of a name
		line = strings.ReplaceAll(line, "’", "'")
	}
	return line
}

// keyOf returns a line's first key, and whether it starts an item of a list.
func keyOf(line string) (key string, item bool) {
	if found := keyLine().FindStringSubmatch(line); found != nil {
		return words.Fold(found[3]), found[1] != ""
	}
	return "", strings.HasPrefix(strings.TrimSpace(line), "- ")
}

func unclosed(line string) int {
	line, _, _ = strings.Cut(" "+line, " #")
	return strings.Count(line, "{") + strings.Count(line, "[") - strings.Count(line, "}") - strings.Count(line, "]")
}

// extent finds the lines of the fleet that has "designs:" or "ships:" at one.
// It runs to the last line that has one of a fleet's keys, and what hangs from that,
// so that a stray line within it is a fault and never cuts the fleet short.
func extent(lines []string, at int) (first, end int) {
	first = at
	for i := at - 1; i >= 0; i-- {
		line := strings.TrimSpace(lines[i])
		if key, item := keyOf(line); key == "name" && !item || strings.HasPrefix(line, "#") {
			first = i
		} else if line != "" && (i == 0 || !strings.HasPrefix(strings.TrimSpace(lines[i-1]), "#")) {
			break
		}
	}
	depth, listing := 0, false
	for i := at; i < len(lines) && lines[i] != "\f" && !strings.EqualFold(strings.TrimSpace(lines[i]), "END"); i++ {
		line := plain(lines[i])
		key, item := keyOf(line)
		known := key != "" && slices.Contains(allKeys, key)
		// A misspelt key is taken, to be refused, if it stands right below the fleet.
		follows := i == end && (key != "" && (item || line[0] == ' ' || line == strings.ToLower(line)) || strings.HasPrefix(strings.TrimSpace(line), "#"))
		if known || follows || item && listing || depth > 0 && strings.ContainsAny(line, "]},") {
			end, depth = i+1, max(depth+unclosed(line), 0)
			listing = key == "" && listing || strings.HasSuffix(strings.TrimSpace(line), ":") || strings.Contains(line, ": &")
		} else if strings.TrimSpace(line) != "" {
			listing = false
		}
	}
	return first, end
}

func mendYAML(typed []string, faults func(string) int) string {
	lines := unwrapped(typed)
	asTyped, rebuilt := strings.Join(lines, "\n"), strings.Join(reindented(lines), "\n")
	if n := faults(asTyped); n > 0 && faults(rebuilt) < n {
		return rebuilt
	}
	return asTyped
}

// unwrapped joins to its start each line that a mail program has broken off.
func unwrapped(typed []string) []string {
	const longestLine = 4000 // bounds the work of a bracket that is never closed
	lines := make([]string, len(typed))
	last, depth := -1, 0 // the line that is being joined to, and how many brackets it leaves open
	for i, line := range typed {
		line = strings.TrimRight(plain(line), " ")
		key, item := keyOf(line)
		text := strings.TrimSpace(line)
		switch {
		case text == "":
		case last >= 0 && len(lines[last]) < longestLine && (depth > 0 && !item && !opensYAML().MatchString(line) ||
			key == "" && !item && last == i-1 && strings.Contains(lines[last], "#") && text[0] != '#'):
			lines[last] += " " + text
			depth = unclosed(lines[last])
		default:
			lines[i], last, depth = line, i, unclosed(line)
		}
	}
	return lines
}

// reindented sets each line at the innermost level that takes its key and has not had it yet.
func reindented(lines []string) []string {
	out := make([]string, len(lines))
	var had [3][]string
	level, entryKeys := inFleet, designKeys
	for i, line := range lines {
		key, item := keyOf(line)
		takes := [3][]string{fleetKeys, entryKeys, systemKeys}
		switch {
		case key == "" && item: // an arc, or a type of fighter
			out[i] = strings.Repeat("    ", level+1) + strings.TrimSpace(line)
			continue
		case key == "":
			out[i] = line
			continue
		case item:
			if level = inEntry; slices.Contains(had[inEntry], "systems") && slices.Contains(systemKeys, key) && !strings.Contains(line, "name:") {
				level = inSystem
			}
			if had[level] = nil; strings.Contains(line, "- {") {
				had[level] = slices.DeleteFunc(slices.Clone(takes[level]), func(key string) bool { return key == "systems" })
			}
		default:
			for outer := level; outer >= inFleet; outer-- {
				if slices.Contains(takes[outer], key) && !slices.Contains(had[outer], key) {
					level = outer
					break
				}
			}
		}
		if had[level] = append(had[level], key); level == inFleet {
			had[inEntry] = nil
			if entryKeys = designKeys; key == "ships" {
				entryKeys = shipKeys
			}
		}
		indent := 4 * level
		if item {
			indent -= len("- ")
		}
		out[i] = strings.Repeat(" ", indent) + strings.TrimSpace(line)
	}
	return out
}
