package games

import (
	"math/big"
	"sync"
)

// largestNumber bounds the numbers in rules and positions, as it does piles.
const largestNumber = 1_000_000_000_000_000_000

// isPrime is exact: the library's test is so below 2^64.
func isPrime(k int) bool { return big.NewInt(int64(k)).ProbablyPrime(0) }

// A sieve keeps the primes of its first segment, and finds later ones a segment
// at a time, only as far as they are asked for.
type sieve struct{ small func() []int }

const segment = 1 << 18

func newSieve() sieve {
	return sieve{sync.OnceValue(func() []int {
		var primes []int
		composite := make([]bool, segment)
		for k := 2; k < segment; k++ {
			if !composite[k] {
				primes = append(primes, k)
				for multiple := k * k; multiple < segment; multiple += k {
					composite[multiple] = true
				}
			}
		}
		return primes
	})}
}

func (s sieve) takePrimes(n int, yield func(a, b int) bool) {
	small := s.small()
	for _, p := range small {
		if p > n || !yield(0, n-p) {
			return
		}
	}
	composite := make([]bool, segment/2) // entry i is for the odd number base+2i+1
	for base := segment; base < n; base += segment {
		clear(composite)
		for _, p := range small[1:] {
			if p*p > base+segment {
				break
			}
			firstOddMultiple := ((base+p)/p | 1) * p
			for i := (firstOddMultiple - base) / 2; i < len(composite); i += p {
				composite[i] = true
			}
		}
		for i, crossed := range composite {
			// Past segment², the small primes no longer cross out every composite.
			if k := base + 2*i + 1; !crossed && (k < segment*segment || isPrime(k)) && (k > n || !yield(0, n-k)) {
				return
			}
		}
	}
}
