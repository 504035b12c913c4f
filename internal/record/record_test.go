package record_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

var systems = []rules.System{standin.System{}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// played returns the sealed record of a short game.
func played() *record.Record {
	game := must(scenario.Read(scenario.Request{Data: []byte(standin.Scenario)}, systems, config.DefaultLimits())).Game
	r := &record.Record{
		Seed:    "acorn",
		Opening: record.Opening{Game: "g1", System: "auction", Format: 1, SeedHash: record.Hash([]byte("acorn")), Setup: must(game.Setup()), State: must(game.State())},
		Journal: []record.Entry{
			{Kind: record.Orders, Orders: &reader.Submission{Seat: "North", Text: "BID gold"}},
			{Kind: record.Resolve},
			{Kind: record.Roll, Throw: &record.Throw{Number: 1, Count: 2, Sides: 6}},
			{Kind: record.Finish},
			{Kind: record.Press, Text: "well\u00a0played <é>\r\n\ufeff"},
		},
	}
	for i := range r.Journal {
		e := &r.Journal[i]
		e.Play(game, r.Seed)
		e.N, e.Format, e.State = i+1, 1, record.Hash(must(game.State()))
	}
	reseal(r)
	return r
}

func reseal(r *record.Record) {
	r.Seal = record.Hash(must(json.Marshal(r.Opening)))
	for i := range r.Journal {
		must(r.Journal[i].SealAfter(r.Seal))
		r.Seal = r.Journal[i].Seal
	}
}

func saved(r *record.Record) string { return string(must(json.MarshalIndent(r, "", " "))) }

func TestHonestRecordVerifiesHoweverItIsSaved(t *testing.T) {
	for _, text := range []string{saved(played()), "\ufeff" + strings.ReplaceAll(saved(played()), "\n", "\r\n")} {
		if found, err := record.Verify([]byte(text), systems); err != nil || !strings.Contains(found, "replays exactly") {
			t.Errorf("got %q, %v", found, err)
		}
	}
}

func TestTampering(t *testing.T) {
	for _, c := range []struct {
		want   string
		tamper func(*record.Record)
	}{
		{"altered in its opening", func(r *record.Record) { r.Journal[0].Orders.Text = "BID lead" }},
		{"altered at entry 5", func(r *record.Record) { r.Journal[4].Text = "badly played" }},
		{"altered at entry 2", func(r *record.Record) { r.Journal[1].Revision++ }},
		{"does not end at its seal", func(r *record.Record) { r.Journal = r.Journal[:4] }},
		{"cut short", func(r *record.Record) { r.Journal = r.Journal[:2]; reseal(r) }},
		{"seed is not the one", func(r *record.Record) { r.Seed = "oak" }},
		{"seed has been taken out", func(r *record.Record) { r.Seed = "" }},
		{"entry 1 (orders, ) does not replay", func(r *record.Record) { r.Journal[0].Orders.Text = "BID lead"; reseal(r) }},
		{"entry 3 (roll, ) does not replay", func(r *record.Record) { r.Journal[2].Rolls[0].Faces[0]++; reseal(r) }},
		{"not of a game that can be played", func(r *record.Record) { r.Opening.State = []byte("{}"); reseal(r) }},
	} {
		r := played()
		c.tamper(r)
		if _, err := record.Verify([]byte(saved(r)), systems); err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, record.ErrRulesChanged) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	for _, text := range []string{"", "{}", saved(played()) + "}", saved(played()) + "{}"} {
		if _, err := record.Verify([]byte(text), systems); err == nil {
			t.Errorf("%.20q verifies", text)
		}
	}
}

func TestChangedRulesAreToldFromTampering(t *testing.T) {
	_, err := record.Verify([]byte(saved(played())), []rules.System{standin.System{Revision: 1}})
	if !errors.Is(err, record.ErrRulesChanged) || !strings.Contains(err.Error(), "from entry 2 on") {
		t.Errorf("got %v", err)
	}
}
