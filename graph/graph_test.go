package graph_test

import (
	"slices"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/testgraph"
	"gonum.org/v1/gonum/graph/topo"

	"nimgraph/graph"
)

// builder makes a game of one of gonum's test graphs, adding a start with a move
// to every node so that all are reached, in order.
func builder(t *testing.T) testgraph.Builder {
	return func(nodes []gonum.Node, lines []testgraph.WeightedLine, self, absent float64) (gonum.Graph, []gonum.Node, []testgraph.Edge, float64, float64, bool) {
		all := []gonum.Node{simple.Node(0)}
		rows := make([][]int, len(nodes)+1)
		var edges []testgraph.Edge
		add := func(from, to int) {
			if !slices.Contains(rows[from], to) {
				rows[from], edges = append(rows[from], to), append(edges, simple.Edge{F: simple.Node(from), T: simple.Node(to)})
			}
		}
		numbers := map[int64]int{}
		for i, node := range nodes {
			numbers[node.ID()], all = i+1, append(all, simple.Node(i+1))
			add(0, i+1)
		}
		for _, line := range lines {
			add(numbers[line.From().ID()], numbers[line.To().ID()])
		}
		game := moves(func(p graph.Position, yield func(graph.Position) bool) error {
			for _, to := range rows[p[0]] {
				if !yield(graph.Position{to}) {
					break
				}
			}
			return nil
		})
		return build(t, game, 0), all, edges, self, absent, true
	}
}

func TestGonumConformance(t *testing.T) {
	b := builder(t)
	testgraph.ReturnAllNodes(t, b, true)
	testgraph.NodeExistence(t, b)
	testgraph.EdgeExistence(t, b, true)
	testgraph.ReturnAdjacentNodes(t, b, true, true)
}

func TestGonumAlgorithms(t *testing.T) {
	g := build(t, countdown(3), 10)
	sorted, err := topo.Sort(g)
	if err != nil || len(sorted) != 11 {
		t.Fatal(sorted, err)
	}
	for i, node := range sorted {
		if got := g.Position(node.ID())[0]; got != 10-i {
			t.Errorf("place %d holds %d", i, got)
		}
	}
	end, _ := g.ID(graph.Position{0})
	if length := path.DijkstraFrom(g.Node(0), g).WeightTo(end); length != 4 {
		t.Errorf("the shortest play has %v moves, want 4", length)
	}
	if g.Node(11) != nil || g.From(-1) != gonum.Empty || g.To(11) != gonum.Empty || g.Edge(0, 1<<32+1) != nil {
		t.Error("the graph has something for an ID that it lacks")
	}
}
