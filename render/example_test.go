package render_test

import (
	"log"
	"os"

	"nimgraph/graph/games"
	"nimgraph/label/view"
	"nimgraph/render"
)

func ExampleWrite() {
	game, err := games.New("subtraction:1,2", games.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	v, err := view.New(game, []int{3}, view.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := render.Write(os.Stdout, v, render.Text, render.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// game: subtraction:1,2
	// start: 3
	// play: normal
	//
	// 3 P -> 2; 1
	// 2 N -> 1; 0
	// 1 N -> 0
	// 0 P
}
