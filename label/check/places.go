package check

import (
	"fmt"
	"slices"

	"nimgraph/graph"
	"nimgraph/graph/drawing"
	"nimgraph/label"
)

// A place is one position, however often and however it is written. A start or
// the end of a missing move is a place even if it is not drawn.
type place struct {
	index    int
	position graph.Position
	nodes    []int // where it is drawn
	line     int   // of its first label, or else of its first node
	labels   []drawing.Label
	goesOn   bool

	followers []*place // by legal arrows
	leaders   []*place
	leadsTo   map[*place]bool

	// The rest is filled in by a judge.
	truth   *label.Label
	claims  outcomes
	faulty  bool // it has a wrong Grundy value, from which nothing can be proved
	granted bool // terminal or known, so its label needs no reason
	proved  bool
	missed  *place // the undrawn move that a wrong label's message names
}

// An arrow is a drawn arrow with the game's verdict. An end is nil if it is no
// position, and then there is no verdict.
type arrow struct {
	drawing.Arrow
	from, to  *place
	move      graph.Move
	backwards bool
}

func (p *place) drawn() bool { return len(p.nodes) > 0 }

func (p *place) add(index int, n drawing.Node) {
	if len(p.labels) == 0 && len(n.Labels) > 0 {
		p.line = n.Labels[0].Line
	} else if !p.drawn() {
		p.line = n.Line
	}
	p.nodes = append(p.nodes, index)
	p.labels = append(p.labels, n.Labels...)
	p.goesOn = p.goesOn || n.GoesOn
}

func (r *Resolved) placeOf(position graph.Position) *place {
	key := position.Key()
	p := r.byKey[key]
	if p == nil {
		p = &place{index: len(r.places), position: slices.Clone(position), line: r.drawing.Line}
		r.byKey[key], r.places = p, append(r.places, p)
	}
	return p
}

// link asks the game about each arrow.
func (r *Resolved) link() (err error) {
	for _, drawn := range r.drawing.Arrows {
		if r.Nodes[drawn.To].Title {
			continue
		}
		a := arrow{Arrow: drawn, from: r.ofNode[drawn.From], to: r.ofNode[drawn.To]}
		if a.from != nil && a.to != nil {
			if a.move, err = graph.Narrate(r.Game, a.from.position, a.to.position); err != nil {
				return fmt.Errorf("line %d: %w", a.Line, err)
			}
			if !a.move.Legal {
				reverse, err := graph.Narrate(r.Game, a.to.position, a.from.position)
				a.backwards = err == nil && reverse.Legal
			}
		}
		if a.move.Legal && !a.from.leadsTo[a.to] {
			if a.from.leadsTo == nil {
				a.from.leadsTo = map[*place]bool{}
			}
			a.from.leadsTo[a.to] = true
			a.from.followers, a.to.leaders = append(a.from.followers, a.to), append(a.to.leaders, a.from)
		}
		r.arrows = append(r.arrows, a)
	}
	return nil
}

// vertex numbers the places first, and then the nodes that are no position, so
// that paths can pass through those too.
func (r *Resolved) vertex(node int) int {
	if p := r.ofNode[node]; p != nil {
		return p.index
	}
	return len(r.places) + node
}

// paths lists where each vertex leads, by the arrows that count.
func (r *Resolved) paths(counts func(arrow) bool) [][]int {
	next := make([][]int, len(r.places)+len(r.Nodes))
	for _, a := range r.arrows {
		if from := r.vertex(a.From); counts(a) {
			next[from] = append(next[from], r.vertex(a.To))
		}
	}
	return next
}

func (r *Resolved) findStarts() {
	for _, p := range r.places {
		if slices.ContainsFunc(p.nodes, func(n int) bool { return r.drawing.Nodes[n].Start }) {
			r.starts = append(r.starts, p)
		}
	}
	if len(r.starts) > 0 {
		return
	}
	// Where an illegal arrow closes a cycle, the top is where no move leads.
	var order []int
	for _, led := range []bool{false, true} {
		for _, p := range r.places {
			if len(p.leaders) > 0 == led {
				order = append(order, p.index)
			}
		}
	}
	// A backwards arrow may point at the top, but a position with no arrow out is not that.
	next := r.paths(func(arrow) bool { return true })
	for _, i := range tops(r.paths(func(a arrow) bool { return !a.backwards || len(next[a.to.index]) == 0 }), order) {
		r.starts = append(r.starts, r.places[i])
	}
}

// tops returns, ascending, the fewest candidates from which all candidates can
// be reached. Of those on one cycle it takes the first.
func tops(next [][]int, candidates []int) []int {
	for range 2 { // a root of the first pass can only be reached from a later one
		var roots []int
		seen := make([]bool, len(next))
		for _, v := range candidates {
			if !seen[v] {
				roots = append(roots, v)
				flood(next, seen, v)
			}
		}
		slices.Reverse(roots)
		candidates = roots
	}
	slices.Sort(candidates)
	return candidates
}

func flood(next [][]int, seen []bool, from int) {
	seen[from] = true
	for stack := []int{from}; len(stack) > 0; {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, w := range next[v] {
			if !seen[w] {
				seen[w], stack = true, append(stack, w)
			}
		}
	}
}
