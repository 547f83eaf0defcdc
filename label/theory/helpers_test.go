package theory_test

import (
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/games"
	"nimgraph/graph/piles"
	"nimgraph/label"
	"nimgraph/label/theory"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newGame(t testing.TB, spec string, ordered bool) graph.Game {
	t.Helper()
	game, err := games.New(spec, games.Settings{Ordered: ordered})
	check(t, err)
	return game
}

func parse(t testing.TB, game graph.Game, text string) graph.Position {
	t.Helper()
	p, err := game.Parse(text)
	check(t, err)
	return p
}

func solve(t testing.TB, spec, start string, play label.Play) *theory.Solution {
	t.Helper()
	solution, err := theory.NewSolver(newGame(t, spec, false), play, graph.Limits{}).Solve(start)
	check(t, err)
	return solution
}

func table(t testing.TB, spec string, play label.Play, to int) *theory.Table {
	t.Helper()
	table, err := theory.NewTable(newGame(t, spec, false).(*piles.Game), play, to, graph.Limits{})
	check(t, err)
	return table
}

// bruteForce returns the Grundy values of single piles from the definition, or
// in misère play, where piles must not split, 0 for P and 1 for N.
func bruteForce(t testing.TB, spec string, play label.Play, to int) []int {
	rule := newGame(t, spec, false).(*piles.Game).Rule()
	var values []int
	for n := 0; n <= to; n++ {
		var options []int
		if n > 0 {
			check(t, rule.Options(n, func(a, b int) bool {
				if options = append(options, values[b]); a > 0 {
					options[len(options)-1] ^= values[a]
				}
				return true
			}))
		}
		value := label.Mex(options)
		if play == label.Misere && (value > 0 || options == nil) {
			value = 1
		}
		values = append(values, value)
	}
	return values
}
