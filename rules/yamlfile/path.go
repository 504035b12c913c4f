package yamlfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"example.org/umpire/rules/words"
)

// find follows a path as far as it goes, and returns its node if it goes all
// the way.
func (y *YAML) find(path string) (line int, node *yaml.Node) {
	node = y.root
	for path != "" && node != nil {
		var at int
		if at, node, path = child(resolved(node), path); node != nil {
			line = at
		}
	}
	return line, node
}

// child takes one step along a path. A key may itself hold dots.
func child(node *yaml.Node, path string) (line int, next *yaml.Node, rest string) {
	head, rest, _ := strings.Cut(path, ".")
	if node.Kind == yaml.SequenceNode {
		if i, err := strconv.Atoi(head); err == nil && i >= 0 && i < len(node.Content) {
			return node.Content[i].Line, node.Content[i], rest
		}
		return 0, nil, ""
	}
	all, _ := pairs(node)
	for _, pair := range all {
		if after, ok := strings.CutPrefix(path+".", pair[0].Value+"."); ok {
			return pair[0].Line, pair[1], strings.TrimSuffix(after, ".")
		}
		if keyOf(pair[0].Value) == keyOf(head) {
			line, next = pair[0].Line, pair[1]
		}
	}
	return line, next, rest
}

// pairs returns a mapping's keys and values: its own, then those merged in by
// "<<" that it does not give itself. The cost, in visits, is that of finding them.
func pairs(node *yaml.Node) (all [][]*yaml.Node, cost int) {
	given, merged := map[string]*yaml.Node{}, map[*yaml.Node]bool{}
	var gather func(*yaml.Node)
	gather = func(from *yaml.Node) {
		if from.Kind != yaml.MappingNode || merged[from] {
			return
		}
		merged[from] = true
		var sources []*yaml.Node
		for pair := range slices.Chunk(from.Content, 2) {
			key := keyOf(pair[0].Value)
			cost += 1 + len(key)/16
			if more := mergedBy(pair); more != nil {
				sources = append(sources, more...)
			} else if given[key] == nil || given[key] == from {
				all, given[key] = append(all, pair), from
			}
		}
		cost += len(sources)
		for _, source := range sources {
			gather(resolved(source))
		}
	}
	gather(node)
	return all, cost
}

// mergedBy returns the mappings that a "<<" key brings in.
func mergedBy(pair []*yaml.Node) []*yaml.Node {
	if pair[0].Tag != "!!merge" {
		return nil
	}
	sources := pair[1:]
	if pair[1].Kind == yaml.SequenceNode {
		sources = pair[1].Content
	}
	if slices.ContainsFunc(sources, func(n *yaml.Node) bool { return resolved(n).Kind != yaml.MappingNode }) {
		return nil
	}
	return sources
}

// keyOf forgives a key's case and spacing, but keeps -1 and 1.5 from 1 and 15.
func keyOf(key string) string {
	if strings.ContainsFunc(key, unicode.IsLetter) {
		return words.Fold(key)
	}
	return key
}

func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }
