package civilwar

import (
	"slices"

	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/hex"
)

func (w *worklist) drawField() {
	w.doc.Picture("field.png", "Both armies, and every courier on the road", w.ground.Sketch(w.field()))
}

// field shows everyone, and each courier as far along as his time is.
func (w *worklist) field() ground.View {
	view := ground.View{Title: w.doc.Subject, Whole: true, Sides: w.Sides}
	for _, c := range w.Commanders.where(func(c *commander) bool { return c.onMap() && !c.Aide }) {
		mark := ground.Mark{Name: string(c.Name), Hex: c.Hex, Side: slices.Index(w.Sides, c.Side), Kind: ground.Leader}
		if c.player() {
			mark.Kind = ground.Player
		}
		view.Marks = append(view.Marks, mark)
	}
	// Many couriers ride the same way, which is found and drawn once.
	ways := map[[2]hex.Hex][]hex.Hex{}
	for _, d := range w.dispatchesWhere(w.riding) {
		side, ends := slices.Index(w.Sides, w.Commanders.find(d.From).Side), [2]hex.Hex{d.Origin, d.Target}
		way, drawn := ways[ends]
		if !drawn {
			way = w.ground.Path(d.Origin, d.Target, nil)
			ways[ends], view.Routes = way, append(view.Routes, ground.Route{Hexes: way, Side: side})
		}
		at := d.Origin
		if len(way) > 0 {
			at = way[(len(way)-1)*(w.turn()-d.Sent+1)/(*d.Due-d.Sent+1)]
		}
		view.Marks = append(view.Marks, ground.Mark{Name: "to " + string(d.To), Hex: at, Side: side, Kind: ground.Courier})
	}
	return view
}
