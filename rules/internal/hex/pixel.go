package hex

// halfHeight is from a hex's centre to its flat top, for a side of 1.
const halfHeight = 0.8660254037844386

// Centre returns the middle of h in a picture whose hexes have sides of size
// pixels, measured from the middle of (0,0).
func (h Hex) Centre(size float64) (x, y float64) {
	return 1.5 * size * float64(h.Col), halfHeight * size * float64(2*h.Row+h.Col&1)
}

// Corners returns the x and y of each corner, clockwise from the north-west,
// so that corners d and d+1 bound the side that faces direction d.
func (h Hex) Corners(size float64) [6][2]float64 {
	x, y := h.Centre(size)
	dx, dy := size/2, size*halfHeight
	return [6][2]float64{{x - dx, y - dy}, {x + dx, y - dy}, {x + size, y}, {x + dx, y + dy}, {x - dx, y + dy}, {x - size, y}}
}
