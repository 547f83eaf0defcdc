package graph

// An Illustrator is a game that can draw its positions.
type Illustrator interface {
	// Pictures returns a function that draws the positions of a game played
	// from start, so that each piece can keep its place from one to the next.
	Pictures(start Position) func(Position) Picture
}

// A Picture is a position as plain shapes. Lengths are in points, with the
// origin at the top left and y growing downwards.
type Picture struct {
	Width, Height float64
	Shapes        []Shape
}

// A Point is a place in a picture.
type Point struct{ X, Y float64 }

// A Shape is one mark in a picture. Later shapes cover earlier ones.
type Shape struct {
	Kind   ShapeKind
	Points []Point
	Ink    Ink
	Text   string
}

// ShapeKind says how to read a shape's points.
type ShapeKind int

// The kinds of shape.
const (
	Line    ShapeKind = iota // straight lines through the points
	Curve                    // a cubic Bézier curve with four control points
	Box                      // a filled rectangle between two corners
	Disc                     // a filled ellipse in the box between two corners
	Writing                  // Text, 9 points high, centred on one point
)

// Ink is a shape's role. The figure's theme chooses the colour.
type Ink int

// The inks.
const (
	Plain  Ink = iota // lines and writing; a filled shape hides what is behind it
	Piece             // a chip, a square, an edge that can be cut
	Danger            // the poisoned square
	Faint             // what has been taken away
)
