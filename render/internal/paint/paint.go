// Package paint writes scenes as SVG, PNG, PDF and TikZ.
package paint

import (
	"math"
	"strconv"

	"nimgraph/render/internal/scene"
)

// appendNumber writes x to two decimals at most. It is several times as fast as
// strconv's floats, of which a dense graph has a million.
func appendNumber(b []byte, x float64) []byte {
	n := int64(math.Round(x * 100))
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	b = strconv.AppendInt(b, n/100, 10)
	if n%100 != 0 {
		b = append(b, '.', byte('0'+n/10%10))
		if n%10 != 0 {
			b = append(b, byte('0'+n%10))
		}
	}
	return b
}

func number(x float64) string { return string(appendNumber(nil, x)) }

// outlineOf returns any shape but text as a path.
func outlineOf(s scene.Shape) scene.Path {
	if s.Kind == scene.Stroke || s.Kind == scene.Polygon {
		return s.Path
	}
	const arc = 0.5523 // a quarter circle's control points, as a share of its radius
	low, high := s.Rect.Min, s.Rect.Max
	r := scene.At(s.Radius, s.Radius)
	if s.Kind == scene.Ellipse {
		r = s.Rect.Size().Mul(0.5)
	}
	path := scene.Path{scene.At(low.X+r.X, low.Y)}
	for _, c := range [][3]scene.Point{
		{{X: high.X - r.X, Y: low.Y}, {X: high.X, Y: low.Y}, {X: high.X, Y: low.Y + r.Y}},
		{{X: high.X, Y: high.Y - r.Y}, high, {X: high.X - r.X, Y: high.Y}},
		{{X: low.X + r.X, Y: high.Y}, {X: low.X, Y: high.Y}, {X: low.X, Y: high.Y - r.Y}},
		{{X: low.X, Y: low.Y + r.Y}, low, {X: low.X + r.X, Y: low.Y}},
	} {
		if s.Kind == scene.Box {
			path = path.LineTo(c[0])
		}
		if r != (scene.Point{}) {
			path = append(path, c[0].Towards(c[1], arc), c[2].Towards(c[1], arc), c[2])
		}
	}
	return path
}

// A tracer is a library's way of being told a path.
type tracer struct {
	move, line func(x, y float64)
	curve      func(x1, y1, x2, y2, x, y float64)
}

func (t tracer) trace(path scene.Path) {
	t.move(path[0].X, path[0].Y)
	for i := 0; i+3 < len(path); i += 3 {
		if a, b, c := path[i+1], path[i+2], path[i+3]; path.Straight(i) {
			t.line(c.X, c.Y)
		} else {
			t.curve(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	}
}

// Lacking returns the characters in the scenes for which has is false, once each.
func Lacking(scenes []*scene.Scene, has func(rune) bool) []rune {
	var lacking []rune
	seen := map[rune]bool{}
	for _, s := range scenes {
		for _, group := range s.Groups {
			for _, shape := range group.Shapes {
				for _, r := range shape.Text {
					if r > '~' && !seen[r] && !has(r) {
						seen[r], lacking = true, append(lacking, r)
					}
				}
			}
		}
	}
	return lacking
}
