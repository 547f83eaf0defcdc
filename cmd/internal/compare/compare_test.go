package main

import (
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/games"
	"nimgraph/label"
)

func TestCountNim(t *testing.T) {
	// Nim from 1,2,3 is small enough to count by hand.
	if got, want := countNim(0, 1, 2, 3), (answer{14, 38, 0}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSolversMustAgree(t *testing.T) {
	ours := []byte(`{"outcome": "P", "positions": 14, "moves": 38, "grundy": 0}`)
	for theirs, same := range map[string]bool{
		`{"positions": 14, "moves": 38, "grundy": 0}`: true,
		`{"positions": 14, "moves": 37, "grundy": 0}`: false,
		`{"positions": 14, "moves": 38, "grundy": 1}`: false,
		``: false,
	} {
		if _, err := agreed(ours, []byte(theirs)); (err == nil) != same {
			t.Errorf("against %s: got %v", theirs, err)
		}
	}
}

// BenchmarkEngine is the work of the first rows within one process, for profiling.
func BenchmarkEngine(b *testing.B) {
	for _, work := range [][2]string{{"nim", "20,25,30,35"}, {"chomp", "10x10"}, {"nim", "30,40,50,60"}} {
		b.Run(work[0]+" "+work[1], func(b *testing.B) {
			game, err := games.New(work[0], games.Settings{})
			if err != nil {
				b.Fatal(err)
			}
			start, err := game.Parse(work[1])
			if err != nil {
				b.Fatal(err)
			}
			moves := 0
			for b.Loop() {
				g, err := graph.Build(game, start, graph.Limits{})
				if err != nil {
					b.Fatal(err)
				}
				label.Solve(g, label.Normal)
				moves += g.Moves()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/move")
		})
	}
}
