package theory

import (
	"slices"

	"nimgraph/graph/piles"
)

// A Period says that the piles n and n + Length have the same value for every
// n from From on. It is the smallest period, with the earliest start.
type Period struct {
	Length, From int
	// Checked is the largest pile whose value the proof needs.
	Checked int
	// GuySmith says that the proof is the Guy-Smith theorem, as piles may split.
	// Otherwise it is a repeated window as long as the largest move.
	GuySmith bool
}

// provePeriod returns the period that the values prove, or nil.
//
// Let k be the largest move and p the period, and let the values of n and n+p
// agree from n = s on. Where piles never split, a value follows from the k
// before it, so k agreements prove all the others. Where they do, the theorem
// of Guy and Smith asks for agreement for s ≤ n < 2s+p+k, with s at least 1:
// the empty pile cannot stand in for a piece that a move must leave.
//
// Every period is a multiple of the smallest and has the same start, so
// whenever one is proved the smallest is too.
func provePeriod(rule piles.Rule, values []int32) *Period {
	k := rule.Reach
	if k == 0 || k >= len(values) {
		return nil
	}
	earliest := 1
	if !rule.Splits && slices.Equal(takings(rule, k), takings(rule, k+1)) {
		earliest = 0 // taking a whole pile is a move like any other
	}
	for p, run := range agreements(values) {
		if p == 0 {
			continue
		}
		from := len(values) - p - int(run)
		s := max(from, earliest)
		last := s + p + k - 1
		if rule.Splits {
			last += s + p
		}
		if last < len(values) {
			return &Period{Length: p, From: from, Checked: last, GuySmith: rule.Splits}
		}
	}
	return nil
}

// takings lists the amounts that may be taken from a pile of n.
func takings(rule piles.Rule, n int) []int {
	var amounts []int
	// A rule that fails here fails again when the pile's value is worked out.
	_ = rule.Options(n, func(_, b int) bool {
		amounts = append(amounts, n-b)
		return true
	})
	slices.Sort(amounts)
	return amounts
}

// agreements returns, for each shift p, how many of the last values equal the
// one p places before them. It is the Z algorithm, read from the end.
func agreements(values []int32) []int32 {
	last := len(values) - 1
	runs := make([]int32, len(values))
	left, right := 0, 0
	for p := 1; p <= last; p++ {
		run := 0
		if p < right {
			run = min(right-p, int(runs[p-left]))
		}
		for p+run <= last && values[last-run] == values[last-p-run] {
			run++
		}
		if runs[p] = int32(run); p+run > right {
			left, right = p, p+run
		}
	}
	return runs
}
