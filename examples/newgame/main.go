// Newgame defines a game of its own, labels it and draws it. A knight stands on
// a chessboard, the players take turns to move it nearer to the corner 0,0, and
// whoever cannot move loses.
//
//	go run ./examples/newgame > knight.svg
package main

import (
	"fmt"
	"log"
	"os"

	"nimgraph/graph"
	"nimgraph/label"
	"nimgraph/label/view"
	"nimgraph/render"
)

type knight struct{}

func (knight) Name() string { return "knight" }

func (knight) Format(p graph.Position) string { return fmt.Sprintf("%d,%d", p[0], p[1]) }

func (knight) Parse(text string) (graph.Position, error) {
	p := graph.Position{0, 0}
	_, err := fmt.Sscanf(text, "%d,%d", &p[0], &p[1])
	return p, err
}

func (knight) Options(p graph.Position, yield func(graph.Position) bool) error {
	for _, jump := range [][2]int{{-2, -1}, {-2, 1}, {-1, -2}, {1, -2}} {
		x, y := p[0]+jump[0], p[1]+jump[1]
		if x >= 0 && y >= 0 && !yield(graph.Position{x, y}) {
			break
		}
	}
	return nil
}

func main() {
	start := graph.Position{3, 3}
	g, err := graph.Build(knight{}, start, graph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Fprintln(os.Stderr, g.Len(), "positions; the start is", label.Solve(g, label.Normal).Of(0).Outcome)

	v, err := view.New(knight{}, start, view.Options{Title: "Corner the knight"})
	if err != nil {
		log.Fatal(err)
	}
	if err := render.Write(os.Stdout, v, render.SVG, render.Options{}); err != nil {
		log.Fatal(err)
	}
}
