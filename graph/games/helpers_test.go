package games_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/games"
)

func newGame(t testing.TB, spec string, s games.Settings) graph.Game {
	t.Helper()
	game, err := games.New(spec, s)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func parse(t testing.TB, game graph.Game, text string) graph.Position {
	t.Helper()
	p, err := game.Parse(text)
	if err != nil {
		t.Fatalf("%s: %q: %v", game.Name(), text, err)
	}
	return p
}

func build(t testing.TB, game graph.Game, start string) *graph.Graph {
	t.Helper()
	g, err := graph.Build(game, parse(t, game, start), graph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func explore(t testing.TB, spec, start string) *graph.Graph {
	t.Helper()
	return build(t, newGame(t, spec, games.Settings{}), start)
}

func positions(g *graph.Graph) []graph.Position {
	all := make([]graph.Position, g.Len())
	for id := range all {
		all[id] = g.Position(int64(id))
	}
	return all
}

func options(t testing.TB, game graph.Game, p graph.Position) []graph.Position {
	t.Helper()
	var all []graph.Position
	err := game.Options(p, func(option graph.Position) bool {
		all = append(all, slices.Clone(option))
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// fileSpec writes a drawing and returns the spec of its game.
func fileSpec(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return "file:" + path
}
