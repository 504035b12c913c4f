package draw

import "image/color"

// sides is Okabe and Ito's palette, whose colours stay apart in each common
// kind of colour blindness. Grey stands in for its black, to show on dark paper.
var sides = [...]uint32{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0xf0e442, 0x666666}

// Side returns the colour of a side, counted from 0. After eight they repeat.
func Side(n int) color.RGBA { return RGB(sides[uint(n)%uint(len(sides))]) }

// RGB returns the colour written 0xRRGGBB.
func RGB(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

// Mix returns a with so many per cent of b.
func Mix(a, b color.RGBA, percent int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}
