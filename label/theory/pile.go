package theory

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"nimgraph/graph"
	"nimgraph/graph/piles"
	"nimgraph/label"
)

// pileValue returns the Grundy value of one pile, or nil if it has none. In
// misère play, for games other than Nim, it returns 0 for P and 1 for N.
func (s *Solver) pileValue(n *big.Int) (*big.Int, error) {
	if s.isNim() {
		return n, nil
	}
	valueOf, _, err := s.pileValues(n)
	if err != nil {
		return nil, err
	}
	value := valueOf(n)
	if value == label.Undefined {
		return nil, nil
	}
	return big.NewInt(int64(value)), nil
}

// pileValues returns a function that values a pile of n and whatever it can
// become, and the table behind that function if there is one.
func (s *Solver) pileValues(n *big.Int) (func(*big.Int) int, known, error) {
	sizes, tooLarge := piles.Ints([]*big.Int{n})
	if s.sequence != nil {
		k, err := s.sequence.upTo(n)
		if err == nil {
			return func(n *big.Int) int { return k.at(k.reduce(n, len(k.values))) }, k, nil
		}
		// Large moves may pass over most piles, which a search then never meets.
		limit, ok := errors.AsType[*graph.LimitError](err)
		if !ok || limit.Of == "moves" || s.piles.Rule().Splits || tooLarge != nil {
			return nil, known{}, fmt.Errorf("the pile of %v needs the value of every smaller pile, since no period is proved, but %w", n, err)
		}
	}
	if tooLarge != nil {
		return nil, known{}, tooLarge
	}
	found, _, err := s.search(s.replace(graph.Position{0}, 0, 0, sizes[0]))
	return func(n *big.Int) int {
		id, _ := found.graph.ID(s.replace(graph.Position{0}, 0, 0, int(n.Int64())))
		l := found.labels.Of(id)
		switch {
		case s.play == label.Normal:
			return l.Grundy
		case l.Outcome == label.P:
			return 0
		}
		return 1
	}, known{}, err
}

// replace returns the position in which p's pile i has become a and b.
func (s *Solver) replace(p graph.Position, i, a, b int) graph.Position {
	pieces := []int{a, b}
	if a == 0 {
		pieces = pieces[1:]
	}
	next := slices.Concat(p[:i], pieces, p[i+1:])
	if !s.piles.Traits().Ordered {
		next = slices.DeleteFunc(next, func(n int) bool { return n == 0 })
		slices.Sort(next)
	}
	return next
}

// pileMoves calls yield with the pieces, left to right, that a pile of n may
// become and whose value is want; a is 0 if there is one piece. It finds them
// all, or more than most.
func (s *Solver) pileMoves(n, want *big.Int, most int, yield func(a, b *big.Int) bool) error {
	if n.Sign() == 0 {
		return nil
	}
	if s.isNim() {
		if want.Cmp(n) < 0 {
			yield(new(big.Int), want)
		}
		return nil
	}
	if want.BitLen() > 31 {
		return nil
	}
	valueOf, k, err := s.pileValues(n)
	if err != nil {
		return err
	}
	rule, ordered := s.piles.Rule(), s.piles.Traits().Ordered
	// A proxy pile of the same residue has the moves of n, but for a multiple of
	// the period in the larger piece. It is large enough that a move whose
	// pieces both lie in the periodic part shows up more than most times.
	proxy := int(n.Int64())
	if p := k.period; p != nil {
		proxy = k.reduce(n, 2*(p.From+1+p.Length*(min(most, 1<<30)+2))+rule.Reach)
	}
	lift := new(big.Int).Sub(n, big.NewInt(int64(proxy)))
	value := func(a, b int) int { return k.at(b) ^ k.at(a) }
	switch {
	case k.values == nil && rule.Splits:
		value = func(a, b int) int {
			l, _ := s.Search(s.replace(graph.Position{0}, 0, a, b))
			return l.Grundy
		}
	case k.values == nil:
		value = func(_, b int) int { return valueOf(big.NewInt(int64(b))) }
	case !rule.Splits:
		value = func(_, b int) int { return k.at(b) }
	}
	visited := 0
	var limit error
	err = rule.Options(proxy, func(a, b int) bool {
		visited++
		if limit = s.limits.Check(0, visited); limit != nil || value(a, b) != int(want.Int64()) {
			return limit == nil
		}
		small, large := big.NewInt(int64(a)), big.NewInt(int64(b))
		large.Add(large, lift)
		return yield(small, large) && (!ordered || a == 0 || small.Cmp(large) == 0 || yield(large, small))
	})
	if err != nil {
		return err
	}
	return limit
}

// misereOutcome returns the outcome of piles in misère play, or 0 if no
// shortcut applies.
func (s *Solver) misereOutcome(sizes []*big.Int) (label.Outcome, error) {
	wants := s.misereWants(sizes)
	if wants == nil {
		return 0, nil
	}
	// The largest pile decides; with none, the player to move has won.
	if len(sizes) == 0 {
		return label.N, nil
	}
	i := slices.Index(sizes, slices.MaxFunc(sizes, (*big.Int).Cmp))
	value, err := s.pileValue(sizes[i])
	switch {
	case err != nil:
		return 0, err
	case value.Cmp(wants[i]) == 0:
		return label.P, nil
	}
	return label.N, nil
}

// misereWants returns for each pile the value that would make the position P in
// misère play, or nil if no shortcut applies.
func (s *Solver) misereWants(sizes []*big.Int) []*big.Int {
	total, large, filled := bigNimSum(sizes), 0, 0
	for _, n := range sizes {
		filled += n.Sign()
		if n.BitLen() > 1 {
			large++
		}
	}
	if !s.isNim() && (s.sequence == nil || filled > 1) {
		return nil
	}
	wants := make([]*big.Int, len(sizes))
	for i, n := range sizes {
		wants[i] = new(big.Int)
		if s.isNim() {
			// Bouton: as in normal play, unless only piles of 1 would be left.
			wants[i].Xor(total, n)
			if large == 0 || large == 1 && n.BitLen() > 1 {
				wants[i].Xor(wants[i], big.NewInt(1))
			}
		}
	}
	return wants
}

func bigNimSum(values []*big.Int) *big.Int {
	sum := new(big.Int)
	for _, v := range values {
		sum.Xor(sum, v)
	}
	return sum
}
