package theory_test

import (
	"fmt"
	"log"

	"nimgraph/graph"
	"nimgraph/graph/games"
	"nimgraph/graph/piles"
	"nimgraph/label"
	"nimgraph/label/theory"
)

func Example() {
	game, _ := games.New("nim", games.Settings{})
	solution, err := theory.NewSolver(game, label.Normal, graph.Limits{}).Solve("13,12,8")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Outcome, solution.Grundy)
	for _, term := range solution.Terms {
		for _, move := range term.Moves {
			fmt.Println(move.Words)
		}
	}
	// Output:
	// N 9
	// take 9 from the pile of 13
	// take 7 from the pile of 12
	// take 7 from the pile of 8
}

func ExampleNewTable() {
	game, _ := games.New("kayles", games.Settings{})
	table, err := theory.NewTable(game.(*piles.Game), label.Normal, 200, graph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("period", table.Period.Length, "from", table.Period.From)
	// Output: period 12 from 71
}
