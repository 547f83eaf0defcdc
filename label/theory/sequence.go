package theory

import (
	"math/big"
	"sync"

	"nimgraph/graph"
	"nimgraph/graph/piles"
	"nimgraph/label"
)

// A sequence holds the values of the piles 0, 1, 2 and so on under a rule that
// shrinks them. They are Grundy values or, in misère play, 0 for P and 1 for N.
type sequence struct {
	rule   piles.Rule
	play   label.Play
	limits graph.Limits

	mu    sync.Mutex
	known known
	moves int     // options visited so far
	marks []int32 // for the mex: by value, the last pile that had an option of it
	err   error   // what stopped the sequence for good
}

// known is what a sequence has found so far. Its values never change.
type known struct {
	values []int32
	period *Period
}

func (k known) covers(n *big.Int) bool {
	return k.period != nil || n.IsInt64() && n.Int64() < int64(len(k.values))
}

// at returns the value of a pile that k covers.
func (k known) at(n int) int {
	if n >= len(k.values) {
		n = k.period.From + (n-k.period.From)%k.period.Length
	}
	return int(k.values[n])
}

// reduce returns n if it is below least, and otherwise the first pile from
// least on that differs from n by a multiple of the period.
func (k known) reduce(n *big.Int, least int) int {
	over := new(big.Int).Sub(n, big.NewInt(int64(least)))
	if k.period == nil || over.Sign() < 0 {
		return int(n.Int64())
	}
	return least + int(over.Mod(over, big.NewInt(int64(k.period.Length))).Int64())
}

// upTo works out values until they cover n, and looks at no larger pile.
func (q *sequence) upTo(n *big.Int) (known, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	const most = 1 << 40 // past any limit
	end := most
	if n.Cmp(big.NewInt(most)) < 0 {
		end = int(n.Int64()) + 1
	}
	if q.rule.Reach == 0 || q.limits.Check(q.rule.Reach, 0) != nil {
		// No period can come to the rescue.
		if err := q.limits.Check(end, 0); err != nil {
			return known{}, err
		}
	}
	for !q.known.covers(n) {
		if q.err != nil {
			return known{}, q.err
		}
		// Looking for a period only as the length grows by half keeps it linear.
		stop := 64
		for stop <= len(q.known.values) {
			stop += stop / 2
		}
		q.err = q.extend(min(stop, end))
		if stop <= end || q.err != nil {
			q.known.period = provePeriod(q.rule, q.known.values)
		}
	}
	return q.known, nil
}

// period returns the period that the values so far prove, or nil.
func (q *sequence) period() *Period {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.known.period == nil {
		q.known.period = provePeriod(q.rule, q.known.values)
	}
	return q.known.period
}

func (q *sequence) extend(length int) error {
	const movesPerReport = 1 << 20
	values := q.known.values
	defer func() { q.known.values = values }()
	var stamp int32
	var moves int
	mark := func(a, b int) bool {
		value := values[b]
		if a > 0 {
			value ^= values[a]
		}
		q.marks[value] = stamp
		moves++
		return true
	}
	if len(values) == 0 {
		q.marks = make([]int32, 2)
	}
	for n := len(values); n < length; n++ {
		stamp, moves = int32(n+1), 0
		if n > 0 {
			if err := q.rule.Options(n, mark); err != nil {
				return err
			}
		}
		q.moves += moves
		if err := q.limits.Check(n+1, q.moves); err != nil {
			return err
		}
		if q.limits.Progress != nil && q.moves%movesPerReport < moves {
			q.limits.Progress(n+1, q.moves)
		}
		values = append(values, q.settle(stamp, moves == 0))
	}
	return nil
}

// settle returns the value of the pile whose options are marked with stamp.
func (q *sequence) settle(stamp int32, terminal bool) int32 {
	if q.play == label.Misere {
		if terminal || q.marks[0] == stamp {
			return 1
		}
		return 0
	}
	value := 0
	for value < len(q.marks) && q.marks[value] == stamp {
		value++
	}
	// A power of two above every value is above their nim-sums too.
	if value == len(q.marks) {
		q.marks = make([]int32, 2*value)
	}
	return int32(value)
}
