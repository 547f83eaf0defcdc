package games_test

import (
	"fmt"
	"log"

	"nimgraph/graph"
	"nimgraph/graph/games"
	"nimgraph/label"
)

func Example() {
	game, err := games.New("chomp", games.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	start, err := game.Parse("2x3")
	if err != nil {
		log.Fatal(err)
	}
	g, err := graph.Build(game, start, graph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	labels := label.Solve(g, label.Normal)
	for _, to := range g.Followers(0) {
		if labels.Winning(0, int64(to)) {
			next := g.Position(int64(to))
			move, _ := graph.Narrate(game, start, next)
			fmt.Printf("%s, leaving %s\n", move.Words, game.Format(next))
		}
	}
	// Output: bite at row 2, column 3, leaving 3,2
}
