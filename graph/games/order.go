package games

import (
	"fmt"
	"slices"

	"nimgraph/graph"
)

// An order is the rules of poset Chomp on any partial order: remove an element
// and all above it. A position lists the numbers of its elements, ascending.
type order struct {
	atMost func(a, b int) bool
	label  func(element int) string
	// For moves in words: "and its multiples", "which is a multiple of it".
	andAbove, whichIsAbove string
}

func (order) Traits() graph.Traits { return graph.Traits{Finite: true} }

func (o order) Options(p graph.Position, yield func(graph.Position) bool) error {
	next := make(graph.Position, 0, len(p))
	for _, removed := range p {
		next = next[:0]
		for _, element := range p {
			if !o.atMost(removed, element) {
				next = append(next, element)
			}
		}
		if !yield(next) {
			break
		}
	}
	return nil
}

func (o order) Narrate(from, to graph.Position) (graph.Move, error) {
	if come := without(to, from); len(come) > 0 {
		return illegal("it adds %s", o.label(o.minimal(come)))
	}
	gone := without(from, to)
	if len(gone) == 0 {
		return illegal("it changes nothing")
	}
	removed := o.minimal(gone)
	above := func(element int) bool { return o.atMost(removed, element) }
	if i := slices.IndexFunc(to, above); i >= 0 {
		return illegal("it removes %s but leaves %s, %s", o.label(removed), o.label(to[i]), o.whichIsAbove)
	}
	if others := slices.DeleteFunc(gone, above); len(others) > 0 {
		return illegal("it removes both %s and %s, which takes two moves", o.label(removed), o.label(o.minimal(others)))
	}
	move := graph.Move{Legal: true, Short: "remove " + o.label(removed)}
	move.Words = move.Short
	if len(from)-len(to) > 1 {
		move.Words += " " + o.andAbove
	}
	return move, nil
}

// minimal returns one of the elements that has none of the others below it.
func (o order) minimal(elements []int) int {
	least := elements[0]
	for _, element := range elements {
		if o.atMost(element, least) {
			least = element
		}
	}
	return least
}

func (o order) Format(p graph.Position) string {
	text := []byte{'{'}
	for i, element := range p {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, o.label(element)...)
	}
	return string(append(text, '}'))
}

// without returns the members of a that the ascending list b lacks.
func without(a, b []int) []int {
	return slices.DeleteFunc(slices.Clone(a), func(n int) bool {
		_, found := slices.BinarySearch(b, n)
		return found
	})
}

// setOf returns the position of the elements, reusing their memory.
func setOf(elements []int) (graph.Position, error) {
	slices.Sort(elements)
	elements = slices.Compact(elements)
	if len(elements) > maxPieces {
		return nil, fmt.Errorf("it has %d elements, and the limit is %d; use a smaller position", len(elements), maxPieces)
	}
	return elements, nil
}
