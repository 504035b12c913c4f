package ground

import "example.org/umpire/rules/internal/hex"

// Sees reports whether a and b are in sight of each other. Neighbours always
// are. Others must be within the map's sight, with no hex between that rises
// above the line joining them; woods and town stand one level higher.
func (m *Map) Sees(a, b hex.Hex) bool {
	n := hex.Distance(a, b)
	if !m.Contains(a) || !m.Contains(b) || n > max(1, m.spec.Sight) {
		return false
	}
	if n <= 1 {
		return true
	}
	cells, line := m.cells(), m.course([]hex.Hex{a, b})
	levelA, levelB := int(cells[m.index(a)].level), int(cells[m.index(b)].level)
	for i := 1; i < n; i++ {
		between := &cells[m.index(line[i])]
		top := int(between.level)
		if between.cover == woods || between.cover == town {
			top++
		}
		if top*n > levelA*(n-i)+levelB*i {
			return false
		}
	}
	return true
}
