package check_test

import (
	"fmt"
	"log"
	"strings"

	"nimgraph/graph/drawing"
	"nimgraph/label/check"
)

func Example() {
	const homework = `(2,2) N -> (1,2) P
(1,2) -> (2) N; (1) N; ...
(2) -> (0) P
(1) -> (0)`
	drawings, err := drawing.Read("homework.txt", strings.NewReader(homework), nil)
	if err != nil {
		log.Fatal(err)
	}
	checker, err := check.New(check.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := checker.Check(drawings[0])
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range result.Findings {
		fmt.Printf("line %d: %s\n", f.Line, f.Message)
	}
	fmt.Println(strings.Join(result.Verdict(), "\n"))
	// Output:
	// line 1: (1,2) is N, not P: it can move to (1,1), which is P
	// line 1: (2,2) is P, not N: every move from it leads to an N-position; this follows from the wrong label at (1,2)
	// 1 mistake, and 1 more as a consequence.
	// Judged as nim, normal play: 5 positions, 5 arrows and 5 labels drawn.
	// The start (2,2) is not proved.
}
