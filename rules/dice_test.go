package rules_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"testing"

	"example.org/umpire/rules"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

// Anyone with the seed can check a roll with nothing but an HMAC.
func TestARollIsTheDocumentedHMAC(t *testing.T) {
	cup := rules.NewDice("secret").Cup("1.04", "tie", "Kongo")
	for ordinal, sides := range []int64{6, 6, 20, 100, 1, 1_000_003} {
		mac := hmac.New(sha256.New, []byte("secret"))
		fmt.Fprintf(mac, "1.04\x00tie\x00Kongo\x00\x00\x00\x00\x00\x00\x00\x00%c", ordinal)
		draw := new(big.Int).SetBytes(mac.Sum(nil)[:8])
		equal(t, fmt.Sprint("roll ", ordinal), int64(cup.Die(int(sides))), draw.Mod(draw, big.NewInt(sides)).Int64()+1)
	}
}

func TestCupsDoNotDependOnEachOther(t *testing.T) {
	alone := rules.NewDice("s").Cup("1", "fire", "Kongo").Dice(20, 6)
	dice := rules.NewDice("s")
	dice.Cup("1", "unused", "")
	other := dice.Cup("1", "fireK", "ongo").Dice(20, 6)
	first, second := dice.Cup("1", "fire", "Kongo").Dice(5, 6), dice.Cup("1", "fire", "Kongo").Dice(15, 6)
	equal(t, "a cup used twice, after another", slices.Concat(first, second), alone)
	equal(t, "the record", dice.Rolls(), []rules.Roll{{"1", "fireK", "ongo", other}, {"1", "fire", "Kongo", alone}})
	if slices.Equal(other, alone) || slices.Equal(rules.NewDice("t").Cup("1", "fire", "Kongo").Dice(20, 6), alone) {
		t.Error("another cup or seed rolls the same")
	}
}

func TestDiceAreFair(t *testing.T) {
	const trials = 18_000
	sums, firsts, orders := map[any]int{}, map[any]int{}, map[any]int{}
	dice := rules.NewDice("fair")
	for i := range trials {
		sums[dice.Cup("1", "sum", "").Sum(2, 6)]++
		firsts[dice.Cup("1", "first", fmt.Sprint(i)).Die(6)]++
		cards := [3]int{1, 2, 3}
		rules.Shuffle(dice.Cup("1", "deal", ""), cards[:])
		orders[cards]++
	}
	sixth := func(any) float64 { return 1.0 / 6 }
	for _, c := range []struct {
		name     string
		counts   map[any]int
		outcomes int
		chance   func(any) float64
		limit    float64 // of chi-squared, at one in a thousand
	}{
		{"2d6", sums, 11, func(sum any) float64 { n, _ := sum.(int); return float64(6-max(n-7, 7-n)) / 36 }, 29.59},
		{"first rolls", firsts, 6, sixth, 20.52},
		{"shuffles", orders, 6, sixth, 20.52},
	} {
		chi := 0.0
		for outcome, n := range c.counts {
			want := trials * c.chance(outcome)
			chi += (float64(n) - want) * (float64(n) - want) / want
		}
		if len(c.counts) != c.outcomes || chi > c.limit {
			t.Errorf("%s: chi-squared is %.1f for %v", c.name, chi, c.counts)
		}
	}
}
