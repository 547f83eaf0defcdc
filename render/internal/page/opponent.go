package page

import (
	"cmp"

	"nimgraph/label"
	"nimgraph/label/view"
)

// bestMove returns the index of a perfect player's move, or -1 if there is
// none: the quickest win, or else a draw, or else the slowest loss.
func bestMove(v *view.View, moves []move) int {
	best := -1
	for i, m := range moves {
		if best < 0 || compareFollowers(followerLabel(v, m), followerLabel(v, moves[best])) < 0 {
			best = i
		}
	}
	return best
}

// compareFollowers puts first the position that one would rather move to.
func compareFollowers(a, b label.Label) int {
	switch {
	case a.Outcome == b.Outcome && a.Outcome == label.P:
		return cmp.Compare(a.Remoteness, b.Remoteness)
	case a.Outcome == b.Outcome:
		return cmp.Compare(b.Remoteness, a.Remoteness)
	case a.Outcome == label.P || b.Outcome == label.N:
		return -1
	}
	return 1
}

// loses says what a move throws away: "win", "draw" or nothing.
func loses(from, to label.Outcome) string {
	switch {
	case from == label.N && to != label.P:
		return "win"
	case from == label.D && to == label.N:
		return "draw"
	}
	return ""
}
