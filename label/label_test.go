package label_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/multi"

	"nimgraph/graph"
	"nimgraph/graph/piles"
	"nimgraph/label"
)

// fixpoint labels a graph straight from the definitions, a round at a time.
func fixpoint(rows [][]int, play label.Play) []label.Label {
	now := slices.Repeat([]label.Label{{Outcome: label.D, Grundy: label.Undefined, Remoteness: label.Undefined}}, len(rows))
	for round := range len(rows) {
		before := slices.Clone(now)
		for at, row := range rows {
			var outcomes []label.Outcome
			var values []int
			for _, to := range row {
				outcomes, values = append(outcomes, before[to].Outcome), append(values, before[to].Grundy)
			}
			switch l := &now[at]; {
			case l.Outcome != label.D:
			case len(row) == 0 && play == label.Misere, slices.Contains(outcomes, label.P):
				l.Outcome, l.Remoteness = label.N, round
			case !slices.Contains(outcomes, label.D):
				l.Outcome, l.Remoteness = label.P, round
			}
			if play == label.Normal && !slices.Contains(values, label.Undefined) {
				for now[at].Grundy = 0; slices.Contains(values, now[at].Grundy); {
					now[at].Grundy++
				}
			}
		}
	}
	return now
}

func TestSolveAgainstTheDefinitions(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	seen := map[label.Outcome]int{}
	for trial := range 2000 {
		rows := make([][]int, 1+random.IntN(14))
		// A multigraph, since gonum's simple ones refuse self-loops.
		g := multi.NewDirectedGraph()
		nodes := make([]gonum.Node, len(rows))
		for i, id := range random.Perm(len(rows)) {
			nodes[i] = multi.Node(7*id - 20)
			g.AddNode(nodes[i])
		}
		for range random.IntN(3 * len(rows)) {
			from, to := random.IntN(len(rows)), random.IntN(len(rows))
			if to < from || random.IntN(4) < trial%5 {
				rows[from] = append(rows[from], to)
				g.SetLine(g.NewLine(nodes[from], nodes[to]))
			}
		}
		cyclic := slices.ContainsFunc(fixpoint(rows, label.Normal), func(l label.Label) bool { return l.Grundy == label.Undefined })
		for _, play := range []label.Play{label.Normal, label.Misere} {
			got, want := label.Solve(g, play), fixpoint(rows, play)
			for i, node := range nodes {
				seen[want[i].Outcome]++
				if got.Of(node.ID()) != want[i] || got.Cyclic() != cyclic {
					t.Fatalf("%v play on %v: node %d is %+v, want %+v; cyclic is %v", play, rows, i, got.Of(node.ID()), want[i], got.Cyclic())
				}
				for _, to := range rows[i] {
					if got.Winning(node.ID(), nodes[to].ID()) != (want[to].Outcome == label.P) {
						t.Fatalf("%v play on %v: wrong about the move from %d to %d", play, rows, i, to)
					}
				}
			}
			if l := got.Of(1000); l.Outcome != 0 {
				t.Fatalf("a missing node is %+v", l)
			}
		}
	}
	if min(seen[label.P], seen[label.N], seen[label.D]) < 1000 {
		t.Errorf("the trials are too much alike: %v", seen)
	}
}

func TestChainAMillionDeep(t *testing.T) {
	const depth = 1_000_000
	game := piles.New(piles.Rule{Options: func(n int, yield func(a, b int) bool) error {
		yield(0, n-1)
		return nil
	}}, false)
	g, err := graph.Build(game, graph.Position{depth}, graph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := label.Solve(g, label.Normal).Of(0), (label.Label{Outcome: label.P, Remoteness: depth}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEmptyGraph(t *testing.T) {
	if labels := label.Solve(multi.NewDirectedGraph(), label.Normal); labels.Cyclic() || labels.Of(0).Outcome != 0 {
		t.Errorf("got %+v", labels)
	}
}

func TestMex(t *testing.T) {
	for want, values := range [][]int{nil, {0, 2, 9}, {1, 0, 1, -1}, {2, 1, 0}} {
		if got := label.Mex(values); got != want {
			t.Errorf("the mex of %v is %d, not %d", values, want, got)
		}
	}
}
