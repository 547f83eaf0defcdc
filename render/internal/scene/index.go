package scene

import (
	"iter"
	"math"
)

// An Index finds which of many rectangles overlap a given one.
type Index struct {
	cells map[[2]int][]indexed
}

type indexed struct {
	id   int
	rect Rect
}

// NewIndex returns an empty index.
func NewIndex() *Index { return &Index{map[[2]int][]indexed{}} }

func cellsOf(r Rect) iter.Seq[[2]int] {
	const side = 48
	cell := func(x float64) int { return int(math.Floor(x / side)) }
	return func(yield func([2]int) bool) {
		for x := cell(r.Min.X); x <= cell(r.Max.X); x++ {
			for y := cell(r.Min.Y); y <= cell(r.Max.Y); y++ {
				if !yield([2]int{x, y}) {
					return
				}
			}
		}
	}
}

// Add enters a rectangle under a number.
func (x *Index) Add(id int, r Rect) {
	for cell := range cellsOf(r) {
		x.cells[cell] = append(x.cells[cell], indexed{id, r})
	}
}

// Overlapping yields the numbers of the rectangles that overlap r, some of them
// more than once.
func (x *Index) Overlapping(r Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		for cell := range cellsOf(r) {
			for _, entry := range x.cells[cell] {
				if entry.rect.Overlaps(r) && !yield(entry.id) {
					return
				}
			}
		}
	}
}
