package atlas

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"example.org/umpire/rules/internal/draw"
)

// The part of a hex below its number, measured from its middle, and the heights of what is stacked there.
const (
	top, bottom = -76, 99
	planetRow   = 37
	wormholeRow = 27
	fleetRow    = 19
)

// A row is one storey of a hex's contents.
type row struct {
	height int
	draw   func(y float64)
}

// across returns the room for a line so far above or below a hex's middle.
func across(y float64) int { return 2*(side-int(0.577*(max(y, -y)+9))) - 14 }

// contents stacks a system's planets, wormhole and fleets in its hex.
func (c sheet) contents(s System, at draw.Point) {
	var rows []row
	for _, p := range s.Planets {
		rows = append(rows, row{planetRow, func(y float64) { c.planet(p, shift(at, -60, y), 38+across(y)/2+8) }})
	}
	if s.Wormhole != "" {
		rows = append(rows, row{wormholeRow, func(y float64) { c.wormhole(s.Wormhole, shift(at, -56, y)) }})
	}
	rows = append(rows, c.fleetRows(s.Fleets, at, (bottom-top-tall(rows))/fleetRow)...)
	y := max(top, -tall(rows)/2)
	for _, r := range rows {
		r.draw(float64(y + r.height/2))
		y += r.height
	}
}

func tall(rows []row) (height int) {
	for _, r := range rows {
		height += r.height
	}
	return height
}

// fleetRows gives each fleet a bar, and its cargo a second if there are bars to spare.
func (c sheet) fleetRows(fleets []Fleet, at draw.Point, room int) (rows []row) {
	bar := func(text string, ink color.RGBA) {
		rows = append(rows, row{fleetRow, func(y float64) {
			c.banner(text, shift(at, 0, y), min(across(y), 196), 14, ink)
		}})
	}
	spare := room - len(fleets)
	for i, f := range fleets {
		if spare < 0 && i >= room-1 {
			bar(fmt.Sprintf("%d more fleets", len(fleets)-i), dim)
			break
		}
		ships := f.Race + tally(f.Dreadnoughts, "Dn") + tally(f.Carriers, "Cv") + tally(f.Cruisers, "Cr") + tally(f.Fighters, "F")
		cargo := tally(f.GroundForces, "GF") + tally(f.PDS, "PDS")
		switch {
		case cargo == "":
			bar(ships, c.colour(f.Race))
		case spare > 0 && len(ships+cargo) > 18:
			spare--
			bar(ships, c.colour(f.Race))
			rows = append(rows, row{fleetRow, func(y float64) {
				c.Text("+"+cargo, shift(at, 0, y-1), 0.5, draw.Pen{Font: draw.Bold, Size: 14, Ink: draw.Mix(c.colour(f.Race), bright, 30)})
			}})
		default:
			bar(ships+" +"+cargo[1:], c.colour(f.Race))
		}
	}
	return rows
}

// tally writes " 3GF", or nothing for none.
func tally(n int, unit string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(" %d%s", n, unit)
}

// squeeze writes text in smaller letters if it would overrun its room.
func (c sheet) squeeze(text string, at draw.Point, anchor float64, room int, pen draw.Pen) (width int) {
	for pen.Size > 9 && pen.Width(text) > room {
		pen.Size--
	}
	text = pen.Fit(text, room)
	c.Text(text, at, anchor, pen)
	return pen.Width(text)
}

// banner writes dark letters on a bar with clipped corners.
func (c sheet) banner(text string, at draw.Point, width, size int, ink color.RGBA) {
	x, y, half := int(at.X), int(at.Y), size/2+1
	c.Wash(image.Rect(x-width/2+1, y-half-1, x+width/2-1, y+half+1), ink)
	c.Wash(image.Rect(x-width/2, y-half, x+width/2, y+half), ink)
	c.squeeze(text, at, 0.5, width-4, draw.Pen{Font: draw.Bold, Size: size, Ink: night})
}

func specialties() map[string]color.RGBA {
	return map[string]color.RGBA{
		"red": draw.RGB(0xff6b6b), "green": draw.RGB(0x51cf66), "blue": draw.RGB(0x74b3ff), "yellow": gold,
	}
}

// planet draws a disc with the planet's values, and beside it its name, owner and garrison.
func (c sheet) planet(p Planet, at draw.Point, room int) {
	ink, owner := c.colour(p.Owner), p.Owner
	if owner == "" {
		owner = "neutral"
	}
	c.disc(at, 17, draw.Mix(ink, night, 35))
	c.disc(shift(at, -1, -1), 15.5, ink)
	c.squeeze(fmt.Sprintf("%d/%d", p.Resources, p.Influence), shift(at, 0, -1), 0.5, 30, draw.Pen{Font: draw.Bold, Size: 15, Ink: night})

	name := c.squeeze(p.Name, shift(at, 22, -9), 0, room-30, draw.Pen{Font: draw.Bold, Size: 15, Ink: bright})
	if colour, ok := specialties()[p.Specialty]; ok {
		c.banner(strings.ToUpper(p.Specialty[:1]), shift(at, float64(name+34), -9), 15, 11, colour)
	}
	garrison := owner + tally(p.GroundForces, "GF") + tally(p.PDS, "PDS")
	if p.Dock {
		garrison += " Dock"
	}
	c.squeeze(garrison, shift(at, 22, 8), 0, room-4, draw.Pen{Size: 14, Ink: draw.Mix(ink, bright, 40)})
}
