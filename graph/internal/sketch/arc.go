package sketch

import (
	"math"

	"nimgraph/graph"
)

// An Arc is the control points of a cubic Bézier curve.
type Arc [4]graph.Point

// Distance is how far apart two points are.
func Distance(a, b graph.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// Towards is the point at a distance from p, at an angle anticlockwise from east.
func Towards(p graph.Point, angle, distance float64) graph.Point {
	return At(p.X+distance*math.Cos(angle), p.Y-distance*math.Sin(angle))
}

func between(a, b graph.Point, t float64) graph.Point { return At(a.X+t*(b.X-a.X), a.Y+t*(b.Y-a.Y)) }

// Bent joins two distinct points, its middle lying bend to one side.
func Bent(a, b graph.Point, bend float64) Arc {
	scale := bend * 4 / 3 / Distance(a, b)
	aside := func(t float64) graph.Point {
		p := between(a, b, t)
		return At(p.X+scale*(b.Y-a.Y), p.Y-scale*(b.X-a.X))
	}
	return Arc{a, aside(0.25), aside(0.75), b}
}

// Loop leaves p in the given direction and comes back.
func Loop(p graph.Point, angle, size float64) Arc {
	const spread = 0.7
	return Arc{p, Towards(p, angle-spread, size), Towards(p, angle+spread, size), p}
}

// Route returns the arc from a to b, bent as nearly as it can be by the amount
// preferred, that has the fewest points blocked.
func Route(a, b graph.Point, preferred float64, blocked func(graph.Point) bool) Arc {
	const step, tries = 2, 16
	best, fewest := Arc{}, math.MaxInt
	for i := 0; i <= tries && fewest > 0; i++ {
		for _, side := range []float64{1, -1} {
			arc, n := Bent(a, b, preferred+side*step*float64(i)), 0
			for _, p := range arc.Samples() {
				if blocked(p) {
					n++
				}
			}
			if n < fewest {
				best, fewest = arc, n
			}
		}
	}
	return best
}

// blossom is de Casteljau's construction with a parameter for each round.
func (c Arc) blossom(r, s, t float64) graph.Point {
	p, q, u := between(c[0], c[1], r), between(c[1], c[2], r), between(c[2], c[3], r)
	return between(between(p, q, s), between(q, u, s), t)
}

// Samples returns points along the arc, a few points apart, ends included.
func (c Arc) Samples() []graph.Point {
	n := min(8+int(Distance(c[0], c[3])/2), 200)
	points := make([]graph.Point, n+1)
	for i := range points {
		t := float64(i) / float64(n)
		points[i] = c.blossom(t, t, t)
	}
	return points
}

// Trimmed returns the arc without the stretches at its ends that are hidden.
func (c Arc) Trimmed(hidden func(graph.Point) bool) Arc {
	const step = 0.01
	s, t := 0.0, 1.0
	for s < 0.45 && hidden(c.blossom(s, s, s)) {
		s += step
	}
	for t > 0.55 && hidden(c.blossom(t, t, t)) {
		t -= step
	}
	return Arc{c.blossom(s, s, s), c.blossom(s, s, t), c.blossom(s, t, t), c.blossom(t, t, t)}
}

// Shape returns the arc as a Curve, or as a Line if it is straight.
func (c Arc) Shape(ink graph.Ink) graph.Shape {
	if Distance(c[0], c[1])+Distance(c[1], c[2])+Distance(c[2], c[3]) < Distance(c[0], c[3])+1e-6 {
		return Line(ink, c[0], c[3])
	}
	return graph.Shape{Kind: graph.Curve, Ink: ink, Points: c[:]}
}
