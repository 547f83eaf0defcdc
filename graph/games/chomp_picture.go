package games

import (
	"slices"

	"nimgraph/graph"
	"nimgraph/graph/internal/sketch"
)

const (
	boardWidth, boardHeight = 140.0, 90.0 // at most
	largestCell             = 11.0
	smallestCell            = 4.5 // below this, squares merge into bands
)

func (g chomp) Pictures(start graph.Position) func(graph.Position) graph.Picture {
	return func(p graph.Position) graph.Picture {
		frame := start
		for row, length := range p {
			if length > rowLength(start, row) {
				frame = p
			}
		}
		picture := chompBoard(frame, p)
		if g.bottomLeft {
			flip(picture)
		}
		return picture
	}
}

func chompBoard(frame, p graph.Position) graph.Picture {
	rows, columns := float64(len(frame)), float64(frame[0])
	cell := min(largestCell, boardHeight/rows, boardWidth/columns)
	if cell < smallestCell {
		return chompBands(frame, p, cell)
	}
	gap := cell / 8
	picture := graph.Picture{Width: columns*cell - gap, Height: rows*cell - gap}
	for row, length := range frame {
		for column := range length {
			ink := graph.Piece
			if column >= rowLength(p, row) {
				ink = graph.Faint
			}
			if row+column > 0 {
				picture.Shapes = append(picture.Shapes, sketch.Box(ink, float64(column)*cell, float64(row)*cell, cell-gap, cell-gap))
			}
		}
	}
	picture.Shapes = append(picture.Shapes, poison(cell-gap)...)
	return picture
}

// chompBands draws the outline of a board whose squares are too many to see.
func chompBands(frame, p graph.Position, cell float64) graph.Picture {
	const mostBands = 45
	rows, columns := len(frame), float64(frame[0])
	// A very thin board is drawn thicker than to scale.
	side := func(squares float64) float64 { return max(squares*cell, min(squares, 5)*smallestCell) }
	picture := graph.Picture{Width: side(columns), Height: side(float64(rows))}
	bands := min(rows, mostBands)
	height := picture.Height / float64(bands)
	draw := func(ink graph.Ink, board graph.Position) {
		length := func(band int) int { return rowLength(board, band*rows/bands) }
		for first, end := 0, 0; first < bands && length(first) > 0; first = end {
			for end < bands && length(end) == length(first) {
				end++
			}
			width := max(picture.Width*float64(length(first))/columns, 1)
			picture.Shapes = append(picture.Shapes, sketch.Box(ink, 0, float64(first)*height, width, float64(end-first)*height))
		}
	}
	if !slices.Equal(frame, p) {
		draw(graph.Faint, frame)
	}
	draw(graph.Piece, p)
	picture.Shapes = append(picture.Shapes, poison(smallestCell)...)
	return picture
}

// poison is crossed as well as coloured, so that it shows in greyscale.
func poison(side float64) []graph.Shape {
	near, far := side/4, side*3/4
	return []graph.Shape{
		sketch.Box(graph.Danger, 0, 0, side, side),
		sketch.Line(graph.Plain, sketch.At(near, near), sketch.At(far, far)),
		sketch.Line(graph.Plain, sketch.At(near, far), sketch.At(far, near)),
	}
}

func flip(picture graph.Picture) {
	for _, shape := range picture.Shapes {
		for i := range shape.Points {
			shape.Points[i].Y = picture.Height - shape.Points[i].Y
		}
		if shape.Kind == graph.Box {
			shape.Points[0].Y, shape.Points[1].Y = shape.Points[1].Y, shape.Points[0].Y
		}
	}
}
