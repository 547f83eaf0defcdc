package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nimgraph/label"
)

// Reasons says, for each node, why it has its label.
func (v *View) Reasons() []string {
	reasons := make([]string, len(v.Nodes))
	for id, out := range v.outgoing() {
		node := v.Nodes[id]
		reasons[id] = v.reason(node, out)
		if !node.Partial && node.Label.Grundy != label.Undefined {
			reasons[id] += " " + v.mex(id, out) + "."
		}
	}
	return reasons
}

func (v *View) reason(node Node, out []int) string {
	// leadsTo finds the follower with an outcome that is nearest to the end.
	leadsTo := func(outcome label.Outcome) (best *Node) {
		for _, i := range out {
			to := &v.Nodes[v.Arrows[i].To]
			if to.Label.Outcome == outcome && (best == nil || to.Label.Remoteness < best.Label.Remoteness) {
				best = to
			}
		}
		return best
	}
	outcome, win, draw := node.Label.Outcome, leadsTo(label.P), leadsTo(label.D)
	switch {
	case node.Terminal && outcome == label.P:
		return "There is no move, so the player to move has lost: it is P."
	case node.Terminal:
		return "There is no move, so in misère play the player to move has won: it is N."
	case outcome == label.N && win != nil:
		return fmt.Sprintf("It can move to %s, which is P, so it is N.", win.Text)
	case outcome == label.P && !node.Partial:
		return "Every move leads to an N-position, so it is P."
	case outcome == label.D && draw != nil && !node.Partial:
		return fmt.Sprintf("No move leads to a P-position, but moving to %s keeps the draw, so it is D.", draw.Text)
	}
	return fmt.Sprintf("In the whole game it is %v; not all of its moves are shown here.", outcome)
}

// mex writes out a node's Grundy value, as in "g(1,2) = mex{0,1,2} = 3".
func (v *View) mex(id int, out []int) string {
	var values []int
	for _, i := range out {
		values = append(values, v.Nodes[v.Arrows[i].To].Label.Grundy)
	}
	slices.Sort(values)
	values = slices.Compact(values)
	var words []string
	for i := 0; i < len(values); i++ {
		words = append(words, strconv.Itoa(values[i]))
		run := 0
		for i+run+1 < len(values) && values[i+run+1] == values[i]+run+1 {
			run++
		}
		if run > 5 {
			words, i = append(words, "…"), i+run-1
		}
	}
	node := v.Nodes[id]
	return fmt.Sprintf("g(%s) = mex{%s} = %d", node.Position, strings.Join(words, ","), node.Label.Grundy)
}
