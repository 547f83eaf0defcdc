// Package plural writes counts for notes and verdicts.
package plural

import "fmt"

// Count writes a number with its noun, as in 1 move or 2 moves.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
