package page

import (
	"fmt"

	"nimgraph/label"
	"nimgraph/label/view"
)

// A basis says when a student can know a position's label, and why it is so.
// Unlike the view's reasons, it names no label that may still be hidden.
type basis struct {
	// Any lists followers of which one, once labelled, settles the position.
	// Witness is then the reason, with %s for that follower.
	Any     []int  `json:"any,omitzero"`
	Witness string `json:"witness,omitzero"`
	// When says when else it is settled, for the reason Why: "now"; "followers",
	// once they are all labelled; or "last", which is also once all is labelled
	// that is settled in another way.
	When string `json:"when,omitzero"`
	Why  string `json:"why,omitzero"`
}

func basisOf(v *view.View, id int, moves []move) basis {
	var b basis
	for _, m := range moves {
		if m.Winning {
			b.Any, b.Witness = append(b.Any, m.To), "It can move to %s, which is P, so it is N."
		}
	}
	switch n := v.Nodes[id]; {
	case n.Terminal && n.Label.Outcome == label.P:
		b.When, b.Why = "now", "There is no move, so the player to move has lost: it is P."
	case n.Terminal:
		b.When, b.Why = "now", "There is no move, so in misère play the player to move has won: it is N."
	case n.Partial:
		b.When, b.Why = "now", fmt.Sprintf("In the whole game it is %v; not all of its moves are shown here.", n.Label.Outcome)
	case n.Label.Outcome == label.P:
		b.When, b.Why = "followers", "Every move leads to an N-position, so it is P."
	case n.Label.Outcome == label.D:
		b.When, b.Why = "last", "No move leads to a P-position, and not every move leads to an N-position, so it is D."
	}
	return b
}
