// Package sketch has the strokes from which games make their pictures.
package sketch

import (
	"strconv"
	"unicode/utf8"

	"nimgraph/graph"
)

// At is the point x, y.
func At(x, y float64) graph.Point { return graph.Point{X: x, Y: y} }

// Line is a line through the points.
func Line(ink graph.Ink, points ...graph.Point) graph.Shape {
	return graph.Shape{Kind: graph.Line, Ink: ink, Points: points}
}

// Box is a rectangle with its top left corner at x, y.
func Box(ink graph.Ink, x, y, width, height float64) graph.Shape {
	return graph.Shape{Kind: graph.Box, Ink: ink, Points: []graph.Point{At(x, y), At(x+width, y+height)}}
}

// Disc is an ellipse with the given centre and radii.
func Disc(ink graph.Ink, c graph.Point, rx, ry float64) graph.Shape {
	return graph.Shape{Kind: graph.Disc, Ink: ink, Points: []graph.Point{At(c.X-rx, c.Y-ry), At(c.X+rx, c.Y+ry)}}
}

// Writing is text centred on a point.
func Writing(c graph.Point, text string) graph.Shape {
	return graph.Shape{Kind: graph.Writing, Points: []graph.Point{c}, Text: text}
}

// Width is enough room for text as Writing.
func Width(text string) float64 { return 6 * float64(utf8.RuneCountInString(text)) }

// Row sets pictures side by side on one base line, with a sign between them.
func Row(pictures []graph.Picture, gap float64, sign string) graph.Picture {
	var row graph.Picture
	for _, p := range pictures {
		row.Height = max(row.Height, p.Height)
	}
	for i, p := range pictures {
		if i > 0 {
			if sign != "" {
				row.Shapes = append(row.Shapes, Writing(At(row.Width+gap/2, row.Height-5), sign))
			}
			row.Width += gap
		}
		for _, shape := range p.Shapes {
			moved := make([]graph.Point, len(shape.Points))
			for j, point := range shape.Points {
				moved[j] = At(point.X+row.Width, point.Y+row.Height-p.Height)
			}
			shape.Points = moved
			row.Shapes = append(row.Shapes, shape)
		}
		row.Width += p.Width
	}
	return row
}

// Chips draws piles as stacks of chips.
func Chips(sizes graph.Position) graph.Picture {
	if len(sizes) == 0 {
		return stack(0)
	}
	stacks := make([]graph.Picture, len(sizes))
	for i, n := range sizes {
		stacks[i] = stack(n)
	}
	return Row(stacks, 4, "")
}

func stack(n int) graph.Picture {
	const (
		width, chip = 15.0, 5.5
		countable   = 15 // a taller stack is drawn short, under its number
	)
	p := graph.Picture{Width: width, Height: max(float64(n), 1) * chip}
	if n > countable {
		size := strconv.Itoa(n)
		n, p.Width, p.Height = 4, max(width, Width(size)), 4*chip+22
		p.Shapes = append(p.Shapes, Writing(At(p.Width/2, 4), size))
		for i := range 3 {
			p.Shapes = append(p.Shapes, Disc(graph.Piece, At(p.Width/2, 12+3.2*float64(i)), 0.6, 0.6))
		}
	}
	if n == 0 {
		p.Shapes = append(p.Shapes, Line(graph.Faint, At(0, p.Height), At(width, p.Height)))
	}
	for i := range n {
		p.Shapes = append(p.Shapes, Disc(graph.Piece, At(p.Width/2, p.Height-(float64(i)+0.5)*chip), width/2, chip/2))
	}
	return p
}
