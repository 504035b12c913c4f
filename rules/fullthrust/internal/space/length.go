// Package space is the geometry of the arena. All of it is integer arithmetic, so
// every machine agrees on every range and arc. X grows to the right and Y
// upward; angles run clockwise from 12 o'clock, which is +Y. Only reading text
// can fail, with an error that tells the player what to write instead.
package space

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"example.org/umpire/rules/lazy"
)

// A Length is a distance in thousandths of a tu.
type Length int64

// TU is one tactical unit: write 6*TU, or Length(n)*TU.
const TU Length = 1000

// String gives the length in tu, exactly and without trailing zeros: "12.5".
func (l Length) String() string { return decimal(int64(l)) }

// Round returns the nearest multiple of step.
func (l Length) Round(step Length) Length { return Length(divide(int64(l), int64(step))) * step }

// Float is the length in tu, for drawing. No ruling may depend on it.
func (l Length) Float() float64 { return float64(l) / float64(TU) }

var number = lazy.Regexp(`^([-+]?)(\d{0,5})(?:\.(\d{1,3}))?$`)

// parseLength reads a number of tu with up to three decimals.
func parseLength(text string) (Length, error) {
	m := number().FindStringSubmatch(strings.TrimSpace(text))
	if m == nil || m[2]+m[3] == "" {
		return 0, fmt.Errorf("%q is not a distance: write a number below 100000 with at most three decimals, such as 12.5", text)
	}
	n, err := strconv.ParseInt(m[1]+m[2]+(m[3] + "000")[:3], 10, 64)
	return Length(n), err
}

// decimal writes a count of thousandths.
func decimal(n int64) string {
	if n < 0 {
		return "-" + decimal(-n)
	}
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%03d", n/1000, n%1000), "0"), ".")
}

// divide rounds n/d to the nearest integer, halves away from zero. d is positive.
func divide(n, d int64) int64 {
	if n < 0 {
		return -divide(-n, d)
	}
	return (n + d/2) / d
}

// scale returns a*b/d rounded as divide does, however large a*b is.
func scale(a Length, b, d int64) Length {
	n := new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(b))
	n.Add(n, big.NewInt(int64(n.Sign())*(d/2)))
	return Length(n.Quo(n, big.NewInt(d)).Int64())
}
