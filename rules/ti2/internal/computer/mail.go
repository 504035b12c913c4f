package computer

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// A Desk reads and checks a seat's orders, as it does for the referee.
type Desk interface {
	rules.View
	rules.Admitter
}

// A mail is the lines written so far, all of which would be accepted.
type mail struct {
	desk   Desk
	lines  []string
	orders []rules.Order
}

// write adds a line if it would be accepted after the others, and reports whether it did.
func (m *mail) write(format string, args ...any) bool {
	line := fmt.Sprintf(format, args...)
	passage, ok := reader.New(line, nil, m.desk, nil).Next()
	if !ok || passage.Err != nil || len(passage.Orders) == 0 {
		return false
	}
	orders := slices.Clip(m.orders)
	for _, o := range passage.Orders {
		if m.desk.Admit(orders, o) != nil {
			return false
		}
		orders = append(orders, o)
	}
	m.lines, m.orders = append(m.lines, line), orders
	return true
}
