package draw

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
)

// A shade is all the colours that agree in the top five bits of red, green and blue.
type shade struct {
	pixel       uint32 // the commonest
	count, lead int32
}

const shades = 1 << 15

func shadeOf(pixel uint32) uint32 { return pixel>>3&0x1f | pixel>>6&0x3e0 | pixel>>9&0x7c00 }

// A reducer brings a picture down to the colours of a palette.
type reducer struct {
	shades  [shades]shade
	palette []color.RGBA
}

// PNG returns the picture with a palette, which is several times smaller and
// quicker to write than true colour. The same picture gives the same bytes.
func (c *Canvas) PNG() []byte { return c.encode(png.DefaultCompression) }

// QuickPNG is PNG for when time counts for more than size. The file is up to
// half as large again.
func (c *Canvas) QuickPNG() []byte { return c.encode(png.BestSpeed) }

func (c *Canvas) encode(level png.CompressionLevel) []byte {
	var r reducer
	r.choosePalette(c.pixels.Pix)
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: level}).Encode(&file, r.reduce(c.pixels)) // fails only for a canvas of no size
	return file.Bytes()
}

// choosePalette samples the picture and takes its commonest shades first. The
// fuller the palette, the more a shade must differ to get in, which keeps room
// for a small mark in a colour of its own.
func (r *reducer) choosePalette(rgba []uint8) {
	const every = 7 // pixels
	var seen []*shade
	for i := 0; i < len(rgba); i += 4 * every {
		pixel := binary.LittleEndian.Uint32(rgba[i:])
		s := &r.shades[shadeOf(pixel)]
		if s.count++; s.count == 1 {
			seen = append(seen, s)
		}
		// A majority vote, so that a flat colour outweighs the edges that share its shade.
		if s.lead == 0 || pixel == s.pixel {
			s.pixel = pixel
			s.lead++
		} else {
			s.lead--
		}
	}
	slices.SortStableFunc(seen, func(a, b *shade) int { return cmp.Compare(b.count, a.count) })
	for _, s := range seen {
		if _, off := r.nearest(s.pixel); len(r.palette) < math.MaxUint8 && off > 16*len(r.palette) {
			r.palette = append(r.palette, colourOf(s.pixel))
		}
	}
}

// reduce gives each pixel the palette's closest colour to its shade.
func (r *reducer) reduce(picture *image.RGBA) *image.Paletted {
	reduced := image.NewPaletted(picture.Rect, nil)
	for _, colour := range r.palette {
		reduced.Palette = append(reduced.Palette, colour)
	}
	var places [shades]uint8 // in the palette, counted from 1; 0 until looked up
	for i := range reduced.Pix {
		pixel := binary.LittleEndian.Uint32(picture.Pix[4*i:])
		s := shadeOf(pixel)
		if places[s] == 0 {
			index, _ := r.nearest(cmp.Or(r.shades[s].pixel, pixel))
			places[s] = uint8(index + 1)
		}
		reduced.Pix[i] = places[s] - 1
	}
	return reduced
}

// nearest returns the palette's closest colour and the square of its distance.
func (r *reducer) nearest(pixel uint32) (index, off int) {
	want := colourOf(pixel)
	off = math.MaxInt
	for i, c := range r.palette {
		red, green, blue := int(c.R)-int(want.R), int(c.G)-int(want.G), int(c.B)-int(want.B)
		if d := red*red + green*green + blue*blue; d < off {
			index, off = i, d
		}
	}
	return index, off
}

func colourOf(pixel uint32) color.RGBA {
	return color.RGBA{uint8(pixel), uint8(pixel >> 8), uint8(pixel >> 16), 255}
}
