package sfb_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

// smallMap keeps the drawing quick.
const smallMap = "map: {columns: 4, rows: 4}"

func TestWhereAHiddenShipIsStaysSecret(t *testing.T) {
	play := func(shrike string) *suite.Table {
		tb := suite.Open(t, battle(t, smallMap))
		tb.Order(rules.Moderator, "POSITION Kongo 0303 D 16\n"+shrike)
		tb.Resolve()
		return tb
	}
	nowhere := play("")
	for _, seat := range []rules.Seat{"Kongo", rules.Public} {
		suite.CannotTell(t, seat, nowhere, play("POSITION Shrike 0303 A 8 HIDDEN"), probes...)
	}
}

func TestAReinforcementIsAsIfItWereNotThere(t *testing.T) {
	for _, kind := range []string{"duel: false", "duel: true"} {
		without := battle(t, kind, "energy_step: false")
		with := without
		with.Scenario += "      - {name: Night Hawk, command_rating: 9, reinforcement: true, position: 0101 A}\n"
		a, b := suite.Open(t, without), suite.Open(t, with)
		b.Order(rules.Moderator, "NOLOCK Kongo TO Night Hawk")
		for range 2 {
			suite.CannotTell(t, "Kongo", a, b, "TO Night Hawk: Hello", "TO Night Hwak: Hello", "TO Night: Hello")
			suite.CannotTell(t, rules.Public, a, b)
			a.Resolve()
			b.Resolve()
		}
	}
}

func TestPositionsAndRangesInJSON(t *testing.T) {
	tb := suite.Open(t, battle(t, smallMap))
	tb.Order(rules.Moderator, "POSITION Kongo 0101 D 16\nPOSITION Shrike 0104 A 8 HIDDEN")
	tb.Resolve()
	for seat, want := range map[rules.Seat]string{
		"Wolves": `"positions":{"Kongo":{"hex":"0101","facing":"D","speed":16},"Shrike":{"hex":"0104","facing":"A","speed":8}},` +
			`"ranges":{"Kongo":{"Shrike":3},"Shrike":{"Kongo":3}},"hidden":["Shrike"]`,
		"Hermes": `"positions":{"Kongo":{"hex":"0101","facing":"D","speed":16}},"ranges":{"Kongo":{}},`,
	} {
		if data, err := json.Marshal(tb.View(seat)); err != nil || !strings.Contains(string(data), want) {
			t.Errorf("%s has %s (%v), without %s", seat, data, err, want)
		}
	}
}

func TestAShipsNameMayHoldANumber(t *testing.T) {
	setup := battle(t)
	setup.Scenario += "      - {name: NCC 1701, command_rating: 8}\n"
	suite.Contains(t, suite.Open(t, setup).Order(rules.Moderator, "POSITION NCC 1701 0203 B 4").String(), "POSITION NCC 1701 0203 B 4")
}

func TestEachRebidHasFreshDice(t *testing.T) {
	tb, strips := suite.Open(t, battle(t, "review: true")), map[string]bool{}
	for range 3 {
		tb.Resolve()
		_, strip, _ := strings.Cut(tb.Report(rules.Moderator), "1-10:")
		strips[strip[:100]] = true
		tb.Order(rules.Moderator, "BREAK 1 FOR Kongo")
		tb.Resolve()
	}
	if len(strips) != 3 {
		t.Errorf("three digests have %d strips", len(strips))
	}
}
