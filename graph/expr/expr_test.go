package expr_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"nimgraph/graph/expr"
)

func ExampleCondition() {
	bouton, err := expr.NewCondition("x ^ y ^ z == 0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(bouton.Holds([]int{1, 2, 3}, 3))
	fmt.Println(bouton.Holds([]int{2, 3}, 3))
	// Output:
	// true <nil>
	// false <nil>
}

func holds(text string, piles []int, length int) (bool, error) {
	c, err := expr.NewCondition(text)
	if err != nil {
		return false, err
	}
	return c.Holds(piles, length)
}

func TestDialect(t *testing.T) {
	for _, text := range []string{ // each is true of 0,3,5
		"x == 0 and y == 3 and z == 5", "piles == [0, 3, 5]", "total = 8", "count = 2", "len(piles) == 3",
		"y ^ z == 6", "y ⊕ z = 6", "y xor z == 6", "y^z^1 == 7", "y ^ z + 1 == 5", "(y ^ z) + 1 == 7", "2 * y ^ z == 3", "6 == y ^ z",
		"y ≠ z ∧ y ⊕ z ≥ 6", "'é' != 'è' and y ^ z == 6", "y <> z", "not (y ^ z == 0)", "y ^ z in 5..7",
		"nimsum(piles) == 6", "nimsum(y, z, 6) == 0", "nimsum(map(piles, # % 2)) == 0",
		"y ** 2 == 9", "2 ** 59 + 1 != 2 ** 59", "2 ** -1 == 0.5", "(y - z) % 3 == 1", "z / 2 == 2.5", "floor(z / 2) % 2 == 0",
		"count(piles, # > 3) == 1", "all(piles, # <= 5)", "max(piles) == 5", "sum(piles) == total", "piles[-1] == z",
		"let d = z - y; y == floor(d * (1 + 5 ** 0.5) / 2)", "x < y < z", "ｙ　＝　３", "count == 2 ? true : false",
	} {
		if ok, err := holds(text, []int{3, 5}, 3); !ok || err != nil {
			t.Errorf("%s: got %v, %v", text, ok, err)
		}
		if ok, err := holds("not ("+text+")", []int{3, 5}, 3); ok || err != nil {
			t.Errorf("not (%s): got %v, %v", text, ok, err)
		}
	}
}

func TestBadConditions(t *testing.T) {
	for text, want := range map[string]string{
		" ": "it is empty", "x ==": "ends too soon", "len(1..w) > 0": "unknown name w", "w ^ x != 0": "unknown name w", "w == 1": "unknown name w", "x // 2 == 1": "floor(n/2)", "x mod 2 == 0": "with %",
		"x ^ y": "not true or false", "z == 0": "z is pile number 3", "x == y == 3": "x == y and y == z", "piles == 3": "not of one kind",
		"x / 0 == 1": "divides by zero", "x % 0 == 1": "divides by zero", "y ** 99 > 0": "past 10^18", "10**18 * x > 0": "past 10^18",
		"(x / 2) ^ y == 0": "1.5 is a fraction", "(x - y) ^ y == 0": "negative", "len(1..10**9) > 0": "over a million", "now() > 1": "does not compile",
	} {
		if _, err := holds(text, []int{3, 5}, 2); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "$") {
			t.Errorf("%q: got %v, want %q in it", text, err, want)
		}
	}
}

func TestRule(t *testing.T) {
	for text, want := range map[string]string{ // at n = 6
		"[n-1, floor(n/2)]": "[5 3]", "n/2": "[3]", "[n-7, n, 2, 2, n+1]": "[7 2]", "n-3..n-1": "[5 4 3]", "0..n/2": "[3 2 1 0]", "[]": "[]",
		"n % 2 == 0 ? [n/2] : [n-1]": "[3]", "map(filter(1..n, n % # == 0), n - #)": "[5 4 3 0]", "concat([0], 4..5)": "[5 4 0]", "n ^ 2": "[4]",
		"[n/4]": "1.5 is a fraction", "[[1, 5]]": "list inside its list", "n > 1": "not a number", "[n ** 30]": "past 10^18", "[x]": "unknown name x",
		"[9223372036854775807]": "past 10^18", "[(-1) ** 0.5]": "not a real number",
	} {
		var sizes []int
		rule, err := expr.NewRule(text)
		if err == nil {
			sizes, err = rule.Sizes(6)
		}
		if err == nil && fmt.Sprint(sizes) != want || err != nil && (want[0] == '[' || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %v, %v; want %s", text, sizes, err, want)
		}
	}
}
