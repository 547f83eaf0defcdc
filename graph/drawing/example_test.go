package drawing_test

import (
	"fmt"
	"strings"

	"nimgraph/graph/drawing"
)

func ExampleRead() {
	const typed = "game: nim\n(1,2) N -> (1,1) P; (2)\n"
	drawings, err := drawing.Read("homework.txt", strings.NewReader(typed), nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	d := drawings[0]
	for _, a := range d.Arrows {
		fmt.Printf("line %d: in %s, %s moves to %s\n", a.Line, d.Game, d.Nodes[a.From].Text, d.Nodes[a.To].Text)
	}
	// Output:
	// line 2: in nim, (1,2) moves to (1,1)
	// line 2: in nim, (1,2) moves to (2)
}

func ExampleQuote() {
	fmt.Println(drawing.Quote("a-b,d"), drawing.Quote("plan D"))
	// Output: a-b,d "plan D"
}
