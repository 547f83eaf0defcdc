package scene

import "math"

// A Point is a place on the page, in points from the top left.
type Point struct{ X, Y float64 }

// At is the point x, y.
func At(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns p's distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit returns the vector of length one along p, or downwards if p is zero.
func (p Point) Unit() Point {
	if p.Len() == 0 {
		return Point{0, 1}
	}
	return p.Mul(1 / p.Len())
}

// Normal returns p turned by a right angle.
func (p Point) Normal() Point { return Point{-p.Y, p.X} }

// Towards returns the point the fraction t of the way from p to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// A Rect is a rectangle with its sides along the page's.
type Rect struct{ Min, Max Point }

// Around returns the rectangle of the given size and centre.
func Around(centre, size Point) Rect {
	return Rect{centre.Sub(size.Mul(0.5)), centre.Add(size.Mul(0.5))}
}

// Size returns r's width and height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Centre returns the middle of r.
func (r Rect) Centre() Point { return r.Min.Towards(r.Max, 0.5) }

// Grow returns r with each side moved outwards by d.
func (r Rect) Grow(d float64) Rect { return Rect{r.Min.Sub(Point{d, d}), r.Max.Add(Point{d, d})} }

// Union returns the least rectangle that holds r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)}, Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

// Overlaps reports whether r and s share more than an edge.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool { return r.Overlaps(Rect{p, p}) }

// A Path is a first point, then three for each cubic Bézier segment. A straight
// segment has its control points on its ends.
type Path []Point

// Polyline returns the path of straight lines through the points.
func Polyline(points ...Point) Path {
	path := Path{points[0]}
	for _, p := range points[1:] {
		path = path.LineTo(p)
	}
	return path
}

// End returns the last point of p.
func (p Path) End() Point { return p[len(p)-1] }

// LineTo appends a straight segment.
func (p Path) LineTo(to Point) Path { return append(p, p.End(), to, to) }

// Straight reports whether the segment that begins at index i is a line.
func (p Path) Straight(i int) bool { return p[i] == p[i+1] && p[i+2] == p[i+3] }

// head returns the segment that begins at index i, up to the parameter t.
func (p Path) head(i int, t float64) [4]Point {
	a, b, c := p[i].Towards(p[i+1], t), p[i+1].Towards(p[i+2], t), p[i+2].Towards(p[i+3], t)
	d, e := a.Towards(b, t), b.Towards(c, t)
	end := d.Towards(e, t)
	if p.Straight(i) {
		return [4]Point{p[i], p[i], end, end}
	}
	return [4]Point{p[i], a, d, end}
}

// Sample returns points along p that are at most step apart.
func (p Path) Sample(step float64) []Point {
	points := []Point{p[0]}
	for i := 0; i+3 < len(p); i += 3 {
		// A Bézier curve's speed is at most three times its longest leg.
		speed := 3 * max(p[i+1].Sub(p[i]).Len(), p[i+2].Sub(p[i+1]).Len(), p[i+3].Sub(p[i+2]).Len())
		n := math.Ceil(speed / step)
		for k := 1.0; k <= n; k++ {
			points = append(points, p.head(i, k/n)[3])
		}
	}
	return points
}

// Bounds returns a rectangle that holds p closely.
func (p Path) Bounds() Rect {
	r := Rect{p[0], p[0]}
	for i := 0; i+3 < len(p); i += 3 {
		r = r.Union(Rect{p[i+3], p[i+3]})
		if within := r.Grow(0.5); within.Contains(p[i+1]) && within.Contains(p[i+2]) {
			continue
		}
		for t := 0.125; t < 1; t += 0.125 {
			q := p.head(i, t)[3]
			r = r.Union(Rect{q, q})
		}
	}
	return r
}

// Trim returns p without the stretch that is within length of its end.
func (p Path) Trim(length float64) Path {
	tip, i := p.End(), len(p)-4
	for i > 0 && p[i].Sub(tip).Len() < length {
		i -= 3
	}
	low, high := 0.0, 1.0
	for range 12 {
		if t := (low + high) / 2; p.head(i, t)[3].Sub(tip).Len() > length {
			low = t
		} else {
			high = t
		}
	}
	last := p.head(i, low)
	return append(p[:i:i], last[:]...)
}

// Map returns p with f applied to each of its points.
func (p Path) Map(f func(Point) Point) Path {
	mapped := make(Path, len(p))
	for i, point := range p {
		mapped[i] = f(point)
	}
	return mapped
}
