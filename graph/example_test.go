package graph_test

import (
	"fmt"
	"log"
	"strconv"

	"nimgraph/graph"
)

// oneOrTwo is the game of taking 1 or 2 from a pile.
type oneOrTwo struct{}

func (oneOrTwo) Name() string                   { return "one or two" }
func (oneOrTwo) Format(p graph.Position) string { return strconv.Itoa(p[0]) }

func (oneOrTwo) Parse(text string) (graph.Position, error) {
	n, err := strconv.Atoi(text)
	return graph.Position{n}, err
}

func (oneOrTwo) Options(p graph.Position, yield func(graph.Position) bool) error {
	for k := 1; k <= min(2, p[0]); k++ {
		if !yield(graph.Position{p[0] - k}) {
			break
		}
	}
	return nil
}

func ExampleBuild() {
	g, err := graph.Build(oneOrTwo{}, graph.Position{5}, graph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Len(), "positions and", g.Moves(), "moves")
	// Output: 6 positions and 9 moves
}
