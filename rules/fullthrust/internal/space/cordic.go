package space

import "math/bits"

// Trigonometry is by CORDIC: a vector is turned through ever smaller angles
// whose tangents are powers of two, which takes only shifts and additions.

const (
	fine   = 1_000_000_000   // steps of the table below in one unit of Angle
	one    = 1 << 50         // the length of a unit vector
	shrunk = 683706022956410 // the length that the turns stretch to one
)

// arctangents holds atan(2^-i) in trillionths of a degree.
var arctangents = [...]int64{
	45000000000000, 26565051177078, 14036243467926, 7125016348902, 3576334374997, 1789910608246,
	895173710211, 447614170861, 223810500369, 111905677066, 55952891894, 27976452617,
	13988227142, 6994113675, 3497056851, 1748528427, 874264214, 437132107,
	218566053, 109283027, 54641513, 27320757, 13660378, 6830189,
	3415095, 1707547, 853774, 426887, 213443, 106722,
	53361, 26680, 13340, 6670, 3335, 1668,
	834, 417, 208, 104, 52, 26,
	13, 7,
}

// Polar returns the vector of length d in direction a.
func Polar(a Angle, d Length) Point {
	a = a.Normal()
	x, y, left := int64(0), int64(shrunk), int64(a%quarter)*fine
	for i, step := range arctangents {
		if left >= 0 {
			x, y, left = x+y>>i, y-x>>i, left-step
		} else {
			x, y, left = x-y>>i, y+x>>i, left+step
		}
	}
	for range a / quarter {
		x, y = y, -x
	}
	// Dropping the last bits makes the sine of 30 degrees exactly a half.
	const noise = 1 << 14
	return Point{scale(d, divide(x, noise), one/noise), scale(d, divide(y, noise), one/noise)}
}

// Angle is the direction of the vector, or 0 if it has no length.
func (p Point) Angle() Angle {
	if p == (Point{}) {
		return 0
	}
	x, y, turned := int64(p.X), int64(p.Y), int64(0)
	for x < 0 || y <= 0 {
		x, y, turned = -y, x, turned+int64(quarter)*fine
	}
	spare := 60 - bits.Len64(uint64(x|y))
	x, y = x<<spare, y<<spare
	for i, step := range arctangents {
		if x >= 0 {
			x, y, turned = x-y>>i, y+x>>i, turned+step
		} else {
			x, y, turned = x+y>>i, y-x>>i, turned-step
		}
	}
	return Angle(divide(turned, fine)).Normal()
}
