package draw

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// A shade is all the colours that agree in the top five bits of red, green and blue.
type shade struct {
	pixel       uint32 // the commonest
	count, lead int32
}

const shades = 1 << 15

func shadeOf(pixel uint32) uint32 { return pixel>>3&0x1f | pixel>>6&0x3e0 | pixel>>9&0x7c00 }

// A press is the memory that writing a PNG needs, kept for the next.
type press struct {
	shades  [shades]shade
	index   [shades]uint8 // into palette, counted from 1; 0 until looked up
	palette []color.RGBA
	rows    []uint8
	packed  bytes.Buffer
	packer  *zlib.Writer
}

var presses = sync.Pool{New: func() any {
	// Maps are kept for good. At this level image/png would take three times as long.
	const level = 6
	packer, _ := zlib.NewWriterLevel(nil, level) // fails only for a bad level
	return &press{packer: packer}
}}

// PNG returns the picture with a palette, which is several times smaller and
// quicker to write than true colour. The same picture gives the same bytes.
func (c *Canvas) PNG() []byte {
	p := presses.Get().(*press)
	defer presses.Put(p)
	p.choosePalette(c.pixels.Pix)
	p.reduce(c.pixels.Pix, c.Width())

	const bitsAPixel, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(c.Width()))
	header = append(binary.BigEndian.AppendUint32(header, uint32(c.Height())), bitsAPixel, paletted, 0, 0, 0)
	var palette []byte
	for _, colour := range p.palette {
		palette = append(palette, colour.R, colour.G, colour.B)
	}
	p.packed.Reset()
	p.packer.Reset(&p.packed)
	_, _ = p.packer.Write(p.rows) // a Buffer takes everything
	_ = p.packer.Close()
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", header), chunk("PLTE", palette), chunk("IDAT", p.packed.Bytes()), chunk("IEND", nil))
}

// chunk frames one part of a PNG (RFC 2083, 3.2).
func chunk(kind string, data []byte) []byte {
	framed := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), []byte(kind), data)
	return binary.BigEndian.AppendUint32(framed, crc32.ChecksumIEEE(framed[4:]))
}

// choosePalette samples the picture and takes its commonest shades first. The
// fuller the palette, the more a shade must differ to get in, which keeps room
// for a small mark in a colour of its own.
func (p *press) choosePalette(rgba []uint8) {
	const every = 7 // pixels
	clear(p.shades[:])
	var seen []*shade
	for i := 0; i < len(rgba); i += 4 * every {
		pixel := binary.LittleEndian.Uint32(rgba[i:])
		s := &p.shades[shadeOf(pixel)]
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
	p.palette = p.palette[:0]
	for _, s := range seen {
		if _, off := p.nearest(s.pixel); len(p.palette) < math.MaxUint8 && off > 16*len(p.palette) {
			p.palette = append(p.palette, colourOf(s.pixel))
		}
	}
}

// reduce fills p.rows with each pixel's place in the palette. A row starts with
// a 0, for "not filtered".
func (p *press) reduce(rgba []uint8, width int) {
	clear(p.index[:])
	rows := slices.Grow(p.rows[:0], len(rgba)/4/width*(1+width))
	for row := range slices.Chunk(rgba, 4*width) {
		rows = rows[:len(rows)+1+width]
		rows[len(rows)-width-1] = 0
		pixels := rows[len(rows)-width:]
		for i := range pixels {
			pixel := binary.LittleEndian.Uint32(row[4*i : 4*i+4])
			s := shadeOf(pixel)
			if p.index[s] == 0 {
				index, _ := p.nearest(cmp.Or(p.shades[s].pixel, pixel))
				p.index[s] = uint8(index + 1)
			}
			pixels[i] = p.index[s] - 1
		}
	}
	p.rows = rows
}

// nearest returns the palette's closest colour and the square of its distance.
func (p *press) nearest(pixel uint32) (index, off int) {
	want := colourOf(pixel)
	off = math.MaxInt
	for i, c := range p.palette {
		r, g, b := int(c.R)-int(want.R), int(c.G)-int(want.G), int(c.B)-int(want.B)
		if d := r*r + g*g + b*b; d < off {
			index, off = i, d
		}
	}
	return index, off
}

func colourOf(pixel uint32) color.RGBA {
	return color.RGBA{uint8(pixel), uint8(pixel >> 8), uint8(pixel >> 16), 255}
}
