package figure

import (
	"math"
	"slices"

	"nimgraph/label/view"
	"nimgraph/render/internal/scene"
)

// A pen is how one kind of arrow is drawn.
type pen struct {
	name        string
	color       scene.Color
	width, head float64
	dash        float64
	crossed     bool
}

// penFor lets the moves that do not win fade as they grow many. They fade less
// if all must be followed alike, as in a proof or on a question sheet.
func (t Theme) penFor(winning bool, mark view.Mark, arrows int, alike bool) pen {
	crowd := math.Min(math.Max(math.Log(float64(arrows)/50)/math.Log(20), 0), 1)
	switch {
	case mark == view.Wrong:
		return pen{"illegal move", t.pen, 1.5, 8, 0, true}
	case mark == view.Flagged:
		return pen{"marked move", t.pen, 2.2, 9, 0, false}
	case mark == view.Missing:
		return pen{"missing move", t.pen, 1.1, 7, 3.5, false}
	case winning:
		return pen{"winning move", t.winning, 2 - 0.6*crowd, 8.5 - 1.5*crowd, 0, false}
	case alike:
		return pen{"move", t.fade(t.move, 0.2*crowd), 0.9 - 0.4*crowd, 6.5 - 1.5*crowd, 0, false}
	}
	return pen{"move", t.fade(t.move, 0.55*crowd), 0.9 - 0.4*crowd, 6.5 - 1.5*crowd, 0, false}
}

// draw returns the line first, which stops inside the head so that the tip is sharp.
func (p pen) draw(path scene.Path) []scene.Shape {
	tip := path.End()
	back := path.Trim(p.head).End().Sub(tip).Unit()
	base, side := tip.Add(back.Mul(p.head)), back.Normal().Mul(0.38*p.head)
	shapes := []scene.Shape{
		{Kind: scene.Stroke, Path: path.Trim(0.8 * p.head), Line: p.color, Width: p.width, Dash: p.dash},
		{Kind: scene.Polygon, Role: scene.HeadRole, Path: scene.Polyline(tip, base.Add(side), base.Sub(side)), Fill: p.color},
	}
	if p.crossed {
		middle := along(path)(0.5)
		for _, arm := range []scene.Point{{X: 4.5, Y: 4.5}, {X: 4.5, Y: -4.5}} {
			shapes = append(shapes, scene.Shape{Kind: scene.Stroke, Path: scene.Polyline(middle.Sub(arm), middle.Add(arm)), Line: p.color, Width: 2})
		}
	}
	return shapes
}

func (t Theme) glow(path scene.Path) scene.Shape {
	return scene.Shape{Kind: scene.Stroke, Path: path.Trim(3), Line: t.highlight, Width: 6.5}
}

// along returns a function that gives the point at a fraction of a path's length.
func along(path scene.Path) func(fraction float64) scene.Point {
	points := path.Sample(max(3, path.End().Sub(path[0]).Len()/30))
	lengths := make([]float64, len(points))
	for i := 1; i < len(points); i++ {
		lengths[i] = lengths[i-1] + points[i].Sub(points[i-1]).Len()
	}
	return func(fraction float64) scene.Point {
		length := fraction * lengths[len(lengths)-1]
		i, _ := slices.BinarySearch(lengths, length)
		if i == 0 {
			return points[0]
		}
		return points[i-1].Towards(points[i], (length-lengths[i-1])/(lengths[i]-lengths[i-1]))
	}
}

// startMarker is the word "start" and an arrow to the box from a direction.
func (t Theme) startMarker(box scene.Rect, from scene.Point) []scene.Shape {
	const length, size = 18.0, 12.0
	half := box.Size().Mul(0.5)
	tip := box.Centre().Add(scene.At(from.X*(half.X+0.5), from.Y*(half.Y+0.5)))
	tail := tip.Add(from.Mul(length))
	word := tail.Add(scene.At(from.X*15, from.Y*7+3.8))
	return append(pen{color: t.Ink, width: 1.3, head: 7}.draw(scene.Polyline(tail, tip)), text("start", word, size, t.Ink))
}

// cutMarker is a fan of dotted stubs, for the moves that are not shown.
func (t Theme) cutMarker(box scene.Rect, sideways bool) []scene.Shape {
	root, out := scene.At(box.Centre().X, box.Max.Y), scene.At(0, 1)
	if sideways {
		root, out = scene.At(box.Max.X, box.Centre().Y), scene.At(1, 0)
	}
	var shapes []scene.Shape
	for _, lean := range []float64{-1, 0, 1} {
		for _, reach := range []float64{3.5, 7, 10.5} {
			dot := root.Add(out.Mul(reach)).Add(out.Normal().Mul(lean * (3 + 0.55*reach)))
			shapes = append(shapes, scene.Shape{Kind: scene.Ellipse, Rect: scene.Around(dot, scene.At(1.8, 1.8)), Fill: t.muted})
		}
	}
	return shapes
}
