package games

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nimgraph/graph"
	"nimgraph/graph/internal/notation"
	"nimgraph/graph/internal/sketch"
)

// A position of a sum is, for each part, a length and then the part's position.
type sum struct{ parts []graph.Game }

var _ graph.Sum = (*sum)(nil)

func (g *sum) Parts() []graph.Game { return slices.Clone(g.parts) }

func (g *sum) Split(p graph.Position) []graph.Position {
	parts := make([]graph.Position, len(g.parts))
	for i := range parts {
		end := 1 + p[0]
		parts[i], p = p[1:end:end], p[end:]
	}
	return parts
}

func (g *sum) Join(parts []graph.Position) graph.Position {
	var p graph.Position
	for _, part := range parts {
		p = append(append(p, len(part)), part...)
	}
	return p
}

func (g *sum) Name() string {
	names := make([]string, len(g.parts))
	for i, part := range g.parts {
		names[i] = part.Name()
	}
	return strings.Join(names, " + ")
}

func (g *sum) Traits() graph.Traits {
	all := graph.Traits{Finite: true}
	for _, part := range g.parts {
		t := graph.TraitsOf(part)
		all.Finite = all.Finite && t.Finite
		all.Ordered = all.Ordered || t.Ordered
		all.Pictorial = all.Pictorial || t.Pictorial
	}
	return all
}

func (g *sum) Format(p graph.Position) string {
	texts := make([]string, len(g.parts))
	for i, part := range g.Split(p) {
		texts[i] = g.parts[i].Format(part)
		// A drawn node's name could hold a +, or hide the next in a bracket or quote.
		if len(notation.Parts(texts[i]+"+0")) != 2 || strings.ContainsAny(texts[i], "+＋") {
			texts[i] = strconv.Quote(texts[i])
		}
	}
	return strings.Join(texts, " + ")
}

func (g *sum) Parse(text string) (graph.Position, error) {
	texts := notation.Parts(text)
	if one := texts[0]; len(texts) == 1 && strings.HasPrefix(one, "(") && strings.HasSuffix(one, ")") {
		texts = notation.Parts(one[1 : len(one)-1])
	}
	if len(texts) != len(g.parts) {
		return nil, fmt.Errorf("the game %s has %d parts, but this position has %d; give one for each part, with + between them", g.Name(), len(g.parts), len(texts))
	}
	parts := make([]graph.Position, len(g.parts))
	for i, part := range g.parts {
		var err error
		if parts[i], err = part.Parse(texts[i]); err != nil {
			return nil, fmt.Errorf("in part %d (%s), %w", i+1, part.Name(), err)
		}
	}
	return g.Join(parts), nil
}

func (g *sum) Options(p graph.Position, yield func(graph.Position) bool) error {
	var from, to int // where the moving part lies in p, its length included
	next := make(graph.Position, 0, len(p)+1)
	more, looped := true, false
	replace := func(option graph.Position) bool {
		if slices.Equal(option, p[from+1:to]) {
			if looped {
				return true // self-loops in two parts are one move of the sum
			}
			looped = true
		}
		next = append(append(next[:0], p[:from]...), len(option))
		next = append(append(next, option...), p[to:]...)
		more = yield(next)
		return more
	}
	for _, part := range g.parts {
		from, to = to, to+1+p[to]
		if err := part.Options(p[from+1:to:to], replace); err != nil || !more {
			return err
		}
	}
	return nil
}

func (g *sum) Narrate(from, to graph.Position) (graph.Move, error) {
	before, after := g.Split(from), g.Split(to)
	var changed []int
	for i := range g.parts {
		if !slices.Equal(before[i], after[i]) {
			changed = append(changed, i)
		}
	}
	if len(changed) > 1 {
		return illegal("it changes parts %d and %d of the sum, and a move changes one", changed[0]+1, changed[1]+1)
	}
	for i, part := range g.parts {
		if changed != nil && i != changed[0] {
			continue
		}
		// With no change, any part might have a self-loop.
		if move, err := graph.Narrate(part, before[i], after[i]); err != nil || move.Legal || changed != nil {
			family, _ := cutSpec(part.Name())
			move.Words += fmt.Sprintf(" (part %d, %s)", i+1, family)
			return move, err
		}
	}
	return illegal("it changes nothing")
}

func (g *sum) defaultStart() (graph.Position, bool) {
	parts := make([]graph.Position, len(g.parts))
	for i, part := range g.parts {
		var ok bool
		if parts[i], ok = DefaultStart(part); !ok {
			return nil, false
		}
	}
	return g.Join(parts), true
}

func (g *sum) Pictures(start graph.Position) func(graph.Position) graph.Picture {
	draw := make([]func(graph.Position) graph.Picture, len(g.parts))
	for i, first := range g.Split(start) {
		if illustrator, ok := g.parts[i].(graph.Illustrator); ok {
			draw[i] = illustrator.Pictures(first)
		} else {
			draw[i] = func(p graph.Position) graph.Picture { return sketch.Words(g.parts[i].Format(p)) }
		}
	}
	return func(p graph.Position) graph.Picture {
		pictures := make([]graph.Picture, len(g.parts))
		for i, part := range g.Split(p) {
			pictures[i] = draw[i](part)
		}
		return sketch.Sum(pictures)
	}
}
