package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"strings"
	"time"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/demo"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/scenarios"
	"example.org/umpire/scenarios/demos"
)

// kinds says what each table holds.
var kinds = map[string]string{
	"letters": "mail in", "letter_parts": "mail in", "letter_pictures": "mail in",
	"journal": "journal", "snapshots": "snapshots", "reports": "reports", "parcels": "reports",
	"files": "pictures", "refs": "refs",
}

var kindsInOrder = []string{"mail in", "journal", "snapshots", "reports", "pictures", "refs", "other"}

// A weight is how much a database holds.
type weight struct {
	steps  int
	pages  int            // bytes in those that are in use
	stored map[string]int // bytes in the values of each kind
}

// growth plays each system's demo by mail.
func growth(t *trial) {
	for _, system := range systems.All {
		d := t.loadDemo(system)
		var weights []weight
		d.AfterStep = func(dir string) { weights = append(weights, t.weigh(dir)) }
		t.must(d.Run(t.ctx))
		first, last := weights[0], weights[len(weights)-1]
		steps := last.steps - first.steps
		if steps < 1 {
			t.Fatalf("the demo of %s closed no step", system.Edition().Name)
		}
		each := func(bytes int) float64 { return float64(bytes) / 1024 / float64(steps) }
		var parts []string
		for _, kind := range kindsInOrder {
			parts = append(parts, fmt.Sprintf("%s %.1f", kind, each(last.stored[kind]-first.stored[kind])))
		}
		t.add(row{
			figure: fmt.Sprintf("Growth a step, %s: %d seats, %d steps", system.Edition().Name, len(d.Script.Seats), steps),
			own:    fmt.Sprintf("%.0f kB", each(last.pages-first.pages)),
			note:   system.Edition().Name + ", kB a step: " + strings.Join(parts, ", "),
		})
	}
}

func (t *trial) loadDemo(system rules.System) demo.Demo {
	data, err := fs.ReadFile(demos.Files, system.Edition().Name+".yaml")
	t.must(err)
	script, err := demo.ReadScript(data)
	t.must(err)
	data, err = fs.ReadFile(scenarios.Files, script.Scenario+".yaml")
	t.must(err)
	return demo.Demo{
		Script: script, Scenario: scenario.Request{Data: data, Beside: scenarios.Files}, Systems: systems.All,
		Screen: demo.Screen{Out: io.Discard}, Log: slog.New(slog.DiscardHandler),
	}
}

func (t *trial) weigh(dir string) weight {
	// Mail that has gone is kept for only a week, so it is no growth.
	st, err := store.Open(t.ctx, dir)
	t.must(err)
	t.must(errors.Join(st.PruneSent(t.ctx, time.Now().AddDate(100, 0, 0)), st.Close()))
	db := t.openDatabase(dir)
	defer db.Close()
	w := weight{
		steps:  column[int](db, `SELECT count(*) FROM snapshots`)[0],
		pages:  column[int](db, `SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`)[0],
		stored: map[string]int{},
	}
	for _, table := range db.tables() {
		for _, name := range db.columns(table) {
			w.stored[cmp.Or(kinds[table], "other")] += column[int](db, fmt.Sprintf(`SELECT coalesce(sum(octet_length(%q)), 0) FROM %s`, name, table))[0]
		}
	}
	return w
}
