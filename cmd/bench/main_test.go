package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// The program under test starts itself, and here that is the test binary.
func TestMain(m *testing.M) {
	if isChild(os.Args[1:]) {
		main()
		return
	}
	m.Run()
}

// takes runs some figures at a tiny scale, and looks for their rows.
func takes(t *testing.T, flags string, rows ...string) {
	t.Helper()
	const tiny = "-any-disk -patience 2m -mails 12 -samples 2 -games 13 -steps 7 -old 30 -due 3 -rest 50ms "
	var out strings.Builder
	if err := run(t.Context(), strings.Fields(tiny+flags), &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		if !strings.Contains(out.String(), "| "+row) {
			t.Errorf("no row %q in:\n%s", row, &out)
		}
	}
}

func TestTheEmbeddedFigures(t *testing.T) {
	takes(t, "-only games,steps,deadline,idle,growth",
		"One order, 13 games against 10", "One order, step 7 against step 5", "Their 33 reports", "Idle with 13 games", "Growth a step, ti2")
}

// The program stands in for the released one, as a source tree may have no history.
func TestDeliverIsSetAgainstAnotherProgram(t *testing.T) {
	program := filepath.Join(t.TempDir(), "umpire")
	if err := build(t.Context(), ".", program); err != nil {
		t.Fatal(err)
	}
	takes(t, "-only deliver -released "+program, "One deliver, median of 2")
}

func TestDeliverIsNotRunWithoutItsCommit(t *testing.T) {
	p := &plan{only: "deliver", released: "no-such-commit", dir: t.TempDir()}
	rows, err := p.takeAll(t.Context(), io.Discard)
	if len(rows) != 1 || rows[0].verdict != "NOT RUN" || err == nil || !strings.Contains(err.Error(), "-released") {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestAnUnknownFigureIsRefused(t *testing.T) {
	if _, err := readFlags([]string{"-only", "rate,speed"}); err == nil || !strings.Contains(err.Error(), `"speed"`) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyOneTrueReceiptCounts(t *testing.T) {
	o := order{by: &captain{ship: "Alder"}, word: "steady"}
	for _, wrong := range []string{"Refused: 1 line. steady", "Alder: your orders are on file. Another word."} {
		if o := o; o.accept(message{text: wrong}, delivery{}) == nil {
			t.Errorf("%q passes for a receipt", wrong)
		}
	}
	right, now := message{text: "Alder: your orders are on file. steady"}, delivery{at: time.Now()}
	if first, second := o.accept(right, now), o.accept(right, now); first != nil || second == nil {
		t.Errorf("the first receipt gives %v, and the second %v", first, second)
	}
}

func TestPercentiles(t *testing.T) {
	var w waits
	for n := 200; n > 0; n-- {
		w = append(w, time.Duration(n)*time.Second)
	}
	if got := [...]float64{w.percentile(50), w.percentile(99), w.percentile(100)}; got != [...]float64{100, 198, 200} {
		t.Errorf("got %v", got)
	}
}
