package theory

import (
	"math/big"
	"slices"
	"strconv"

	"nimgraph/graph"
	"nimgraph/graph/piles"
	"nimgraph/label"
	"nimgraph/label/internal/terminal"
)

// Mirrored reports whether p is exactly two equal independent parts, such as
// two equal piles or G + G, or a Chomp board in the shape of an L with equal
// arms. In normal play, if every play ends, the second player then wins by
// copying each move in the other half.
func Mirrored(game graph.Game, p graph.Position) bool {
	if sum, ok := game.(graph.Sum); ok {
		// Parts that have been played out do not count.
		var games []graph.Game
		var parts []graph.Position
		for i, part := range sum.Split(p) {
			if !terminal.Is(sum.Parts()[i], part) {
				games, parts = append(games, sum.Parts()[i]), append(parts, part)
			}
		}
		return len(parts) == 1 && Mirrored(games[0], parts[0]) ||
			len(parts) == 2 && identity(games[0], parts[0]) == identity(games[1], parts[1])
	}
	keys := pieces(game, p)
	return len(keys) == 2 && keys[0] == keys[1]
}

// identity is equal for equal positions of equal games.
func identity(game graph.Game, p graph.Position) string {
	return game.Name() + "\x00" + game.Format(p)
}

// pieces returns the identities of the independent pieces of p.
func pieces(game graph.Game, p graph.Position) []string {
	var keys []string
	switch game := game.(type) {
	case graph.Sum:
		for i, part := range game.Split(p) {
			keys = append(keys, pieces(game.Parts()[i], part)...)
		}
		return keys
	case *piles.Game:
		return pilePieces(game, bigs(p))
	}
	if isChomp(game) && len(p) > 1 && p[0] == len(p) && p[1] == 1 {
		arm := "arm of " + strconv.Itoa(len(p))
		return []string{arm, arm}
	}
	return []string{identity(game, p)}
}

func pilePieces(game *piles.Game, sizes []*big.Int) (keys []string) {
	for _, n := range sizes {
		if n.Sign() > 0 {
			keys = append(keys, game.Name()+"\x00"+n.String())
		}
	}
	return keys
}

// pairsUp reports whether mirroring wins p for the second player.
func (s *Solver) pairsUp(p graph.Position) bool {
	// Nim's own rule is as quick.
	return s.mayMirror() && !s.isNim() && inPairs(pieces(s.game, p))
}

func (s *Solver) mayMirror() bool { return s.play == label.Normal && graph.TraitsOf(s.game).Finite }

func inPairs(keys []string) bool {
	slices.Sort(keys)
	for i := 0; i < len(keys); i += 2 {
		if i+1 == len(keys) || keys[i] != keys[i+1] {
			return false
		}
	}
	return len(keys) > 0
}

func isChomp(game graph.Game) bool { return game.Name() == "chomp" }

func chompSquare(game graph.Game, p graph.Position) bool {
	return isChomp(game) && len(p) > 1 && p[0] == len(p) && p[len(p)-1] == len(p)
}

// chompL returns the L to which the only winning move from a square leads. Any
// other bite lets the opponent make this L, or leaves a rectangle, which is N.
func chompL(side int) graph.Position {
	p := slices.Repeat(graph.Position{1}, side)
	p[0] = side
	return p
}

// searchSquare searches a square Chomp board. If that is past the limits it
// returns no graph and no error.
func (s *Solver) searchSquare(p graph.Position) (*searched, int64, error) {
	// The positions are the lattice paths across the board, less the empty one,
	// and on average half of the squares are left to bite.
	side := int64(min(len(p), 20))
	boards := int(new(big.Int).Binomial(2*side, side).Int64()) - 1
	if s.limits.Check(boards, (boards+1)*int(side*side)/2-boards) != nil {
		return nil, 0, nil
	}
	found, id, err := s.search(p)
	if pastLimit(err) {
		err = nil
	}
	return found, id, err
}
