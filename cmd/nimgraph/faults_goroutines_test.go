package main

import (
	"sync"
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/games"
	"nimgraph/label"
)

// One game and one graph, whose predecessors are found on first use, are shared.
func TestGraphFromSeveralGoroutines(t *testing.T) {
	game, err := games.New("nim", games.Settings{})
	succeed(t, err)
	start := graph.Position{5, 7, 9}
	shared, err := graph.Build(game, start, graph.Limits{})
	succeed(t, err)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			own, err := graph.Build(game, start, graph.Limits{})
			if err != nil {
				t.Error(err)
				return
			}
			labels, arriving := label.Solve(shared, label.Normal), 0
			for id := range int64(own.Len()) {
				arriving += shared.To(id).Len()
				nimSum := 0
				for _, pile := range own.Position(id) {
					nimSum ^= pile
				}
				if got := labels.Of(id).Grundy; got != nimSum {
					t.Errorf("%v has the value %d, want %d", own.Position(id), got, nimSum)
				}
			}
			if arriving != own.Moves() {
				t.Errorf("%d moves arrive, and %d leave", arriving, own.Moves())
			}
		})
	}
	wg.Wait()
}
