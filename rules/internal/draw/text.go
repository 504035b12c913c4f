package draw

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Font is one of the Go fonts.
type Font int

// The fonts.
const (
	Regular Font = iota
	Bold
	Italic
	SmallCaps
)

func (f Font) file() []byte {
	return [...][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Italic: goitalic.TTF, SmallCaps: gosmallcaps.TTF}[f]
}

// A Pen is a way of writing.
type Pen struct {
	Font Font
	Size int // in pixels, which is also the height of a line
	Ink  color.RGBA
	Halo color.RGBA // cleared about each letter, unless zero
}

// Width returns the length of text in pixels.
func (p Pen) Width(text string) int {
	var width fixed.Int26_6
	for _, g := range p.glyphs(text) {
		width += g.advance
	}
	return width.Ceil()
}

// Fit returns text, cut short with an ellipsis if it is longer than width.
func (p Pen) Fit(text string, width int) string {
	if p.Width(text) <= width {
		return text
	}
	room, letters := fixed.I(width-p.Width("…")), []rune(text)
	for i, g := range p.glyphs(text) {
		if room -= g.advance; room < 0 {
			return string(letters[:i]) + "…"
		}
	}
	return text
}

// Text writes a line whose middle is level with at. It starts there if anchor
// is 0, is centred there if 0.5 and ends there if 1.
func (c *Canvas) Text(text string, at Point, anchor float64, pen Pen) {
	glyphs := pen.glyphs(text)
	left := int(math.Round(at.X - anchor*float64(pen.Width(text))))
	baseline := int(math.Round(at.Y)) + pen.Size*7/20
	for layer, ink := range [...]color.RGBA{halo: pen.Halo, letter: pen.Ink} {
		if ink.A == 0 {
			continue
		}
		x, source := fixed.I(left), image.NewUniform(ink)
		for _, g := range glyphs {
			mask := g.masks[layer]
			imagedraw.DrawMask(c.pixels, mask.Rect.Add(image.Pt(x.Round(), baseline)), source, image.Point{}, mask, mask.Rect.Min, imagedraw.Over)
			x += g.advance
		}
	}
}

const halo, letter = 0, 1

// A glyph is a letter drawn once, and never changed.
type glyph struct {
	masks   [2]*image.Alpha
	advance fixed.Int26_6
}

type face struct {
	font.Face
	glyphs map[rune]*glyph
}

// A font.Face is not safe for concurrent use, so canvases share only its glyphs.
var fontCache struct {
	sync.Mutex
	faces map[Pen]face
}

func (p Pen) glyphs(text string) []*glyph {
	fontCache.Lock()
	defer fontCache.Unlock()
	if fontCache.faces == nil {
		fontCache.faces = map[Pen]face{}
	}
	key := Pen{Font: p.Font, Size: p.Size}
	f, ok := fontCache.faces[key]
	if !ok {
		// Neither call can fail on an embedded font.
		parsed, _ := opentype.Parse(p.Font.file())
		f.Face, _ = opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(p.Size), DPI: 72})
		f.glyphs = map[rune]*glyph{}
		fontCache.faces[key] = f
	}
	glyphs := make([]*glyph, 0, len(text))
	for _, r := range text {
		glyphs = append(glyphs, f.glyph(r))
	}
	return glyphs
}

func (f face) glyph(r rune) *glyph {
	if g := f.glyphs[r]; g != nil {
		return g
	}
	bounds, mask, from, advance, ok := f.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return f.glyph('?')
	}
	const reach = 2
	g := &glyph{[2]*image.Alpha{halo: image.NewAlpha(bounds.Inset(-reach)), letter: image.NewAlpha(bounds)}, advance}
	imagedraw.Draw(g.masks[letter], bounds, mask, from, imagedraw.Src)
	for dx := -reach; dx <= reach; dx++ {
		for dy := -reach; dy <= reach; dy++ {
			if dx*dx+dy*dy <= reach*reach+1 {
				imagedraw.Draw(g.masks[halo], bounds.Add(image.Pt(dx, dy)), mask, from, imagedraw.Over)
			}
		}
	}
	f.glyphs[r] = g
	return g
}
