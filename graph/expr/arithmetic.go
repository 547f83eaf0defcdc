package expr

import (
	"errors"
	"fmt"
	"math"

	"github.com/expr-lang/expr/vm/runtime"
)

var arithmetic = []string{"+", "-", "*", "/", "%", "**"}

// Whole numbers stay within largest, so that adding two cannot wrap round.
const largest = 1e18

var errOverflow = errors.New("a number grows past 10^18, which is the limit")

func calculate(op string, left, right any) (any, error) {
	x, errX := number(left)
	y, errY := number(right)
	if err := errors.Join(errX, errY); err != nil {
		return nil, err
	}
	if y == 0 && (op == "/" || op == "%") {
		return nil, errors.New("it divides by zero")
	}
	var rough float64
	switch op {
	case "+":
		rough = x + y
	case "-":
		rough = x - y
	case "*":
		rough = x * y
	case "/":
		rough = x / y
	case "**":
		rough = math.Pow(x, y)
	case "%":
		rough = x - math.Abs(y)*math.Floor(x/math.Abs(y))
	}
	if math.Abs(rough) > largest {
		return nil, errOverflow
	}
	a, errA := whole(left)
	b, errB := whole(right)
	if errA == nil && errB == nil {
		if n, ok := exact(op, a, b); ok {
			return n, nil
		}
	}
	return rough, nil
}

// exact calculates in integers, where the result is one and is known to fit.
func exact(op string, a, b int) (n int, ok bool) {
	switch op {
	case "+":
		return a + b, true
	case "-":
		return a - b, true
	case "*":
		return a * b, true
	case "/":
		return a / b, a%b == 0
	case "%":
		b = max(b, -b)
		return (a%b + b) % b, true
	}
	for n = 1; b > 0; a, b = a*a, b/2 {
		if b%2 == 1 {
			n *= a
		}
	}
	return n, b == 0
}

func number(v any) (float64, error) {
	switch v := v.(type) {
	case int:
		return float64(v), nil
	case float64:
		return v, nil
	}
	return 0, fmt.Errorf("%v is not a number", v)
}

func whole(v any) (int, error) {
	if n, ok := v.(int); ok {
		if n > largest || n < -largest {
			return 0, errOverflow
		}
		return n, nil
	}
	x, err := number(v)
	switch {
	case err != nil:
		return 0, err
	case math.IsNaN(x):
		return 0, errors.New("a result is not a real number")
	case x != math.Floor(x):
		return 0, fmt.Errorf("%v is a fraction; round it with floor(...) or ceil(...)", x)
	case math.Abs(x) > 1<<53:
		return 0, errors.New("a rounded number past 2^53 is not exact")
	}
	return int(x), nil
}

func nimSum(arguments ...any) (any, error) {
	all, err := wholes(arguments, false)
	sum := 0
	for _, n := range all {
		if n < 0 {
			return nil, fmt.Errorf("%d is negative, and has no nim-sum", n)
		}
		sum ^= n
	}
	return sum, err
}

// equal refuses the comparisons that would always be false without a word.
func equal(a, b any) (bool, error) {
	_, truthA := a.(bool)
	_, truthB := b.(bool)
	_, errA := number(a)
	_, errB := number(b)
	switch {
	case truthA != truthB:
		return false, errors.New("it compares true or false with a number; for x == y == z write x == y and y == z")
	case (errA == nil) != (errB == nil) || a == nil || b == nil:
		return false, fmt.Errorf("it compares %v with %v, which are not of one kind", a, b)
	}
	return runtime.Equal(a, b), nil
}
