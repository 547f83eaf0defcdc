package layout

import (
	"math"
	"slices"

	"nimgraph/render/internal/scene"
)

// A track is a number line that turns back at the edge of the page, as a snake
// does. Boxes and arcs are placed along a straight strip, whose x is the
// distance along the track, and the strip is then bent. Bending keeps arcs clear
// of boxes, and a move across a turn stays short.
type track struct {
	perLine int
	pitch   float64
	radius  float64
}

func (t track) straight() float64 { return float64(t.perLine) * t.pitch }
func (t track) lap() float64      { return t.straight() + 2*t.radius }

// along returns the strip's x for the middle of box number i.
func (t track) along(i int) float64 {
	return float64(i/t.perLine)*t.lap() + (float64(i%t.perLine)+0.5)*t.pitch
}

func (t track) bend(p scene.Point) scene.Point {
	line := max(math.Floor(p.X/t.lap()), 0)
	x, offset := p.X-line*t.lap(), p.Y
	back := int(line)%2 == 1
	if back {
		offset = -offset
	}
	q := scene.At(x, offset)
	if x > t.straight() {
		angle := (x - t.straight()) / (2 * t.radius) * math.Pi
		q = scene.At(t.straight()+(t.radius-offset)*math.Sin(angle), t.radius-(t.radius-offset)*math.Cos(angle))
	}
	if back {
		q.X = t.straight() - q.X
	}
	return q.Add(scene.At(0, line*2*t.radius))
}

// line sets the boxes in order along a track, with longer moves as arcs.
func line(g Graph, r *ranking, page scene.Point) *Layout {
	place := make([]int, len(g.Sizes))
	for i, id := range slices.Concat(r.rows...) {
		place[id] = i
	}
	var box scene.Point
	for _, size := range g.Sizes {
		box = scene.At(max(box.X, size.X), max(box.Y, size.Y))
	}
	var spans []int
	for _, e := range g.Edges {
		if span := place[e.To] - place[e.From]; span != 1 && span != 0 {
			spans = append(spans, max(span, -span))
		}
	}
	slices.Sort(spans)
	spans = slices.Compact(spans)
	longest := slices.Max(append(spans, 1))
	stretch := 1.0
	rise := func(span int) float64 { return 6 + g.Room.Y/3 + stretch*9*math.Pow(float64(span), 0.75) }

	t := track{len(place), box.X + 24 + g.Room.X, box.Y/2 + 1.3*rise(longest) + 6}
	if page == (scene.Point{}) {
		page = scene.At(900, 500)
	}
	// A straight line reads best while its text is legible. No arc may take
	// more than one turn.
	best, tooLong := 0.0, page.X < legible*t.straight()
	for perLine := len(place); tooLong && perLine >= min(max(longest, 5), len(place)); perLine-- {
		lines := float64((len(place) + perLine - 1) / perLine)
		size := scene.At(float64(perLine)*t.pitch+4*t.radius*min(lines-1, 1), lines*2*t.radius)
		if scale := min(Scale(size, page), 1.5) * math.Pow(0.97, min(lines, 6)); scale >= best {
			best, t.perLine = scale, perLine
		}
	}

	if t.perLine == len(place) {
		// One line leaves height to spare, and higher arcs are easier to follow.
		stretch = clamp(0.4*t.straight()*page.Y/page.X/(rise(longest)+box.Y), 1, 3)
	}

	l := &Layout{Sideways: true, OnLine: true}
	for id, size := range g.Sizes {
		l.Boxes = append(l.Boxes, scene.Around(t.bend(scene.At(t.along(place[id]), 0)), size))
	}
	for _, e := range g.Edges {
		from, to := scene.At(t.along(place[e.From]), 0), scene.At(t.along(place[e.To]), 0)
		a, b := g.Sizes[e.From].Mul(0.5), g.Sizes[e.To].Mul(0.5)
		var path scene.Path
		switch span := place[e.To] - place[e.From]; span {
		case 0:
			path = loop(scene.Around(transpose(from), transpose(g.Sizes[e.From]))).Map(transpose)
		case 1:
			path = scene.Polyline(from.Add(scene.At(a.X, 0)), to.Sub(scene.At(b.X, 0)))
		default:
			// Arcs take turns above and below, and longer ones begin nearer the middle.
			length := max(span, -span)
			level, _ := slices.BinarySearch(spans, length)
			side, way := float64(level%2*2-1), float64(span/length)
			inset := way * (0.6 - 0.4*float64(level/2)/float64(len(spans)/2+1))
			if span < 0 {
				inset /= 3
			}
			start, end := from.Add(scene.At(inset*a.X, side*a.Y)), to.Add(scene.At(-inset*b.X, side*b.Y))
			lift := rise(length)
			if low, high := min(place[e.From], place[e.To]), max(place[e.From], place[e.To]); low/t.perLine != high/t.perLine {
				// Arcs of one height would run together round the turn.
				lift *= 1.3 - 0.9*float64(high%t.perLine)/float64(length)
			}
			pull, height := min(math.Abs(end.X-start.X)/5, lift)*way, side*(box.Y/2+lift*4/3)
			path = scene.Path{start, scene.At(start.X+pull, height), scene.At(end.X-pull, height), end}
			path = clearOf(path, side*box.Y/2)
		}
		if place[e.From]/t.perLine != place[e.To]/t.perLine {
			l.Paths = append(l.Paths, smooth(scene.Path(path.Sample(max(16, t.radius/3))).Map(t.bend)))
		} else {
			l.Paths = append(l.Paths, path.Map(t.bend))
		}
	}
	return l
}

// clearOf leads an arc straight out to the height of the tallest box first.
func clearOf(arc scene.Path, y float64) scene.Path {
	start, end := arc[0], arc[3]
	if start.Y == y && end.Y == y {
		return arc
	}
	return append(scene.Polyline(start, scene.At(start.X, y)), arc[1], arc[2], scene.At(end.X, y)).LineTo(end)
}

// smooth returns a curve through the points.
func smooth(points []scene.Point) scene.Path {
	points = slices.Compact(points)
	tangent := func(i int) scene.Point { return points[min(i+1, len(points)-1)].Sub(points[max(i-1, 0)]).Unit() }
	path := scene.Path{points[0]}
	for i := 1; i < len(points); i++ {
		pull := points[i].Sub(points[i-1]).Len() / 3
		path = append(path, points[i-1].Add(tangent(i-1).Mul(pull)), points[i].Sub(tangent(i).Mul(pull)), points[i])
	}
	return path
}
