// Package terminal tells whether a position has a move, without listing them all.
package terminal

import "nimgraph/graph"

// Is reports whether p has no move. A position at which the rules fail is not
// taken for terminal: whoever goes on to explore it meets the error.
func Is(game graph.Game, p graph.Position) bool {
	moves := false
	err := game.Options(p, func(graph.Position) bool {
		moves = true
		return false
	})
	return err == nil && !moves
}
