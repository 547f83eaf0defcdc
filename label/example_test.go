package label_test

import (
	"fmt"

	"gonum.org/v1/gonum/graph/simple"

	"nimgraph/label"
)

func ExampleSolve() {
	g := simple.NewDirectedGraph()
	for _, move := range [][2]int{{1, 0}, {2, 1}, {2, 3}, {3, 2}} {
		g.SetEdge(g.NewEdge(simple.Node(move[0]), simple.Node(move[1])))
	}
	labels := label.Solve(g, label.Normal)
	for id := range int64(4) {
		fmt.Println(id, labels.Of(id).Outcome)
	}
	// Output:
	// 0 P
	// 1 N
	// 2 D
	// 3 D
}
