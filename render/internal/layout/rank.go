package layout

import "slices"

// A ranking puts boxes in rows, so that arrows point down. Those that close a
// cycle point up, and only a loop stays in its row.
type ranking struct {
	rows [][]int
	work int
}

// rank orders boxes by their longest distance to one with no arrow out, or in
// a tree by their distance from the root.
func rank(g Graph) *ranking {
	out := make([][]int, len(g.Sizes))
	for _, e := range g.Edges {
		out[e.From] = append(out[e.From], e.To)
	}
	order := finishingOrder(out)
	finish := make([]int, len(order))
	for i, id := range order {
		finish[id] = i
	}
	// An arrow that closes a cycle counts as pointing the other way.
	below := make([][]int, len(order))
	for _, e := range g.Edges {
		if finish[e.From] > finish[e.To] {
			below[e.From] = append(below[e.From], e.To)
		} else if e.From != e.To {
			below[e.To] = append(below[e.To], e.From)
		}
	}
	row := make([]int, len(order))
	if g.Tree {
		for _, id := range slices.Backward(order) {
			for _, to := range below[id] {
				row[to] = max(row[to], row[id]+1)
			}
		}
	} else {
		for _, id := range order {
			for _, to := range below[id] {
				row[id] = min(row[id], row[to]-1)
			}
		}
	}
	top := slices.Min(row)
	r := &ranking{rows: make([][]int, slices.Max(row)-top+1), work: len(order)}
	for id := range row {
		r.rows[row[id]-top] = append(r.rows[row[id]-top], id)
		for _, to := range below[id] {
			r.work += row[to] - row[id]
		}
	}
	return r
}

// finishingOrder lists the boxes as a depth-first search leaves them.
func finishingOrder(out [][]int) []int {
	var order, stack []int
	seen, next := make([]bool, len(out)), make([]int, len(out))
	for root := range out {
		if !seen[root] {
			seen[root], stack = true, append(stack, root)
		}
		for len(stack) > 0 {
			id := stack[len(stack)-1]
			if next[id] == len(out[id]) {
				order, stack = append(order, id), stack[:len(stack)-1]
				continue
			}
			to := out[id][next[id]]
			next[id]++
			if !seen[to] {
				seen[to], stack = true, append(stack, to)
			}
		}
	}
	return order
}

// thin reports whether rows would make a long, narrow column.
func (r *ranking) thin() bool {
	boxes := 0
	for _, row := range r.rows {
		boxes += len(row)
	}
	return len(r.rows) >= 9 && boxes <= len(r.rows)+1 || len(r.rows) >= 14 && boxes <= 2*len(r.rows)+1
}
