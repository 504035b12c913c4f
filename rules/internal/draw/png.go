package draw

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
)

// A shade is all the colours that agree in the top five bits of red, green and blue.
type shade struct {
	colour       color.RGBA // the commonest
	pixels, lead int32
	index        uint8
}

func shadeOf(pixel []uint8) int { return int(pixel[0]>>3)<<10 | int(pixel[1]>>3)<<5 | int(pixel[2]>>3) }

// PNG returns the picture in at most 256 colours, which is several times
// smaller and quicker to write than true colour. The same picture gives the
// same bytes.
func (c *Canvas) PNG() []byte {
	pixels, shades := c.pixels.Pix, new([1 << 15]shade)
	var seen []*shade
	for p := pixels; len(p) >= 4; p = p[4:] {
		s := &shades[shadeOf(p)]
		if s.pixels++; s.pixels == 1 {
			seen = append(seen, s)
		}
		// A majority vote, so that a flat colour outweighs the edges that share its shade.
		if colour := (color.RGBA{p[0], p[1], p[2], 255}); s.lead == 0 || colour == s.colour {
			s.colour = colour
			s.lead++
		} else {
			s.lead--
		}
	}
	picture := image.NewPaletted(c.pixels.Rect, choosePalette(seen))
	for i := range picture.Pix {
		picture.Pix[i] = shades[shadeOf(pixels[4*i:4*i+3])].index
	}
	var file bytes.Buffer
	// Writing a canvas to memory cannot fail.
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	return file.Bytes()
}

// choosePalette takes the commonest shades first, and sets the index of all.
// The fuller the palette, the more a shade must differ to get in, which keeps
// room for a small mark in a colour of its own.
func choosePalette(shades []*shade) color.Palette {
	slices.SortStableFunc(shades, func(a, b *shade) int { return cmp.Compare(b.pixels, a.pixels) })
	var chosen []color.RGBA
	var palette color.Palette
	for _, s := range shades {
		least := math.MaxInt
		for i, c := range chosen {
			r, g, b := int(c.R)-int(s.colour.R), int(c.G)-int(s.colour.G), int(c.B)-int(s.colour.B)
			if d := r*r + g*g + b*b; d < least {
				least, s.index = d, uint8(i)
			}
		}
		if len(chosen) < 256 && least > 6*len(chosen) {
			s.index = uint8(len(chosen))
			chosen, palette = append(chosen, s.colour), append(palette, s.colour)
		}
	}
	return palette
}
