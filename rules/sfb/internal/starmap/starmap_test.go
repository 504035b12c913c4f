package starmap

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/draw"
)

func TestRange(t *testing.T) {
	// Each hex is given with its neighbours toward A to F. Even columns lie lower.
	for from, around := range map[Hex]string{"1710": "1709 1809 1810 1711 1610 1609", "1810": "1809 1910 1911 1811 1711 1710"} {
		for facing, to := range strings.Fields(around) {
			if got := hexAt(from.onGrid().Neighbour(facing)); got != Hex(to) || Range(from, got) != 1 {
				t.Errorf("from %s toward %c lies %s, not %s", from, facings[facing], got, to)
			}
		}
	}
	for to, want := range map[Hex]int{"1701": 0, "1801": 1, "1802": 2, "2530": 33, "0101": 16} {
		if got := Range("1701", to); got != want || Range(to, "1701") != want {
			t.Errorf("1701 to %s is %d, not %d", to, got, want)
		}
	}
}

func TestRead(t *testing.T) {
	for typed, want := range map[string]string{
		"1701 D 16":                     "1701 D 16",
		"1701d":                         "1701 D 7",
		"4230F/0.":                      "4230 F 0",
		"hex 0101, facing a, speed 31":  "0101 A 31",
		"2530A (hidden)":                "2530 A 7 HIDDEN",
		"":                              "hex is missing",
		"101 A":                         "four digits",
		"-101 A":                        "four digits",
		"4301 A":                        "off the map",
		"0131 A":                        "off the map",
		"0100 A":                        "off the map",
		"0001 A":                        "off the map",
		"1701":                          "facing is missing",
		"1701 16":                       "A to F",
		"1701 AB":                       "A to F",
		"1701 D 32":                     "0 to 31",
		"1701 D -1":                     "0 to 31",
		"1701 D 1.5":                    "0 to 31",
		"1701 D HIDDEN 8":               "last word",
		"1701 D hiden":                  "0 to 31",
		"1701 D 16 not hidden":          "Only HIDDEN",
		"1701 D 16 POSITION Talon 0101": "a line of its own",
	} {
		p, err := Standard.Read(typed, 7)
		if err == nil && p.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, %v; want %q", typed, p, err, want)
		}
	}
}

func TestACounterPointsTheWayItFaces(t *testing.T) {
	for facing := range facings {
		p := Plot{Size{5, 5}, []string{"Red", "Blue"}, []Counter{{"Kongo", 1, Position{Hex: "0203", Facing: facings[facing : facing+1]}}}}
		picture, err := png.Decode(bytes.NewReader(p.draw()))
		if err != nil {
			t.Fatal(err)
		}
		isCounter := func(sixths int) bool {
			at := toward(centre(Hex("0203").onGrid()), float64(sixths), hexSide/2)
			got, _ := color.RGBAModel.Convert(picture.At(int(at.X), int(at.Y))).(color.RGBA)
			return got.B < 64 && got.R > draw.Side(1).R/2
		}
		if !isCounter(facing) || isCounter(facing+3) {
			t.Errorf("facing %c: the bow is not ahead of the centre, with the notch behind", facings[facing])
		}
	}
}

func fleet(ships int) Plot {
	p := Plot{Size: Standard, Sides: []string{"Red"}}
	for i := range ships {
		p.Counters = append(p.Counters, Counter{rules.Seat(fmt.Sprint("Cruiser ", i)), 0, Position{Hex: Hex(fmt.Sprintf("01%02d", i+1)), Facing: "A"}})
	}
	return p
}

func TestAWideRangeChartIsCutIntoParts(t *testing.T) {
	var d rules.Document
	fleet(14).writeRanges(&d)
	// The ships lie in one column, so the first is 12 and 13 hexes from the last two.
	if got := fmt.Sprint(len(d.Blocks), d.Blocks[1].Lines, d.Blocks[1].Rows[0]); got != "2 [From 13 14] [1. Cruiser 0 12 13]" {
		t.Error(got)
	}
}

func BenchmarkDraw(b *testing.B) {
	p := fleet(2)
	for b.Loop() {
		p.draw()
	}
}
