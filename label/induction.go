package label

import "math"

// labelAcyclic labels each position once its followers are labelled, by a
// depth-first search on a stack of its own. It needs no predecessors. Positions
// from which a cycle can be reached are left as drawn.
func (l *Labels) labelAcyclic(moves followers, play Play) {
	values := l.values
	for i := range values {
		values[i] = value{Undefined, unseen}
	}
	type frame struct{ at, next int32 }
	var stack []frame
	var marks []int32
	// Late positions of a breadth-first order tend to lie near the end of the game.
	for root := int32(len(values) - 1); root >= 0; root-- {
		if values[root].depth != unseen {
			continue
		}
		values[root].depth = entered
		stack = append(stack, frame{root, 0})
	search:
		for len(stack) > 0 {
			top := &stack[len(stack)-1]
			targets := moves(int64(top.at))
			for i, to := range targets[top.next:] {
				if values[to].depth == unseen {
					top.next += int32(i) + 1
					values[to].depth = entered
					stack = append(stack, frame{to, 0})
					continue search
				}
			}
			if len(marks) < len(targets)+2 {
				marks = make([]int32, 2*len(targets)+2)
			}
			values[top.at] = settle(values, targets, play, marks[:len(targets)+2], top.at+1)
			l.cyclic = l.cyclic || values[top.at].depth == drawn
			stack = stack[:len(stack)-1]
		}
	}
}

// settle works out a position's value from those of its followers. For the mex
// it writes stamp, which no other position uses, into marks. The loop has no
// branch on the values, which would be mispredicted.
func settle(values []value, targets []int32, play Play, marks []int32, stamp int32) value {
	var least, longest int32
	quickest := uint32(math.MaxUint32)
	spare := uint32(len(marks) - 1)
	for _, to := range targets {
		v := values[to]
		least, longest = min(least, v.depth), max(longest, v.depth)
		quickest = min(quickest, uint32(v.depth)|-uint32(v.depth&1))
		marks[min(uint32(v.grundy), spare)] = stamp
	}
	v := value{grundy: Undefined}
	switch {
	case least < 0:
		return value{Undefined, drawn}
	case len(targets) == 0:
		v.depth = terminalDepth(play)
	case quickest != math.MaxUint32:
		v.depth = before(int32(quickest))
	default:
		v.depth = before(longest)
	}
	if play == Normal {
		for v.grundy = 0; marks[v.grundy] == stamp; {
			v.grundy++
		}
	}
	return v
}

func terminalDepth(play Play) int32 {
	if play.Terminal() == N {
		return 1
	}
	return 0
}

// before returns the depth one move earlier: the other outcome, one move longer.
func before(depth int32) int32 { return (depth ^ 1) + 2 }

// labelCyclic finds outcomes and remoteness by spreading back from the terminal
// positions, round by round. What it never reaches is a draw.
func (l *Labels) labelCyclic(moves followers, play Play) {
	values := l.values
	open := make([]int32, len(values)) // moves not yet known to lead to N
	firsts := make([]int, len(values)+1)
	var queue []int32
	for from := range values {
		targets := moves(int64(from))
		open[from], values[from].depth = int32(len(targets)), drawn
		if len(targets) == 0 {
			values[from].depth = terminalDepth(play)
			queue = append(queue, int32(from))
		}
		for _, to := range targets {
			firsts[to]++
		}
	}
	for i := range values {
		firsts[i+1] += firsts[i]
	}
	sources := make([]int32, firsts[len(values)])
	for from := range values {
		for _, to := range moves(int64(from)) {
			firsts[to]--
			sources[firsts[to]] = int32(from)
		}
	}
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		depth := values[to].depth
		for _, from := range sources[firsts[to]:firsts[to+1]] {
			open[from]--
			if values[from].depth == drawn && (depth%2 == 0 || open[from] == 0) {
				values[from].depth = before(depth)
				queue = append(queue, from)
			}
		}
	}
}
