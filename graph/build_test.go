package graph_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"nimgraph/graph"
)

// moves is a game given by its options alone.
type moves func(p graph.Position, yield func(graph.Position) bool) error

func (moves) Name() string                         { return "test" }
func (moves) Parse(string) (graph.Position, error) { return nil, errors.ErrUnsupported }
func (moves) Format(p graph.Position) string       { return fmt.Sprint(p) }

func (m moves) Options(p graph.Position, yield func(graph.Position) bool) error { return m(p, yield) }

// countdown takes from 1 to most from one pile.
func countdown(most int) moves {
	return func(p graph.Position, yield func(graph.Position) bool) error {
		next := make(graph.Position, 1)
		for next[0] = p[0] - 1; next[0] >= max(p[0]-most, 0) && yield(next); {
			next[0]--
		}
		return nil
	}
}

// tangle has random moves, with repeats and cycles, among positions that are
// short, long, huge and negative.
func tangle(size int, degree func(n int) int) moves {
	return func(p graph.Position, yield func(graph.Position) bool) error {
		random := rand.New(rand.NewPCG(uint64(p[0]), 1))
		var next graph.Position
		for range degree(p[0]) {
			n := random.IntN(size)
			switch next = append(next[:0], n); n % 8 {
			case 1:
				next = append(next, make([]int, n%50)...)
			case 2:
				next = append(next, 1<<62)
			case 3:
				next = append(next, -1)
			}
			if !yield(next) || n%5 == 0 && !yield(next) {
				break
			}
		}
		return nil
	}
}

func build(t *testing.T, game graph.Game, start ...int) *graph.Graph {
	t.Helper()
	g, err := graph.Build(game, start, graph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func plainSearch(game moves, start graph.Position) (positions []graph.Position, rows [][]int32) {
	positions = []graph.Position{start}
	numbers := map[string]int32{start.Key(): 0}
	for i := 0; i < len(positions); i++ {
		var row []int32
		seen := map[int32]bool{}
		_ = game(positions[i], func(p graph.Position) bool {
			id, ok := numbers[p.Key()]
			if !ok {
				id = int32(len(positions))
				numbers[p.Key()], positions = id, append(positions, slices.Clone(p))
			}
			if !seen[id] {
				seen[id], row = true, append(row, id)
			}
			return true
		})
		rows = append(rows, row)
	}
	return positions, rows
}

func TestNumberingIsBreadthFirstOnAnyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, game := range map[string]moves{
		"sparse": tangle(30000, func(n int) int { return 3 - n%4 }),
		"dense":  tangle(400, func(int) int { return 300 }),
		// Rare positions with very many moves make blocks stop short.
		"uneven": tangle(3000, func(n int) int { return 4 + n%1000/999*600000 }),
	} {
		positions, rows := plainSearch(game, graph.Position{0})
		if len(positions) < 400 {
			t.Fatalf("%s has only %d positions", name, len(positions))
		}
		for _, cores := range []int{1, 4} {
			runtime.GOMAXPROCS(cores)
			g := build(t, game, 0)
			if g.Len() != len(positions) || g.Moves() != len(slices.Concat(rows...)) {
				t.Fatalf("%s on %d cores: %d positions and %d moves", name, cores, g.Len(), g.Moves())
			}
			for i, p := range positions {
				id, ok := g.ID(p)
				if !ok || id != int64(i) || !slices.Equal(g.Position(id), p) || !slices.Equal(g.Followers(id), rows[i]) {
					t.Fatalf("%s on %d cores: position %d differs", name, cores, i)
				}
			}
		}
	}
}

func TestZerosTellPositionsApart(t *testing.T) {
	shorten := moves(func(p graph.Position, yield func(graph.Position) bool) error {
		if len(p) > 0 {
			yield(p[1:])
		}
		return nil
	})
	g := build(t, shorten, make([]int, 70)...)
	if _, found := g.ID(graph.Position{1}); g.Len() != 71 || found {
		t.Errorf("got %d positions, want 71", g.Len())
	}
}

func TestLimits(t *testing.T) {
	grow := func(padding int) moves {
		return func(p graph.Position, yield func(graph.Position) bool) error {
			next := make(graph.Position, 1+padding)
			next[0] = p[0] + 1
			yield(next)
			return nil
		}
	}
	for name, c := range map[string]struct {
		game   moves
		start  int
		limits graph.Limits
		want   *graph.LimitError
	}{
		"exactly enough": {countdown(10), 9, graph.Limits{Positions: 10, Moves: 45}, nil},
		"one position":   {countdown(10), 9, graph.Limits{Positions: 9}, &graph.LimitError{Of: "positions", Max: 9}},
		"one move":       {countdown(10), 9, graph.Limits{Moves: 44}, &graph.LimitError{Of: "moves", Max: 44}},
		"one huge pile":  {countdown(4e9), 4e9, graph.Limits{Positions: 1e5}, &graph.LimitError{Of: "positions", Max: 1e5}},
		"no end":         {grow(0), 0, graph.Limits{Positions: 1e4}, &graph.LimitError{Of: "positions", Max: 1e4}},
		"long positions": {grow(1e5), 0, graph.Limits{Positions: 1e4}, &graph.LimitError{Of: "positions", Max: 1e4, Memory: true}},
	} {
		_, err := graph.Build(c.game, graph.Position{c.start}, c.limits)
		got, _ := errors.AsType[*graph.LimitError](err)
		if (err == nil) != (c.want == nil) || err != nil && (got == nil || *got != *c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestProgressEndsAtTheTotals(t *testing.T) {
	var last [2]int
	_, err := graph.Build(countdown(2), graph.Position{10}, graph.Limits{Progress: func(p, m int) { last = [2]int{p, m} }})
	if err != nil || last != [2]int{11, 19} {
		t.Errorf("got %v, %v", last, err)
	}
}

func TestErrorOfTheGame(t *testing.T) {
	broken := errors.New("broken")
	game := moves(func(p graph.Position, yield func(graph.Position) bool) error {
		if p[0] == 3 {
			return broken
		}
		return countdown(9)(p, yield)
	})
	if _, err := graph.Build(game, graph.Position{9}, graph.Limits{}); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestNarrateWithoutANarrator(t *testing.T) {
	for to, want := range map[int]bool{5: false, 4: true, 3: true, 2: false} {
		if move, err := graph.Narrate(countdown(2), graph.Position{5}, graph.Position{to}); err != nil || move.Legal != want || move.Words == "" {
			t.Errorf("5 to %d: got %+v, %v", to, move, err)
		}
	}
}
